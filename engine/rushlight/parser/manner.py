"""The words for how a command is to be done: carefully, thoroughly, together, or with which attribute."""

from rushlight.world.action import CAREFULLY, OPENLY, THOROUGHLY, TOGETHER, WAKING

MANNERS = {
    **dict.fromkeys(("carefully", "cautiously", "take 10", "taking 10", "take ten"), CAREFULLY),
    **dict.fromkeys(("thoroughly", "take 20", "taking 20", "take twenty"), THOROUGHLY),
    **dict.fromkeys(("with wis", "with wisdom", "using wis", "using wisdom"), "wis"),
    **dict.fromkeys(("with int", "with intelligence", "using int", "using intelligence"), "int"),
    **dict.fromkeys(("please", "gently", "quickly", "slowly", "closely", "firmly", "now"), ""),
    "together": TOGETHER,
    "openly": OPENLY,
    "awake": WAKING,
}
MANNER_WORDS = frozenset(phrase.split()[-1] for phrase in MANNERS)
