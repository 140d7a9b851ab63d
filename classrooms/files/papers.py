"""Apart from `pdf`, so that a form can offer them without loading the PDF library."""

PAPERS = ("A4", "A3", "Letter")
