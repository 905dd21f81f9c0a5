"""A command or a happening as the model knows it, for asking which triggers may answer."""

from collections.abc import Callable
from typing import NamedTuple

from rushlight.content.adventure import Adventure
from rushlight.content.effects import Triggers
from rushlight.content.things import ItemKind
from rushlight.script.candidates import Occasion
from rushlight.workshop.proof.model.phrasing import NOTHING, Nameable


class Onlookers(NamedTuple):
    """All that may answer without being named. Each has the need for it to be there."""

    surroundings: list[Nameable]
    bystanders: Callable[[], list[Nameable]] = list


class OccasionInModel(Occasion[Nameable]):
    def __init__(
        self,
        adventure: Adventure,
        onlookers: Onlookers,
        verb: str,
        thing: Nameable = NOTHING,
        other: Nameable = NOTHING,
        text: str = "",
        is_happening: bool = False,
    ) -> None:
        super().__init__(verb, thing if thing.names else None, other if other.names else None, text, is_happening)
        self.adventure, self.onlookers, self._named = adventure, onlookers, (thing.key, other.key)

    def can_answer(self, target: Nameable) -> bool:
        return True  # a stranger's item is given no triggers

    def is_inanimate(self, target: Nameable) -> bool:
        return not target.is_a_creature

    def bystanders(self) -> list[Nameable]:
        return [it for it in self.onlookers.bystanders() if it.key not in self._named]

    def surroundings(self) -> list[Nameable]:
        return self.onlookers.surroundings

    def triggers_of(self, holder: Nameable) -> Triggers | None:
        return holder.on

    def author_of(self, holder: Nameable) -> Adventure:
        return self.adventure

    def owner_of(self, holder: Nameable) -> str:
        return f"{holder.key}/{holder.id}"  # each side of a door has its own id

    def item_kind_of(self, target: Nameable) -> ItemKind | None:
        return self.adventure.items.get(target.id) if target.key.startswith("item/") else None

    def names_of(self, target: Nameable) -> tuple[str, ...]:
        return target.names
