"""What a migration may say, and how one is applied to every record of a save."""

import json
from collections.abc import Iterable
from functools import cache
from pathlib import Path
from typing import Any

from rushlight.saves.save_file import Frame, FrameKind, pack, unpack
from rushlight.saves.type_checks import Misfit
from rushlight.world.changes import Change, after, changes_between
from rushlight.world.records import SEPARATOR, Snapshot

Fields = dict[str, Any]


@cache
def schema_of(number: int) -> dict[str, Any]:
    schema: dict[str, Any] = json.loads((Path(__file__).parent / f"{number}.json").read_bytes())
    return schema


@cache
def defaults_of(number: int) -> dict[str, Fields]:
    """Each kind of record's fields in a format, with their defaults."""
    return {
        kind: {name: tuple(default) if type(default) is list else default for name, (_, default) in fields.items()}
        for kind, fields in schema_of(number)["records"].items()
    }


def kind_of(record_id: str) -> str:
    return record_id.partition(SEPARATOR)[0]


class Migration:
    """From the format before `to`. Each method returns what its argument becomes, and leaves that as it was."""

    to: int

    def __init__(self, old_header: Fields) -> None:
        self.old_header = old_header

    def header(self, header: Fields) -> Fields:
        """The rules in it have a format of their own, and `content/upgrades.py` sees to them."""
        return header

    def adventure(self, site: str, data: Fields) -> Fields:
        return data

    def record_id(self, old_id: str) -> str:
        return old_id

    def record(self, old_id: str, fields: Fields) -> Fields:
        """It is given every field, written or not. Those that it leaves out take the new format's defaults."""
        return fields

    def action(self, action: tuple[Any, ...]) -> tuple[Any, ...]:
        return action

    def text(self, shown: str) -> str:
        return shown


class History:
    """Follows each record through a save, so that a migration meets it whole before and after each turn."""

    def __init__(self, migration: Migration) -> None:
        self.migration = migration
        self.old_defaults, self.new_defaults = defaults_of(migration.to - 1), defaults_of(migration.to)
        self.old: Snapshot = {}
        self.new: Snapshot = {}

    def migrated(self, record_id: str, written: Fields) -> Fields:
        _only_known(kind_of(record_id), written, self.old_defaults)
        fields = self.migration.record(record_id, self.old_defaults[kind_of(record_id)] | written)
        _only_known(kind_of(self.migration.record_id(record_id)), fields, self.new_defaults)
        return self.blank(record_id) | fields

    def blank(self, record_id: str) -> Fields:
        return self.new_defaults[kind_of(self.migration.record_id(record_id))]

    def changes(self, changes: Iterable[Change]) -> list[Change]:
        touched: dict[str, Fields] = {}
        for change in changes:
            record_id, field = change[:2]
            written = touched[record_id] = self.old.setdefault(record_id, {})
            written[field] = after(change, written.get(field, change[2]))
        result = []
        for record_id, written in touched.items():
            now = self.migrated(record_id, written)
            was, self.new[record_id] = self.new.get(record_id) or self.blank(record_id), now
            for field in [field for field in now if now[field] != was[field]]:
                result += changes_between(self.migration.record_id(record_id), field, was[field], now[field])
        return result

    def snapshot(self, snapshot: Snapshot) -> Snapshot:
        result = {}
        for record_id, written in snapshot.items():
            fields, blank = self.migrated(record_id, written), self.blank(record_id)
            result[self.migration.record_id(record_id)] = {name: it for name, it in fields.items() if it != blank[name]}
        return result


def _only_known(kind: str, fields: Fields, defaults: dict[str, Fields]) -> None:
    if kind not in defaults:
        raise Misfit(f'an unknown kind of record, "{kind[:40]}"')
    if unknown := fields.keys() - defaults[kind].keys():
        raise Misfit(f'an unknown field, "{min(unknown)[:40]}" of "{kind}"')


def _body(kind: int, body: Any, history: History) -> Any:
    migration = history.migration
    if kind == FrameKind.HEADER:
        return migration.header(body)
    if kind == FrameKind.SITE:
        site, data = body
        return site, migration.adventure(site, data)
    if kind == FrameKind.SNAPSHOT:
        return [history.snapshot(part) for part in body]
    typed, status, lines, rolls, actions, changes, player_changes, summary = body
    lines = [(style, migration.text(text)) for style, text in lines]
    actions = list(map(migration.action, actions))
    return typed, status, lines, rolls, actions, history.changes(changes), history.changes(player_changes), summary


def migrate(frames: list[Frame], kind_of_migration: type[Migration]) -> list[Frame]:
    history = History(kind_of_migration(unpack(*frames[0])))
    return [(kind, pack(_body(kind, unpack(kind, payload), history))) for kind, payload in frames]
