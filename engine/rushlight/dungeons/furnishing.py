"""Deals a theme's rooms, so that none comes twice until all have come."""

from collections.abc import Callable

from rushlight.dungeons.chamber import Chamber
from rushlight.dungeons.draft import Draft, halves
from rushlight.dungeons.tables import Data, common, listed

SHELVES = ("outer", "middle", "inner")
FULL_HELPINGS = 15  # about 200 rooms. Those after them are mostly plain, so that a vast dungeon fits in a file.
PLAIN_HELPINGS_TO_A_ROUND = 12


class Furnisher:
    def __init__(self, draft: Draft) -> None:
        self.draft = draft
        self._unused: dict[str, list[str]] = {shelf: [] for shelf in SHELVES}
        self._helpings = 0
        self._leads: dict[Chamber, list[str]] = {}
        self._apart = {shelf: list(draft.theme[shelf]) for shelf in ("entrances", "hidden")}
        self._taken = dict.fromkeys(self._apart, draft.visit)

    def _restock(self) -> None:
        """This visit's half of the theme's rooms, then the other half, then the common ones, and round again."""
        is_sparing = self._helpings >= FULL_HELPINGS
        helping = min(2, self._helpings % (2 + PLAIN_HELPINGS_TO_A_ROUND if is_sparing else 3))
        self._helpings += 1
        for index, shelf in enumerate(SHELVES):
            own, plain = list(self.draft.theme[shelf]), list(common()["rooms"])[index :: len(SHELVES)]
            self._unused[shelf] = list((*halves(own, self.draft.visit + index), plain)[helping])

    def _kind(self, shelf: str, after: Chamber | None, unfit: Callable[[Data], bool]) -> tuple[str, Data]:
        """What a room was built for: if it can be, something that belongs next to the room before it."""
        theme = self.draft.theme
        if shelf in self._apart:
            name = self._apart[shelf][self._taken[shelf] % len(self._apart[shelf])]
            self._taken[shelf] += 1
            return name, theme[shelf][name]
        while not any(self._unused.values()):
            self._restock()
        shelf = shelf if self._unused[shelf] else max(SHELVES, key=lambda it: len(self._unused[it]))
        unused, wanted = self._unused[shelf], self._leads.get(after, []) if after else []
        kinds = {name: theme[shelf].get(name) or common()["rooms"][name] for name in unused}
        fit = [name for name in unused if not unfit(kinds[name])] or unused
        name = self.draft.pick([name for name in wanted if name in fit] or fit)
        unused.remove(name)
        return name, kinds[name]

    def furnish(
        self, shelf: str, after: Chamber | None = None, unfit: Callable[[Data], bool] = lambda _: False
    ) -> Chamber:
        """A new room from one of the theme's shelves. A common room has a curiosity, to give it something to do."""
        draft = self.draft
        name, kind = self._kind(shelf, after, unfit)
        room = draft.chamber(draft.fill(name))
        room.dress(draft.fill(kind, here=room.name))
        if "$rumour" in str(kind).lower():
            draft.unfinished[room] = None
        if kind is common()["rooms"].get(name) and self._helpings <= FULL_HELPINGS:
            room.dress(draft.fill(draft.deal("curiosities"), here=room.name))
        self._leads[room] = listed(kind.get("leads", []))
        return room
