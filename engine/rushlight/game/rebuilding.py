"""Builds a run from its chronicle: afresh from the header, or as it stood after some record."""

from typing import Any

from rushlight.actions.action import Action
from rushlight.actions.journeying import GENERATED
from rushlight.content.adventure import Adventure
from rushlight.content.loading import build_adventure, build_ruleset, load_adventure
from rushlight.content.rulebook import Ruleset
from rushlight.content.ruleset import HeroSheet
from rushlight.game.chronicle import ENTRIES, Chronicle, Header, Kind
from rushlight.referee.start import muster_party, set_out
from rushlight.world.records import Ledger
from rushlight.world.run import Run, Sites

GENERATED_ROOMS = 12


def _fetch(chronicle: Chronicle, rules: Ruleset, site: str) -> Adventure:
    """A site as the save holds it. One that is new to the run is loaded or generated, and recorded."""
    if site in chronicle.site_records:
        return build_adventure(chronicle.body(chronicle.site_records[site])[1], rules)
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
    ruleset = rules or build_ruleset(chronicle.header.rules)
    return Run(chronicle.header.seed, ruleset, Sites(lambda site: _fetch(chronicle, ruleset, site)))


def begin(run: Run, header: Header) -> None:
    """Make the party, and put it in the first room."""
    muster_party(run, HeroSheet.model_validate(header.hero), header.level, header.companions)
    set_out(run, header.site)


def restore(chronicle: Chronicle, rules: Ruleset | None = None) -> tuple[Run, Ledger]:
    """The run and the player's desk after the last record. This applies changes, and runs no rules."""
    run, desk = empty_run(chronicle, rules), Ledger()
    if start := chronicle.last_snapshot:
        for ledger, snapshot in zip((run.ledger, desk), chronicle.body(start), strict=True):
            ledger.restore(snapshot)
    for index in range(start, len(chronicle.kinds)):
        if chronicle.kinds[index] in ENTRIES:
            entry = chronicle.entry(index)
            run.ledger.apply(entry.changes)
            desk.apply(entry.desk_changes)
    return run, desk


def stored(act: Action) -> tuple[Any, ...]:
    verb, actor, thing, other, text, number, manner = act
    return (verb, actor.id, thing.id if thing else "", other.id if other else "", text, number, manner)


def unstored(run: Run, fields: tuple[Any, ...]) -> Action:
    verb, actor, thing, other, *rest = fields
    return Action(
        verb, run.ledger[actor], run.ledger[thing] if thing else None, run.ledger[other] if other else None, *rest
    )
