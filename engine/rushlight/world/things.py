"""What a command can be about, and what things that hold items or have conditions share."""

from collections.abc import Callable, Mapping
from functools import wraps
from typing import TYPE_CHECKING, Any, TypeVar

from rushlight.content.effects import Text, Triggers
from rushlight.content.things import ConditionKind, Container
from rushlight.english.text import the
from rushlight.world.events import Noun
from rushlight.world.records import Ledger, Record
from rushlight.world.vocabulary import Vocabulary, vocabulary

if TYPE_CHECKING:
    from rushlight.world.items import Item
    from rushlight.world.places import Latch

H = TypeVar("H", bound="Holder")
T = TypeVar("T")
NO_TRIGGERS: Triggers = {}


def seems_plural(name: str) -> bool:
    head = name.partition(" of ")[0]
    return head.endswith("s") and not head.endswith(("ss", "us", "is", "'s")) and head.islower()


class Thing(Record):
    """Anything that a player can name."""

    @property
    def name(self) -> str:
        raise NotImplementedError

    @property
    def names(self) -> tuple[str, ...]:
        """All that it answers to."""
        return (self.name,)

    @property
    def vocabulary(self) -> Vocabulary:
        return vocabulary(self.names)

    @property
    def noun(self) -> Noun:
        return Noun(the(self.name), seems_plural(self.name))

    @property
    def text(self) -> Text:
        return ()

    @property
    def triggers(self) -> Triggers:
        return NO_TRIGGERS

    @property
    def origin(self) -> str:
        """The site whose adventure defines it, or "" for the ruleset."""
        return self.run.site


def until_changed(work_out: Callable[[H], T]) -> Callable[[H], T]:
    """Keep an answer that depends on nothing but a holder and its items, until one of those changes."""

    @wraps(work_out)
    def answer(holder: H) -> T:
        known: dict[Any, T] = holder.worked_out
        if work_out not in known:
            known[work_out] = work_out(holder)
        return known[work_out]

    return answer


class Holder(Thing):
    """A creature, a room or a container."""

    items: tuple[str, ...] = ()
    worked_out: dict[Any, Any]  # not state: see until_changed

    def __init__(self, ledger: Ledger, record_id: str) -> None:
        super().__init__(ledger, record_id)
        vars(self)["worked_out"] = {}

    def on_write(self) -> None:
        self.worked_out.clear()

    @property
    @until_changed
    def contents(self) -> tuple["Item", ...]:
        return tuple(map(self.run.ledger.__getitem__, self.items))

    @property
    @until_changed
    def all_within(self) -> tuple["Item", ...]:
        """Its contents, and theirs."""
        return tuple([it for item in self.contents for it in (item, *(item.all_within if item.items else ()))])

    def having(self, quality: str) -> "Item | None":
        """The first item here with a property, such as `flint`."""
        return next((item for item in self.contents if quality in item.spec.properties), None)


class Affected(Thing):
    """A creature or a weapon: something that can have conditions."""

    conditions: Mapping[str, tuple[int, int, str]] = {}  # amount, end on the clock (0 for none), defining site
    counters: Mapping[str, int] = {}  # those that its definition gives it

    @property
    def affected_by(self) -> tuple[tuple[str, ConditionKind, int], ...]:
        """Each condition's name, definition and amount."""
        catalogues = self.run.catalogues
        return tuple([(name, catalogues[site].conditions[name], n) for name, (n, _, site) in self.conditions.items()])

    def name_of(self, condition: str) -> str:
        """What a sentence calls one of its conditions."""
        return self.run.catalogues[self.conditions[condition][2]].conditions[condition].name or condition


class Receptacle(Holder):
    """A feature or an item, which may be a container."""

    if TYPE_CHECKING:

        @property
        def spec(self) -> Container: ...
        @property
        def latch(self) -> "Latch | None": ...
        @property
        def is_container(self) -> bool: ...

    @property
    def is_open(self) -> bool:
        return self.latch is None or self.latch.state == "open"

    @property
    def shows_contents(self) -> bool:
        return self.is_open or self.spec.transparent

    @property
    def preposition(self) -> str:
        return "on" if self.spec.surface else "in"
