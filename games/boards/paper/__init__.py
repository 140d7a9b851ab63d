"""A race board on paper, for a day without tablets."""
