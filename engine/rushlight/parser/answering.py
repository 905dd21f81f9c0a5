"""Reads a line as one of a conversation's choices: by its number, or in the player's own words."""

import re
from collections.abc import Callable

from rushlight.actions.people.choosing_a_topic import topic_fit
from rushlight.actions.people.topics import ASKING_WHAT, stems_of
from rushlight.content.effects import ONLY_WORDS, Step, effect_keys
from rushlight.content.verbs import Trait
from rushlight.english.text import listing, words
from rushlight.parser.commands import Command
from rushlight.parser.memory import Stopped, Unreadable
from rushlight.parser.qualifiers import PLACES
from rushlight.script.choices import END, on_offer, speaker_of
from rushlight.script.triggers import Answer
from rushlight.world.action import Action
from rushlight.world.creatures import is_stranger
from rushlight.world.run import Run

CHOOSING = r"(?:(?:i |i'll |i will )?(?:choose|pick|select|say|answer|reply|take|go with)\s+)?(?:the\s+)?"
BY_NUMBER = re.compile(
    rf"(?i){CHOOSING}(?:option|choice|number|no\.|#)?\s*(\d{{1,3}}|{'|'.join(PLACES)})(?: one| option| choice)?"
    r"\s*(?:$|([.,;)]|\bthen\b)\s*(?:then\b)?\s*(.*))"
)
SPEECH = ("ask", "say", "yes", "no", "thank", "shout")
ONLY_SPEAKING = frozenset(words("choose select say answer reply ask tell please ill id im want like lets"))
DENIALS = frozenset(words("no not never dont wont cant refuse nothing nope"))
ASSENTS = frozenset(words("yes yeah yep aye ok okay sure agree agreed accept deal"))
PARTINGS = frozenset(words("goodbye bye farewell leave nevermind"))
DOUBTS = ("should", "what if", "maybe", "perhaps", "what would", "what happens")


def _gist(text: str) -> set[str]:
    """Its weightier words, with one word for all those that mean yes, no or goodbye."""
    text = re.sub(r"(?i)^(never mind|that['’]?s all|that is all)\W*$", "goodbye", text)
    said = {*words(text)}
    kinds = {"yes": ASSENTS, "no": DENIALS, "goodbye": PARTINGS}
    gist = stems_of(text) - ONLY_SPEAKING - ASSENTS - DENIALS - PARTINGS
    return gist | (said & ASKING_WHAT) | {word for word, alike in kinds.items() if said & alike}


def _ways_to_put(label: str, entry: Step) -> list[str]:
    ends_it = entry.value_of("talk") == END and _is_only_talk(entry)
    return [label, *entry.with_, *["goodbye"] * ends_it]


def _is_only_talk(entry: Step) -> bool:
    return effect_keys((entry,)) <= ONLY_WORDS | {"talk"}


def _fit(line: str, phrase: str, entry: Step, is_a_deed: bool) -> int:
    """A deed such as `pay him` is taken for a choice only if that begins with its verb, and has all its words."""
    said, written = _gist(line), _gist(phrase)
    is_doubtful = line.lower().startswith(DOUBTS) or (line.rstrip().endswith("?") and "?" not in phrase)
    if (("no" in said) != ("no" in written) and said - {"no"} & written) or (is_doubtful and not _is_only_talk(entry)):
        return 0
    first = next((word for word in words(phrase) if _gist(word) or word in words(line)[:1]), "")
    if is_a_deed and not (said <= written and first in words(line)[:3]):
        return 0
    shared = said & written
    if shared <= ASKING_WHAT and not (
        said == shared or written == shared
    ):  # `what` alone tells no question from another
        return 0
    return 2 * len(shared) + (said == written)


def _best(offers: dict[str, Answer], line: str, is_a_deed: bool) -> list[str]:
    fits = {
        label: max(_fit(line, phrase, it.entry, is_a_deed) for phrase in _ways_to_put(label, it.entry))
        for label, it in offers.items()
    }
    return [label for label, fit in fits.items() if fit > 1 and fit == max(fits.values())]


def _choice(run: Run, label: str, typed: str, joint: str = "", rest: str = "") -> Command:
    return Command([Action("choose", run.hero, text=label)], [], typed, joint, rest)


def _by_number(run: Run, line: str) -> Command | None:
    if not (found := BY_NUMBER.fullmatch(line)):
        return None
    offered = run.conversation.offered
    number = PLACES.get(found[1].lower()) or int(found[1])
    if not 0 < abs(number) <= len(offered):
        raise Unreadable("refused", f"Choose a number from 1 to {len(offered)}.")
    typed, rest = line[: found.start(2) if found[2] else None], found[3] or ""
    return _choice(run, offered[number - (number > 0)], typed, line[len(typed) : len(line) - len(rest)], rest)


def _has_its_own_answer(act: Action) -> bool:
    """As a question does that one of the speaker's topics fits well."""
    return is_stranger(act.thing) and topic_fit(act.thing, act.text) > 2


def _asks_for_a_measure(line: str) -> bool:
    """`how much?` is for the speaker, though `how` alone calls for help."""
    return re.match(r"(?i)how (much|many|far|long)\b", line) is not None


def read_in_conversation(run: Run, line: str, read: Callable[[], Command]) -> Command:
    """The choice that a line makes, or else the command that `read` finds in it."""
    if command := _by_number(run, line):
        return command
    offers = on_offer(run)
    bare_line = words(re.sub(f"(?i)^{CHOOSING}", "", line))
    if label := next((it for it in offers if words(it) in (words(line), bare_line)), ""):
        return _choice(run, label, line)
    try:
        command = read()
    except Stopped:
        if not (best := _best(offers, line, is_a_deed=False)):
            raise
    else:
        if _asks_for_a_measure(line) and command.actions[0].verb == "help" and (speaker := speaker_of(run)):
            command = Command([Action("ask", run.hero, speaker, text=line)], [], line, "", "")
        act = command.actions[0]
        if act.has(Trait.ASIDE) and command.is_tight and not words(command.typed)[1:]:
            return command
        is_speech = act.verb in SPEECH and act.actor.is_hero and act.thing in (None, speaker_of(run))
        is_a_deed = not is_speech and not (act.has(Trait.ASIDE) and line.rstrip().endswith("?"))
        best = _best(offers, line if is_speech else command.typed, is_a_deed)
        if not best or (is_speech and _has_its_own_answer(act) and not _best(offers, line, is_a_deed=True)):
            return command
        if is_a_deed and not best[1:]:
            return _choice(run, best[0], command.typed, command.joint, command.rest)
    if best[1:]:
        numbers = [str(run.conversation.offered.index(it) + 1) for it in best if it in run.conversation.offered]
        raise Unreadable("question", f"Do you mean {listing(numbers, 'or')}?")
    return _choice(run, best[0], line)
