"""The commands that show how things stand: sheets, the map, the journal and the last rolls."""

from rushlight.game.meta.command import aside, say
from rushlight.game.session import Session
from rushlight.narration import sheets
from rushlight.narration.prose import Line, line, table
from rushlight.narration.rolls import is_visible, working
from rushlight.rules.routes import hard_route
from rushlight.saves.save_file import FrameKind
from rushlight.world.action import Action
from rushlight.world.creatures import Creature, is_ours
from rushlight.world.events import Refusal
from rushlight.world.perception import exit_label, known_exits
from rushlight.world.places import Place


def _whose(act: Action) -> Creature:
    return act.thing if is_ours(act.thing) else act.actor


@aside("inventory")
def _inventory(game: Session, act: Action) -> list[Line]:
    members = (game.run.members if act.actor.is_hero and not act.thing else []) or [_whose(act)]
    return [it for member in members for it in sheets.inventory(member)]


@aside("sheet")
def _sheet(game: Session, act: Action) -> list[Line]:
    return sheets.sheet(_whose(act))


@aside("party")
def _party(game: Session, act: Action) -> list[Line]:
    return sheets.party(game.run)


@aside("slots")
def _slots(game: Session, act: Action) -> list[Line]:
    return table("", ((member.name, sheets.slots_line(member)) for member in game.run.members or [act.actor]))


@aside("spells")
def _spells(game: Session, act: Action) -> list[Line]:
    members = [act.thing] if is_ours(act.thing) else game.run.members
    nobody = f"{members[0].name} casts no spells." if members == [act.thing] else "Nobody in the party casts spells."
    return [it for member in members for it in sheets.spell_lines(member)] or say(nobody)


@aside("time")
def _time(game: Session, act: Action) -> list[Line]:
    return sheets.time_passed(game.run)


@aside("exits")
def _exits(game: Session, act: Action) -> list[Line]:
    if isinstance(act.thing, Place) and (path := hard_route(game.run, lambda room: room is act.thing)):
        return say(f"The way to {act.thing.name}: {', then '.join(it.way.name for it in path)}.")
    return say(f"Exits: {', '.join(map(exit_label, known_exits(game.run.room))) or 'none that you know of'}.")


@aside("map")
def _map(game: Session, act: Action) -> list[Line]:
    from rushlight.narration.chart import chart_of
    from rushlight.narration.map import draw_map, list_map

    run = game.run
    if not run.room.seen and not run.at_home:
        raise Refusal("You have lost your place in the dark. Make a light, or go back.")
    if not game.map_width:
        return [line("row", text) for text in list_map(chart_of(run))]
    return [line("map", "".join(text for _, text in row)) for row in draw_map(chart_of(run), game.map_width)]


@aside("note")
def _note(game: Session, act: Action) -> list[Line]:
    if not act.text:
        raise Refusal("Follow note with the words that you want to keep.")
    game.player.notes += (line("", act.text.lstrip(":, ")).text,)
    return say("Noted in your journal.")


@aside("why")
def _why(game: Session, act: Action) -> list[Line]:
    rolls = tuple(game.rolls_so_far) or next(
        it.rolls for kind, it in game.chronicle.entries(backwards=True) if kind != FrameKind.ASIDE
    )
    shown = [line("row", f"  {working(roll)}") for roll in rolls if is_visible(roll)]
    return shown or say("The last turn had no rolls to show.")
