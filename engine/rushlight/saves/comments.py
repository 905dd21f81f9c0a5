"""A tester's comment: a line that is kept in the save for the adventure's author, and is never played."""

MARK = "*"


def is_comment(typed: str) -> bool:
    return typed.startswith(MARK)
