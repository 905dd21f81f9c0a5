"""The player's own dice, tables and oracle, and the seed behind them. They leave the dice of play alone."""

import re
from itertools import count

from rushlight.content.player_tables import OTHER_TABLE, Table
from rushlight.dice.expression import report_roll
from rushlight.dice.stream import Stream
from rushlight.english.plurals import plural_forms
from rushlight.english.text import capital, fold, listing, words
from rushlight.game.meta.command import aside, say
from rushlight.game.session import Session
from rushlight.loading import load_ruleset
from rushlight.narration.prose import Line, line
from rushlight.user_folder import folder
from rushlight.world.action import Action
from rushlight.world.events import Refusal

ORACLE = (
    "No, and worse",
    "No",
    "No, but there is a silver lining",
    "Yes, but at a price",
    "Yes",
    "Yes, and more besides",
)
OPEN_QUESTIONS = ("what", "who", "where", "when", "why", "how")
ASKED_AS = {"whats": "what", "whos": "who", "whom": "who", "whose": "who", "wheres": "where", "which": "what"}
ON_A_TABLE = re.compile(r"(?i)(?:on|from|tables?)\b ?(.*)")
MOST_NESTED_ROLLS = 50


def _own_dice(game: Session) -> Stream:
    game.player.own_rolls += 1
    return Stream(game.run.seed, "roll", str(game.player.own_rolls))


def _tables(game: Session) -> dict[str, Table]:
    """The run's own, under any that the player keeps for every game. Those are read afresh, to be edited in play."""
    path, tables = folder("tables.yaml"), game.run.rules.file.tables
    if not game.has_folders or not path.exists():
        return tables
    own, ours = load_ruleset(path).file.tables, load_ruleset().file.tables
    return tables | {name: table for name, table in own.items() if table != ours.get(name)}


def _roll_on(tables: dict[str, Table], name: str, dice: Stream) -> tuple[str, list[str]]:
    """A row, with a roll in place of each `<other table>`; and the dice."""
    shown, rolls = list[str](), count()

    def row_of(name: str) -> str:
        if next(rolls) > MOST_NESTED_ROLLS:
            raise Refusal(
                "Those tables keep leading to each other, past the limit of {most} rolls.", most=MOST_NESTED_ROLLS
            )
        table = tables[name]
        total = table.thrown.roll(dice).total
        shown.append(f"{name} {total}")
        return OTHER_TABLE.sub(lambda found: row_of(fold(found[1])), table.by_result[total].text)

    return capital(row_of(name)), shown


def _answer(game: Session, question: str, answer: str, dice: str) -> list[Line]:
    game.player.answers += ((game.run.clock, line("", question).text, line("", answer).text),)
    return [line("text", answer), line("dice", f"  {dice}")]


def _table_called(tables: dict[str, Table], text: str) -> str:
    said = [word for word in words(text) if word not in ("the", "a", "table", "tables")]
    forms = {
        name: {*words(" ".join((name, *plural_forms(name))))} | {it.removesuffix("s") for it in words(name)}
        for name in tables
    }
    exact = [name for name in tables if words(name) in (tuple(said), words(text))]
    return min(exact or [name for name in tables if said and forms[name].issuperset(said)], key=len, default="")


def _roll_a_table(game: Session, text: str) -> list[Line]:
    tables = _tables(game)
    if not (name := _table_called(tables, text)):
        names = listing([it for it in tables if not it.startswith("oracle ")], "or") or "no table, under these rules"
        if text:
            raise Refusal('There is no table called "{name}". You can roll on {names}.', name=text[:60], names=names)
        return say(f'You can roll on {names}. To add your own, see "Tables" in the manual\'s page on house rules.')
    row, shown = _roll_on(tables, name, _own_dice(game))
    return _answer(game, f"Roll on {name}", row, " · ".join(shown))


@aside("roll")
def _roll(game: Session, act: Action) -> list[Line]:
    if table := ON_A_TABLE.fullmatch(act.text):
        return _roll_a_table(game, table[1])
    try:
        return say(report_roll(act.text or "d20", _own_dice(game)))
    except ValueError as fault:
        if _table_called(_tables(game), act.text):
            return _roll_a_table(game, act.text)
        raise Refusal("{Why}.", why=str(fault)) from None


@aside("oracle")
def _oracle(game: Session, act: Action) -> list[Line]:
    """For yes or no, a d6: the better of two if yes is likely, and the worse if unlikely. Else a table."""
    dice, said, tables = _own_dice(game), fold(act.text), _tables(game)
    first = "".join(words(said)[:1])
    asked = ASKED_AS.get(first, first)
    question = act.text.lstrip(":, ") or "The oracle"
    if asked in OPEN_QUESTIONS and (name := f"oracle {asked}") in tables:
        row, shown = _roll_on(tables, name, dice)
        return _answer(game, question, row, " · ".join(shown))
    faces = [dice.roll(6) for _ in range(1 + ("likely" in said))]
    face = min(faces) if "unlikely" in said else max(faces)
    return _answer(game, question, f"{ORACLE[face - 1]}.", f"oracle {', '.join(map(str, faces))}")


@aside("seed")
def _seed(game: Session, act: Action) -> list[Line]:
    command = game.chronicle.header.command
    return say(f"The seed is {game.run.seed}." + (f" To play this dungeon again: {command}" if command else ""))
