"""What a base offers: hiring, banking, training and raising the dead."""

from rushlight.actions.handler import Cost, Part, Steps, action
from rushlight.actions.movement.auto_walk import run_errand
from rushlight.content.values import parse_money
from rushlight.english.text import counted, listing, money
from rushlight.rules import annals, coins, dying, experience, loyalty
from rushlight.world.action import Action
from rushlight.world.context import holds
from rushlight.world.creatures import Creature, is_ours, is_stranger
from rushlight.world.cues import Remark
from rushlight.world.events import Listing, Refusal
from rushlight.world.facts import party_coins
from rushlight.world.records import without
from rushlight.world.run import Run

ALL_OF_IT = {"all", "everything", "it", "my", "the", "coins", "money", "gold"}


def go_for(run: Run, act: Action, service: str) -> Part:
    """Walk to where a service is offered, if the party is at its base."""
    where = f"back at {run.sites[run.home].title}" if run.home and not run.at_home else "in a campaign's base"
    refusal = "Nobody here offers that." if run.at_home else f"That is done {where}."
    return (yield from run_errand(run, act, lambda room: service in room.spec.offers, refusal))


def _room_of_the_person(act: Action) -> str:
    return next((it.room for it in (act.thing, act.other) if is_stranger(it) and not it.is_here), "")


def is_offered_elsewhere(run: Run, act: Action) -> bool:
    """Whether it belongs in another room of the base: it is one of that room's verbs, or is for someone there."""
    if run.at_home and act.actor.is_ours and _room_of_the_person(act):
        return True
    rooms = run.adventure.rooms.values() if act.verb in run.adventure.file.verbs else ()
    return act.verb not in run.room.spec.offers and any(act.verb in room.offers for room in rooms)


def do_it_there(run: Run, act: Action) -> Steps:
    if there := _room_of_the_person(act):
        errand = run_errand(run, act, lambda room: room.id == there, "You can't get to them just now.")
    else:
        errand = go_for(run, act, act.verb)
    if (yield from errand) and not _room_of_the_person(act):
        yield act


def _recruit_row(recruit: Creature, fee: int) -> tuple[str, ...]:
    trade = f"level {recruit.level} {recruit.stats.calling}"
    culture = f"{recruit.culture_name} culture" if recruit.culture_name else ""
    want = [f"wants {it.text}"] if (it := loyalty.want_of(recruit)) and not holds(recruit.run, it.when) else []
    return recruit.name, trade, f"{recruit.max_hp} HP", culture, money(fee * recruit.level), *want


@action("hire", cost=Cost.FREE)
def hire(run: Run, act: Action) -> Steps:
    fee, recruit = run.base.hire, act.thing
    if is_ours(recruit) and recruit.in_party:
        raise Refusal("{Who} [is] in the party already. Type hire to see who else would come.", who=recruit)
    if recruit and recruit.id not in run.recruits and run.at_home:
        raise Refusal("{Who} [is] not for hire. Type hire to see who is.", who=recruit)
    if not (yield from go_for(run, act, "hiring")):
        return
    if not is_ours(recruit):
        rows = tuple(_recruit_row(run.ledger[key], fee) for key in run.recruits)
        run.events.append(Listing("Looking for work (hire NAME)" if rows else "Nobody is looking for work.", rows))
        return
    if len(run.party) > (most := run.rules.numbers.most_companions):
        raise Refusal("You can lead {most} at most. Dismiss one first.", most=counted(most, "companion"))
    coins.pay(run, fee * recruit.level)
    run.recruits, run.party = without(run.recruits, recruit.id), (*run.party, recruit.id)
    recruit.fed = run.clock
    run.tell("{Who} join[s] you for {fee}.", "good", who=recruit, fee=money(fee * recruit.level))
    annals.record(run, f"{recruit.name}, a {recruit.summary}, joined.")
    run.cue(Remark("join", recruit))


def _sum(text: str, most: int, lack: str) -> int:
    """The copper that a command names, which may be no more than there is."""
    if set(text.split()) <= ALL_OF_IT:
        return most
    try:
        amount = parse_money(f"{text} gp" if text.isdigit() else text)
    except ValueError as fault:
        raise Refusal("{fault}.", fault=str(fault)) from None
    if amount > most:
        raise Refusal(lack, most=money(most))
    return amount


@action("deposit", "draw out", cost=Cost.FREE)
def bank(run: Run, act: Action) -> Steps:
    if not (yield from go_for(run, act, "bank")):
        return
    if act.text and act.verb == "deposit":
        amount = _sum(act.text, party_coins(run), "You have only {most} in hand.")
        coins.pay(run, amount)
        run.bank += amount
    elif act.text:
        amount = _sum(act.text, run.bank, "The bank holds only {most} of yours.")
        run.bank -= amount
        coins.receive(act.actor, amount)
    run.tell("You have {savings} banked, and {purse} in hand.", savings=money(run.bank), purse=money(party_coins(run)))


def _train(run: Run, member: Creature) -> None:
    member.xp -= experience.xp_to_leave(run.rules, member.level)
    experience.gain_level(member, run.dice)
    if new := [name for name, spell in member.known_spells.items() if spell.level == member.level]:
        run.tell("{Who} can now prepare {spells}.", who=member, spells=listing(new))
    if (book := experience.fill_book(member, member.book)) != member.book:
        if member.may_prepare:
            member.spells += book[len(member.book) :]
        member.book = book
        run.tell("{Who} now prepare[s] {book} each day.", who=member, book=listing(book))


@action("level up", cost=Cost.FREE)
def level_up(run: Run, act: Action) -> Steps:
    """Everyone who has the XP gains one level."""
    if not (ready := [member for member in run.members if experience.can_level(member)]):
        if not run.hero.class_name:
            raise Refusal("Only someone with a class gains levels.")
        if run.hero.level >= run.rules.numbers.last_level:
            raise Refusal("Level {level} is the last.", level=run.hero.level)
        needed = experience.xp_to_leave(run.rules, run.hero.level)
        raise Refusal("You have {xp} XP, and the next level costs {needed}.", xp=run.hero.xp, needed=needed)
    if not (yield from go_for(run, act, "training")):
        return
    for member in ready:
        _train(run, member)
    if any(map(experience.can_level, ready)):
        run.tell("There is XP enough to level up again.", "good")


@action("raise", cost=Cost.FREE)
def raise_(run: Run, act: Action) -> Steps:
    body = act.thing
    if not is_ours(body):
        yield act._replace(verb="lift")
        return
    if not body.dead:
        raise Refusal("{Who} [is] not dead.", who=body)
    if body.buried or (body.lies_in and run.at_home):
        raise Refusal("{Who} [is] {gone}.", who=body, gone="buried" if body.buried else "lying where they fell")
    if not dying.can_be_raised(body):
        raise Refusal("{Who} [has] been dead too long to be called back.", who=body)
    if len(run.party) > run.rules.numbers.most_companions:
        raise Refusal("The party is full. Dismiss someone first.")
    if (yield from go_for(run, act, "raising")):
        coins.pay(run, run.base.raising)
        run.tell("The raising costs {price}.", price=money(run.base.raising))
        dying.raise_dead(body, 1)
