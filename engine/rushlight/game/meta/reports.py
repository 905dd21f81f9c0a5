"""Commands about the game and not in it. None takes time, or draws on the dice of play."""

from rushlight.dice.expression import report_roll
from rushlight.dice.stream import Stream
from rushlight.english.text import fold
from rushlight.game.meta.command import aside, say
from rushlight.game.session import Session
from rushlight.narration import sheets
from rushlight.narration.advice import help_on
from rushlight.narration.prose import Line, line, table
from rushlight.narration.rolls import is_visible, working
from rushlight.saves.save_file import Kind
from rushlight.world.action import Action
from rushlight.world.creatures import Creature, is_ours
from rushlight.world.events import Refusal
from rushlight.world.facts import holds
from rushlight.world.perception import exit_label, known_exits

ORACLE = (
    "No, and worse",
    "No",
    "No, but there is a silver lining",
    "Yes, but at a price",
    "Yes",
    "Yes, and more besides",
)
MOST_ROLLS_EXPLAINED = 40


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


@aside("journal")
def _journal(game: Session, act: Action) -> list[Line]:
    return sheets.journal(game.run, game.player.notes)


@aside("note")
def _note(game: Session, act: Action) -> list[Line]:
    if not act.text:
        raise Refusal("Follow note with the words that you want to keep.")
    game.player.notes += (line("", act.text.lstrip(":, ")).text,)
    return say("Noted in your journal.")


@aside("why")
def _why(game: Session, act: Action) -> list[Line]:
    rolls = tuple(game.rolls_so_far) or next(
        it.rolls for kind, it in game.chronicle.entries(backwards=True) if kind != Kind.ASIDE
    )
    shown = [line("row", f"  {working(roll)}") for roll in rolls if is_visible(roll)]
    return shown[-MOST_ROLLS_EXPLAINED:] or say("The last turn had no rolls to show.")


@aside("help")
def _help(game: Session, act: Action) -> list[Line]:
    from rushlight.narration.rules_reference import rule_ids

    return help_on(act.text, rule_ids()) + (_rules.answer(game, act) if fold(act.text) in rule_ids() else [])


@aside("rules")
def _rules(game: Session, act: Action) -> list[Line]:
    from rushlight.narration.rules_reference import explain

    try:
        return explain(game.run.rules, act.text)
    except ValueError as fault:
        raise Refusal("{why}", why=str(fault)) from None


@aside("hint")
def _hint(game: Session, act: Action) -> list[Line]:
    """Each time, the next and plainer step of the first hint that applies."""
    run, player = game.run, game.player
    hints = (
        (index, hint) for index, hint in enumerate(run.adventure.file.hints) if hint.steps and holds(run, hint.if_)
    )
    index, hint = next(hints, (0, None))
    if hint is None:
        return say(
            "There is no hint just now. Try explore, examine what the prose names, and search what seems to matter."
        )
    key = f"{run.site} {index}"
    step = min(player.hints_given.get(key, 0), len(hint.steps) - 1)
    player.hints_given = {**player.hints_given, key: step + 1}
    more = " Type hint again for a plainer one." if step + 1 < len(hint.steps) else ""
    return [line("text", hint.steps[step]), line("aside", f"(Hint {step + 1} of {len(hint.steps)}.{more})")]


def _own_dice(game: Session) -> Stream:
    game.player.own_rolls += 1
    return Stream(game.run.seed, "roll", str(game.player.own_rolls))


@aside("roll")
def _roll(game: Session, act: Action) -> list[Line]:
    try:
        return say(report_roll(act.text or "d20", _own_dice(game)))
    except ValueError as fault:
        raise Refusal("{Why}.", why=str(fault)) from None


@aside("oracle")
def _oracle(game: Session, act: Action) -> list[Line]:
    """A d6: the better of two if the answer is likely to be yes, and the worse if unlikely."""
    dice, said = _own_dice(game), fold(act.text)
    faces = [dice.roll(6) for _ in range(1 + ("likely" in said))]
    face = min(faces) if "unlikely" in said else max(faces)
    return [line("text", f"{ORACLE[face - 1]}."), line("dice", f"  oracle {', '.join(map(str, faces))}")]


@aside("seed")
def _seed(game: Session, act: Action) -> list[Line]:
    command = game.chronicle.header.command
    return say(f"The seed is {game.run.seed}." + (f" To play this dungeon again: {command}" if command else ""))


@aside("brief", "verbose")
def _brief(game: Session, act: Action) -> list[Line]:
    game.player.brief = act.verb == "brief"
    return say(
        "Rooms are described only when new, or when you look."
        if game.player.brief
        else "Rooms are described on every visit."
    )


@aside("tips")
def _tips(game: Session, act: Action) -> list[Line]:
    game.player.tips_on = act.text == "on" or (act.text != "off" and not game.player.tips_on)
    return say(f"Tips are {'on' if game.player.tips_on else 'off'}.")
