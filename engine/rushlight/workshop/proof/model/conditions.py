"""Rewrites an adventure's conditions as needs."""

from rushlight.content.adventure import Adventure
from rushlight.content.conditions import Condition, Test
from rushlight.script.logic import ALWAYS, Fact, Is, Need, both, either, no, unless
from rushlight.workshop.proof.model.moves import Budget
from rushlight.workshop.proof.model.piles_and_groups import LIGHT, Group, PilesAndGroups


class ConditionNeeds(PilesAndGroups):
    def __init__(self, adventure: Adventure, budget: Budget, sent: set[str], gifted: bool) -> None:
        super().__init__(adventure, budget, sent, gifted)
        self.unknowns: dict[Fact, None] = {}  # facts about the party that no move decides
        self._home = ""  # where the script being read began, since its doors are named from there

    def need(self, text: str, room: str) -> Need:
        return self._need(self.adventure.condition(text), room) if text else ALWAYS

    def _need(self, condition: Condition, room: str) -> Need:
        if isinstance(condition, Test):
            return self._test(condition, room)
        parts = [self._need(part, room) for part in condition.parts]
        return unless(parts[0]) if condition.joint == "not" else (both if condition.joint == "and" else either)(*parts)

    def _test(self, test: Test, room: str) -> Need:
        kind, name = test.kind, test.name
        match kind:
            case "flag":
                if name in self.adventure.campaign_flags:
                    self.unknowns[kind, name] = None
                return Is(("flag", name), test.compare, test.number)
            case "carrying":
                return self.carrying(name)
            case "lying":
                item, number = self.adventure.lot(name)
                return either(*(need for _, need in self.on_floor(item, room, max(1, number.bounds[0]))))
            case "in":
                return self.inside(name, room)
            case "visited":
                return Is((kind, name))
            case "open":
                return Is((kind, self.adventure.door(name, room or self._home).key))
            case "dark":
                rooms = [room] if room else self.adventure.rooms
                lit = either(*(self.inside(key, room) for key in rooms if self.adventure.rooms[key].lit))
                return both(unless(lit), no(LIGHT))
            case "party" | "fighting":
                self.unknowns[kind, name] = None
                giving = (key for key, item in self.adventure.items.items() if name and item.grants == name)
                return either(Is((kind, name)), Is(("granted", name)), *(Is(("worn", key)) for key in giving))
        return self._creature_test(kind, self.named.get(name, []), room)

    def _creature_test(self, kind: str, groups: list[Group], room: str) -> Need:
        self.budget.spend(len(groups))
        if kind == "here":
            return either(*(self.present(group, room) for group in groups))
        if kind not in ("dead", "overcome"):
            return either(*(both(Is(("alive", group.key)), Is((kind, group.key))) for group in groups))
        done = [Is(("slain" if kind == "dead" else kind, group.key)) for group in groups]
        each = (either(it, no(("born", g.key))) if g.spawned else it for it, g in zip(done, groups, strict=True))
        return both(*each, either(*done) if all(group.spawned for group in groups) else ALWAYS)
