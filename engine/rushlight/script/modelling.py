"""What a definition has to hand when it tells the solver what it means."""

from collections.abc import Callable, Iterable
from typing import Any, NamedTuple, Protocol

from rushlight.content.adventure import IT, Adventure
from rushlight.content.conditions import Test
from rushlight.content.effects import Placement, Script, Step
from rushlight.content.values import Target
from rushlight.script.logic import ALWAYS, NEVER, Fact, Is, Need, Ops, both, either, no, unless
from rushlight.script.model_facts import Group, Pile

THE_PARTY = ("", "actor", "party", "close")  # as a step's `who`


class Possibility(NamedTuple):
    """Something that may come of an effect. No route counts on it, and nothing is impossible that it would allow."""

    words: str  # they finish "the only win found needs luck or a particular party, in that"
    ops: Ops
    need: Need = ALWAYS
    room: str = ""  # where the party must be, if that matters


class Model(Protocol):
    """The proof's picture of one adventure. A `room` is where the party is, or "" if it could be anywhere."""

    adventure: Adventure
    lasts: dict[str, int]  # the shortest time for which each condition is granted, or 0 if that is for ever

    # What is not certain

    def doubt(self, words: str) -> Is:
        """Something that no party can count on."""

    def unknown(self, fact: Fact) -> Is:
        """A fact that a route takes to be 0, and that may turn either way at any time."""

    def open_test(self, test: Test, condition: str, is_denied: bool) -> Is:
        """An unknown fact that stands for a test in one condition, or for its denial."""

    def from_now_on(self, name: str, possibilities: Callable[[], Iterable[Possibility]]) -> Ops:
        """After these changes, any of the possibilities may come about. Those of one name are listed once."""

    def guess(self, words: str) -> None:
        """Own up to following something only roughly. Routes are still tried, but nothing is then called impossible."""

    def stir(self, name: str, source: str) -> Ops:
        """A counter or a value changes by the amount of another, which the model does not work out."""

    def can_meet(self, target: Target) -> bool: ...

    # Scripts

    def condition(self, scope: "ModelScope", text: str) -> Need: ...
    def steps(self, scope: "ModelScope", script: Script) -> Ops: ...
    def step(self, scope: "ModelScope", step: Step) -> Ops:
        """Its effects, whatever its `if`."""

    def guarded(self, name: object, write: Callable[[], Ops]) -> Ops:
        """For what may lead back to itself."""

    def taking_hold(self, condition: str) -> Ops:
        """Starts the timers that stand for a condition's `each_round`, if that does anything that matters."""

    # Rooms and light

    def inside(self, there: str, room: str) -> Need: ...
    def arrival(self, key: str) -> Ops: ...
    def lit(self, room: str) -> Need: ...
    def glow(self, rounds: int) -> Ops: ...

    # Items

    def carrying(self, lot: str) -> Need: ...
    def on_floor(self, kind: str, room: str, number: int = 1) -> list[tuple[Fact, Need]]: ...
    def kinds_of(self, name: str) -> list[str]:
        """The kinds that an item's name or a sort may mean."""

    def gain(self, lot: str) -> Ops: ...
    def lose(self, lot: str, room: str) -> Ops: ...
    def leave(self, pile: Pile) -> Ops: ...
    def is_kept(self, pile: Pile) -> Need:
        """Some of its item is where that pile would be."""

    def shift(self, kind: str, to: Pile | None) -> Ops:
        """One of an item goes from wherever it is to a pile, or to the party."""

    # Creatures

    def groups_named(self, name: str) -> list[Group]: ...
    def around(self, room: str) -> list[Group]:
        """All that might be in a room."""

    def may_follow(self, group: Group) -> bool: ...
    def near(self, group: Group, room: str) -> Need: ...
    def present(self, group: Group, room: str) -> Need:
        """It is near, and alive."""

    def is_in(self, group: Group, room: str) -> Need: ...
    def loot(self, group: Group) -> list[tuple[Fact, str]]: ...
    def group(self, placement: Placement, room: str, spawned: bool) -> Group: ...
    def birth(self, group: Group) -> Ops: ...
    def rouse(self, groups: Iterable[Group], alertness: str = "alert") -> Ops: ...
    def noise(self, room: str) -> Ops: ...
    def meeting(self, group: Group, room: str) -> Ops: ...
    def befall(self, group: Group, happening: str, room: str) -> Ops:
        """What the triggers make of a happening."""

    def slay(self, group: Group, room: str, in_a_script: bool = False) -> Ops: ...


class ModelScope(NamedTuple):
    """Where a script is running, and whom it is about: the solver's counterpart of a Scope."""

    model: Model
    room: str  # where the party is, or "" if it could be anywhere
    home: str  # where the script began, since its doors are named from there
    who: str = ""
    inherits_who: bool = False  # from an outer step
    is_unsure: bool = False  # an earlier effect may have changed what the model cannot follow
    condition: str = ""  # the whole of the one that a test is in
    owner: str = ""  # the kind of the item or the creature whose trigger it is
    verb: str = ""  # of the command that set it off
    words: str = ""  # and what it said
    thing: str = ""  # and the kind of its object

    @property
    def adventure(self) -> Adventure:
        return self.model.adventure

    def kinds_of(self, name: str) -> list[str]:
        if not self.adventure.is_the_thing(name):
            return self.model.kinds_of(name)
        self.model.guess('the "thing" of a command')
        return [self.thing] if self.thing in self.adventure.items else []

    def groups_named(self, name: str) -> list[Group]:
        if self.adventure.is_the_thing(name):
            self.model.guess('the "thing" of a command')
            return self.model.groups_named(self.thing)
        if name != IT or self.model.groups_named(name):
            return self.model.groups_named(name)
        self.model.guess('the creature "it"')
        return self.model.groups_named(self.owner)

    @property
    def strangers(self) -> list[tuple[Group, Need]]:
        """The groups that `who` may mean, each with when it does."""
        model = self.model
        if self.who in THE_PARTY:
            return []
        if self.who != "foes":
            return [(group, Is(("alive", group.key))) for group in self.groups_named(self.who)]
        return [
            (group, both(model.present(group, self.room), Is(("hostile", group.key)), no(("overcome", group.key))))
            for group in model.around(self.room)
        ]

    @property
    def falls_on_the_party(self) -> Need:
        """An inner step falls on whoever acted, if the `who` of an outer one has found nobody."""
        if self.who in THE_PARTY:
            return ALWAYS
        return unless(either(*(need for _, need in self.strangers))) if self.inherits_who else NEVER


def changes_nothing(scope: ModelScope, value: Any) -> Ops:
    """The meaning of an effect that no test and no ending could ever notice."""
    return ()


def unanswerable(scope: ModelScope, test: Test) -> Need:
    """The meaning of a test that the solver cannot answer. Each condition that it is in may find it either way."""
    return scope.model.open_test(test, scope.condition, is_denied=False)


def presumably(scope: ModelScope, test: Test) -> Need:
    """As `unanswerable`, for a test that a route takes to hold."""
    return unless(scope.model.open_test(test, scope.condition, is_denied=True))
