"""Everything that has happened in a run, as the records of its save."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NamedTuple

from rushlight.content.problems import ContentError
from rushlight.english.text import printable
from rushlight.narration.prose import Line, line
from rushlight.saves import adventure_paths, save_file
from rushlight.saves.save_file import Frame, FrameKind, SaveError, pack, unpack
from rushlight.saves.type_checks import Misfit, check_changes, check_snapshot, checker
from rushlight.shell import command_line
from rushlight.world.changes import Change
from rushlight.world.events import Roll
from rushlight.world.records import Snapshot

# Raise this when the same seed and actions would give other rolls or another state.
RULES_REVISION = 2
SNAPSHOT_EVERY = 50
SNAPSHOT_BYTES_A_RECORD = 200
# What a record raises if its checksum is right and its shape is not.
MISSHAPEN = (ValueError, TypeError, LookupError, AttributeError)
ENTRIES = frozenset([FrameKind.OPENING, FrameKind.TURN, FrameKind.ASIDE, FrameKind.UNDO])

StoredAction = tuple[str, str, str, str, str, int, tuple[str, ...], tuple[str, ...]]  # an Action, in ids


@contextmanager
def reading(name: object) -> Iterator[None]:
    """A save may come from anyone and hold anything. Whatever cannot be read in it is a refusal."""
    try:
        yield
    except (ContentError, *MISSHAPEN) as fault:
        why = fault.problems[0].message.rstrip(".") if isinstance(fault, ContentError) else fault
        detail = printable(f" ({why})") if isinstance(fault, Misfit | ContentError) else ""
        message = f"{name} holds something that this Rushlight cannot read{detail}, and has been left as it is."
        raise SaveError(message) from None


class Header(NamedTuple):
    """All that a run starts from."""

    seed: str
    rules: dict[str, Any]
    site: str
    hero: dict[str, Any]
    level: int
    companions: int
    options: tuple[str, ...]  # what follows `rushlight play` to start the same dungeon
    revision: int = RULES_REVISION
    ironman: bool = False
    dev: bool = False
    branched: bool = False
    named: bool = False  # such a save never changes
    source: str = ""  # where `reload` finds the adventure, under --dev; a file holds only a bookmark to it
    continued: bool = False  # it begins where a full save left off

    @property
    def command(self) -> str:
        """The command line that starts this same dungeon, if one can."""
        return command_line("play", *self.options) if self.options else ""

    @property
    def invitation(self) -> str:
        """What the command offers."""
        if "--hero" in self.options:
            return "A friend can play the same dungeon with:"
        return "A friend can take a hero of their own into the same dungeon with:"

    @property
    def marks(self) -> list[str]:
        marks = {"ironman": self.ironman, "branched": self.branched, "played with --dev": self.dev}
        return [mark for mark, applies in marks.items() if applies]


class Entry(NamedTuple):
    """One line of input, and all that came of it."""

    typed: str
    status: str
    lines: tuple[Line, ...]
    rolls: tuple[Roll, ...] = ()
    actions: tuple[StoredAction, ...] = ()
    changes: tuple[Change, ...] = ()
    player_changes: tuple[Change, ...] = ()
    summary: tuple[int, str, str, str] = (0, "", "", "")  # the turn, the hero, the place and the outcome afterwards


def _read_header(fields: dict[str, Any]) -> Header:
    if unknown := fields.keys() - Header._fields:
        raise Misfit(f'an unknown field, "{min(unknown)[:40]}" of the header')
    fields |= {"options": tuple(fields["options"]), "ironman": bool(fields["ironman"]), "dev": bool(fields["dev"])}
    header: Header = checker(Header)(tuple(Header(**fields)))
    options, source = tuple(map(printable, header.options)), adventure_paths.follow(header.source)
    return header._replace(seed=printable(header.seed), options=options, source=source)


class Chronicle:
    """Records are packed only when they are written, and unpacked only when they are needed."""

    def __init__(self, header: Header, name: str = "The save") -> None:
        self.header, self.name = header, name
        self.kinds: list[int] = [FrameKind.HEADER]
        self.bodies: list[Any] = [header]
        self.undoable: list[int] = []  # the turns that still stand
        self.editions: dict[str, list[int]] = {}  # each site's records: one, and another for each `reload`
        self.last_snapshot = 0

    @classmethod
    def of(cls, frames: list[Frame], name: str) -> "Chronicle":
        chronicle = cls(_read_header(unpack(*frames[0])), name)
        if unknown := {kind for kind, _ in frames[1:]} - {FrameKind.SITE, FrameKind.SNAPSHOT, *ENTRIES}:
            raise Misfit(f"a record of an unknown kind, {min(unknown)}")
        for kind, payload in frames[1:]:
            chronicle.add(kind, payload)
        return chronicle

    def become(self, other: "Chronicle") -> None:
        """Take another's records in place of these, for all who hold this one."""
        vars(self).update(vars(other))

    def add(self, kind: int, body: Any) -> None:
        index = len(self.kinds)
        self.bodies.append(body)
        self.kinds.append(kind)
        if kind == FrameKind.TURN:
            self.undoable.append(index)
        elif kind == FrameKind.UNDO:
            self.undoable.pop()
        elif kind == FrameKind.SNAPSHOT:
            self.last_snapshot = index
        elif kind == FrameKind.SITE:
            self.editions.setdefault(self.body(index)[0], []).append(index)

    def body(self, index: int) -> Any:
        body = self.bodies[index]
        return unpack(self.kinds[index], body) if type(body) is bytes else body

    def entry(self, index: int) -> Entry:
        """One from a file is checked, and its text made safe to print."""
        if type(body := self.bodies[index]) is Entry:
            return body
        with reading(self.name):
            entry: Entry = checker(Entry)(self.body(index))
            check_changes(entry.changes, in_world=True)
            check_changes(entry.player_changes, in_world=False)
        turn, hero, place, outcome = entry.summary
        return entry._replace(
            typed=printable(entry.typed),
            lines=tuple(line(*it) for it in entry.lines),
            summary=(turn, printable(hero), printable(place), printable(outcome)),
        )

    def snapshot(self, index: int) -> tuple[Snapshot, Snapshot]:
        """The world, and the player's own state."""
        with reading(self.name):
            world, player = self.body(index)
            check_snapshot(world, in_world=True)
            check_snapshot(player, in_world=False)
        return world, player

    @property
    def wants_a_snapshot(self) -> bool:
        """They come less often as they grow, so that their cost to each record stays the same."""
        size = len(self.bodies[self.last_snapshot]) if self.last_snapshot else 0
        return len(self.kinds) - self.last_snapshot > SNAPSHOT_EVERY + size // SNAPSHOT_BYTES_A_RECORD

    def add_snapshot(self, world: Snapshot, player: Snapshot) -> None:
        self.add(FrameKind.SNAPSHOT, pack((world, player)))

    def entries(self, backwards: bool = False) -> Iterator[tuple[int, Entry]]:
        """Each line of input, with its kind."""
        indices = range(len(self.kinds))
        return (
            (self.kinds[at], self.entry(at))
            for at in (indices[::-1] if backwards else indices)
            if self.kinds[at] in ENTRIES
        )

    @property
    def summary(self) -> tuple[int, str, str, str]:
        """The turn, the hero, the place and the outcome, as they now stand."""
        return next(self.entries(backwards=True))[1].summary

    def frames(self, start: int = 0) -> list[Frame]:
        if start == 0:
            self.bodies[0] = self.header._replace(source=adventure_paths.mark(self.header.source))._asdict()
        for index in range(start, len(self.kinds)):
            if type(self.bodies[index]) is not bytes:
                self.bodies[index] = pack(self.bodies[index])
        return list(zip(self.kinds[start:], self.bodies[start:], strict=True))

    def copy(self, end: int | None = None, **header: Any) -> "Chronicle":
        """Its records up to an index, under a changed header."""
        copy = Chronicle(self.header._replace(**header), self.name)
        for kind, body in zip(self.kinds[1:end], self.bodies[1:end], strict=True):
            copy.add(kind, body)
        return copy

    def up_to(self, turn: int) -> "Chronicle":
        """The run as far as a turn. If undo has had that turn played more than once, the last time counts."""
        opening = self.kinds.index(FrameKind.OPENING)
        standing = self.entry(opening).summary[0]
        if turn == standing + len(self.undoable):
            return self
        ends = {standing: opening}
        for index, kind in enumerate(self.kinds):
            standing += (kind == FrameKind.TURN) - (kind == FrameKind.UNDO)
            if kind == FrameKind.TURN:
                ends[standing] = index
        if turn not in ends:
            raise SaveError(f"There is no turn {turn} in this run. Choose one from {min(ends)} to {max(ends)}.")
        return self.copy(ends[turn] + 1)


def read_chronicle(path: Path, salvage: bool = False) -> tuple[Chronicle, save_file.Contents]:
    """A save's records, in today's format.

    A torn tail is left off. Damage is refused, unless what comes before it is to be salvaged.
    """
    contents = save_file.read(path)
    frames = contents.frames
    if not any(kind == FrameKind.OPENING for kind, _ in frames) or frames[0][0] != FrameKind.HEADER:
        raise SaveError(f"{path} is damaged or cut short before its first turn, and has been left as it is.")
    with reading(path):
        if contents.format < save_file.FORMAT:
            from rushlight.saves.migrations.upgrading import upgraded

            frames = upgraded(frames, contents.format)
        chronicle = Chronicle.of(frames, str(path))
    turn = chronicle.summary[0]
    if contents.fault == "damaged" and not salvage:
        command = command_line("replay", path, "--to", str(turn), "--branch", "recovered.rush")
        raise SaveError(
            f"{path} is damaged after turn {turn}, and has been left as it is. To recover the run so far: {command}"
        )
    return chronicle, contents
