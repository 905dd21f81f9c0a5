"""The asides that keep a run or go back in it: undo, save, load, restart, transcript, keep and quit."""

from itertools import islice
from typing import TYPE_CHECKING

from rushlight.actions.action import Action
from rushlight.content.text import counted, fold
from rushlight.game import folders
from rushlight.game.asides import aside, say
from rushlight.game.chronicle import Chronicle
from rushlight.narration.prose import Line, line, narrate, table
from rushlight.parser.qualifiers import NUMBERS
from rushlight.rules.characters import to_sheet
from rushlight.world.events import Refusal
from rushlight.world.perception import scene

if TYPE_CHECKING:
    from rushlight.game.game import Game

MOST_SAVES_LISTED = 20


def _not_in_ironman(game: "Game", what: str) -> None:
    if game.chronicle.header.ironman:
        raise Refusal("This is an ironman run: it has one save, kept for you, and no {what}.", what=what)


@aside("undo")
def _undo(game: "Game", act: Action) -> list[Line]:
    _not_in_ironman(game, "undo")
    number = fold(act.text).removesuffix("s").removesuffix("turn").removesuffix("move").strip() or "1"
    wanted = int(number) if number.isdecimal() else NUMBERS.get(number)
    if not wanted:
        raise Refusal("Type undo for one turn, or undo and a number of turns.")
    undone = [game.take_back() for _ in range(min(wanted, len(game.chronicle.undoable)))]
    if not undone:
        raise Refusal("There is nothing to undo.")
    what = f'"{undone[0]}"' if len(undone) == 1 else counted(len(undone), "turn")
    return [line("aside", f"(Undone: {what}.)"), *narrate([scene(game.run, again=True)], short=True)]


@aside("save")
def _save(game: "Game", act: Action) -> list[Line]:
    _not_in_ironman(game, "others")
    run = game.run
    if act.text:
        path = folders.named_file("saves", act.text, folders.SUFFIX)
    else:
        path = folders.fresh_file("saves", f"{run.hero.name} turn {run.turn}", folders.SUFFIX)
    if path.exists():
        raise Refusal(
            'There is already a save called "{name}", and it will not be overwritten. Choose another name.',
            name=path.stem,
        )
    game.save_as(path)
    return say(f'Saved as "{path.stem}". To come back to this moment: load {path.stem}')


def saves_table() -> list[Line]:
    rows = [
        (it.path.stem, it.hero, it.whereabouts, f"turn {it.turn}", f"{it.when:%Y-%m-%d %H:%M}", ", ".join(it.marks))
        for it in islice(folders.list_saves(), MOST_SAVES_LISTED)
    ]
    return table("Saves, newest first", rows) if rows else say("There are no saves yet.")


@aside("saves")
def _saves(game: "Game", act: Action) -> list[Line]:
    return saves_table()


@aside("load")
def _load(game: "Game", act: Action) -> list[Line]:
    _not_in_ironman(game, "loading")
    if not act.text:
        return [*saves_table(), line("aside", "(Type load and a name.)")]
    if not (path := folders.named_file("saves", act.text, folders.SUFFIX)).exists():
        raise Refusal('There is no save called "{name}". Type saves for the list.', name=path.stem)
    return list(game.load(path).lines)


@aside("restart")
def _restart(game: "Game", act: Action) -> list[Line]:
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
def _transcript(game: "Game", act: Action) -> list[Line]:
    if act.text.lower() in ("", "on", "off"):
        path = folders.fresh_file("transcripts", game.run.hero.name, ".txt")
    else:
        path = folders.named_file("transcripts", act.text, ".txt")
    if path.exists():
        raise Refusal('There is already a transcript called "{name}". Choose another name.', name=path.stem)
    folders.write_text(path, transcript_of(game.chronicle))
    return say(f"The story so far is written to {path}")


@aside("keep")
def _keep(game: "Game", act: Action) -> list[Line]:
    from rushlight.game.hero_files import keep_hero

    path = keep_hero(to_sheet(act.actor), folders.folder("heroes"))
    return say(f"{act.actor.name} is kept, without this adventure's own treasures, in {path}")


@aside("quit")
def _quit(game: "Game", act: Action) -> list[Line]:
    game.finished = True
    game.autosave.failing = False  # so that it tries once more, and says so again if it cannot
    return say("Farewell.")
