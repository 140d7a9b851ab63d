"""The question editor: a question as the fields of a form, and back."""
