def first_teacher_path() -> str | None:
    """The one-time path that makes the first teacher, while there is none."""
    raise NotImplementedError
