"""Taking, dropping, putting and giving."""

from rushlight.actions.dungeon.traps import touch_safely
from rushlight.actions.handler import Cost, Spend, Steps, Unanswered, action, first
from rushlight.actions.items.baiting import distract
from rushlight.actions.items.first_steps import (
    as_item,
    at_hand,
    carried,
    free_a_hand,
    is_carried,
    pick_up,
    portion,
    put_out_of_use,
    take_off,
    try_on,
)
from rushlight.actions.people.choosing_a_topic import best_answer
from rushlight.actions.people.swaying import is_fit_for_a_bribe
from rushlight.actions.rulings.cases import is_ruled_on
from rushlight.rules import hands, items, slots
from rushlight.rules.pieces import piece_of
from rushlight.rules.reaction import seen_taking
from rushlight.world.action import Action
from rushlight.world.creatures import Creature, is_ours, is_stranger
from rushlight.world.cues import Remark
from rushlight.world.events import AlreadySo, Refusal, Unruled
from rushlight.world.facts import is_called
from rushlight.world.items import Item
from rushlight.world.places import Doorway, Fixture
from rushlight.world.run import Run
from rushlight.world.things import Receptacle

TREASURE_WORTH_A_WORD = 2000


def _pass(act: Action, item: Item, taker: Creature) -> None:
    """What is lent for a moment is taken with or without room, and the load is sorted out afterwards."""
    if not act.is_implicit and item.bearer is not taker and slots.shortfall(taker, item.spec, item.count, item):
        raise items.no_room(taker, item, item.count)
    if item.burns_until:
        free_a_hand(taker, item)
        hands.hold(item, taker)
    else:
        items.pack(item, taker)


@action("take", cost=Cost.FREE)
def take(run: Run, act: Action) -> Steps:
    actor, thing = act.actor, act.thing
    if isinstance(thing, Doorway) and not thing.latch:
        yield act.as_("go", thing)
        return
    if is_stranger(thing) and thing.dead:
        raise Refusal("What {who} carried is on the floor. Try: take all", who=thing)
    if isinstance(thing, Fixture) and thing.items and thing.is_open:
        raise Refusal("{Thing} stay[s] where it is, but you can take what it holds.", thing=thing)
    item = as_item(thing, "carry off")
    if item.spec.stays_put:
        raise Refusal("{Item} [is] not something you can carry off.", item=item)
    if item is run.vehicle:
        yield from first(run, "leaving", act.as_("leave", item))
    if item.holder == actor.id:
        if item.kind not in run.handed:
            raise AlreadySo("{Actor} already [has] {item}.", actor=actor, item=item)
        run.tell("{Actor} already [has] {item}.", actor=actor, item=item)  # `search vat. take key. east` goes on
        return
    owner = item.owner
    if isinstance(owner, Fixture) and not (yield from touch_safely(owner, act)):
        return
    item = put_out_of_use(actor, portion(item, act.number))
    if is_ours(item.bearer):
        if item.bearer is not actor and slots.shortfall(actor, item.spec, item.count, item):
            template = "{Owner} [has] {item}, which will do: {actor} would need another slot free to carry it."
            raise Refusal(template, owner=owner, item=item, actor=actor)
        run.tell("{Actor} take[s] {item} from {owner}.", actor=actor, item=item, owner=owner)
        _pass(act, item, actor)
    else:
        _gather(run, act, item)
        if run.room.creatures and not act.is_implicit:
            seen_taking(run)
    yield Spend(1, steady=True)


def _gather(run: Run, act: Action, item: Item) -> None:
    actor = act.actor
    if item.burns_until:
        takes_it = hands.free_hands(actor) or act.is_implicit
        bearer = actor if takes_it else hands.torchbearer(actor, item) or actor
        act.report("{Who} take[s] {item}.", who=bearer, item=item)
        _pass(act, item, bearer)
        return
    noun, spec, wanted = item.noun, item.spec, item.count
    if item.fresh and spec.value * wanted >= TREASURE_WORTH_A_WORD:
        run.cue(Remark("treasure"))
    taken, left = items.share_out(item, actor)
    if not taken:
        run.tip("slots")
        raise items.no_room(actor, item)
    for bearer, number in taken:
        part = noun if number == wanted else f"{number} of {noun.text}"
        act.report("{Who} take[s] {item}." if bearer is actor else "{Who} carr[y|ies] {item}.", who=bearer, item=part)
    if left:
        items.restack(item)
        run.tell("There are no slots left for the other {left}.", left=left)
        run.tip("slots")


@action("drop")
def drop(run: Run, act: Action) -> None:
    if act.other and is_ruled_on(act):
        raise Unanswered
    item = take_off(act.actor, portion(carried(act.thing, "drop"), act.number))
    template = "{Who} drop[s] {item}, which burns on." if item.burns_until else "{Who} drop[s] {item}."
    if "caltrops" in item.spec.properties:
        template, item.scattered = "{Who} scatter[s] {item}.", True
    act.report(template, who=item.bearer, item=item)
    items.move(item, run.vehicle if run.vehicle and slots.fits_in(run.vehicle, item) else run.room)


def _is_ajar(where: Doorway | Receptacle) -> bool:
    return isinstance(where, Item) and where.is_open


def _put_in(run: Run, act: Action, item: Item, where: Receptacle) -> Steps:
    spec, nouns = where.spec, {"item": item, "where": where, "on": where.preposition}
    if where is item or where in item.all_within:
        raise Refusal("{Item} can't go {on} itself.", **nouns)
    if spec.accepts and not any(is_called(item, name, where.origin) for name in spec.accepts):
        raise Refusal("{Item} do[es] not go {on} {where}.", **nouns)
    if not where.is_open and not ((yield from first(run, "opening", act.as_("open", where))) and where.is_open):
        return
    item = put_out_of_use(act.actor, portion(item, act.number))
    if not slots.fits_in(where, item):
        raise Refusal("There is no room {on} {where} for {item}.", **nouns)
    run.tell("{Actor} put[s] {item} {on} {where}.", actor=act.actor, item=item, on=where.preposition, where=where)
    items.move(item, where)
    yield Spend(1, steady=True)


@action("put", cost=Cost.FREE)
def put(run: Run, act: Action) -> Steps:
    item, where = as_item(act.thing, "put anywhere"), act.other
    kind, was_carried = item.kind, is_carried(item)
    if isinstance(where, Receptacle) and item.holder == where.id:
        raise AlreadySo("{Item} [is] there already.", item=item)
    if not (yield from pick_up(run, act, item)):
        return
    item = at_hand(act.actor, item, kind)
    if is_ours(where) or (is_stranger(where) and not is_ruled_on(act)):
        yield Action("wear", act.actor, item) if where is act.actor else act._replace(verb="give", thing=item)
    elif isinstance(where, Doorway | Receptacle) and where.latch and kind in where.spec.key and not _is_ajar(where):
        yield act.as_("unlock", where, item)
    elif isinstance(where, Receptacle) and where.is_container:
        yield from _put_in(run, act, item, where)
    elif isinstance(where, Item) and {"pack", "pouch"} & {*where.spec.properties}:
        if was_carried or item.use:
            yield act.as_("stow", item)
    elif isinstance(where, Item) and where.spec.refills:
        yield act.as_("fill", where)
    elif isinstance(where, Fixture) and item.is_coin and "bank" in run.room.spec.offers:
        yield Action("deposit", act.actor, text=f"{act.number or item.count} {kind}")
    elif where and where.name in ("floor", "ground") and not is_ruled_on(act):
        yield act._replace(verb="drop", thing=item, other=None)
    else:
        raise Unruled("Putting {item} there would do no good. You could drop it.", item=item)


@action("give", cost=Cost.FREE)
def give(run: Run, act: Action) -> Steps:
    item, taker = as_item(act.thing, "give"), act.other
    if is_ours(taker) and taker.in_party:
        yield from _give_within_the_party(run, act, item, taker)
    else:
        yield from _give_away(run, act, carried(item, "give"))


def _give_within_the_party(run: Run, act: Action, item: Item, taker: Creature) -> Steps:
    kind = item.kind
    if not (yield from pick_up(run, act, item)):
        return
    item = at_hand(act.actor, item, kind)
    if item.spec.drink and not taker.standing:
        yield Action("drink", act.actor, item, taker)
        return
    if item.holder == taker.id:
        raise Refusal("{Who} already [has] {item}.", who=taker, item=item)
    item = put_out_of_use(act.actor, portion(item, act.number), aloud=True)
    act.report("{Owner} give[s] {item} to {taker}.", owner=item.bearer, item=item, taker=taker)
    _pass(act, item, taker)
    if not taker.is_hero and not act.is_implicit:
        try_on(taker, kind)
    yield Spend(1, steady=True)


def _give_away(run: Run, act: Action, item: Item) -> Steps:
    taker = act.other
    if not is_stranger(taker) or taker.dead or taker.disguised:
        raise Unruled("{Taker} can't take anything.", taker=taker)
    if "beast" in taker.spec.tags and "food" in item.spec.properties:
        distract(act.actor, taker, item)
        yield Spend(1, steady=True)
    elif taker.wary and (item.is_coin or (taker.speaks and is_fit_for_a_bribe(item))):
        yield Action("bribe", act.actor, taker, item, number=act.number)
    elif taker.speaks and "edible" in piece_of(item, act.actor).traits and is_fit_for_a_bribe(item):
        gift = items.split(item)
        run.tell("{Taker} accept[s] {item}, and make[s] short work of it.", taker=taker, item=gift)
        items.use_up(gift)
        yield Spend(1, steady=True)
    elif item.is_coin and taker.speaks:
        raise Refusal("{Taker} will not take your money.", taker=taker)
    else:
        raise (Refusal if taker.speaks else Unruled)(
            "{Taker} [has] no use for {item}.", taker=taker, item=portion(item, act.number)
        )


def _would_only_tell_of_it(run: Run, act: Action, viewer: Creature) -> bool:
    """A clue to where a thing may be found is no answer to being shown it."""
    answer = best_answer(run, act._replace(verb="ask", text=act.thing.name), viewer) if act.thing else None
    clue = answer.entry.value_of("clue") if answer and viewer.able and not viewer.wary else ""
    return bool(clue) and clue in run.progress.clues


@action("show", cost=Cost.FREE)
def show(run: Run, act: Action) -> Steps:
    if is_stranger(act.other) and act.thing and _would_only_tell_of_it(run, act, act.other):
        run.tell("{Other} look[s] {thing} over, and nod[s].", other=act.other, thing=act.thing)
    elif is_stranger(act.other) and act.thing:
        yield Action("ask", act.actor, act.other, text=act.thing.name)
    else:
        run.tell("{Other} make[s] nothing of {thing}.", "stock", other=act.other, thing=act.thing)


@action("shroud", "plug", cost=Cost.FREE)
def cover(run: Run, act: Action) -> Steps:
    """To cover a surface with something is to put that on it."""
    if not (isinstance(act.thing, Receptacle) and act.thing.spec.surface and isinstance(act.other, Item)):
        raise Unanswered
    yield act.as_("put", act.other, act.thing)
