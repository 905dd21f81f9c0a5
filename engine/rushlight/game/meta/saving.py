"""The asides that keep a run or go back in it: undo, save, load, restart, transcript, keep and quit."""

from rushlight.english.text import counted, fold, money
from rushlight.game.meta.command import aside, say
from rushlight.game.session import Session
from rushlight.narration.prose import Line, line, narrate, table
from rushlight.output import write_whole
from rushlight.parser.qualifiers import number_in
from rushlight.rules.characters import savings, to_sheet
from rushlight.saves import player_files
from rushlight.saves.chronicle import Chronicle
from rushlight.script.choices import choices_listed
from rushlight.user_folder import folder
from rushlight.world.action import Action
from rushlight.world.events import Refusal
from rushlight.world.perception import scene

SAVES_TO_A_PAGE = 20
STAYING = "You play on. Saving is tried again after every command."


class Doubt(Exception):
    """A question that must be answered yes before the command is done. The answer comes back as its manner."""


def _may_leave(game: Session, act: Action) -> bool:
    """Whether to go on and leave this run. If that would lose any of it, the player is asked first."""
    if act.manner:
        return act.manner == ("yes",)
    if game.autosave.is_behind(game.chronicle):
        raise Doubt(
            f"This run could not be saved ({game.autosave.trouble}), so its unsaved turns would be lost. "
            f"{act.verb.capitalize()} anyway? (yes or no)"
        )
    return True


def _not_in_ironman(game: Session, what: str) -> None:
    if game.chronicle.header.ironman:
        raise Refusal("This is an ironman run: it has one save, kept for you, and no {what}.", what=what)


@aside("undo")
def _undo(game: Session, act: Action) -> list[Line]:
    _not_in_ironman(game, "undo")
    number = fold(act.text).removesuffix("s").removesuffix("turn").removesuffix("move").strip() or "1"
    wanted = int(number) if number.isdecimal() else number_in(number)
    if not wanted:
        raise Refusal("Type undo for one turn, or undo and a number of turns.")
    undone = [game.take_back() for _ in range(min(wanted, len(game.chronicle.undoable)))]
    if not undone:
        raise Refusal("There is nothing to undo.")
    what = f'"{undone[0]}"' if len(undone) == 1 else counted(len(undone), "turn")
    choices = [choices_listed(game.run)] if game.run.conversation.offered else []
    return [line("aside", f"(Undone: {what}.)"), *narrate([scene(game.run, again=True), *choices], short=True)]


@aside("save")
def _save(game: Session, act: Action) -> list[Line]:
    _not_in_ironman(game, "others")
    run = game.run
    if act.text:
        path = player_files.named_file("saves", act.text, player_files.SUFFIX)
    else:
        path = player_files.fresh_file("saves", f"{run.hero.name} turn {run.turn}", player_files.SUFFIX)
    if player_files.save_called(path.stem):
        raise Refusal(
            'There is already a save called "{name}", and it will not be overwritten. Choose another name.',
            name=path.stem,
        )
    game.save_as(path)
    return say(f'Saved as "{path.stem}". To come back to this moment: load {path.stem}')


def _saves_table(asked: str = "") -> list[Line]:
    """The first page, the page of a number, `all` of them, or those with some words in their names."""
    paths, page = player_files.save_files(), {"": 1, "more": 2, "older": 2}.get(asked, number_in(asked))
    if not paths:
        return say("There are no saves yet.")
    if not (shown := paths[(page - 1) * SAVES_TO_A_PAGE : page * SAVES_TO_A_PAGE] if page else []):
        page = 0
        shown = [path for path in paths if asked == "all" or fold(asked) in fold(path.stem)]
    if not shown:
        raise Refusal("No save is listed under that. For every one, type: saves all")
    rows = [
        (it.path.stem, it.hero, it.whereabouts, f"turn {it.turn}", f"{it.when:%Y-%m-%d %H:%M}", ", ".join(it.marks))
        for it in map(player_files.describe, shown)
    ]
    lines = table("Saves, newest first", rows)
    if page and (older := len(paths[page * SAVES_TO_A_PAGE :])):
        lines.append(line("aside", f"({older} more: type saves {page + 1}, saves all, or saves and part of a name.)"))
    return lines


@aside("saves")
def _saves(game: Session, act: Action) -> list[Line]:
    return _saves_table(act.text.removeprefix("page "))


@aside("load")
def _load(game: Session, act: Action) -> list[Line]:
    _not_in_ironman(game, "loading")
    if not act.text:
        return [*_saves_table(), line("aside", "(Type load and a name.)")]
    if not (path := player_files.save_called(act.text)):
        raise Refusal('There is no save called "{name}". Type saves for the list.', name=act.text[:80])
    return list(game.load(path).lines) if _may_leave(game, act) else say(STAYING)


@aside("restart")
def _restart(game: Session, act: Action) -> list[Line]:
    if not _may_leave(game, act):
        return say(STAYING)
    kept = f" The last run is kept in {game.save_path}." if game.save_path else ""
    opening = game.restart()
    new = f" This one is saved in {game.save_path}." if game.save_path else ""
    return [line("aside", f"(Starting again, with the same seed.{kept}{new})"), *opening.lines]


def marks_of(chronicle: Chronicle) -> list[str]:
    marks = chronicle.header.marks
    return [f"(This run is marked: {', '.join(marks)}.)"] if marks else []


def transcript_of(chronicle: Chronicle) -> str:
    """The whole story so far, as it was shown."""
    entries = [entry for _, entry in chronicle.entries() if entry.lines]
    parts = [
        "\n".join(([f"> {entry.typed}"] if at else []) + [it.text for it in entry.lines])
        for at, entry in enumerate(entries)
    ]
    return "\n\n".join([*marks_of(chronicle), *parts]) + "\n"


@aside("transcript")
def _transcript(game: Session, act: Action) -> list[Line]:
    if act.text.lower() in ("", "on", "off"):
        path = player_files.fresh_file("transcripts", game.run.hero.name, ".txt")
    else:
        path = player_files.named_file("transcripts", act.text, ".txt")
    if path.exists():
        raise Refusal('There is already a transcript called "{name}". Choose another name.', name=path.stem)
    write_whole(path, transcript_of(game.chronicle))
    return say(f"The story so far is written to {path}")


@aside("keep")
def _keep(game: Session, act: Action) -> list[Line]:
    from rushlight.heroes.hero_files import keep_hero

    if not act.actor.class_name:
        raise Refusal("{Who} [has] no class, and a hero file needs one.", who=act.actor)
    path = keep_hero(to_sheet(act.actor), folder("heroes"))
    banked = f"with {money(copper)} in the bank but " if (copper := savings(act.actor)) else ""
    return say(f"{act.actor.name} is kept, {banked}without this adventure's own treasures, in {path}")


@aside("quit")
def _quit(game: Session, act: Action) -> list[Line]:
    game.finished = _may_leave(game, act)
    return say("Farewell." if game.finished else STAYING)
