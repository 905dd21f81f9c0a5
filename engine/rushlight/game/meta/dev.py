"""An author's commands under `play --dev`: reload, goto, spawn, give and flags."""

import re

from rushlight.actions.dev.commands import no_such
from rushlight.content.catalogue import suggest
from rushlight.content.effects import Step
from rushlight.content.problems import ContentError
from rushlight.content.references import walk
from rushlight.english.text import fold, words
from rushlight.game.meta.command import aside, say
from rushlight.game.session import Session
from rushlight.game.setup import read_sites
from rushlight.narration.prose import Line, line, table
from rushlight.parser.commands import Command
from rushlight.parser.memory import Memory
from rushlight.rules import hands
from rushlight.saves.save_file import FrameKind, pack
from rushlight.world.action import Action
from rushlight.world.events import Refusal
from rushlight.world.places import Flag
from rushlight.world.run import Run

FIRST_COMMAND = re.compile(r"(\w+)\b\s*(.*?)\s*(?:(?:[.;](?:\s+|$)|\bthen\s+)(.*))?")
SETTING = re.compile(r"(set|clear) (.+)|(.+?)(?: ?= ?| )(-?\d{1,9}|on|off|yes|no|true|false)")
SWITCHES = {"set": 1, "on": 1, "yes": 1, "true": 1, "clear": 0, "off": 0, "no": 0, "false": 0}
THE_FILES = ("", "adventure", "file", "files")
RECIPIENTS = frozenset(["to", "him", "her", "them", "up"])


def _is_conjuring(run: Run, text: str) -> bool:
    """`give torch` makes one. `give bram the torch` and `give torch to bram` are the game's own."""
    present = [*run.members, *run.room.monsters]
    takers = RECIPIENTS | {word for it in present for name in it.names for word in words(name)}
    return bool(run.adventure.find_lot(text)) or takers.isdisjoint(words(text))


def _needs_loading(run: Run) -> bool:
    weapon = hands.weapon_in_hand(run.hero)
    return weapon is not None and weapon.unloaded and not run.outcome


def read(run: Run, memory: Memory, typed: str) -> Command | None:
    """The line's first command, if it is an author's."""
    if not (found := FIRST_COMMAND.fullmatch(typed)):
        return None
    verb, text, rest = fold(found[1]), fold(found[2]), found[3] or ""
    if verb in ("again", "g") and not text and not memory.asked:
        verb, _, text = fold(memory.last).partition(" ")
    if verb == "reload":
        is_ours = text in THE_FILES and bool(text or not _needs_loading(run))
    elif verb == "give":
        text = text.removeprefix("me ")
        is_ours = _is_conjuring(run, text)
    else:
        is_ours = verb in ("goto", "spawn", "flags", "flag")
    if not is_ours:
        return None
    memory.forget_question()
    memory.last, memory.last_settled, memory.mistyped = f"{verb} {text}".strip(), (), ()
    return Command([Action(f"dev {verb.replace('flags', 'flag')}", run.hero, text=text)], [], memory.last, rest)


def _flags_of(run: Run) -> dict[str, int]:
    """Each flag that the adventure sets, or that has been set by hand, with its value."""
    steps = [it for _, it in walk(run.adventure.file) if isinstance(it, Step)]
    names = {name for step in steps for name in (*step.set, *step.clear, *step.add)}
    names |= {it.key[-1] for it in run.ledger.values() if type(it) is Flag and it.key[:-1] == [run.site] and it.value}
    return {name: run.get(Flag, run.site, name).value for name in sorted(names)}


@aside("dev flag")
def _flags(game: Session, act: Action) -> list[Line]:
    flags = _flags_of(game.run)
    if not act.text or act.text in flags:
        rows = [(name, str(value)) for name, value in flags.items() if act.text in ("", name)]
        return table("Flags (to set one: flags NAME VALUE)", rows) if rows else say("This adventure sets no flags.")
    if not (found := SETTING.fullmatch(act.text.removeprefix("set ")) or SETTING.fullmatch(act.text)):
        raise no_such("flag", act.text, list(flags))
    name, value = (found[2], found[1]) if found[1] else (found[3], found[4])
    game.perform(Action("dev set", act.actor, text=name, number=SWITCHES[value] if value in SWITCHES else int(value)))
    return [] if name in flags else [line("aside", f"(The adventure never sets that flag.{suggest(name, flags)})")]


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
