"""A whole sentence as one plan: what it names, what it is for, and the ruling that fits it best."""

from collections.abc import Iterator
from functools import cached_property
from itertools import permutations

from rushlight.actions.rulings.cases import Case, case_with, pinned_in
from rushlight.content.rulings import IMPROVISE
from rushlight.parser.plain.deeds import in_base_form
from rushlight.parser.plain.mentions import BEFORE_AN_OBJECT, Mention, is_a_verb_at, mentions_in
from rushlight.parser.plain.phrasebook import JOINT
from rushlight.parser.plain.utterance import as_text, is_sound
from rushlight.parser.shapes import Verbs
from rushlight.parser.view import View
from rushlight.rules.locks import keys_for
from rushlight.script.triggers import find_answer
from rushlight.world.action import Action
from rushlight.world.creatures import Creature
from rushlight.world.items import Item
from rushlight.world.places import Doorway, Fixture
from rushlight.world.things import Thing
from rushlight.world.vocabulary import ARTICLES, Phrase

ANOTHER_TIME = frozenset(["if", "when", "later", "case", "once", "should", "wakes", "follows"])
SAID_BACK = {
    **dict.fromkeys(("i", "me", "we", "us"), "you"),
    **{"my": "your", "our": "your", "mine": "yours", "ours": "yours", "am": "are"},
    **{"myself": "yourself", "ourselves": "yourselves"},
}
SAID_OF_ANOTHER = SAID_BACK | {"your": "the", "yourself": "themselves", "you": "they"}
OFFERING = ("show", "give", "put")
MOST_THINGS = 6
LONG = 6  # words


class Plan:
    def __init__(self, view: View, verbs: Verbs, said: Phrase) -> None:
        self.view, self.verbs, self.said = view, verbs, said
        self.mentions = mentions_in(view, verbs, said)

    @property
    def is_sensible(self) -> bool:
        """Whether it begins as a deed does, and says what is done with something here. A terse command is no plan."""
        said = self.said
        if not self.mentions or BEFORE_AN_OBJECT.isdisjoint(said) or not is_sound(self.view, said):
            return False
        is_elaborate = JOINT in said or bool(self.purpose) or len(self.mentions) > 1
        if is_a_verb_at(self.view, self.verbs, said, 0):
            return is_elaborate or len(said) >= LONG
        return is_elaborate and said[1] in BEFORE_AN_OBJECT

    @cached_property
    def _purpose_at(self) -> int:
        def begins_one(at: int, word: str) -> bool:
            after = self.said[at + 1 : at + 3]
            if word == "to":
                is_before_an_object = after[1:] and after[0] not in ARTICLES and after[1] in BEFORE_AN_OBJECT
                return bool(is_before_an_object or (after and is_a_verb_at(self.view, self.verbs, self.said, at + 1)))
            if self.said[at - 1] == JOINT:
                return False
            is_at_a_height = word == "at" and after[1:] == ("height",)
            return (
                is_at_a_height
                or word in ("so", "until", "hoping")
                or (word in ("as", "like") and after[:1] in (("a",), ("an",)))
            )

        return next((at for at, word in enumerate(self.said) if at and begins_one(at, word)), len(self.said))

    @property
    def purpose(self) -> Phrase:
        return self.said[self._purpose_at :]

    def named_in(self, deed: int) -> list[Mention]:
        """What one of its deeds is done with or to."""
        return [
            it
            for it in self.mentions
            if self.said[: it.at].count(JOINT) == deed and not it.is_aside and it.at < self._purpose_at
        ]

    def is_new_in(self, deed: int) -> bool:
        """Whether that deed brings in something that no earlier one names."""
        return any(
            all(it.thing is not one.thing for it in self.mentions if it.at < one.at) for one in self.named_in(deed)
        )

    def is_at_them(self, deed: int) -> bool:
        return any("enemy" in it.piece.traits for it in self.named_in(deed))

    def is_handled_in(self, deed: int, things: list[Thing]) -> bool:
        return not {it.thing.name for it in self.named_in(deed)}.isdisjoint(it.name for it in things)

    @property
    def enemies(self) -> list[Mention]:
        return [it for it in self.mentions if "enemy" in it.piece.traits]

    def said_back(self, actor: Creature) -> str:
        """As the referee would repeat it."""
        swaps = SAID_BACK if actor.is_hero else SAID_OF_ANOTHER
        swaps = swaps | {it.name.lower(): it.name for it in self.view.run.members}
        deeds = " ".join(self.said).split(f" {JOINT} ")
        said: list[str] = []
        for deed in (tuple(it.split(" ")) for it in deeds):
            deed = deed[deed[0] in ("i", "we") and len(deed) > 1 :]
            said += [",", *in_base_form(self.verbs, deed)]
        if len(deeds) > 1:
            said[-len(deed) - 1] = "and"
        return as_text(tuple(swaps.get(word, word) for word in said[1:])).replace(" can not ", " cannot ")

    def _is_meant(self, case: Case) -> bool:
        """Nobody is attacked now for what is only laid ready for them."""
        is_at_them = any(it.at < self._purpose_at and not it.is_aside for it in self.enemies)
        is_for_now = is_at_them and ANOTHER_TIME.isdisjoint(self.said)
        if self.view.run.fight.on:
            is_for_now = bool(self.enemies) or len({it.thing for it in self.mentions}) == 1
        return not case.is_a_no and not pinned_in(case) and (is_for_now or not case.row.hostile)

    def _cases(self, act: Action) -> Iterator[Case]:
        """For each two things that it names, for each one, and for none."""
        end = self.said.index("without") if "without" in self.said else len(self.said)  # what follows is to be spared
        named = [*{(it.thing, it.piece.key): it for it in self.mentions if it.at < end}.values()][:MOST_THINGS]
        for objects in (*permutations(named, 2), *permutations(named, 1), ()):
            first, second = (*objects, None, None)[:2]
            aliases = tuple(it.alias if it else "" for it in (first, second))
            attempt = act._replace(
                thing=first.thing if first else None,
                other=second.thing if second else None,
                called=aliases if any(aliases) else (),
            )
            case = case_with(attempt, first.piece if first else None, second.piece if second else None)
            is_backwards = case and case.place and first and second and first.at > second.at
            if case and case.tool and "loose" not in case.tool.traits and any(it.at == 1 for it in self.enemies):
                continue  # in `shove him out of the window`, it is not the window that moves
            if (
                case
                and not is_backwards
                and self._is_meant(case)
                and all(case.has_a_part_for(it.thing) for it in objects)
            ):
                yield case

    def as_scripted(self) -> Action | None:
        """However it is put, an adventure's own item is offered to whoever wants it, and a key opens its door."""
        view = self.view
        items = [it.thing for it in self.mentions if isinstance(it.thing, Item) and not it.is_aside]
        items = [it for it in items if it.site and it.holder in view.run.party]
        others = [it.thing for it in self.mentions if not isinstance(it.thing, Item)] or view.creatures
        locked = (it for it in others if isinstance(it, Doorway | Fixture) and it.latch and it.latch.state == "locked")
        if door := next((it for it in locked if it.latch and {*keys_for(view.run, it.latch)} & {*items}), None):
            return Action("open", view.actor, door)
        acts = (Action(verb, view.actor, item, it) for item in items for it in others for verb in OFFERING)
        answers = ((act, find_answer(view.run, act)) for act in acts)
        return next((act for act, answer in answers if answer and answer.entry.with_), None)

    def ruling(self, actor: Creature) -> Case | None:
        """The last row that fits any of what it names."""
        act = Action(IMPROVISE, actor, text=self.said_back(actor), manner=("together",) * ("together" in self.said))
        rows = [name for name, _ in self.view.run.rules.rulings_for(IMPROVISE)]

        def unlikeliness(case: Case) -> tuple[bool, int]:
            return case.is_slight and bool(self.enemies), rows.index(case.name)

        return min(self._cases(act), key=unlikeliness, default=None)
