"""An author's commands about the game, under `play --dev`: flags and reload."""

from rushlight.actions.dev.commands import flags_of, no_such
from rushlight.content.catalogue import suggest
from rushlight.content.problems import ContentError
from rushlight.game.meta.command import aside, say
from rushlight.game.session import Session
from rushlight.game.setup import read_sites
from rushlight.narration.prose import Line, line, table
from rushlight.saves.save_file import FrameKind, pack
from rushlight.world.action import Action
from rushlight.world.events import Refusal


@aside("dev flag")
def _flags(game: Session, act: Action) -> list[Line]:
    flags = flags_of(game.run)
    if act.text and act.text not in flags:
        raise no_such("flag", act.text, list(flags))
    rows = [(name, str(value)) for name, value in flags.items() if act.text in ("", name)]
    return table("Flags (to set one: flags NAME VALUE)", rows) if rows else say("This adventure sets no flags.")


@aside("dev set flag")
def _set_flag(game: Session, act: Action) -> list[Line]:
    flags = flags_of(game.run)
    game.perform(act._replace(verb="dev set"))
    if act.text in flags or not game.run.adventure.quantity(act.text).is_a_flag:
        return []
    return [line("aside", f"(The adventure never sets that flag.{suggest(act.text, flags)})")]


@aside("dev reload")
def _reload(game: Session, act: Action) -> list[Line]:
    run, chronicle = game.run, game.chronicle
    header = chronicle.header
    if not header.source:
        raise Refusal("This adventure came from no file, so there is nothing to read again.")
    try:
        first, expeditions = read_sites(header.source, run.rules, run.seed)
    except ContentError as error:
        problems = "\n".join(str(problem.without_folders()) for problem in error.problems)
        raise Refusal("{problems}\nNothing is reloaded, and play goes on as it was.", problems=problems) from None
    expeditions_now = first.file.base.expeditions if first.file.base else None
    if bool(run.home) != (expeditions_now is not None) or run.expedition not in ("", *(expeditions_now or ())):
        raise Refusal("That adds or removes the base, or the expedition that you are on. It needs a new game.")
    changed = []
    for site, adventure in (expeditions | {header.site: first}).items():
        is_new = site not in chronicle.editions
        if is_new or pack(adventure.data) != pack(run.sites[site].data):
            chronicle.add(FrameKind.SITE, (site, adventure.data))
            changed += [] if is_new else [(site, adventure)]
    if changed:
        game.memory.erase()  # its pronouns may stand for things that are gone
        game.memory.last = "reload adventure"
    for site, _ in changed:
        game.perform(Action("dev refit", act.actor, text=site, number=len(chronicle.editions[site]) - 1))
    warnings = [line("aside", str(it.without_folders())) for _, adventure in changed for it in adventure.warnings]
    return warnings if changed else say("Nothing in the adventure has changed.")
