"""What saves store is written down, and cannot change without a migration. See docs/architecture.md."""

import json
from pathlib import Path

import pytest

from rushlight import SaveError
from rushlight.loading import build_ruleset
from rushlight.saves import save_file
from rushlight.saves.chronicle import read_chronicle
from rushlight.saves.migrations import migration
from rushlight.saves.migrations.migration import History, defaults_of, kind_of, schema_of
from rushlight.saves.migrations.upgrading import MIGRATIONS
from rushlight.saves.type_checks import Misfit
from tests.saves.runs import random_run
from tests.saves.stored_schema import schema_in_code

SAVES = Path(__file__).parents[2] / "saves"
TO_2 = MIGRATIONS[0]


def test_the_schema_that_is_written_down_is_the_code_s():
    """If this fails, run `python -m tests.saves.stored_schema`, and write any migration that the next test asks for."""
    written, found = dict(schema_of(save_file.FORMAT)), schema_in_code()
    assert {*written.pop("verbs")} <= {*found.pop("verbs")}  # a new verb is no change to what is stored
    assert written == found


def words_in(type_name):
    return [word.strip("'") for word in type_name.split(" | ") if word.startswith("'")]


def samples(type_name, default):
    """Some values of a field's type, other than its default."""
    if type_name == "bool":
        return [not default]
    if type_name.startswith(("int", "str")):
        return [7 if type_name.startswith("int") else "pc\t7"]
    if type_name == "tuple[Any, ...]":  # an order
        return [("attack", "npc\t7", "", "", 0, ())]
    return words_in(type_name) or [{"x": 7} if type_name.startswith("Mapping") else ("x",)]


# Some fields mean something only on the right sort of item, or beside another field.
SAMPLE_IDS = {"item": "item\t1\t\tflask"}
CONTEXTS = {"fight": {"order": ("pc\t1", "foes")}}


def shortcomings(step):
    """What the change from one format to the next would misread, for want of a line in its migration."""
    header = save_file.unpack(*save_file.read(SAVES / f"format-{step.to - 1}" / "nights.rush").frames[0])
    history, old, new = History(step(header)), schema_of(step.to - 1), schema_of(step.to)
    for kind, fields in old["records"].items():
        key, context = SAMPLE_IDS.get(kind, f"{kind}\t1"), CONTEXTS.get(kind, {})
        try:
            blank = history.migrated(key, {})
            yield from (f"{kind}.{it} has another default" for it in blank if blank[it] != history.blank(key)[it])
            for name, (type_name, default) in fields.items():
                for value in samples(type_name, default):
                    if (became := history.migrated(key, context | {name: value})) == history.migrated(key, context):
                        yield f"{kind}.{name} is dropped"
                    new_type = new["records"][kind_of(history.migration.record_id(key))].get(name, [type_name])[0]
                    allowed = value in words_in(new_type) or new_type == type_name
                    if became.get(name) == value and not allowed:
                        yield f"{kind}.{name} has another type"
        except Misfit as fault:
            yield str(fault)
    yield from (f"the timer {it} is gone" for it in old["timers"] if it not in new["timers"])
    for verb in old["verbs"]:
        if history.migration.action((verb, "pc\t1", "", "", "", 0, ()))[0] not in new["verbs"]:
            yield f"the verb {verb} is gone"


def test_there_is_one_migration_to_each_format_and_it_leaves_nothing_out():
    assert [step.to for step in MIGRATIONS] == list(range(2, save_file.FORMAT + 1))
    assert [fault for step in MIGRATIONS for fault in shortcomings(step)] == []


@pytest.mark.parametrize("save", sorted(SAVES.glob("format-*/nights.rush")), ids=lambda path: path.parent.name)
def test_the_rules_that_a_release_saved_have_all_that_is_now_required(save):
    """If this fails, give what is new its value in `content/upgrades.py`."""
    assert build_ruleset(read_chronicle(save)[0].header.rules).name == "nights"


@pytest.fixture
def doors(monkeypatch):
    """The fields of a door in format 2, to change as if the code had."""
    schemas = {number: json.loads(json.dumps(schema_of(number))) for number in (1, 2)}
    monkeypatch.setattr(migration, "schema_of", schemas.get)
    monkeypatch.setitem(globals(), "schema_of", schemas.get)
    defaults_of.cache_clear()
    yield schemas[2]["records"]["door"]
    defaults_of.cache_clear()


def with_doors(change):
    class Mended(TO_2):
        def record(self, key, fields):
            return change(dict(fields)) if kind_of(key) == "door" else super().record(key, fields)

    return Mended


def test_a_renamed_field_fails_until_its_migration_is_written(doors):
    doors["position"] = doors.pop("changed")
    assert list(shortcomings(TO_2)) == ['an unknown field, "changed" of "door"']
    with pytest.raises(SaveError, match='unknown field, "changed"'):
        read_chronicle(SAVES / "format-1" / "won.rush")
    assert list(shortcomings(with_doors(lambda it: {"spiked": it["spiked"], "broken": it["broken"]}))) != []
    mended = with_doors(lambda it: {"position": it.pop("changed")} | it)
    assert list(shortcomings(mended)) == []
    assert History(mended({})).changes([("door\tx", "changed", "", "open")]) == [("door\tx", "position", "", "open")]


def test_a_changed_default_fails_until_its_migration_is_written(doors):
    doors["changed"][1] = "as written"
    assert list(shortcomings(TO_2)) == ["door.changed has another default"]
    mended = with_doors(lambda it: it | {"changed": it["changed"] or "as written"})
    assert list(shortcomings(mended)) == []
    undo = History(mended({})).changes([("door\tx", "changed", "", "open")])
    assert undo == [("door\tx", "changed", "as written", "open")]


def test_a_renamed_word_fails_too(doors):
    doors["changed"][0] = doors["changed"][0].replace("shut", "closed")
    assert list(shortcomings(TO_2)) == ["door.changed has another type"]


def test_no_cue_outlasts_a_turn_so_none_is_stored(cellar):
    assert not any(game.run.cues for game, _, _ in random_run(cellar, 3, 100))
