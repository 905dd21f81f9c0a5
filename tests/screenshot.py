"""Makes the README's picture from the real screen. Run it with: python -m tests.screenshot"""

from html import escape
from itertools import groupby
from pathlib import Path

from rushlight import Game
from rushlight.ui.screen import Screen
from rushlight.ui.theme import STYLE
from tests.terminal import terminal

PICTURE = Path(__file__).parents[1] / "docs" / "screen.svg"
COLUMNS, ROWS = 126, 36
CELL_WIDTH, CELL_HEIGHT, MARGIN = 9, 18, 12
PAPER, INK = "#17151a", "#ddd6c8"
PALETTE = {
    "ansired": "#ef6f6c",
    "ansibrightred": "#ff8a3d",
    "ansigreen": "#8fc978",
    "ansiyellow": "#e3b55b",
    "ansimagenta": "#d193d6",
    "ansicyan": "#6cc3c9",
}
COMMANDS = ["light torch", "east", "west", "north", "north", "east", "west", "north", "attack", "north", "attack"]


def game_in_a_fight():
    """The first seed at which these commands all work, and leave the party in a fight with someone hurt."""
    for seed in range(1, 200):
        game = Game.new(seed=seed)
        if all(game.do(typed).status == "done" for typed in ["tips off", *COMMANDS]):
            state = game.state
            if state["in_combat"] and any(0 < it["hp"] < it["max_hp"] for it in state["party"]):
                return Game.new(seed=seed)
    raise SystemExit("These commands no longer lead to a fight. Change COMMANDS.")


def drawn(cells, y):
    """A row's backgrounds and letters, each letter placed in its own cell whatever the font."""
    top = MARGIN + y * CELL_HEIGHT
    for style, run in groupby(enumerate(cells), lambda cell: cell[1].style):
        letters = [(MARGIN + x * CELL_WIDTH, cell.char) for x, cell in run]
        look = STYLE.get_attrs_for_style_str(style)
        color = PALETTE.get(look.color, INK)
        if look.reverse:
            size = f'width="{len(letters) * CELL_WIDTH}" height="{CELL_HEIGHT}"'
            yield f'<rect x="{letters[0][0]}" y="{top}" {size} fill="{color}" shape-rendering="crispEdges"/>'
        if inked := [(x, letter) for x, letter in letters if letter.strip()]:
            marks = (
                ' font-weight="bold"' * look.bold + ' font-style="italic"' * look.italic + ' opacity=".55"' * look.dim
            )
            place = f'x="{" ".join(str(x) for x, _ in inked)}" y="{top + 14}"'
            text = escape("".join(letter for _, letter in inked))
            yield f'<text {place} fill="{PAPER if look.reverse else color}"{marks}>{text}</text>'


def picture():
    with terminal(COLUMNS, ROWS) as it:
        it.play(Screen(game_in_a_fight()).app, "\r".join(["tips off", *COMMANDS, "odds", "intimidate "]))
    size = f'width="{COLUMNS * CELL_WIDTH + 2 * MARGIN}" height="{ROWS * CELL_HEIGHT + 2 * MARGIN}"'
    font = 'font-family="DejaVu Sans Mono, Menlo, Consolas, monospace" font-size="15"'
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" {size} {font}>',
        "<title>Rushlight in a terminal: the story of a fight, beside the map, the party and the torch</title>",
        f'<rect {size} rx="8" fill="{PAPER}"/>',
        *(part for y, cells in enumerate(it.cells) for part in drawn(cells, y)),
        "</svg>\n",
    ]
    return "\n".join(parts)


if __name__ == "__main__":
    PICTURE.write_text(picture(), encoding="utf-8")
