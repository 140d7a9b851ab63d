"""Pupils' names from a file or pasted text. Nothing here touches the database."""

from classrooms.students.roster.names import MAX_NAME_LENGTH
from classrooms.students.roster.reading import Pupil, Roster, read_roster

__all__ = ["MAX_NAME_LENGTH", "Pupil", "Roster", "read_roster"]
