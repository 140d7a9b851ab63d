"""What the games must hear about, since `classrooms` may not import them.

Each is sent inside the transaction that makes the change.
"""

from django.dispatch import Signal

# With `student`, before the pupil is erased or moved, also when the whole class is erased.
pupil_leaving = Signal()
# With `student`, after the name or settings have changed.
pupil_changed = Signal()
# With `classroom`, before it is archived or erased.
classroom_closing = Signal()
# With `teacher`, after her password has changed or she has been taken off a class.
teacher_access_changed = Signal()
