"""Joins the exits written in each room into two-way passages, with one door between them."""

from dataclasses import dataclass, field
from typing import Any

from rushlight.content.catalogue import Report, suggest
from rushlight.content.dungeon import Exit, Feature, Room
from rushlight.content.located import Location
from rushlight.content.things import ItemKind, Lockable

# Each direction's short form, opposite, and step on a map as (east, south, down).
DIRECTIONS = {
    "north": ("n", "south", (0, -1, 0)),
    "northeast": ("ne", "southwest", (1, -1, 0)),
    "east": ("e", "west", (1, 0, 0)),
    "southeast": ("se", "northwest", (1, 1, 0)),
    "south": ("s", "north", (0, 1, 0)),
    "southwest": ("sw", "northeast", (-1, 1, 0)),
    "west": ("w", "east", (-1, 0, 0)),
    "northwest": ("nw", "southeast", (-1, -1, 0)),
    "up": ("u", "down", (0, 0, -1)),
    "down": ("d", "up", (0, 0, 1)),
    "in": ("inside", "out", (0, 0, 0)),
    "out": ("outside", "in", (0, 0, 0)),
}
DIRECTION_WORDS = {word: name for name, (short, _, _) in DIRECTIONS.items() for word in (name, short)}
DIRECTION_WORDS |= {f"{name[:5]}{gap}{name[5:]}": name for name in DIRECTIONS if len(name) == 9 for gap in " -"}

DOOR_FIELDS = ("door", "id", "key", "pick", "force", "barred", "opens_from", "open")
SHARED_FIELDS = (*DOOR_FIELDS, "text", "aliases", "trap", "time", "climb", "swim", "leap", "fall", "by", "while_")
ON_AN_ITEM = "\0item"  # in place of the room, in the key of a lid


@dataclass(frozen=True, slots=True)
class Door:
    """A door, or a container's lid."""

    key: str  # `room/exit` or `room/feature`, where it was first written
    name: str
    spec: Lockable
    rooms: tuple[str, ...]
    starts: str  # open, shut, stuck, locked or barred
    opens_from: str = ""


@dataclass(frozen=True, slots=True)
class Way:
    """An exit as seen from one side."""

    room: str
    name: str
    to: str
    back: str  # the exit that leads back, if any
    spec: Exit
    door: Door | None = None

    @property
    def concealed(self) -> bool:
        return self.spec.secret is not None or self.spec.hidden

    @property
    def destinations(self) -> list[str]:
        return [*(it.to for it in self.spec.elsewhere), self.to]

    @property
    def heading(self) -> str:
        """The direction in the exit's name, as in `north left`, if it has one."""
        return next((word for word in self.name.split() if word in DIRECTIONS), "")


def _starts(spec: Lockable, shut: bool) -> str:
    if spec.barred:
        return "barred"
    if spec.key or spec.pick is not None:
        return "locked"
    return "stuck" if spec.force is not None else "shut" if shut else "open"


def lid(room: str, key: str, container: Feature | ItemKind) -> Door | None:
    if not container.has_a_lid:
        return None
    return Door(f"{room}/{key}", container.name, container, (room,), _starts(container, container.closed))


def exit_name(written: str) -> str:
    return DIRECTION_WORDS.get(written, written)


@dataclass
class _Joiner:
    rooms: dict[str, Room]
    report: Report
    written: dict[str, dict[str, tuple[str, Exit]]] = field(default_factory=dict)
    ways: dict[str, dict[str, Way]] = field(default_factory=dict)

    def read(self, room: str) -> None:
        self.ways[room], self.written[room] = {}, {}
        for key, spec in self.rooms[room].exits.items():
            name, at = exit_name(key), ("rooms", room, "exits", key)
            if not spec.to:
                self.check_refusal(at, name, spec)
            elif spec.to not in self.rooms:
                message = f'the {name} exit of "{room}" leads to "{spec.to}", but there is no such room.'
                self.report((*at, "to"), message + (suggest(spec.to, self.rooms) or " Add it under rooms."))
            elif name in self.written[room]:
                self.report(at, f'"{room}" has two {name} exits. Remove or rename one.')
            else:
                self.written[room][name] = (key, spec)

    def check_refusal(self, at: Location, name: str, spec: Exit) -> None:
        """An exit that leads nowhere is only a reason why the party cannot go that way."""
        if not spec.blocked or spec.model_fields_set != {"blocked"}:
            self.report(at, f'{name}: "to" is missing. Add it, or write only "blocked" for an exit that refuses.')
        elif name not in DIRECTIONS:
            self.report(at, f'only a direction can refuse. Make "{name}" a feature, with a trigger for "go".')

    def back_name(self, room: str, name: str, spec: Exit) -> str:
        if spec.one_way or spec.back:
            return "" if spec.one_way else exit_name(spec.back)
        returns = {other: it for other, (_, it) in self.written[spec.to].items() if it.to == room}
        if named := next((other for other, it in returns.items() if exit_name(it.back) == name), ""):
            return named
        if name in DIRECTIONS:
            return DIRECTIONS[name][1]
        opposite = " ".join(DIRECTIONS[word][1] if word in DIRECTIONS else word for word in name.split())
        free = [other for other, it in returns.items() if not it.back and not it.one_way and other not in DIRECTIONS]
        return free[0] if len(free) == 1 and opposite not in returns else opposite

    def join(self, room: str, name: str, key: str, spec: Exit) -> None:
        at, back = ("rooms", room, "exits", key), self.back_name(room, name, spec)
        other = self.written[spec.to].get(back, ("", None))[1]
        taken = self.ways[spec.to].get(back) or other
        if taken and (taken is not other or other.to != room or other.one_way):
            clash = "is one-way" if other and other.to == room and other.one_way else f'leads to "{taken.to}"'
            self.report(
                at,
                f'exits disagree: the {name} exit of "{room}" leads to "{spec.to}", whose {back} exit {clash}. '
                'Change one, name the way back with "back:", or add "one_way: true".',
            )
            back, other = "", None
        for shared in DOOR_FIELDS if other else ():
            ours, theirs = getattr(spec, shared), getattr(other, shared)
            if ours and theirs and str(ours).lower() != str(theirs).lower():
                message = f'exits disagree: "{room}" and "{spec.to}" share a door, but each has its own "{shared}".'
                self.report((*at, shared), message + " Write it on one side only.")
        near = _with_shared(spec, other) if other else spec
        door = None
        if near.door or near.opens_from or _starts(near, shut=False) != "open":
            starts = "open" if near.open else "barred" if near.opens_from else _starts(near, shut=True)
            door = Door(f"{room}/{name}", near.door or "door", near, (room, spec.to), starts, near.opens_from)
        self.ways[room][name] = Way(room, name, spec.to, back, near, door)
        if back:
            far = _with_shared(other or Exit.model_construct(to=room), near)
            self.ways[spec.to][back] = Way(spec.to, back, room, name, far, door)


def _with_shared(spec: Exit, other: Exit) -> Exit:
    """One side of a passage, with what only the other side says about their door and their obstacles."""
    fields = (*SHARED_FIELDS, "on") if other.door or spec.door else SHARED_FIELDS
    given = other.model_fields_set - spec.model_fields_set
    update: dict[str, Any] = {name: getattr(other, name) for name in fields if name in given}
    return spec.model_copy(update=update) if update else spec


def join_exits(rooms: dict[str, Room], report: Report) -> dict[str, dict[str, Way]]:
    """Each room's ways out by name, in compass order."""
    joiner = _Joiner(rooms, report)
    for room in rooms:
        joiner.read(room)
    for room, exits in joiner.written.items():
        for name, (key, spec) in exits.items():
            if name not in joiner.ways[room]:
                joiner.join(room, name, key, spec)
    order = {name: index for index, name in enumerate(DIRECTIONS)}
    return {
        room: dict(sorted(ways.items(), key=lambda entry: order.get(entry[1].heading, len(order))))
        for room, ways in joiner.ways.items()
    }
