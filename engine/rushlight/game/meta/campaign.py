"""The commands about a campaign: its threats, its journal, and rolling a new hero into it."""

import re

from rushlight.actions.base.succession import refuse_a_successor, who_would_retire
from rushlight.content.ruleset import HeroSheet
from rushlight.english.text import fold, listing, printable
from rushlight.game.meta.command import aside, say
from rushlight.game.meta.saving import Doubt
from rushlight.game.session import Session
from rushlight.narration import journal, sheets
from rushlight.narration.prose import Line, narrate
from rushlight.output import write_whole
from rushlight.rules import threats
from rushlight.saves import player_files
from rushlight.world.action import Action
from rushlight.world.events import Refusal
from rushlight.world.run import Run

CLASS_AND_NAME = re.compile(r"(?i)(?:an? |as an? )?(.*?) ?(?:\b(?:called|named) (.+))?")


@aside("threats")
def _threats(game: Session, act: Action) -> list[Line]:
    run = game.run
    return narrate([threats.in_full(run)]) if run.base.threats else sheets.time_passed(run)


@aside("journal")
def _journal(game: Session, act: Action) -> list[Line]:
    return journal.journal(game.run, game.player.notes, game.player.answers)


@aside("annals")
def _annals(game: Session, act: Action) -> list[Line]:
    return journal.whole_record(game.run, game.player.notes, game.player.answers)


@aside("export journal")
def _export(game: Session, act: Action) -> list[Line]:
    name = re.sub(r"(?i)^(as|to|in)\b ?(markdown$)?", "", act.text).strip()
    if name:
        path = player_files.named_file("transcripts", name, ".md")
    else:
        path = player_files.fresh_file("transcripts", f"{game.run.hero.name} journal", ".md")
    if path.exists():
        raise Refusal('There is already a journal called "{name}". Choose another name.', name=path.stem)
    write_whole(path, journal.as_markdown(game.run, game.player.notes, game.player.answers))
    return say(f"The journal is written, as Markdown, to {path}")


def successor(run: Run, text: str = "") -> HeroSheet:
    """From words such as `thief called Mab`. The dice are the run's, so asking again gives the same scores."""
    from rushlight.heroes.creation import LONGEST_NAME, random_hero

    found = CLASS_AND_NAME.fullmatch(printable(text).strip(" .!"))
    wanted, name = (fold(found[1]), found[2] or "") if found else ("?", "")
    if (wanted and not run.rules.class_named(wanted)) or len(name) > LONGEST_NAME:
        template = (
            "Type new hero, and if you like a class and a name, as in: new hero thief called Mab. There is {classes}."
        )
        raise Refusal(template, classes=listing([*run.rules.classes], "or"))
    sheet = random_hero(run.rules, f"{run.seed} {run.hero.id}", wanted)
    return sheet.model_copy(update={"name": name[:1].upper() + name[1:]}) if name else sheet


@aside("new hero")
def _new_hero(game: Session, act: Action) -> list[Line]:
    run = game.run
    refuse_a_successor(run)
    sheet = successor(run, act.text)
    if (old := who_would_retire(run)) and not act.manner:
        raise Doubt(
            f"{old.name} would retire for good, and someone a level lower take over the gear. Go on? (yes or no)"
        )
    if act.manner == ("no",):
        return say("You carry on as you are.")
    game.perform(Action("succeed", run.hero, text=sheet.model_dump_json(by_alias=True, exclude_defaults=True)))
    return sheets.sheet(run.hero)
