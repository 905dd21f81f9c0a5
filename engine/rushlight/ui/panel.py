"""The side panel: the map, the light, the party and the fight, as far as the party knows them."""

from rushlight.english.text import counted, money
from rushlight.narration import field
from rushlight.narration.chart import chart_of
from rushlight.narration.layout import one_line
from rushlight.narration.map import draw_map, shortened, wrapped
from rushlight.rules import annals, hands, slots, threats
from rushlight.ui.gauges import Row, gauge, hp_text, is_hurt, light_is_low, light_text, padded, torch, width_of
from rushlight.world.creatures import Creature, is_ours
from rushlight.world.facts import coins_held
from rushlight.world.run import Run

SMALLEST_MAP = 5
FEW_DAYS = 7
MOST_FOES_LISTED = 6
FEET_TO_A_DOT = 2
LABEL, FIGURES = 9, 14  # the columns before and after a gauge


def _rule(title: str, width: int, style: str = "room") -> Row:
    return [(style, title), ("dim", " " + "─" * (width - len(title) - 1))]


def _noted(style: str, text: str, width: int) -> list[Row]:
    return [[(style, f"  {part}")] for part in wrapped(one_line(text).split(), width - 2)]


def _member(member: Creature, width: int) -> list[Row]:
    health = "bad" if member.hp * 4 <= member.max_hp else "hurt" if is_hurt(member) else "good"
    row = [
        ("room" if member.is_hero else "", padded(one_line(member.name), LABEL - 1) + " "),
        *gauge(health, member.hp, member.max_hp, width - LABEL - FIGURES),
        ("alarm" if is_hurt(member) else "", f"{hp_text(member):>8}"),
        ("dim", f" AC {hands.ac(member)}"),
    ]
    return [row, *_noted("refusal" if member.standing else "alarm", ", ".join(member.states), width)]


def _supplies(run: Run, width: int) -> list[Row]:
    hero, length = run.hero, width - LABEL - FIGURES
    used, limit = slots.load(hero).slots, slots.limit(hero)
    light = [
        ("", "Light".ljust(LABEL)),
        *torch(run, width - LABEL - 9),
        ("alarm" if light_is_low(run) else "", f"{light_text(run):>9}"),
    ]
    load = [("", "Slots".ljust(LABEL)), *gauge("gauge", used, limit, length), ("", f"{f'{used}/{limit}':>8}")]
    coins = [("", "Coins".ljust(LABEL) + money(coins_held(hero)))]
    return [light, *[load] * run.applies("slots"), coins]


def _token(creature: Creature) -> tuple[str, str]:
    """The hero is @, a companion a capital, and a foe a small letter."""
    letter = next(filter(str.isalnum, creature.name.removeprefix("the ")), "?")
    if is_ours(creature):
        return "room" if creature.standing else "dim", "@" if creature.is_hero else letter.upper()
    return "alarm", letter.lower()


def _battle_line(fighters: list[Creature], width: int) -> Row:
    """Everyone in the order they stand. Those at one spot touch, and dots are the ground between."""
    fighters = sorted(fighters, key=lambda it: it.position)
    span = fighters[-1].position - fighters[0].position
    dots = min(span // FEET_TO_A_DOT, max(0, width - width_of(list(map(_token, fighters)))))
    row: Row = []
    drawn = 0
    for fighter in fighters:
        reached = (fighter.position - fighters[0].position) * dots // max(1, span)
        row += [("dim", "·" * (reached - drawn)), _token(fighter)]
        drawn = reached
    return [("", " " * ((width - width_of(row)) // 2)), *row]


def _ranks(run: Run, width: int) -> list[Row]:
    rows: list[Row] = []
    for title, members in field.ranks_of(run).items():
        names = ", ".join(field.noted(it.name, field.duties_of(it)) for it in members)
        for at, part in enumerate(wrapped(one_line(names).split(), width - LABEL)):
            rows.append([("dim", ("" if at else title).ljust(LABEL)), ("field", part)])
    return rows


def _foe(foe: Creature, shared: list[str], width: int) -> list[Row]:
    where, intent = f"{field.gap_to(foe):>3} ft ", field.intent_of(foe)
    name = padded(one_line(foe.short_name), width - len(where) - 12)
    return [
        [_token(foe), ("", f" {name}"), ("dim", where), ("bad" if foe.hp < foe.max_hp else "", foe.wounds)],
        *_noted("warning", intent and f"! {intent}", width),
        *_noted("refusal", ", ".join(it for it in field.states_of(foe) if it not in shared), width),
    ]


def _fight(run: Run, width: int) -> list[Row]:
    """In a crowd, those who mean to do something are listed before the rest."""
    if not (foes := field.foes_in_view(run)):
        return []
    rows = [_rule("Fight", width, "alarm"), _battle_line([*run.members[::-1], *foes], width), *_ranks(run, width)]
    listed = sorted(foes, key=lambda it: not it.intent)[:MOST_FOES_LISTED]
    shared = [it for it in field.states_of(foes[0]) if foes[1:] and all(it in field.states_of(one) for one in foes)]
    rows += [row for foe in foes if foe in listed for row in _foe(foe, shared, width)]
    unlisted = len(foes) - MOST_FOES_LISTED
    rows += [[("dim", f"  and {unlisted} more")]] if unlisted > 0 else []
    return rows + (_noted("refusal", f"all {', '.join(shared)}", width) if shared else [])


def _threats(run: Run, width: int) -> list[Row]:
    if not run.at_home or not (pressing := threats.pressing(run)):
        return []
    rows: list[Row] = [_rule(one_line(annals.date(run, run.clock)), width)]
    for key, days in pressing.items():
        left = f" {counted(days, 'day')}"
        name = padded(one_line(run.base.threats[key].name), width - len(left))
        rows.append([("", name), ("bad" if days <= FEW_DAYS else "dim", left)])
    return rows


def _map(run: Run, width: int, height: int) -> list[Row]:
    if run.room.seen or run.at_home:
        return draw_map(chart_of(run), width, height)
    lost = [("dim", shortened("Lost in the dark", width).center(width))]
    return [lost if row == (height - 1) // 2 else [] for row in range(height)]


def panel_rows(run: Run, width: int, height: int) -> list[Row]:
    """The map has whatever height the rest leaves."""
    party = [row for key in run.party for row in _member(run.ledger[key], width)]
    sections = [_fight(run, width), [_rule("Party", width), *party], _supplies(run, width), _threats(run, width)]
    rows = [row for section in sections if section for row in ([], *section)]
    if height - len(rows) < SMALLEST_MAP:
        rows = list(filter(None, rows))
    spare = height - len(rows)
    return (_map(run, width, spare) if spare >= SMALLEST_MAP else []) + rows[:height]
