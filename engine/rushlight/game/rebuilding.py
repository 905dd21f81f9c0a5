"""Builds a run from its chronicle: afresh from the header, or as it stood after some record."""

from collections.abc import Iterable, Sequence
from functools import cached_property
from typing import Any

from rushlight.actions.action import Action
from rushlight.actions.journeying import GENERATED
from rushlight.content.adventure import Adventure
from rushlight.content.loading import build_adventure, build_ruleset, load_adventure
from rushlight.content.problems import ContentError
from rushlight.content.rulebook import Ruleset
from rushlight.content.ruleset import HeroSheet
from rushlight.game import desk as _desk  # noqa: F401 (a save holds its records)
from rushlight.game.chronicle import ENTRIES, MISSHAPEN, Chronicle, Entry, Header, Kind
from rushlight.game.savefile import SaveError
from rushlight.parser import memory  # noqa: F401 (a save holds its records)
from rushlight.referee.start import muster_party, set_out
from rushlight.world.perception import scene
from rushlight.world.records import Change, Ledger, Record
from rushlight.world.run import Run, Sites

GENERATED_ROOMS = 12


class Edition(Record, prefix="edition"):
    """Which of a site's records is in play, keyed by the site. It is state, so that undo takes back a `reload`."""

    number: int = 0


def _fetch(chronicle: Chronicle, run: Run, site: str) -> Adventure:
    """A site as the save holds it. One that is new to the run is loaded or generated, and recorded."""
    rules = run.rules
    if site in chronicle.editions:
        return build_adventure(chronicle.body(chronicle.editions[site][run.get(Edition, site).number])[1], rules)
    kind, *numbers = site.split()
    if kind == GENERATED:
        from rushlight.dungeons.generate import generate

        level = int(numbers[0])
        adventure = build_adventure(
            generate(f"{chronicle.header.seed}-{numbers[1]}", GENERATED_ROOMS + level, level), rules
        )
    else:
        adventure = load_adventure(site, rules)
    chronicle.add(Kind.SITE, (site, adventure.data))
    return adventure


def empty_run(chronicle: Chronicle, rules: Ruleset | None = None) -> Run:
    sites = Sites(lambda site: _fetch(chronicle, run, site))
    run: Run = Run(chronicle.header.seed, rules or build_ruleset(chronicle.header.rules), sites)
    return run


def forget_definitions(run: Run) -> None:
    """Have every site, and all that records remember of one, looked up afresh."""
    run.sites.clear()
    for site in [site for site in run.catalogues if site]:
        del run.catalogues[site]
    for record in run.ledger.values():
        for name in [name for name in vars(record) if isinstance(getattr(type(record), name, None), cached_property)]:
            del vars(record)[name]
        record.on_write()


def _still_kept(ledger: Ledger, changes: Iterable[Change]) -> list[Change]:
    """A run recorded under other rules may hold fields that these have no use for."""
    return [change for change in changes if change[1] in ledger[change[0]].defaults]


def apply(run: Run, changes: Sequence[Change]) -> None:
    """Make a turn's changes, or their reversal, to a run that is being looked at."""
    run.ledger.apply(_still_kept(run.ledger, changes))
    if any(record_id.startswith(Edition.prefix) for record_id, *_ in changes):
        forget_definitions(run)


def begin(run: Run, header: Header) -> None:
    """Make the party, and put it in the first room."""
    muster_party(run, HeroSheet.model_validate(header.hero), header.level, header.companions)
    set_out(run, header.site)


def close_turn(run: Run, counts: bool) -> list[Change]:
    """What a line has changed. If it changed anything, it was a turn."""
    changes = run.ledger.close()
    if changes and counts:
        run.turn += 1
        changes += run.ledger.close()
    run.alarms.clear()
    run.cues.clear()
    return changes


def restore(chronicle: Chronicle, rules: Ruleset | None = None) -> tuple[Run, Ledger]:
    """The run and the player's desk after the last record. This applies changes, and runs no rules."""
    run, desk = empty_run(chronicle, rules), Ledger()
    if start := chronicle.last_snapshot:
        for ledger, snapshot in zip((run.ledger, desk), chronicle.body(start), strict=True):
            for key, fields in snapshot.items():
                ledger.restore({key: {name: it for name, it in fields.items() if name in ledger[key].defaults}})
    for index in range(start, len(chronicle.kinds)):
        if chronicle.kinds[index] in ENTRIES:
            entry = Entry(*chronicle.body(index))
            run.ledger.apply(_still_kept(run.ledger, entry.changes))
            desk.apply(_still_kept(desk, entry.desk_changes))
    return run, desk


def restore_save(chronicle: Chronicle, name: object) -> tuple[Run, Ledger]:
    """As `restore`, for a chronicle that came from a file and so may hold anything."""
    try:
        run, desk = restore(chronicle)
        scene(run)
    except (ContentError, *MISSHAPEN):
        raise SaveError(f"{name} holds a run that this Rushlight cannot read, and has been left as it is.") from None
    return run, desk


def stored(act: Action) -> tuple[Any, ...]:
    verb, actor, thing, other, text, number, manner = act
    return (verb, actor.id, thing.id if thing else "", other.id if other else "", text, number, manner)


def unstored(run: Run, fields: tuple[Any, ...]) -> Action:
    verb, actor, thing, other, *rest = fields
    return Action(
        verb, run.ledger[actor], run.ledger[thing] if thing else None, run.ledger[other] if other else None, *rest
    )
