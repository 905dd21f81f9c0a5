"""Taking, dropping, putting and giving."""

from rushlight.actions.handler import Cost, Part, Spend, Steps, action, first
from rushlight.actions.traps import handle
from rushlight.content.values import NEAR
from rushlight.english.text import the
from rushlight.rules import hands, items, slots
from rushlight.rules.monsters import group_of
from rushlight.rules.reaction import as_one, seen_taking
from rushlight.world.action import Action
from rushlight.world.creatures import Character, Monster
from rushlight.world.events import Refusal
from rushlight.world.places import Doorway, Fixture
from rushlight.world.run import Run
from rushlight.world.things import Item, Thing

TREASURE_WORTH_A_WORD = 2000


def as_item(thing: Thing | None, doing: str) -> Item:
    if isinstance(thing, Item):
        return thing
    raise Refusal("{Thing} [is] not something you can {doing}.", thing=thing, doing=doing)


def is_carried(item: Item) -> bool:
    return item.holder in item.run.party


def carried(thing: Thing | None, doing: str) -> Item:
    if not is_carried(item := as_item(thing, doing)):
        raise Refusal("You aren't carrying {item}.", item=item)
    return item


def portion(item: Item, number: int) -> Item:
    """As many of a stack as were asked for, or all of it."""
    if number > item.count:
        raise Refusal("There is only {label}." if item.count == 1 else "There are only {label}.", label=item.label)
    return items.split(item, number or item.count)


def pick_up(run: Run, act: Action, item: Item) -> Part:
    """Take one from the floor, if that is where it is. Afterwards `at_hand` finds it."""
    if is_carried(item):
        return True
    kind = item.kind
    going_on = yield from first(run, "taking", act.as_("take", item)._replace(number=1))
    return going_on and any(it.kind == kind for member in run.members for it in member.contents)


def at_hand(actor: Character, item: Item, kind: str) -> Item:
    """The item as the party now carries it, since taking it may have joined it to a stack."""
    if item.count and is_carried(item):
        return item
    return next(it for member in (actor, *actor.run.members) for it in reversed(member.contents) if it.kind == kind)


def borrow(actor: Character, item: Item) -> Item:
    """One of a stack, passed over if a companion has it."""
    item = items.split(item)
    if item.holder != actor.id:
        actor.run.tell("({Owner} pass[es] {item} to {actor}.)", "aside", owner=item.owner, item=item, actor=actor)
        item = items.split(items.move(item, actor))
    return item


def _pass(item: Item, taker: Character) -> None:
    if slots.shortfall(taker, item.spec, item.count):
        raise items.no_room(taker, item, item.count)
    if item.burns_until:
        hands.free_a_hand(taker, item)
        hands.hold(item, taker)
    else:
        items.pack(item, taker)


def try_on(member: Character, kind: str) -> None:
    """Arms and armor go straight into use if nothing is in their place, and a companion changes into better armor."""
    run = member.run
    item = next((it for it in member.contents if it.kind == kind and not it.use), None)
    if not item or any(it.kind == kind for it in member.in_use):
        return
    spec, worn = item.spec, hands.is_wearable(item.spec)
    changes = not member.is_hero and not run.fight.on and spec.ac and hands.ac_in(member, spec) > hands.ac_in(member)
    if hands.put_to_use(item, member) or (changes and hands.wear(item, member)):
        template = "({Actor} put[s] on {item}.)" if worn else "({Actor} read[y|ies] {item}.)"
        run.tell(template, "aside", actor=member, item=the(item.name))
    elif spec.ac or spec.ac_bonus or spec.damage:
        order = f"{'' if member.is_hero else f'{member.name.lower()}, '}{'wear' if worn else 'wield'} {item.name}"
        run.tell("(To use it, type: {order})", "aside", order=order)


@action("take", cost=Cost.FREE)
def take(run: Run, act: Action) -> Steps:
    actor, thing = act.actor, act.thing
    if isinstance(thing, Doorway) and not thing.latch:
        yield act.as_("go", thing)
        return
    if isinstance(thing, Monster) and thing.dead:
        raise Refusal("What {who} carried is on the floor. Try: take all", who=thing)
    if isinstance(thing, Fixture) and thing.items and thing.is_open:
        raise Refusal("{Thing} stay[s] where it is, but you can take what it holds.", thing=thing)
    item = as_item(thing, "carry off")
    if item.holder == actor.id:
        if item.kind not in run.handed:
            raise Refusal("{Actor} already [has] {item}.", actor=actor, item=item)
        run.tell("{Actor} already [has] {item}.", actor=actor, item=item)  # `search vat. take key. east` goes on
        return
    owner = item.owner
    if isinstance(owner, Fixture) and not (yield from handle(owner, act)):
        return
    item = portion(item, act.number)
    if isinstance(owner, Character):
        if slots.shortfall(actor, item.spec, item.count):
            template = "{Owner} [has] {item}, which will do: {actor} would need another slot free to carry it."
            raise Refusal(template, owner=owner, item=item, actor=actor)
        run.tell("{Actor} take[s] {item} from {owner}.", actor=actor, item=item, owner=owner)
        _pass(item, actor)
    else:
        _gather(run, actor, item)
        if run.room.creatures:
            seen_taking(run)
    yield Spend(1, steady=True)


def _gather(run: Run, actor: Character, item: Item) -> None:
    if item.burns_until:
        bearer = actor if hands.free_hands(actor) else hands.torchbearer(actor, item) or actor
        run.tell("{Who} take[s] {item}.", who=bearer, item=item)
        _pass(item, bearer)
        return
    noun, spec, wanted = item.noun, item.spec, item.count
    if item.fresh and spec.value * wanted >= TREASURE_WORTH_A_WORD:
        run.cue("remark", "treasure")
    taken, left = items.share_out(item, actor)
    if not taken:
        run.tip("slots")
        raise items.no_room(actor, item)
    for bearer, number in taken:
        part = noun if number == wanted else f"{number} of {noun.text}"
        run.tell("{Who} take[s] {item}." if bearer is actor else "{Who} carr[y|ies] {item}.", who=bearer, item=part)
    if left:
        items.restack(item)
        run.tell("There are no slots left for the other {left}.", left=left)
        run.tip("slots")


@action("drop")
def drop(run: Run, act: Action) -> None:
    item = portion(carried(act.thing, "drop"), act.number)
    template = "{Who} drop[s] {item}, which burns on." if item.burns_until else "{Who} drop[s] {item}."
    if "caltrops" in item.spec.properties:
        template, item.spent = "{Who} scatter[s] {item}.", True
    run.tell(template, who=item.owner, item=item)
    items.move(item, run.room)


@action("put", cost=Cost.FREE)
def put(run: Run, act: Action) -> Steps:
    item, where = as_item(act.thing, "put anywhere"), act.other
    kind = item.kind
    if not (yield from pick_up(run, act, item)):
        return
    item = at_hand(act.actor, item, kind)
    if isinstance(where, Character | Monster):
        yield Action("wear", act.actor, item) if where is act.actor else act._replace(verb="give", thing=item)
    elif isinstance(where, Item) and {"pack", "pouch"} & {*where.spec.properties}:
        yield act.as_("stow", item)
    elif isinstance(where, Item) and where.spec.refills:
        yield act.as_("fill", where)
    elif isinstance(where, Doorway | Fixture) and where.latch and kind in where.spec.key:
        yield act.as_("unlock", where, item)
    elif isinstance(where, Fixture) and where.is_container:
        if where.is_open or ((yield from first(run, "opening", act.as_("open", where))) and where.is_open):
            item = portion(item, act.number)
            run.tell("{Actor} put[s] {item} in {where}.", actor=act.actor, item=item, where=where)
            items.move(item, where)
            yield Spend(1, steady=True)
    elif isinstance(where, Fixture) and item.is_coin and "bank" in run.room.spec.offers:
        yield Action("deposit", act.actor, text=f"{act.number or item.count} {kind}")
    elif where and where.name in ("floor", "ground"):
        yield act._replace(verb="drop", thing=item, other=None)
    else:
        raise Refusal("Putting {item} there would do no good. You could drop it.", item=item)


def distract(run: Run, beast: Monster, food: Item) -> None:
    """Beasts would rather eat than fight."""
    pack = group_of(beast)
    run.tell("{Who} fall[s] on the food, and forget[s] you.", "good", who=as_one(pack))
    items.use_up(food)
    for one in pack:
        one.alert, one.aware, one.distance = "distracted", False, NEAR
        one.attitude, one.overcome = "friendly" if one.attitude == "friendly" else "neutral", "swayed"
    run.cue("swayed", beast)


@action("give", cost=Cost.FREE)
def give(run: Run, act: Action) -> Steps:
    item, taker = as_item(act.thing, "give"), act.other
    if isinstance(taker, Character) and taker.id in run.party and not is_carried(item):
        kind = item.kind
        if not (yield from pick_up(run, act, item)):
            return
        item = at_hand(act.actor, item, kind)
    item = carried(item, "give")
    if isinstance(taker, Character) and taker.id in run.party:
        if item.spec.drink and not taker.standing:
            yield Action("drink", act.actor, item, taker)
            return
        if item.holder == taker.id:
            raise Refusal("{Who} already [has] {item}.", who=taker, item=item)
        item = portion(item, act.number)
        if item.use == "worn":
            run.tell("({Owner} take[s] off {item}.)", "aside", owner=item.owner, item=item)
        run.tell("{Owner} give[s] {item} to {taker}.", owner=item.owner, item=item, taker=taker)
        kind = item.kind
        _pass(item, taker)
        if not taker.is_hero:
            try_on(taker, kind)
    elif not isinstance(taker, Monster) or taker.dead or taker.disguised:
        raise Refusal("{Taker} can't take anything.", taker=taker)
    elif "beast" in taker.spec.tags and "food" in item.spec.properties:
        distract(run, taker, item)
    elif item.is_coin and taker.wary:
        yield Action("bribe", act.actor, taker, item, number=act.number)
        return
    else:
        raise Refusal("{Taker} [has] no use for {item}.", taker=taker, item=portion(item, act.number))
    yield Spend(1, steady=True)


@action("show", cost=Cost.FREE)
def show(run: Run, act: Action) -> Steps:
    if isinstance(act.other, Monster) and act.thing:
        yield Action("ask", act.actor, act.other, text=act.thing.name)
    else:
        run.tell("{Other} make[s] nothing of {thing}.", other=act.other, thing=act.thing)
