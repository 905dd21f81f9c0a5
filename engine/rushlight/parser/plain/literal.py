"""Tidies a line for the grammar, and says whether its reading of it can be trusted."""

import re

from rushlight.content.verbs import Trait
from rushlight.english.text import words
from rushlight.parser.commands import Command
from rushlight.parser.met import Met
from rushlight.parser.plain.phrasebook import phrasebook
from rushlight.script.candidates import mentions
from rushlight.script.triggers import find_answer
from rushlight.world.action import Action
from rushlight.world.creatures import Creature, is_ours

THROAT_CLEARING = re.compile(
    r"(?i)((right|ok|okay|well|good|great|fine|alright|forget that|never mind)[.!]|(oops|go on then)[.!,]"
    r"|(nice one|well done|(good|nice) (work|job|dogs?|boy|girl))(, [\w ]{1,20})?[.!])[.!]* +(?=[\w'’]+ \w)"
)

SINGLY_QUOTED = re.compile(r"""(?<= )['‘](?!em\b)([^\s"][^"]*?)['’](?!\w)""")

SAYING = r"(?:say|shout|yell|whisper|call out|call)(?: \w+ly)?"
AFTER_A_COLON = re.compile(rf'(?i)(?<= )({SAYING})(?: aloud| down| up| back| (?:in)?to the (?:dark|room))?: ([^"“]+)$')

TAKEN_BACK = re.compile(r'(?i)[^"“]*[.,-] *(no,? wait|scratch that|actually,? no)[.,!]+ +(?=\w+ \w)')

HOW_IT_IS_SPOKEN = re.compile(r"\b(speak|talk) \w+ly to ")

CHATTY = frozenset(["my", "our", "your", "his", "their", "its", "me", "us"])


def _names_one_of_ours(act: Action) -> bool:
    return any(mentions(act.text, it.name) for it in act.actor.run.members)


def _is_a_list(act: Action) -> bool:
    """Of spells to prepare, or of who marches where. Its commas part no deeds, and call to nobody."""
    is_of_spells = act.verb == "prepare" and "," in act.text and words(act.text)[:1] not in (("to",), ("for",))
    return is_of_spells or (act.verb == "march" and _names_one_of_ours(act))


def _is_another_deed(act: Action) -> bool:
    """As `lift the lid`, `set off the trap`, `i crank the winch` and `ilse, patch up bram` are."""
    match act.verb:
        case "lift":
            return bool(getattr(act.thing, "latch", None))
        case "raise":
            return act.thing in act.actor.in_use
        case "wait":
            return _names_one_of_ours(act)
        case "journey":
            return bool(act.text) and not act.actor.run.home
        case "inventory":
            return act.thing is not None and not isinstance(act.thing, Creature)
        case "stabilize":
            return is_ours(act.thing) and act.thing.standing and not act.actor.is_hero
    return False


def is_misread(act: Action) -> bool:
    """As the grammar has `tell me about it` and `x door to the west`."""
    if (act.verb == "lift" and act.called[:1] == ("lid",)) or (
        _is_another_deed(act) and not find_answer(act.actor.run, act)
    ):
        return True
    return act.thing is not None and (act.thing is act.other or (act.verb == "ask" and act.thing is act.actor))


def is_plainly_right(command: Command) -> bool:
    """A question mark, or more of the same sentence, may change what it means."""
    act = command.actions[0]
    if _is_a_list(act):
        return True
    if not command.is_tight or act.has(Trait.UNENDING):
        return command.is_tight
    is_a_demand = "!" in command.joint and phrasebook().demands.length_at(words(command.typed))
    is_a_cry = "!" in command.joint and command.rest and command.typed.lower() in phrasebook().interjections
    if is_a_demand or is_a_cry or is_misread(act) or (command.typed[:1] in '"“' and len(act.text.split()) > 2):
        return False
    is_alone = "?" not in command.joint and (not command.rest or "." in command.joint or ";" in command.joint)
    return is_alone and (act.has(Trait.ASIDE) or CHATTY.isdisjoint(command.typed.lower().split()))


def is_a_scripted_no(met: Met, command: Command) -> bool:
    """It is a verb here, and no negation."""
    act = command.actions[0]
    return act.verb == "no" and not command.rest and find_answer(met.run, act) is not None


def tidied(line: str) -> str:
    """Without what is taken back or only clears the throat, and with speech in double quotes."""
    if opening := TAKEN_BACK.match(line) or THROAT_CLEARING.match(line):
        line = line[opening.end() :]
    line = HOW_IT_IS_SPOKEN.sub(r"\1 to ", line)
    return AFTER_A_COLON.sub(r'\1 "\2"', SINGLY_QUOTED.sub(r'"\1"', line))
