"""Going through exits: walking, sneaking, climbing, swimming, leaping and fleeing."""

from collections.abc import Iterable

from rushlight.actions.handler import Cost, Part, Spend, Steps, action, first
from rushlight.actions.striking import monster_strikes
from rushlight.actions.traps import handle
from rushlight.content.values import CLOSE
from rushlight.content.ways import DIRECTIONS
from rushlight.english.text import listing, with_article, words
from rushlight.rules import coins, monsters
from rushlight.rules.attack import distance, speed
from rushlight.rules.checks import Stance, check, roll_off, stance, taken_number, throw_dice
from rushlight.rules.dying import hurt
from rushlight.rules.reaction import as_one, notice
from rushlight.rules.travel import crossing_stance, relocate, slip_past
from rushlight.script.triggers import happen
from rushlight.world.action import THOROUGHLY, Action, care_in
from rushlight.world.creatures import Character, Monster
from rushlight.world.events import Refusal
from rushlight.world.facts import holds, wording
from rushlight.world.perception import known_exits
from rushlight.world.places import Backdrop, Doorway
from rushlight.world.run import Run
from rushlight.world.things import Thing

STAIRS = ("stairs", "stair", "steps")
CROSSINGS = {"climb": "{Actor} make[s] the climb", "swim": "{Actor} swim[s] it", "leap": "{Actor} clear[s] it"}
SLIPS = {
    "climb": "{Actor} lose[s] {its} grip and fall[s], for {damage} damage, and get[s] no further.",
    "swim": "{Actor} go[es] under, and struggle[s] back with {damage} damage.",
    "leap": "{Actor} land[s] short, and scramble[s] back with {damage} damage.",
}


def no_way(run: Run, thing: Thing | None) -> Refusal:
    exits = listing([doorway.way.name for doorway in known_exits(run.room)], "or")
    advice = f" You can go {exits}." if exits else ""
    if isinstance(thing, Backdrop) and thing.name in DIRECTIONS:
        return Refusal("There is no way {way}.{advice}", way=thing.name, advice=advice)
    if thing:
        return Refusal("You can't get anywhere by {thing}.{advice}", thing=thing, advice=advice)
    return Refusal("Which way?{advice}", advice=advice)


def _last_words(names: Iterable[str]) -> set[str]:
    return {word for name in names for word in words(name)[-1:]}


def way_through(run: Run, thing: Thing | None) -> Doorway:
    """The exit that a thing is, or shares a name with: a feature called `stair` may be the way down."""
    if isinstance(thing, Doorway):
        return thing
    named, alike = _last_words(thing.names if thing else ()), []
    for doorway in known_exits(run.room):
        stairs = STAIRS if doorway.way.heading in ("up", "down") else ()
        if named & _last_words((doorway.name, *doorway.spec.aliases, *stairs)):
            alike.append(doorway)
    return _only(run, alike, thing)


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


def _cross(run: Run, act: Action, doorway: Doorway) -> Part:
    """Whether the party gets over a climb, a swim or a leap."""
    obstacle, leader = doorway.obstacle, act.actor
    if flyer := next((member for member in run.standing if member.is_("flying")), None):
        run.tell("{Flyer} fl[y|ies] across" + (", and ferr[y|ies] the rest." if run.party[1:] else "."), flyer=flyer)
        return True
    stand, taken = crossing_stance(leader, obstacle), taken_number(leader, act.manner, "means a fall")
    target = run.rules.target(getattr(doorway.spec, obstacle))
    if taken and taken + stand.modifier < target:
        raise Refusal("Care alone won't do for this {obstacle}. Chance it, or send someone abler.", obstacle=obstacle)
    if check("obstacles", obstacle, stand, target, taken).won:
        run.tell(CROSSINGS[obstacle] + (", and the rest follow." if run.party[1:] else "."), actor=leader)
        return True
    damage = throw_dice("damage", "damage", leader, doorway.spec.fall or run.rules.numbers.fall_damage)
    run.tell(SLIPS[obstacle], "bad", actor=leader, damage=damage)
    hurt(leader, damage, "drowning" if obstacle == "swim" else "a fall")
    run.tip("take-10")
    run.fight.acted = run.fight.on
    yield Spend(1, steady=True)
    return False


def flee_stances(runner: Character, foes: list[Monster]) -> tuple[Stance, Stance]:
    quickest = max(foes, key=lambda foe: foe.bonus("dex"))
    ours = stance(runner, "dex", "flee").plus(quickest.spec.name, quickest.spec.against.get("flee", 0))
    return ours, stance(quickest, "dex")


def _break_away(run: Run, runner: Character, doorway: Doorway) -> list[Monster]:
    """The party gets away either way; losing the roll-off gives parting attacks. Returns who gives chase."""
    foes = [foe for foe in run.foes if foe.able]
    screened = run.illusion == (run.room_id, doorway.way.name)
    if not foes or screened:
        run.tell("You run for it.")
        return []
    ours, theirs = flee_stances(runner, foes)
    got_clear = roll_off("flee", "flee", ours, "chase", theirs)
    run.tell("You run for it, and get clear." if got_clear else "You run for it, a moment too late.")
    onward = doorway.way.name != run.came_by  # the way on lies past them all
    for foe in [] if got_clear else foes:
        near = [member for member in run.standing if onward or distance(member, foe) <= CLOSE]
        if near and foe.spec.attacks:
            monster_strikes(foe, foe.spec.attacks[0], near[0])
    coins.lose_loose_coins(run)
    slowest = min(map(speed, run.standing), default=0)
    return [
        foe for foe in foes if not got_clear and foe.is_foe and "pursues" in foe.spec.tags and speed(foe) >= slowest
    ]


def _see_to_the_dying(run: Run) -> Part:
    """Nobody is dragged off while they bleed. Returns whether they all pulled through."""
    if not (patients := [member for member in run.members if member.dying]):
        return True
    run.tell("(first seeing to {who})", "aside", who=listing([patient.noun.text for patient in patients]))
    while any(patient.dying for patient in patients) and not run.outcome:
        yield Spend(2, steady=True)  # the hero lends a hand in any steady span longer than a round
    return not run.outcome and not any(patient.dead for patient in patients)


def _get_to_the_far_side(run: Run, act: Action, doorway: Doorway) -> Part:
    """Whether the party gets past all that stands in the way: the dying, a door, a lurker, a trap, a climb."""
    if doorway.spec.if_ and not holds(run, doorway.spec.if_):
        raise Refusal("{why}", why=doorway.spec.blocked or "You can't go that way yet.")
    if act.actor.conditions and act.actor.is_("immobile"):
        raise Refusal("{Actor} can't move.", actor=act.actor)
    if not run.fight.on and not (yield from _see_to_the_dying(run)):
        return False
    if not doorway.is_open:
        going_on = yield from first(run, "opening", act.as_("open", doorway))
        if not going_on or not doorway.is_open:
            return False
    if run.room.creatures and doorway.way.name != run.came_by and unmask(run):
        return False
    if doorway.snare and not doorway.snare.state and not (yield from handle(doorway, act)):
        return False
    return not doorway.obstacle or (yield from _cross(run, act, doorway))


def _depart(run: Run, act: Action, doorway: Doorway) -> Steps:
    spec, room = doorway.spec, run.room
    pursuers = _break_away(run, act.actor, doorway) if run.fight.on else []
    if room.creatures and not run.fight.on:
        slip_past(run, doorway)
    happen(run, "leave", room)
    if run.outcome or run.room is not room:
        return
    if spec.say:
        run.say(wording(run, spec.say))
    doorway.found, doorway.walked, doorway.balked = True, True, False
    care_is_spent = doorway.obstacle and "sneak" not in act.manner  # `climb carefully` is about the climb
    relocate(run, doorway.beyond, doorway.way.back, () if care_is_spent else act.manner)
    if pursuers and not doorway.obstacle:
        run.tell("{Who} give[s] chase.", "bad", who=as_one(pursuers))
        for pursuer in pursuers:
            monsters.send(pursuer, run.room)
    yield Spend(run.rules.numbers.exit_time if spec.time is None else spec.time, steady=True)


@action("go", cost=Cost.FREE)
def go(run: Run, act: Action) -> Steps:
    way = act.thing
    if isinstance(way, Backdrop) and way.name in ("out", "in"):
        yield act.as_("leave" if way.name == "out" else "enter")
    elif not isinstance(way, Doorway):
        yield act._replace(thing=way_through(run, way))
    elif (yield from _get_to_the_far_side(run, act, way)):
        yield from _depart(run, act, way)


def way_back(run: Run) -> Doorway:
    if run.came_by:
        return run.room.doorways[run.came_by]
    raise Refusal("There is no way back that you know of. Name the way that you want.")


@action("back", cost=Cost.FREE)
def back(run: Run, act: Action) -> Steps:
    yield act.as_("go", way_back(run))


@action("flee", cost=Cost.FREE)
def flee(run: Run, act: Action) -> Steps:
    if act.thing is None and not run.fight.on and run.room.key[1] == run.adventure.start:
        yield act.as_("leave")
    elif act.thing or run.came_by:
        yield act.as_("go", act.thing or way_back(run))
    else:
        yield act.as_("go", next((doorway for doorway in known_exits(run.room) if doorway.is_open), None))


def _only(run: Run, doorways: list[Doorway], thing: Thing | None = None) -> Doorway:
    if len(doorways) != 1:
        raise no_way(run, thing)
    return doorways[0]


@action("forwards", cost=Cost.FREE)
def forwards(run: Run, act: Action) -> Steps:
    yield act.as_("go", _only(run, [it for it in known_exits(run.room) if it.way.name != run.came_by]))


@action("enter", cost=Cost.FREE)
def enter(run: Run, act: Action) -> Steps:
    if act.thing is None:
        inward = [doorway for doorway in known_exits(run.room) if doorway.way.name == "in"]
        yield act.as_("go", inward[0]) if inward else act.as_("forwards")
    else:
        yield act.as_("go", way_through(run, act.thing))


@action("climb", "descend", "swim", "jump", cost=Cost.FREE)
def clamber(run: Run, act: Action) -> Steps:
    """These choose the exit that suits them. Any check comes with going through it."""
    exits = known_exits(run.room)
    obstacle = {"descend": "climb", "jump": "leap"}.get(act.verb, act.verb)
    suited = [it for it in exits if it.obstacle == obstacle and (act.verb != "descend" or it.way.heading != "up")]
    headings = {"climb": ("up", "down"), "descend": ("down",)}.get(act.verb, ())
    suited = suited or [it for heading in headings for it in exits if it.way.heading == heading][:1]
    if isinstance(act.thing, Doorway) or (isinstance(act.thing, Backdrop) and act.thing.name in DIRECTIONS):
        yield act._replace(verb="go")
    elif suited:
        yield act._replace(verb="go", thing=_only(run, suited))
    else:
        raise Refusal("There is nothing here to {verb} that would get you anywhere.", verb=obstacle)


@action("fly", cost=Cost.FREE)
def fly(run: Run, act: Action) -> Steps:
    if not any(member.is_("flying") for member in run.standing):
        run.tell("You would need a spell for that.")
        return
    yield act.as_("go", act.thing)


@action("sneak", cost=Cost.FREE)
def sneak(run: Run, act: Action) -> Steps:
    if run.fight.on:
        raise Refusal("They have seen you. It is too late to sneak, but you could flee.")
    if THOROUGHLY in act.manner:
        raise Refusal("You can't take 20 where failing would give you away. Take 10, or roll.")
    quietly = ("sneak", *care_in(act.manner))
    if isinstance(act.thing, Doorway | Backdrop):
        yield Action("go", act.actor, act.thing, manner=quietly)
    elif act.thing is None and not any(monster.wary and monster.met for monster in run.room.monsters):
        raise no_way(run, None)
    else:
        onward = [it for it in known_exits(run.room) if it.way.name != run.came_by]
        yield Action("go", act.actor, _only(run, onward), manner=quietly)


@action("hide")
def hide(run: Run, act: Action) -> None:
    """In a fight this takes cover. Outside one, whatever wanders in must first spot the party."""
    cover = run.room.spec.cover
    if not run.fight.on:
        run.hiding = True
        run.tell("You keep to the shadows. Anything that comes in will have to spot you.")
    elif not cover or act.actor.covered:
        raise Refusal("{Actor} [is] already in cover." if cover else "There is no cover here.", actor=act.actor)
    else:
        act.actor.covered = True
        run.tell("{Actor} duck[s] behind {cover}.", actor=act.actor, cover=cover)


@action("follow", cost=Cost.FREE)
def follow(run: Run, act: Action) -> Steps:
    if isinstance(act.thing, Character | Monster):
        raise Refusal("{Who} [is] right here.", who=act.thing)
    yield act.as_("go", way_through(run, act.thing))
