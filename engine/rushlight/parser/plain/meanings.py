"""The conditions that a pattern of the phrasebook may put on its meaning, and what the mood of a sentence allows."""

from collections.abc import Callable
from enum import IntEnum, auto

from rushlight.actions.dungeon.searching import plainly_found
from rushlight.actions.magic.preparing import opens_with_a_spell
from rushlight.actions.people.talking import listener_here
from rushlight.actions.rulings.cases import alters, case_for, is_ruled_on
from rushlight.content.effects import is_only_words
from rushlight.content.rulings import IMPROVISE
from rushlight.content.verbs import Trait
from rushlight.referee.supposing import Prospect, prospect_of
from rushlight.rules.intent import answers_to, threats
from rushlight.rules.knowledge import door_worked_by, found_by, has_telltales, trap_at
from rushlight.rules.landmarks import exit_meant
from rushlight.rules.pieces import piece_of
from rushlight.rules.routes import route
from rushlight.script.triggers import find_answer
from rushlight.world.action import Action
from rushlight.world.creatures import Creature, is_ours, is_stranger
from rushlight.world.items import Item
from rushlight.world.perception import known_monsters
from rushlight.world.places import Backdrop, Doorway, Fixture, Place
from rushlight.world.run import Run
from rushlight.world.sight import can_see

# These can be told before any reading is tried.
OF_THE_SCENE: dict[str, Callable[[Run], object]] = {
    "fighting": lambda run: run.fight.on,
    "a swing is coming": lambda run: any("step back" in answers_to(it.ploy) for it in threats(run)),
    "listener": listener_here,
    "dark": lambda run: not can_see(run.hero),
    "alone": lambda run: not listener_here(run),
    "company": lambda run: run.party[1:],
    "watched": lambda run: any(it.wary for it in known_monsters(run)),
}
CONDITIONS: dict[str, Callable[[Action], object]] = {
    "looking": lambda act: act.has(Trait.HANDS_OFF) and act.has(Trait.NEVER_REFUSED),
    "giving": lambda act: act.has(Trait.GIVES) or act.has(Trait.PAYS),
    "paying": lambda act: isinstance(act.thing, Item) and act.thing.is_coin,
    "named": lambda act: True,
    "a friend": lambda act: True,
    "an order": lambda act: True,
    "a condition": lambda act: True,
    "way to a place": lambda act: isinstance(act.thing, Doorway),
    "for sale": lambda act: prospect_of(act.actor.run, act) is Prospect.TAKEN_UP,
    "at arm's length": lambda act: act.other and CONDITIONS["telling"](act) and holds("other long or weapon", act),
    "weapon in hand": lambda act: is_stranger(act.thing),
    "scripted": lambda act: find_answer(act.actor.run, act),
    "telling": lambda act: (
        trap_at(act.actor.run, act.thing) or plainly_found(act.actor.run, act) or door_worked_by(act.actor.run, act)
    ),
    "possible": lambda act: prospect_of(act.actor.run, act) is not Prospect.REFUSED,
    "dying": lambda act: is_ours(act.thing) and act.thing.dying,
    "lying": lambda act: isinstance(act.thing, Item) and act.thing.holder not in act.actor.run.party,
    "spiked": lambda act: isinstance(act.thing, Doorway) and act.thing.latch and act.thing.latch.spiked,
    "readable": lambda act: isinstance(act.thing, Fixture) and act.thing.spec.read and not act.thing.spec.on,
    "written": lambda act: isinstance(act.thing, Fixture) and act.thing.spec.read,
    "leading": exit_meant,
    "landmark": lambda act: (
        exit_meant(act) and not (isinstance(act.thing, Item) or is_ruled_on(act._replace(verb="take")))
    ),
    "travelling": lambda act: act.has(Trait.TRAVELS) or act.verb in ("back", "go to", "leave", "climb", "descend"),
    "passable": lambda act: isinstance(act.thing, Doorway) and act.thing.is_open and not act.actor.run.fight.on,
    "room": lambda act: isinstance(act.thing, Place),
    "within reach": lambda act: isinstance(act.thing, Place) and route(act.actor.run, lambda room: room is act.thing),
    "lidded": lambda act: getattr(act.thing, "latch", None),
    "shut": lambda act: not getattr(act.thing, "is_open", True),
    "aside": lambda act: (
        act.verb
        in ("inventory", "spells", "sheet", "time", "party", "slots", "exits", "map", "journal", "odds", "rules")
        or (act.verb == "examine" and is_ours(act.thing) and not act.thing.is_hero)
    ),
    "using": is_ruled_on,
    "spells": opens_with_a_spell,
}


def holds(condition: str, act: Action) -> bool:
    if condition in OF_THE_SCENE:
        return True
    if condition in CONDITIONS:
        return bool(CONDITIONS[condition](act))
    is_of_other = condition.startswith("other ")
    thing, alias = (act.thing, act.other)[is_of_other], (act.called or ("", ""))[is_of_other]
    return thing is not None and piece_of(thing, act.actor, alias).meets((condition.removeprefix("other "),))


class Standing(IntEnum):
    """How a reading would fare."""

    NOTHING = auto()  # a stock reply
    NO = auto()  # an honest no
    NEEDLESS = auto()  # it is so already
    SLIGHT = auto()  # a ruling that is only a word, or a closer look
    ANSWERED = auto()


def _is_amiss(act: Action) -> bool:
    """Whether its rule would take it up, though it is plainly about something else."""
    match act.verb:
        case "attack":
            return act.thing is act.actor
        case "journey" if act.text:
            return not act.actor.run.home
        case "draw out":
            return not act.actor.run.at_home
        case "sneak" if isinstance(act.thing, Backdrop) and act.thing.name == "up":  # as in `creep up and stab him`
            return True
        case "sneak" | "go":
            return isinstance(act.thing, Item) and not exit_meant(act)
        case "search":
            return is_stranger(act.thing) and not (act.thing.dead or act.thing.beaten or act.thing.disguised)
        case "close":
            return is_stranger(act.other)
        case "stabilize":
            return not isinstance(act.thing, Creature | None)
        case "wield":
            spec = act.thing.spec if isinstance(act.thing, Item) else None
            return spec is not None and not (spec.damage or spec.burns or spec.ac_bonus or spec.spell)
    return False


def standing(act: Action) -> Standing:
    run = act.actor.run
    if (
        act.has(Trait.ASIDE)
        or act.has(Trait.GLANCE)
        or act.has(Trait.AT_ONCE)
        or not run.hero.able
        or run.outcome
        or find_answer(run, act)
    ):
        return Standing.ANSWERED
    if has_telltales(run) and found_by(run, act):
        return Standing.ANSWERED
    case = case_for(act)
    if _is_amiss(act):
        return Standing.NOTHING
    prospect = prospect_of(run, act)
    if prospect is Prospect.NEEDLESS:
        return Standing.NEEDLESS
    if prospect is Prospect.UNANSWERED:
        if act.has(Trait.GESTURE) and not case:
            return Standing.SLIGHT
        return Standing.NO if case and case.is_a_no else Standing.NOTHING
    if (
        case is None
        or case.is_a_no
        or act.verb in ("take", "drop")
        or (act.verb in ("go", "climb") and exit_meant(act))
    ):
        return Standing.ANSWERED
    if act.other and not case.has_a_part_for(act.other) and not case.victim:
        return Standing.NOTHING
    if act.verb == "go" and case.row.success.then in ("avoid", "approach"):  # another of its nouns may lead somewhere
        return Standing.NO
    return Standing.SLIGHT if case.is_slight else Standing.ANSWERED


def is_weighty(act: Action) -> bool:
    """Whether it might attack, flee, or spend or use up anything, and so is never done on a doubt."""
    is_a_scroll = isinstance(act.thing, Item) and bool(act.thing.spec.spell) and act.verb != "examine"
    if act.has(Trait.RISKY) or (act.has(Trait.SPENDS) and act.verb != IMPROVISE) or is_a_scroll:
        return True
    if act.has(Trait.ASIDE) or act.has(Trait.GLANCE) or act.verb in ("look in", "orders", "recall"):
        return False
    if act.actor.run.fight.on or any(is_stranger(it) for it in (act.thing, act.other)):
        return True
    if answer := find_answer(act.actor.run, act):
        return not is_only_words(answer.entry)
    case = case_for(act)
    return case is not None and bool(
        case.row.hostile
        or alters(case.row, "tool")
        or case.row.success.target not in ("", "taken")
        or (act.verb == IMPROVISE and case.row.success.then not in ("", "search"))
    )


def adds_nothing(act: Action, done: Action) -> bool:
    """Whether it only says again, or in vain, what an earlier part of its sentence has done."""
    run = act.actor.run
    if done.verb == "flee":  # to go out again would be to go back
        is_no_way = act.verb == "go" and isinstance(act.thing, Backdrop)  # as in `run! back north!`
        return not run.fight.on and (act.verb in ("leave", "flee") or is_no_way)
    if act.verb in ("help", "look"):
        return True
    if act.has(Trait.TRAVELS) and done.has(Trait.TRAVELS):
        return False
    if answer := find_answer(run, act):
        earlier = find_answer(run, done)
        return earlier is not None and earlier.entry.effects == answer.entry.effects
    if act.verb == "search" and done.verb not in ("open", "look in") and find_answer(run, done) is None:
        return True  # what was done has found it
    if act.verb in ("look in", "examine") and act.thing is done.thing and not isinstance(act.thing, Doorway):
        return done.verb in ("open", "look in", "examine") or find_answer(run, done) is not None
    return not act.has(Trait.TRAVELS) and standing(act) in (Standing.NOTHING, Standing.SLIGHT)
