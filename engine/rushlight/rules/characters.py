"""Brings a hero sheet to life, and writes a character back onto one."""

from rushlight.content.ruleset import HeroSheet
from rushlight.content.values import AMOUNT, ATTRIBUTES, COIN_NAMES, parse_money
from rushlight.dice.stream import Roller, Stream, pick
from rushlight.english.text import COIN_VALUES, money
from rushlight.rules import cast, experience, hands, items
from rushlight.rules.coins import in_coins
from rushlight.world.creatures import PARTY, Creature
from rushlight.world.facts import coins_held
from rushlight.world.run import Run


def _coins(written: tuple[str, ...]) -> list[tuple[str, int]]:
    """The coins as they were written: 120 sp weighs more than 12 gp."""
    heaps = []
    for found in AMOUNT.finditer(" ".join(written)):
        coin, copper = COIN_NAMES.get(found[2], found[2]), parse_money(found[0])
        whole, rest = divmod(copper, COIN_VALUES[coin])
        heaps += ([(coin, whole)] if whole else []) + in_coins(rest)
    return heaps


def bring_to_level(member: Creature, level: int, dice: Roller) -> None:
    """Levels that were gained elsewhere, and so are not told."""
    run = member.run
    told = len(run.events)
    while member.class_name and member.level < min(level, run.rules.numbers.last_level):
        experience.gain_level(member, dice)
        member.book = member.spells = experience.fill_book(member, ())
    del run.events[told:]


def embody(run: Run, sheet: HeroSheet, level: int = 1, voice: int = -1) -> Creature:
    """A character from a sheet, raised to at least `level`. One with a `voice` is a recruit, whose gear is theirs."""
    member, dice = run.make(Creature), Stream(run.seed, "creation", sheet.name)
    member.called, member.class_name = sheet.name, run.rules.class_named(sheet.class_) or ""
    member.culture_name, member.race, member.level, member.xp = sheet.culture, sheet.race, sheet.level, sheet.xp
    member.side, member.met = PARTY, True
    member.scores = tuple(sheet.scores[attribute] for attribute in ATTRIBUTES)
    member.hp = member.max_hp = sheet.hp + run.rules.numbers.extra_hp
    member.tags, member.about, member.voice, member.fed = sheet.tags, sheet.text, voice, run.clock
    member.book, member.spells, member.may_prepare = sheet.spells, sheet.spells, True
    bring_to_level(member, level, dice)
    for kind, count in items.roll_lots(run, sheet.gear, "", dice) + _coins(sheet.coins):
        items.create(member, kind, count, issued=voice >= 0)
    hands.dress(member)
    return member


def recruit(run: Run, index: int, level: int) -> Creature:
    """The ruleset's recruits in turn. When they run out, others like them come under new names."""
    recruits = run.rules.file.recruits
    lap, voice = divmod(index, len(recruits))
    sheet = recruits[voice]
    taken = {run.ledger[key].name for key in run.party + run.fallen + run.recruits}
    if lap or sheet.name in taken:
        names = [name for name in run.rules.races[sheet.race].names if name not in taken] or [f"{sheet.name} {index}"]
        sheet = sheet.model_copy(update={"name": pick(Stream(run.seed, "recruit", str(index)), names), "text": ""})
    return embody(run, sheet, level, voice)


def first_companions(run: Run, number: int, level: int) -> None:
    """The first recruits who do not double the hero as a caster."""
    hero, recruits = run.hero, run.rules.file.recruits
    doubles = [bool(hero.hero_class.casts) and run.rules.class_named(it.class_) == hero.class_name for it in recruits]
    while recruits and len(run.party) <= number:
        if all(doubles) or not doubles[run.recruited % len(recruits)]:
            run.party += (recruit(run, run.recruited, level).id,)
        run.recruited += 1


def savings(member: Creature) -> int:
    """The copper that is a hero's but not on them: in the bank, or carried by their companions."""
    run = member.run
    return run.bank + sum(coins_held(it) for it in run.members if it is not member) if member.is_hero else 0


def to_sheet(member: Creature) -> HeroSheet:
    """A character as a hero file holds them. Things that belong to one adventure are left out, as scenery does."""
    theirs = ("", member.id, items.NOBODY)
    belongings = [*member.all_within, *cast.locker_of(member).all_within]
    own = (item for item in belongings if not item.site and not item.is_coin and item.issued_to in theirs)
    gear = sorted((it for it in own if not it.is_makeshift), key=lambda it: not it.use)
    return HeroSheet.model_validate(
        {
            "name": member.name,
            "class": member.class_name,
            "culture": member.culture_name,
            "race": member.race,
            "level": member.level,
            "xp": member.xp,
            "scores": dict(zip(ATTRIBUTES, member.scores, strict=True)),
            "hp": member.max_hp - member.run.rules.numbers.extra_hp,
            "coins": [f"{item.count} {item.kind}" for item in belongings if item.kind in COIN_VALUES],
            "bank": [money(copper)] if (copper := savings(member)) else [],
            "gear": [item.kind if item.count == 1 == item.spec.stack else f"{item.count} {item.kind}" for item in gear],
            "spells": [name for name in member.book if name not in member.learnt],
            "tags": member.tags,
            "text": member.about,
        }
    )
