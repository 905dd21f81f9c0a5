"""What a base offers: hiring, banking, training and raising the dead."""

from rushlight.actions.action import Action, Cost, Part, Steps, action
from rushlight.actions.walking import route, walk
from rushlight.content.dungeon import Base
from rushlight.content.text import listing, money
from rushlight.content.values import parse_money
from rushlight.rules import characters, coins, dying, experience
from rushlight.world.creatures import Character
from rushlight.world.events import Listing, Refusal
from rushlight.world.facts import party_coins
from rushlight.world.run import Run

RECRUITS_WAITING = 3


def base_of(run: Run) -> Base:
    return (run.sites[run.home].file.base if run.home else None) or Base()


def go_for(run: Run, act: Action, service: str) -> Part:
    """Walk to where a service is offered, if the party is at its base."""
    if service in run.room.spec.offers:
        return True
    path = route(run, lambda room: service in room.spec.offers) if run.at_home and not run.fight.on else []
    if not path:
        where = "back at " + run.sites[run.home].title if run.home and not run.at_home else "in a campaign's base"
        raise Refusal("That is not on offer here. It is done {where}.", where=where)
    return (yield from walk(run, act, path))


def gather_recruits(run: Run) -> None:
    """Those looking for work are a level below the hero, or level 1."""
    while run.rules.file.recruits and len(run.recruits) < RECRUITS_WAITING:
        run.recruits += (characters.recruit(run, run.recruited, max(1, run.hero.level - 1)).id,)
        run.recruited += 1


@action("hire", cost=Cost.FREE)
def hire(run: Run, act: Action) -> Steps:
    if not (yield from go_for(run, act, "hiring")):
        return
    fee, recruit = base_of(run).hire, act.thing
    if not isinstance(recruit, Character) or recruit.id not in run.recruits:
        waiting: list[Character] = [run.ledger[key] for key in run.recruits]
        rows = [
            (it.name, f"level {it.level} {it.class_name}", f"{it.max_hp} HP", money(fee * it.level)) for it in waiting
        ]
        run.events.append(Listing("Looking for work (hire NAME)", tuple(rows)))
        return
    if len(run.party) > (most := run.rules.numbers.most_companions):
        raise Refusal("You can lead {most} companions at most. Dismiss one first.", most=most)
    coins.pay(run, fee * recruit.level)
    run.recruits, run.party = tuple(key for key in run.recruits if key != recruit.id), (*run.party, recruit.id)
    recruit.fed = run.clock
    run.tell("{Who} join[s] you for {fee}.", "good", who=recruit, fee=money(fee * recruit.level))
    run.cue("remark", ("join", recruit))


def _sum(text: str, most: int) -> int:
    if text in ("all", "everything", "all coins", "coins", "money", "my coins", "gold", "all gold"):
        return most
    try:
        return parse_money(f"{text} gp" if text.isdigit() else text.removesuffix(" pieces").removesuffix(" coins"))
    except ValueError as fault:
        raise Refusal("{fault}.", fault=str(fault)) from None


@action("deposit", "draw out", cost=Cost.FREE)
def bank(run: Run, act: Action) -> Steps:
    if not (yield from go_for(run, act, "bank")):
        return
    if act.text and act.verb == "deposit":
        coins.pay(run, amount := _sum(act.text, party_coins(run)))
        run.bank += amount
    elif act.text:
        if (amount := _sum(act.text, run.bank)) > run.bank:
            raise Refusal("You have only {savings} banked.", savings=money(run.bank))
        run.bank -= amount
        coins.receive(act.actor, amount)
    run.tell("You have {savings} banked, and {purse} in hand.", savings=money(run.bank), purse=money(party_coins(run)))


@action("level up", cost=Cost.FREE)
def level_up(run: Run, act: Action) -> Steps:
    if not (ready := [member for member in run.members if experience.can_level(member)]):
        if run.hero.level >= run.rules.numbers.last_level:
            raise Refusal("Level {level} is the last.", level=run.hero.level)
        needed = experience.xp_to_leave(run.rules, run.hero.level)
        raise Refusal("You have {xp} XP, and the next level costs {needed}.", xp=run.hero.xp, needed=needed)
    if not (yield from go_for(run, act, "training")):
        return
    for member in ready:
        member.xp -= experience.xp_to_leave(run.rules, member.level)
        experience.gain_level(member, run.dice)
        if (book := experience.fill_book(member, member.book)) != member.book:
            member.book = book
            member.spells = book if member.may_prepare else member.spells
            run.tell("{Who} now prepare[s] {book} each day.", who=member, book=listing(book))


@action("raise", cost=Cost.FREE)
def raise_(run: Run, act: Action) -> Steps:
    body = act.thing
    if not isinstance(body, Character) or not body.dead:
        yield act._replace(verb="lift")
        return
    if not dying.can_be_raised(body):
        raise Refusal("{Who} [has] been dead too long to be called back.", who=body)
    if len(run.party) > run.rules.numbers.most_companions:
        raise Refusal("The party is full. Dismiss someone first.")
    if (yield from go_for(run, act, "raising")):
        coins.pay(run, base_of(run).raising)
        run.tell("The raising costs {price}.", price=money(base_of(run).raising))
        dying.raise_dead(body, 1)
