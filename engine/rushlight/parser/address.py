"""Finds whom a command is addressed to, as in `bram, open the door` or `tell bram to hang back`."""

import re

from rushlight.english.text import words
from rushlight.parser.shapes import Grammar
from rushlight.parser.tokens import COMMA, Tokens, trimmed, words_of
from rushlight.parser.view import View
from rushlight.world.creatures import Creature, is_ours
from rushlight.world.run import Run
from rushlight.world.vocabulary import bare

PREAMBLES = (("i", "want", "to"), ("try", "to"), ("attempt", "to"), ("lets",), ("i", "will"), ("can", "i"))
EVERYONE = ("everyone", "everybody", "all", "party", "companions", "others")
ORDERING = ("tell", "ask", "order", "command", "get")
LETTING = ("have", "let")
ASKING = frozenset(["how", "where", "what", "when", "which", "who", "why"])
QUESTIONS = ASKING | {"whether", "if", "about"}
LONGEST_NAME = 6
TO_SEVERAL = re.compile(r"(?P<names>(?:\w+, *){0,4}\w+ and \w+), *(?P<order>[^.;]+)(?P<rest>.*)", re.IGNORECASE)


def one_by_one(run: Run, line: str) -> str:
    """`bram and ilse, drop all` is the same order to each in turn."""
    if "," not in line or not (found := TO_SEVERAL.fullmatch(line)):
        return line
    names = re.split(", *| +and +", found["names"], flags=re.IGNORECASE)
    party = {words(member.name)[:1] for member in run.members}
    if not all(words(name) in party for name in names):
        return line
    return ". ".join(f"{name}, {found['order']}" for name in names) + found["rest"]


def is_a_question(view: View, tokens: Tokens, grammar: Grammar) -> bool:
    """`what happened to marit?` is put to whoever is here, and `how do i fight?` is about the game."""
    if tokens[0].word not in ASKING or not tokens[1:] or grammar.leading_verb(tokens)[1] > 1:
        return False
    return "i" not in words_of(tokens) and any(it.spec.topics and it.aware for it in view.creatures)


def _split(tokens: Tokens, verbs: frozenset[str]) -> tuple[Tokens, Tokens, bool]:
    """What may be a name, what follows it, and whether a comma or `to` marks it as one."""
    said = words_of(tokens[: LONGEST_NAME + 2])
    start, mark = (1, "to") if said[0] in ORDERING else (0, COMMA)
    if said[0] in LETTING and said[2:3] and said[2] in verbs:
        return tokens[1:2], tokens[2:], False
    if mark in said[start + 1 :]:
        end = said.index(mark, start + 1)
        return tokens[start:end], trimmed(tokens[end + 1 :]), True
    return ((), tokens, False) if said[0] in verbs else (tokens[:1], tokens[1:], False)


def after_addressee(view: View, tokens: Tokens, verbs: frozenset[str]) -> tuple[Tokens, bool]:
    """The command itself, and whether it is for everyone. A companion who is named becomes the view's actor."""
    for preamble in PREAMBLES:
        if words_of(tokens[: len(preamble)]) == preamble and tokens[len(preamble) :]:
            tokens = tokens[len(preamble) :]
    spoken_to, rest, marked = _split(tokens, verbs)
    name = bare(words_of(spoken_to))
    if not name or not rest or name[-1] in QUESTIONS:
        return tokens, False
    if " ".join(name) in EVERYONE:
        return rest, True
    people = [it for it in view.things if isinstance(it, Creature)]
    person = next((fit.thing for fit in view.matching(name, people)), None)
    if name in (("him",), ("her",)) and marked:
        person = next((it for it in people if it.id == view.memory.person), None)
    if is_ours(person) and person.id in view.run.party:
        view.actor = person
        return rest, False
    verb_first = tokens[0].word in verbs and tokens[0].word not in ORDERING
    if marked and (person or (not verb_first and rest[0].word in verbs and not view.matching(name))):
        # Anyone else takes no orders, so what is said to them is a question.
        if rest[0].word in ("hello", "hi"):
            return (tokens[0]._replace(word="talk"), *spoken_to), False
        return (tokens[0]._replace(word="ask"), *spoken_to, rest[0]._replace(word="about"), *rest), False
    return tokens, False
