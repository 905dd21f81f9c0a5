"""Finds how a command is to be done: carefully, thoroughly, together, or with which attribute."""

from rushlight.parser.tokens import AND, COMMA, Tokens, is_joint, words_of
from rushlight.world.action import CAREFULLY, THOROUGHLY

MANNERS = {
    **dict.fromkeys(("carefully", "cautiously", "take 10", "taking 10", "take ten"), CAREFULLY),
    **dict.fromkeys(("thoroughly", "take 20", "taking 20", "take twenty"), THOROUGHLY),
    **dict.fromkeys(("with wis", "with wisdom", "using wis", "using wisdom"), "wis"),
    **dict.fromkeys(("with int", "with intelligence", "using int", "using intelligence"), "int"),
    **dict.fromkeys(("please", "gently", "quickly", "slowly", "closely", "firmly", "now"), ""),
    "together": "together",
}
MANNER_WORDS = frozenset(phrase.split()[-1] for phrase in MANNERS)
LEADS_ON = ("on", "to", "searching", AND, COMMA)


def opens_with_a_take(tokens: Tokens) -> bool:
    """Whether it begins as `take 10 on altar` does, and not as `take 20 gold`."""
    said = words_of(tokens[:3])
    return said[0] == "take" and " ".join(said[:2]) in MANNERS and (len(said) < 3 or said[2] in LEADS_ON)


def without_manner(tokens: Tokens, verbs: frozenset[str]) -> tuple[Tokens, tuple[str, ...]]:
    """The command's other words, and its manner. Taking 10 or 20 with no verb named is a search."""
    manner = []
    if opens_with_a_take(tokens):
        manner.append(MANNERS[" ".join(words_of(tokens[:2]))])
        has_verb = len(tokens) > 3 and tokens[3].word in verbs and (tokens[2].word != "on" or len(tokens) > 4)
        tokens = tokens[3:] if has_verb else (tokens[0]._replace(word="search"), *tokens[3:])
    kept, at = list(tokens), 0
    while at < len(kept):
        phrases = (kept[at : at + size] for size in (2, 1) if at or kept[0].word != "take")
        found = next((it for it in phrases if " ".join(words_of(it)) in MANNERS and not it[0].fixed), [])
        if found and len(found) < len(kept):
            manner.append(MANNERS[" ".join(words_of(found))])
            del kept[at : at + len(found)]
        else:
            at += 1
    while kept[1:] and is_joint(kept[-1]):
        kept.pop()
    return tuple(kept), tuple(filter(None, manner))
