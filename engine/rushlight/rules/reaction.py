"""Reactions: how creatures take to the party, and what makes them notice it."""

from rushlight.dice.expression import parse_dice
from rushlight.english.text import listing, with_article
from rushlight.rules import conditions
from rushlight.rules.checks import throw_dice
from rushlight.rules.monsters import band_of, group_of
from rushlight.world.creatures import Creature
from rushlight.world.cues import Happening, Noise
from rushlight.world.events import Noun
from rushlight.world.run import Run
from rushlight.world.sight import can_see

LEADERLESS = "leaderless"
MANNERS = {
    "suspicious": "{Who} watch[es] you narrowly.",
    "neutral": "{Who} look[s] you over, and leave[s] it at that.",
    "curious": "{Who} seem[s] curious about you.",
    "friendly": "{Who} seem[s] glad of the company.",
}


def as_one(group: list[Creature]) -> Noun:
    """A group as the subject of a sentence."""
    first = group[0]
    if len(group) == 1 or not first.met:
        return first.noun
    names = []
    for monster in group:
        alike = [other for other in group if other.name == monster.spec.name]
        names.append(f"the {monster.spec.many}" if monster in alike and len(alike) > 1 else monster.noun.text)
    return Noun(listing(list(dict.fromkeys(names))), True, "their")


def roll_reaction(run: Run) -> str:
    total = throw_dice("reaction", "reaction", (run.standing or [run.hero])[0], parse_dice("2d6 + cha"))
    reached = [(least, attitude) for attitude, least in run.rules.file.reactions.items() if total >= least]
    return max(reached, default=(0, "hostile"))[1]


def meet(monster: Creature) -> None:
    """The party learns what it is."""
    monster.lurking = monster.disguised = False
    if not monster.met:
        monster.met = True
        if not any(other.met for other in group_of(monster) if other is not monster):
            monster.run.cue(Happening("meet", monster))


def notice(run: Run, monsters: list[Creature]) -> None:
    """These creatures wake, see the party, and make up their minds about it."""
    for monster in monsters:
        if monster.aware or monster.dead:
            continue
        group = [other for other in group_of(monster) if other in monsters]
        asleep = any(other.alert == "asleep" for other in group)
        # In the dark, one that cannot speak stays "something" until it attacks.
        shows_itself = can_see(run.hero) or monster.speaks or monster.lurking or monster.disguised
        for other in group:
            if shows_itself:
                meet(other)
            other.aware, other.alert = True, "alert"
        if asleep:
            run.tell("{Who} wake[s].", "bad" if monster.wary else "", who=as_one(group))
        if not monster.attitude and not monster.beaten:
            attitude = roll_reaction(run)
            for other in band_of(monster):
                other.attitude = other.attitude or attitude
            if attitude in MANNERS:
                run.tell(MANNERS[attitude], who=as_one(group))
        for other in group if monster.attitude == "hostile" else ():
            meet(other)
        if monster.attitude == "suspicious" and not monster.beaten:
            run.tip("suspicious")


def provoke(monster: Creature) -> None:
    """It and its band turn hostile."""
    for other in band_of(monster):
        meet(other)
        other.attitude, other.overcome = "hostile", ""


def lose_a_leader(run: Run, side: str) -> None:
    """Those of a band that have minds to be troubled fight the worse for it."""
    band = [it for it in run.foes if it.side == side]
    shaken = [it for it in band if "mindless" not in it.spec.tags and LEADERLESS not in it.conditions]
    if shaken and not any(it.leader for it in band) and run.applies("bands") and LEADERLESS in run.rules.conditions:
        run.tell("{Who} look[s] round for orders, and waver[s].", "good", who=as_one(shaken))
        for one in shaken:
            conditions.grant(one, LEADERLESS, run.rules.numbers.morale_recovery, at_once=True)


def hunger_again(beast: Creature) -> None:
    """It stays overcome, as far as the adventure is concerned."""
    run = beast.run
    pack = [it for it in group_of(beast) if it.attitude == "neutral" and it.will_fight] if beast.room else []
    for one in pack:
        one.attitude, one.alert = "hostile", "alert"
    if pack and beast.is_here:
        run.tell("{Who} [has] finished eating, and remember[s] you.", "bad", who=as_one(pack))
        notice(run, pack)


def make_noise(run: Run) -> None:
    """Everything in the room notices, and something else may come."""
    run.hiding = False
    notice(run, [monster for monster in run.room.monsters if not monster.lurking])
    run.cue(Noise())


def seen_taking(run: Run) -> None:
    """Suspicious creatures stand for no helping yourself in their room."""
    for monster in run.room.monsters:
        if monster.attitude == "suspicious" and monster.aware and not monster.beaten and not monster.wandering:
            run.tell("{Who} will not stand for that.", "bad", who=as_one(group_of(monster)))
            provoke(monster)


def unmask(run: Run) -> bool:
    """Anything awake that has passed for something else makes its move."""
    hidden = [monster for monster in run.room.monsters if monster.disguised and monster.alert == "alert"]
    for monster in hidden:
        kind = monster.spec.name if monster.spec.proper else with_article(monster.spec.name)
        run.tell("{Thing} unfold[s] itself. It is {kind}.", "bad", thing=monster, kind=kind)
    notice(run, hidden)
    if any(monster.is_foe for monster in hidden) and not run.fight.on:
        run.fight.surprised = "party"
    return bool(hidden)


def spoken_for_by(monster: Creature) -> list[Creature]:
    """A leader speaks for the whole band, and so does anyone who has stood in the party's way for it."""
    if not monster.leader and not monster.bearing:
        return group_of(monster)
    return sorted(band_of(monster), key=lambda it: it.group != monster.group)


def asking_price(speaker: Creature) -> int:
    group, per_hd = spoken_for_by(speaker), speaker.run.rules.numbers.bribe_per_hd
    price = max(group, key=lambda it: it.leader).spec.bribe
    return price if price is not None else per_hd * sum(it.stats.hit_dice for it in group)
