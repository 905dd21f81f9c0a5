"""The status bar, and the row that stands in for the side panel when that is folded away."""

from rushlight.narration import field
from rushlight.narration.layout import one_line
from rushlight.narration.map import shortened
from rushlight.rules import hands, slots
from rushlight.ui.gauges import Row, hp_text, is_hurt, light_is_low, light_text, padded, torch, width_of
from rushlight.world.creatures import Creature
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
    row = [part for it in fields for part in (("bar", "│"), it)]
    spare = width - width_of(row)
    return [("bar room", padded(f" {one_line(scene(run).name)}", spare)), *row] if spare > 1 else row[1:]


def _foe(foe: Creature) -> tuple[str, str]:
    notes = [f"{field.gap_to(foe)} ft", foe.wounds, *field.states_of(foe)[:1]]
    intent = field.intent_of(foe)
    return "warning" if intent else "bad", one_line(f"{foe.short_name} {', '.join(notes)}{intent and f' ! {intent}'}")


def _companion(member: Creature) -> tuple[str, str]:
    is_behind = member.run.fight.on and field.rank_of(member) == "rear"
    words = [member.name, hp_text(member), *["rear"] * is_behind, *member.states[:1]]
    return "bad" if is_hurt(member) else "dim", one_line(" ".join(words))


def summary_rows(run: Run, width: int) -> list[Row]:
    """The companions' health and, in a fight, how each foe stands. Those who mean to do something come first."""
    companions = [_companion(it) for it in run.members if not it.is_hero]
    foes = [_foe(it) for it in sorted(field.foes_in_view(run), key=lambda it: not it.intent)]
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
