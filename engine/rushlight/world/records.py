"""Records of state, and the ledger that captures every change to them.

A record is saved only where it differs from its class's defaults, so one that was never touched need not exist.
Values are immutable: numbers, text, tuples and read-only mappings. Saves store every field by its name, so changing
one needs a migration: see docs/architecture.md.
"""

from collections.abc import Iterable
from typing import TYPE_CHECKING, Any, ClassVar

from rushlight.world.changes import Change, after, changes_between

if TYPE_CHECKING:
    from rushlight.world.run import Run

Snapshot = dict[str, dict[str, Any]]
SEPARATOR = "\t"  # never part of a folded name


class Words:
    """Annotates a field that holds its default or one of a few words, which makes those part of a save's schema."""

    def __init__(self, *allowed: str) -> None:
        self.allowed = allowed


class Record:
    defaults: ClassVar[dict[str, Any]] = {}
    types: ClassVar[dict[str, Any]] = {}
    prefix: ClassVar[str]
    id: str
    key: list[str]
    run: "Run"
    log: list[tuple["Record", str, Any]]

    def __init_subclass__(cls, prefix: str = "") -> None:
        own = {name: annotation for name, annotation in cls.__annotations__.items() if name in vars(cls)}
        cls.types = {name: it for base in cls.__bases__ for name, it in vars(base)["types"].items()} | own
        cls.defaults = {name: getattr(cls, name) for name in cls.types}
        if prefix:
            cls.prefix = prefix

    def __init__(self, ledger: "Ledger", record_id: str) -> None:
        # With every field on the instance, Python's attribute caches work.
        vars(self).update(
            self.defaults, id=record_id, key=record_id.split(SEPARATOR)[1:], run=ledger.owner, log=ledger.log
        )

    if not TYPE_CHECKING:  # so that the type checker still knows which fields exist

        def __setattr__(self, field, value):
            fields = self.__dict__
            if fields[field] != value:
                self.log.append((self, field, fields[field]))
                fields[field] = value
                self.on_write()

    def on_write(self) -> None:
        """Called after any of its fields is written, by a rule or by the ledger."""

    def erase(self) -> None:
        for field in self.written():
            setattr(self, field, self.defaults[field])

    def written(self) -> dict[str, Any]:
        """The fields that differ from their defaults."""
        given = vars(self)
        return {name: given[name] for name, usual in self.defaults.items() if given[name] != usual}


class Ledger(dict[str, Any]):
    """Every record by id, made when first asked for."""

    def __init__(self, kinds: Iterable[type[Record]], owner: Any = None) -> None:
        self.kinds = {kind.prefix: kind for kind in kinds}
        self.owner = owner
        self.log: list[tuple[Record, str, Any]] = []

    def __missing__(self, record_id: str) -> Record:
        record = self[record_id] = self.kinds[record_id.partition(SEPARATOR)[0]](self, record_id)
        return record

    def roll_back(self, mark: int) -> None:
        """Take back everything written since the log was `mark` long."""
        while len(self.log) > mark:
            record, field, old = self.log.pop()
            self._put(record, field, old)

    def close(self) -> list[Change]:
        """What has changed since the last close."""
        if not self.log:
            return []
        changes, seen = [], set()
        for record, field, old in self.log:
            if (key := (record, field)) not in seen:
                seen.add(key)
                if (new := record.__dict__[field]) != old:
                    changes += changes_between(record.id, field, old, new)
        self.log.clear()
        return changes

    def apply(self, changes: Iterable[Change]) -> None:
        for change in changes:
            record, field = self[change[0]], change[1]
            self._put(record, field, after(change, vars(record)[field]))

    def snapshot(self) -> Snapshot:
        return {record_id: fields for record_id, record in sorted(self.items()) if (fields := record.written())}

    def restore(self, snapshot: Snapshot) -> None:
        for record_id, fields in snapshot.items():
            for field, value in fields.items():
                self._put(self[record_id], field, value)

    @staticmethod
    def _put(record: Record, field: str, value: Any) -> None:
        if field not in record.defaults:
            raise KeyError(field)
        vars(record)[field] = value
        record.on_write()


def without(values: tuple[str, ...], value: str) -> tuple[str, ...]:
    """The values less one occurrence of this one."""
    if value not in values:
        return values
    index = values.index(value)
    return values[:index] + values[index + 1 :]
