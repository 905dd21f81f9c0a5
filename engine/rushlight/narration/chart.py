"""The player's own chart: the rooms and exits that the party has seen, and nothing else."""

from collections.abc import Iterator, Mapping

from rushlight.narration.layout import Chart, Known
from rushlight.rules.routes import known_rooms
from rushlight.world.perception import known_exits
from rushlight.world.run import Run


class _Seen(Mapping[str, Mapping[str, Known]]):
    """Looks each room up when asked, so that drawing a few costs the same however many have been seen."""

    def __init__(self, run: Run) -> None:
        self.run = run

    def __contains__(self, key: object) -> bool:
        return isinstance(key, str) and (self.run.place(key).seen or self.run.at_home or key == self.run.room.key[1])

    def __getitem__(self, key: str) -> Mapping[str, Known]:
        if key not in self:
            raise KeyError(key)
        room = self.run.place(key)
        exits = [it for it in room.doorways.values() if it.apparent] if self.run.at_home else known_exits(room)
        return {
            it.way.name: Known(it.way, it.latch.state if it.latch else "", explored=it.leads_somewhere_known)
            for it in exits
        }

    def __iter__(self) -> Iterator[str]:
        rooms = sorted(
            {*known_rooms(self.run), self.run.room}, key=lambda room: (not room.visited, room.visited, room.id)
        )
        return (room.key[1] for room in rooms)

    def __len__(self) -> int:
        return sum(1 for _ in self)


def chart_of(run: Run) -> Chart:
    return Chart(run.adventure, _Seen(run), here=run.room.key[1])
