"""Names a foe that a sentence only describes, as `the one that's nearly dead` or `the goblin attacking Ilse`."""

import re

from rushlight.english.text import words
from rushlight.parser.memory import Unreadable
from rushlight.parser.plain.phrasebook import phrasebook
from rushlight.parser.qualifiers import adjectives
from rushlight.parser.view import View, quoted
from rushlight.rules.intent import threat_of
from rushlight.rules.positions import distance
from rushlight.world.creatures import Creature
from rushlight.world.vocabulary import BY_NOUN

# Any noun but `one` needs a `that` or a participle, for `shove the orc on the ground` has none.
FOE = re.compile(
    r"(?i)\b(?:the|that|whichever) (?P<kind>one|\w+(?: \w+)??(?= (?:that|who|which|\w+ing|i)\b)) "
    r"(?:(?:that|who|which)(?:['’]s| is| was| has| looks| just| keeps)* )?"
)
LANDED = "hit|hurt|wounded|struck|shot|bit|stabbed"
BLOWS = f"attacking|attacked|hitting|fighting|shooting|biting|{LANDED}"
HAS_HIT = re.compile(rf"(?i)(?:{LANDED}) ")
SET_ON = re.compile(rf"(?i)(?:{BLOWS}|menacing|going for|after|on|next to) (\w+)")
STRUCK_BY = re.compile(rf"(?i)(\w+)(?:['’][sm]| is| am| was| just)* (?:{BLOWS})\b")


def _member(view: View, name: str) -> Creature | None:
    person = view.run.hero if name.lower() in ("i", "me") else view.person_called(words(name))
    return next((it for it in view.run.members if it is person), None)


def _described(view: View, foes: list[Creature], text: str) -> tuple[list[Creature], int]:
    """Those that fit a description at the start of the text, and its length. That is 0 if there is none."""
    if (said := SET_ON.match(text)) and (victim := _member(view, said[1])):
        set_on = [it for it in foes if victim.id in (it.last_target, *it.intent[1:2])]
        is_past = HAS_HIT.match(text)
        return [it for it in foes if is_past and it.id == victim.last_hit_by] or set_on, said.end()
    if (said := STRUCK_BY.match(text)) and (striker := _member(view, said[1])):
        return [it for it in foes if it.id == striker.last_target], said.end()
    states = phrasebook().foe_states.items()
    fits = ((said.end(), {*state}) for written, state in states if (said := re.match(rf"(?i){written}\b", text)))
    length, wanted = max(fits, key=lambda it: it[0], default=(0, set[str]()))
    return [it for it in foes if wanted and wanted <= adjectives(it)], length


def _is_about_to(foe: Creature, description: str) -> bool:
    """Of two that mean mischief, one may be about to pounce and the other to howl."""
    threat, deed = threat_of(foe), words(description)[-1][:4]
    return threat is not None and deed in f"{threat.name} {threat.ploy.warning}"


def with_foes_named(view: View, line: str) -> str:
    """Raises Unreadable if no foe is as described."""
    for found in FOE.finditer(line.partition('"')[0]) if view.run.fight.on else ():
        foes = [it for it in view.creatures if it.is_foe]
        if (kind := words(found["kind"])) != ("one",):
            foes = [it for it in foes if any(fit.closeness >= BY_NOUN for fit in view.matching(kind, [it]))]
        fitting, length = _described(view, foes, line[found.end() :]) if foes else ([], 0)
        start, end = found.start(), found.end() + length
        if fitting:
            meant = min(fitting, key=lambda it: (not _is_about_to(it, line[start:end]), distance(view.actor, it)))
            return f"{line[:start]}the {meant.short_name}{line[end:]}"
        if length:
            raise Unreadable("refused", f"No foe here is {quoted([line[start:end]])}.")
    return line
