"""The party on paper: inventory, character sheet, spells, the clock and the journal."""

from collections import Counter

from rushlight.content.rulebook import spell_slots
from rushlight.content.values import ATTRIBUTES
from rushlight.english.text import capital, counted, duration, listing, money
from rushlight.narration import field
from rushlight.narration.prose import Line, line, table
from rushlight.rules import annals, hands, loyalty, ranks, slots
from rushlight.rules.attack import blows_of
from rushlight.rules.experience import xp_to_leave
from rushlight.rules.positions import speed
from rushlight.world.creatures import Creature
from rushlight.world.facts import coins_held
from rushlight.world.items import Item, has_changeable_items
from rushlight.world.run import Run
from rushlight.world.sight import light_left
from rushlight.world.things import until_changed

USES = {"held": "Holding", "worn": "Wearing", "": "Packed", "coins": "Coins"}


def _slots_used(member: Creature, used: int) -> str:
    return f"{used} of {slots.limit(member)} slots" if member.run.applies("slots") else counted(used, "slot")


def slots_line(member: Creature) -> str:
    return _slots_used(member, slots.load(member).slots)


def _with_contents(item: Item) -> str:
    if item.items and item.shows_contents:
        return f"{item.label} (holding {listing([*map(_with_contents, item.contents)])})"
    return item.label if item.is_open else f"{item.label} (shut)"


def _list_gear(member: Creature) -> tuple[Line, ...]:
    uses: dict[str, list[str]] = {"held": [], "worn": [], "": [], "coins": []}
    for item in member.contents:
        if item.is_coin:
            uses["coins"].append(f"{item.count} {item.kind}")
        elif item.burns_until or item.fuel:
            uses[item.use].append(f"{item.label} ({duration(item.light_left)})")
        else:
            uses[item.use].append(_with_contents(item))
    load = slots.load(member)
    if load.loose_coins:
        uses["coins"][-1] += f" ({load.loose_coins} loose, which may be lost)"
    lines = [line("row", f"  {USES[use]}: {', '.join(labels)}") for use, labels in uses.items() if labels]
    heading = line("room", f"{member.name} ({_slots_used(member, load.slots)})")
    return (heading, *(lines or [line("row", "  Nothing at all.")]))


_list_unlit_gear = until_changed(_list_gear)


def inventory(member: Creature) -> tuple[Line, ...]:
    """A flame's time left goes by the clock, and a name may go by anything, so such a list is never kept."""
    run = member.run
    bears_a_flame = run.flames and any(run.ledger[key].holder == member.id for key in run.flames)
    is_changeable = bears_a_flame or has_changeable_items(member)
    return _list_gear(member) if is_changeable else _list_unlit_gear(member)


def condition_line(member: Creature) -> str:
    return ", ".join([f"{member.hp}/{member.max_hp} HP", f"AC {hands.ac(member)}", *member.states])


def spell_lines(member: Creature) -> list[Line]:
    hero_class = member.hero_class
    if not hero_class.casts:
        own = [(name, "ready" if name in member.spells else "-") for name in dict.fromkeys(member.book)]
        return table(f"{capital(member.name)}'s magic", own) if own else []
    rows = []
    for name, spell in member.known_spells.items():
        if spell.level <= member.level or name in member.learnt:
            left, daily = member.spells.count(name), member.book.count(name)
            ready = f"{left} ready" if left > daily else f"{left} of {daily} ready" if daily else "-"
            rows.append((name, f"level {spell.level}", ready, " ".join(passage.text for passage in spell.text)))
    return table(
        f"{member.name}'s {hero_class.casts}s ({counted(spell_slots(hero_class, member.level), 'slot')})", rows
    )


def _armor_line(member: Creature) -> str:
    (armor, base), *bonuses = hands.armor_class(member)
    return ", ".join([f"{armor} {base}", *(f"{name} {amount:+}" for name, amount in bonuses)])


def _xp_line(member: Creature) -> str:
    rules = member.run.rules
    if member.level >= rules.numbers.last_level:
        return str(member.xp)
    return f"{member.xp} of {xp_to_leave(rules, member.level)} for the next level"


def _hope(companion: Creature) -> str:
    want = loyalty.want_of(companion)
    return "" if want is None else "has had their wish" if companion.content else f"wants {want.text}"


def _effect_of(companion: Creature, loyalty: str) -> list[str]:
    return [kind.text for name, kind, _ in companion.affected_by if name == loyalty]


def _bond(member: Creature) -> list[tuple[str, str]]:
    want = loyalty.want_of(member)
    return [
        ("Past", want.past if want else ""),
        ("Hope", capital(_hope(member))),
        ("Loyalty", loyalty.word_for(member)),
    ]


def sheet(member: Creature) -> list[Line]:
    blow, ready = blows_of(member, hands.weapon_in_hand(member))[0], Counter(member.spells)
    rows = [
        ("Scores", "  ".join(f"{it.title()} {member.score(it)} ({member.bonus(it):+})" for it in ATTRIBUTES)),
        ("Health", f"{condition_line(member)} ({_armor_line(member)})"),
        ("Attack", f"{blow.name} {blow.stand.modifier:+}, {blow.damage.text if blow.damage else 0} damage"),
        ("Other", f"saves on {member.stats.save_target}, moves {speed(member)} ft"),
        ("Load", f"{slots_line(member)}, {money(coins_held(member))}"),
        ("XP", _xp_line(member)),
        ("Class", member.hero_class.text),
        ("Culture", member.culture.text),
        *_bond(member),
        ("Tags", ", ".join(member.tags)),
        ("Ready", listing([name if number == 1 else f"{name} ×{number}" for name, number in ready.items()])),
        *((capital(name), kind.text) for name, kind, _ in member.affected_by),
    ]
    culture = f" of the {member.culture_name} culture" if member.culture_name else ""
    return table(f"{member.name}, {member.summary}{culture}", (row for row in rows if row[1]))


def party(run: Run) -> list[Line]:
    """Everyone's state and place: in a fight their rank, and otherwise their place in the marching order."""
    rows = []
    for member in run.members or [run.hero]:
        marches = "rear" if ranks.keeps_back(member) else "front"
        place = field.rank_of(member) if run.fight.on else marches * (run.applies("ranks") and len(run.party) > 1)
        notes = [condition_line(member), *filter(None, [place]), *(field.duties_of(member) if run.fight.on else ())]
        rows.append((member.name, f"{member.stats.calling} {member.level}", ", ".join(notes)))
    foes = [
        (it.short_name, f"{field.gap_to(it)} ft off", ", ".join([it.wounds, *field.states_of(it)]))
        for it in field.foes_in_view(run)
    ]
    if foes:
        return table("The party", rows) + table("Against you", foes) + field.warnings(run)
    bonds = [(it.name, word, _hope(it), *_effect_of(it, word)) for it in run.members if (word := loyalty.word_for(it))]
    return table("The party", rows) + (table("Their loyalty", bonds) if bonds else [])


def time_passed(run: Run) -> list[Line]:
    left = light_left(run)
    light = f"Your light has {duration(left)} left." if left else "You have no light burning."
    day = f"It is {annals.date(run, run.clock)}. " if run.day > 1 or run.base.months else ""
    lasting = (
        line("text", f"{member.name} is {name} for {duration(until - run.clock)} more.")
        for member in run.members
        for name, (_, until, _) in member.conditions.items()
        if until > run.clock
    )
    return [line("text", f"{day}It is turn {run.turn}, and {duration(run.clock)} since you began. {light}"), *lasting]
