"""Something to tell an author, about a place in the adventure."""

from typing import NamedTuple

from rushlight.content.located import Location


class Finding(NamedTuple):
    at: Location
    message: str
    severity: str = "warning"
