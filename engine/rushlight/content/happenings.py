"""Things that happen, which `on:` can answer as it does a verb."""

from enum import StrEnum

# The first entry that fits answers these, of the subject's, the room's and the adventure's.
OF_FORMAT_1 = ("enter", "leave", "meet", "death", "defeat", "swayed")


class Moment(StrEnum):
    """Every holder that hears of one answers for itself. The brackets keep them apart from an author's own verbs."""

    ANY = "(any)"
    ARRIVE = "(arrive)"
    ROUND = "(round)"
    FIGHT_STARTS = "(fight starts)"
    FIGHT_ENDS = "(fight ends)"
    HURT = "(hurt)"
    HALF_HP = "(half hp)"
    ROAM = "(roam)"


MOMENTS: dict[str, str] = {moment.strip("()"): moment for moment in Moment}
HAPPENINGS = (*OF_FORMAT_1, *Moment)
