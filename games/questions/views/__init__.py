"""The teacher's pages of the question bank."""
