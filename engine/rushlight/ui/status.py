"""The status bar, and the row that stands in for the side panel when that is folded away."""

from rushlight.narration.layout import one_line
from rushlight.narration.map import shortened
from rushlight.rules import hands, slots
from rushlight.rules.positions import distance
from rushlight.ui.gauges import Row, hp_text, is_hurt, light_is_low, light_text, padded, torch, width_of
from rushlight.ui.panel import foes_in_view
from rushlight.world.perception import scene
from rushlight.world.run import Run
from rushlight.world.sight import light_left

LEAST_FOR_ROOM = 12
SHORT_TORCH = 7


def _fields(run: Run) -> list[tuple[str, bool]]:
    """Each field, and whether it is alarming. The least needed come last."""
    hero = run.hero
    used = slots.load(hero).slots
    stick = "".join(text for _, text in torch(run, SHORT_TORCH)) + " " if light_left(run) else ""
    return [
        (" ".join([f"HP {hp_text(hero)}", *map(one_line, hero.states[:1])]), is_hurt(hero)),
        (stick + light_text(run), light_is_low(run)),
        (f"AC {hands.ac(hero)}", False),
        (f"Slots {used}/{slots.limit(hero)}" if run.applies("slots") else f"Slots {used}", False),
        (f"Turn {run.turn}", False),
    ]


def status_bar(run: Run, width: int) -> Row:
    fields: Row = [("bar alarm" if alarming else "bar", f" {text} ") for text, alarming in _fields(run)]
    while len(fields) > 1 and width_of(fields) + len(fields) + LEAST_FOR_ROOM > width:
        fields.pop()
    row = [part for field in fields for part in (("bar", "│"), field)]
    spare = width - width_of(row)
    return [("bar room", padded(f" {one_line(scene(run).name)}", spare)), *row] if spare > 1 else row[1:]


def summary_rows(run: Run, width: int) -> list[Row]:
    """The companions' health and, in a fight, how far off each foe is and how it looks."""
    companions: Row = [
        ("bad" if is_hurt(it) else "dim", one_line(" ".join([it.name, hp_text(it), *it.states[:1]])))
        for it in run.members
        if not it.is_hero
    ]
    foes: Row = [
        ("bad", one_line(f"{it.short_name} {distance(run.hero, it)} ft, {it.wounds}")) for it in foes_in_view(run)
    ]
    return [_joined(entries, width) for entries in (foes, companions) if entries]


def _joined(entries: Row, width: int) -> Row:
    """As many entries as fit, and a count of the rest."""
    row: Row = []
    for at, (style, text) in enumerate(entries):
        more = f" · {len(entries) - at} more"
        if at and width_of([*row, (style, f" · {text}{more * (at + 1 < len(entries))}")]) > width:
            return [*row, ("dim", more)]
        row += [("dim", " · " if at else " "), (style, shortened(text, width))]
    return row
