"""A room's prose as things now stand, without what rulings have taken out of it."""

import re
from collections.abc import Iterator

from rushlight.content.pins import has_a_part_to_play
from rushlight.content.ways import DIRECTIONS
from rushlight.english.plurals import plural_forms, singular_forms
from rushlight.english.text import capital, listing, the, words
from rushlight.world.context import holds
from rushlight.world.places import Fixture, Place
from rushlight.world.records import SEPARATOR
from rushlight.world.things import seems_plural
from rushlight.world.wording import wording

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
OBJECTS = ("loose", "heavy", "burning", "liquid", "hollow")  # a thing with one of these traits is more than a setting
PART_OF = frozenset(["of", "with", "like"])
CARRIES_ON = ("it", "its", "they", "their")


def _name(room: Place, key: str) -> str:
    """A mark is kept under a feature's key, a noun of the prose, or the id of a creature that passes for a thing."""
    if key in room.fixtures:
        return room.fixtures[key].name
    return next((it.name for it in room.monsters if it.id == key), key)


def _is_in_view(fixture: Fixture) -> bool:
    return (fixture.revealed or not fixture.spec.hidden) and holds(fixture.run, fixture.spec.if_)


def _is_out_of_sight(room: Place, key: str) -> bool:
    """As is a feature whose `if` no longer holds, or the thing that a creature has stopped passing for."""
    if key in room.fixtures:
        return not _is_in_view(room.fixtures[key])
    return SEPARATOR in key and not any(it.id == key and it.disguised for it in room.monsters)


def note_on(room: Place, key: str) -> str:
    """As in `The table is burning.`"""
    state = MARKS.get(room.marks.get(key, ""))
    if not state or _is_out_of_sight(room, key):
        return ""
    name = _name(room, key)
    return f"{capital(the(name))} {'are' if seems_plural(name) else 'is'} {state}."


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
        features = (it for key, it in room.fixtures.items() if key not in outdated and not it.is_scenery)
        self.others = [it for it in features if _is_in_view(it)]
        self.lexicon = room.run.rules.lexicon
        self.orphans: list[str] = []  # the things that were described together with what has gone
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
        self.orphans += [it.noun.text for it in others if not said.isdisjoint(_forms(it.name))]
        self.orphans += map(the, self._other_objects(words(clause), others))
        return ""

    def _names_a_thing(self, said: tuple[str, ...]) -> bool:
        """Whether some words begin with a noun, so that the word before only describes it, as in `a tin cup`."""
        return bool(said) and self.lexicon.entry(said[0]).noun == said[0]  # `stands` and `rests` are verbs

    def _other_objects(self, said: tuple[str, ...], features: list[Fixture]) -> Iterator[str]:
        """The table that a broom leant on is still there. The ale of `a barrel of ale` went with the barrel."""
        spoken_for = self.gone.union(*(it.vocabulary.nouns for it in features))
        for at, word in enumerate(said):
            before = said[max(0, at - 3) : at]
            is_an_object = not self.lexicon.entry(word).traits.isdisjoint(OBJECTS)
            is_a_noun = any(re.fullmatch(ARTICLE, it) for it in before) and not self._names_a_thing(said[at + 1 :])
            if is_an_object and is_a_noun and word not in spoken_for and PART_OF.isdisjoint(before):
                yield word

    def _sentence(self, sentence: str) -> str:
        parts, text = CLAUSE_END.split(sentence), ""
        joints, clauses = ["", *parts[1::2]], parts[::2]
        for joint, clause in zip(joints, clauses, strict=True):
            if kept := self._clause(clause):
                text += joint + kept if text else kept
        if not text or text == sentence:
            return text
        return capital(text.rstrip(".") + ".")

    def sentences(self, text: str) -> Iterator[str]:
        was_cut = False
        for sentence in SENTENCE_END.split(text):
            carries_on = any(word in CARRIES_ON for word in words(sentence)[:1])
            edited = "" if was_cut and carries_on else self._sentence(sentence)
            was_cut = not edited
            yield edited


def prose_of(room: Place) -> str:
    text = wording(room.run, room.spec.text)
    if not room.marks:
        return text
    editor = _Editor(room)
    sentences = [*editor.sentences(text)]
    if orphans := list(dict.fromkeys(editor.orphans)):
        sentences.append(f"You can see {listing(orphans)}.")
    if editor.must_stay and (gone := [the(_name(room, key)) for key, mark in room.marks.items() if mark == "gone"]):
        sentences.append(f"(No longer there: {listing(gone)}.)")
    return " ".join(filter(None, [*sentences, *(note_on(room, key) for key in room.marks)]))
