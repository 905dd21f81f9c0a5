"""A room's prose as things now stand, without what rulings have taken out of it."""

import re
from collections.abc import Iterator

from rushlight.content.pins import has_a_part_to_play
from rushlight.content.ways import DIRECTIONS
from rushlight.english.plurals import plural_forms, singular_forms
from rushlight.english.text import capital, listing, the, words
from rushlight.world.facts import wording
from rushlight.world.places import Fixture, Place
from rushlight.world.things import seems_plural

# What is said of a thing with each mark, after "is" or "are". The prose no longer describes those that are OUTDATED.
MARKS = {
    "gone": "",
    "stripped": "",
    "burning": "burning",
    "burnt": "burnt black",
    "out": "out",
    "broken": "in pieces",
    "toppled": "lying on the floor",
    "wedged": "wedged across the way",
    "oiled": "slick with oil",
    "covered": "covered over",
}
OUTDATED = ("gone", "burnt", "out", "broken", "toppled", "wedged")
SENTENCE_END = re.compile(r"(?<=[.!?])\s+")
CLAUSE_END = re.compile(r"(; |, (?:and|but|while|where) )")
ARTICLE = r"(?:an?|the|some|one|two|three|several)"
CARRIES_ON = ("it", "its", "they", "their")


def _name(room: Place, key: str) -> str:
    return room.fixtures[key].name if key in room.fixtures else key


def note_on(room: Place, key: str) -> str:
    """As in `The table is burning.`"""
    name, state = _name(room, key), MARKS[room.marks[key]] if key in room.marks else ""
    return f"{capital(the(name))} {'are' if seems_plural(name) else 'is'} {state}." if state else ""


def _forms(name: str) -> set[str]:
    """The words that the prose may have for it."""
    return {
        form
        for noun in words(name.partition(" of ")[0])[-1:]
        for form in (noun, *plural_forms(noun), *singular_forms(noun))
    }


def _out_of_a_list(clause: str, gone: set[str]) -> str:
    """`a broom, a pail and a stool` without its pail."""
    one = rf"{ARTICLE} (?:[\w-]+ ){{0,3}}?(?:{'|'.join(map(re.escape, sorted(gone)))})\b"
    return re.sub(rf"(?i)\b{one}(?:,| and) (?={ARTICLE} )|(?:,| and) {one}(?=[,.;]| and |$)", "", clause, count=1)


class _Editor:
    def __init__(self, room: Place) -> None:
        outdated = [key for key, mark in room.marks.items() if mark in OUTDATED]
        self.gone = {form for key in outdated for form in _forms(_name(room, key))}
        self.others = [it for key, it in room.fixtures.items() if key not in outdated and not it.is_scenery]
        self.orphans: list[Fixture] = []  # those that were described together with what has gone
        self.must_stay = False  # whether some mention could not be cut

    def _is_worth_keeping(self, said: set[str], others: list[Fixture]) -> bool:
        """It may be a clue, or say where a way leads."""
        return not said.isdisjoint(DIRECTIONS.keys() - {"in", "out", "up", "down"}) or any(
            has_a_part_to_play(it.spec) for it in others
        )

    def _clause(self, clause: str) -> str:
        if self.gone.isdisjoint(words(clause)):
            return clause
        if self.gone.isdisjoint(words(shorter := _out_of_a_list(clause, self.gone))):
            return shorter
        said = {*words(clause)}
        others = [it for it in self.others if not said.isdisjoint(it.vocabulary.nouns - self.gone)]
        if self._is_worth_keeping(said, others):
            self.must_stay = True
            return clause
        self.orphans += [it for it in others if not said.isdisjoint(_forms(it.name))]
        return ""

    def _sentence(self, sentence: str) -> str:
        parts = CLAUSE_END.split(sentence)
        kept = [
            (joint, clause)
            for joint, old in zip(["", *parts[1::2]], parts[::2], strict=True)
            if (clause := self._clause(old))
        ]
        text = "".join(joint + clause for joint, clause in kept).removeprefix(kept[0][0]) if kept else ""
        return sentence if text == sentence else capital(text.rstrip(".") + ".") if text else ""

    def sentences(self, text: str) -> Iterator[str]:
        was_cut = False
        for sentence in SENTENCE_END.split(text):
            edited = "" if was_cut and words(sentence)[:1] in [(it,) for it in CARRIES_ON] else self._sentence(sentence)
            was_cut = not edited
            yield edited


def prose_of(room: Place) -> str:
    text = wording(room.run, room.spec.text)
    if not room.marks:
        return text
    editor = _Editor(room)
    sentences = [*editor.sentences(text)]
    if orphans := list(dict.fromkeys(it.noun.text for it in editor.orphans)):
        sentences.append(f"You can see {listing(orphans)}.")
    if editor.must_stay and (gone := [the(_name(room, key)) for key, mark in room.marks.items() if mark == "gone"]):
        sentences.append(f"(No longer there: {listing(gone)}.)")
    return " ".join(filter(None, [*sentences, *(note_on(room, key) for key in room.marks)]))
