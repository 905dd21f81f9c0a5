"""Experience and levels."""

from rushlight.content.base import XP_WON
from rushlight.content.rulebook import Ruleset, spell_slots
from rushlight.content.ruleset import HIGHEST_SCORE
from rushlight.content.values import ATTRIBUTES
from rushlight.dice.stream import Roller
from rushlight.english.text import listing, money
from rushlight.rules import items
from rushlight.world.creatures import Creature
from rushlight.world.events import Gain, Roll
from rushlight.world.facts import party_wealth
from rushlight.world.places import Flag
from rushlight.world.run import Run


def award(run: Run, xp: int, reason: str = "") -> None:
    """Every survivor gets the full award."""
    if xp:
        for member in run.members:
            member.xp += xp
        if run.home:
            run.get(Flag, run.home, XP_WON).value += xp
        run.events.append(Gain(xp, reason))


def count_overcome(run: Run, monsters: list[Creature], how: str = "") -> None:
    """1 XP for each HD. Each creature counts once, and wanderers not at all."""
    earned = [monster for monster in monsters if not monster.counted and not monster.wandering]
    for monster in earned:
        monster.counted = True
    award(run, sum(monster.stats.hit_dice for monster in earned), how)


def count_defeat(monster: Creature) -> None:
    """One of a band that had no quarrel with the party is no victory of theirs."""
    if not monster.side or monster.attitude == "hostile":
        count_overcome(monster.run, [monster])


def count_treasure(run: Run) -> int:
    """XP for what has been brought home. Gives its worth, less any coins that were found and then spent or lost."""
    coins = min(run.haul, max(0, party_wealth(run) - run.purse))
    run.haul -= coins
    worth = coins
    for item in [item for member in run.members for item in member.all_within if item.fresh]:
        worth += item.spec.value * item.count
        item.fresh = False
        items.restack(item)
    award(run, worth // run.rules.numbers.xp_treasure, f"{money(worth)} of treasure")
    return worth


def xp_to_leave(rules: Ruleset, level: int) -> int:
    return rules.numbers.xp_per_level * level


def can_level(member: Creature) -> bool:
    """Only a class has levels to gain."""
    rules = member.run.rules
    if not member.class_name:
        return False
    return member.level < rules.numbers.last_level and member.xp >= xp_to_leave(rules, member.level)


def gain_level(member: Creature, dice: Roller) -> None:
    """A roll of the hit die, and a d20 under each score raises it."""
    run, die = member.run, member.hero_class.hit_die
    thrown = die.roll(dice)
    gained = max(1, thrown.total)
    member.level += 1
    member.max_hp += gained
    member.hp += gained if member.standing else 0
    fixed = (("fixed", die.constant),) if die.constant else ()
    rolls = [Roll("level", member.name, "hit die", die.text, thrown.faces, thrown.natural, thrown.total, fixed)]
    raised = []
    for attribute, score in zip(ATTRIBUTES, member.scores, strict=True):
        natural = dice.roll(20)
        won = natural < score < HIGHEST_SCORE
        label = f"{attribute.title()} (under {score})"
        rolls.append(Roll("level", member.name, label, "d20", (natural,), natural, natural, won=won))
        if won:
            raised.append(attribute)
    member.scores = tuple(member.score(attribute) + (attribute in raised) for attribute in ATTRIBUTES)
    gains = [f"{gained} more HP", *(f"{it.title()} {member.score(it)}" for it in raised)]
    template = "{Actor} reach[es] level {level}, with {gains}."
    run.tell(template, "good", actor=member, level=member.level, gains=listing(gains))
    run.events.extend(roll._replace(by_hero=member.is_hero) for roll in rolls)


def fill_book(member: Creature, book: tuple[str, ...]) -> tuple[str, ...]:
    """A list of spells, with the class's usual ones in any slots that it leaves empty."""
    spells, wanted = member.run.rules.spells | member.known_spells, list(member.hero_class.prefers)
    free = spell_slots(member.hero_class, member.level) - sum(spells[name].level for name in book)
    for name in book:
        if name in wanted:
            wanted.remove(name)
    for name in wanted:
        if spells[name].level <= min(free, member.level):
            book += (name,)
            free -= spells[name].level
    return book
