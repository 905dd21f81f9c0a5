"""Builds a run from its chronicle: afresh from the header, or as it stood after some record."""

from collections.abc import Sequence

from rushlight.content.adventure import Adventure
from rushlight.content.rulebook import Ruleset
from rushlight.content.ruleset import HeroSheet
from rushlight.content.sheets import check_sheet
from rushlight.loading import build_adventure, build_ruleset, load_adventure
from rushlight.referee.start import muster_party, set_out
from rushlight.rules.board import generated_sites, is_generated, number_of
from rushlight.saves.chronicle import ENTRIES, Chronicle, Entry, Header, StoredAction, reading
from rushlight.saves.player_state import PLAYER_RECORDS
from rushlight.saves.save_file import FrameKind
from rushlight.saves.state_checks import StateChecks
from rushlight.saves.type_checks import Misfit
from rushlight.world.action import Action
from rushlight.world.changes import Change
from rushlight.world.luck import FAIR, Luck
from rushlight.world.places import Edition
from rushlight.world.records import Ledger
from rushlight.world.run import Run, Sites


def _fetch(chronicle: Chronicle, run: Run, site: str) -> Adventure:
    """A site as the save holds it. One that is new to the run is loaded or generated, and recorded."""
    rules = run.rules
    if site in chronicle.editions:
        return build_adventure(chronicle.body(chronicle.editions[site][run.get(Edition, site).number])[1], rules)
    if is_generated(site):
        from rushlight.dungeons.campaigns import generate_expedition

        earlier = [it for it in generated_sites(run) if number_of(it) < number_of(site)]
        adventure = build_adventure(generate_expedition(run.seed, run.base, [*earlier, site]), rules)
    else:
        adventure = load_adventure(site, rules)
    chronicle.add(FrameKind.SITE, (site, adventure.data))
    return adventure


def empty_run(chronicle: Chronicle, rules: Ruleset | None = None, luck: Luck = FAIR) -> Run:
    sites = Sites(lambda site: _fetch(chronicle, run, site))
    run: Run = Run(chronicle.header.seed, rules or build_ruleset(chronicle.header.rules), sites, luck)
    return run


def apply(run: Run, changes: Sequence[Change]) -> None:
    """Make a turn's changes, or their reversal, to a run that is being looked at."""
    run.ledger.apply(changes)
    if any(change[0].startswith(Edition.prefix) for change in changes):
        run.forget_definitions()


def apply_checked(run: Run, changes: Sequence[Change], chronicle: Chronicle) -> None:
    """As `apply`, for changes that may have come from a file. Raises SaveError if they make nonsense of the run."""
    with reading(chronicle.name):
        apply(run, changes)
        checks = StateChecks(run, chronicle.editions)
        for record_id in dict.fromkeys(change[0] for change in changes):
            checks.check(run.ledger[record_id])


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
    """The run and the player's own state after the last record. This applies changes, and runs no rules."""
    run, player = empty_run(chronicle, rules), Ledger(PLAYER_RECORDS)
    if start := chronicle.last_snapshot:
        for ledger, snapshot in zip((run.ledger, player), chronicle.snapshot(start), strict=True):
            ledger.restore(snapshot)
    for index in range(start, len(chronicle.kinds)):
        if chronicle.kinds[index] in ENTRIES:
            entry = chronicle.entry(index)
            run.ledger.apply(entry.changes)
            player.apply(entry.player_changes)
    return run, player


def _check_start(header: Header, rules: Ruleset, editions: dict[str, list[int]]) -> None:
    """What `restart` and `replay --verify` begin from."""

    def refuse(_: object, message: str) -> None:
        raise Misfit(f"in the hero, {message.rstrip('.')}")

    check_sheet(HeroSheet.model_validate(header.hero), rules, (), refuse)
    if header.site not in editions or not 0 <= header.companions <= rules.numbers.most_companions:
        raise Misfit("a start that these rules do not allow")


def restore_save(chronicle: Chronicle) -> tuple[Run, Ledger]:
    """As `restore`, for a chronicle that came from a file. Raises SaveError unless the run makes sense."""
    with reading(chronicle.name):
        run, player = restore(chronicle)
        _check_start(chronicle.header, run.rules, chronicle.editions)
        checks = StateChecks(run, chronicle.editions)
        for record in list(run.ledger.values()):
            checks.check(record)
        checks.memory(player["memory"])
    return run, player


def check_every_turn(chronicle: Chronicle) -> None:
    """Raises SaveError unless the run makes sense at every step, as it must to be watched."""
    run = empty_run(chronicle, restore_save(chronicle)[0].rules)
    for _, entry in chronicle.entries():
        apply_checked(run, entry.changes, chronicle)


def _from_nothing(ledger: Ledger) -> tuple[Change, ...]:
    written = ledger.snapshot().items()
    return tuple((key, name, ledger[key].defaults[name], it) for key, fields in written for name, it in fields.items())


def continuation(chronicle: Chronicle, saved: int) -> Chronicle:
    """A new chronicle that opens with the run as it stands, and with the story of the records not yet `saved`."""
    run, player = restore(chronicle)
    rest = Chronicle(chronicle.header._replace(continued=True))
    for site, records in chronicle.editions.items():
        for number, index in enumerate(records):  # undo cannot reach the other editions now, but they keep their place
            rest.add(FrameKind.SITE, chronicle.bodies[index] if number == run.get(Edition, site).number else (site, {}))
    unsaved = range(saved or len(chronicle.kinds), len(chronicle.kinds))
    lines = tuple(it for at in unsaved if chronicle.kinds[at] in ENTRIES for it in chronicle.entry(at).lines)
    changes, player_changes = _from_nothing(run.ledger), _from_nothing(player)
    rest.add(FrameKind.OPENING, Entry("", "done", lines, (), (), changes, player_changes, chronicle.summary))
    return rest


def stored(act: Action) -> StoredAction:
    verb, actor, thing, other, text, number, manner, called = act
    return (verb, actor.id, thing.id if thing else "", other.id if other else "", text, number, manner, called)


def unstored(run: Run, fields: StoredAction) -> Action:
    verb, actor, thing, other, text, number, manner, called = fields
    first, second = (run.ledger[key] if key else None for key in (thing, other))
    return Action(verb, run.ledger[actor], first, second, text, number, manner, called)
