"""What the party knows counts: a secret's sign, the acts that plainly find it, and what someone has told of it."""

from rushlight.content.dungeon import Telltale
from rushlight.english.text import words
from rushlight.rules.search import Secret, secrets_of
from rushlight.world.action import Action
from rushlight.world.perception import known_exits, present_fixtures, snares_near
from rushlight.world.places import Backdrop, Doorway, Fixture, Place, Snare
from rushlight.world.run import Run
from rushlight.world.things import Thing
from rushlight.world.wording import wording

FINDS_ANYTHING = ("search",)
DEALS_WITH_A_TRAP = ("disarm", "avoid", "prod", "plug", "spike")
FINDS_A_TRAP = ("examine", "cut", *DEALS_WITH_A_TRAP)
FINDS_A_DOOR = ("push",)
WORKS_A_DOOR = ("push", "pull", "open", "stand", "turn", "lift", "use")
FINDS_A_DOOR_TOLD_OF = ("push", "pull", "open", "knock", "touch", "examine", "go", "enter")


def signs_of(run: Run, secret: Telltale) -> list[Fixture]:
    """Those that are here to be seen."""
    return [it for it in present_fixtures(run) if it.key[2] in secret.sign] if secret.sign else []


def warning_sign(run: Run, doorway: Doorway) -> Fixture | None:
    """What shows that a trap, not yet found, lies through an exit."""
    snares = (it for it in (doorway.snare, doorway.beyond.snare) if it and not it.state)
    return next((sign for snare in snares for sign in signs_of(run, snare.spec)), None)


def trap_at(run: Run, thing: Thing | None) -> Snare | None:
    """The known trap that a thing is, has, or is the sign of."""
    known = ((snare, at) for snare, at in snares_near(run) if snare.state)
    return next((snare for snare, at in known if thing in (snare, at, *signs_of(run, snare.spec))), None)


def _is_the_place(run: Run, thing: Thing | None, secret: Secret) -> bool:
    """For a secret of the room's own, its wall or its floor will do."""
    if not isinstance(secret.where, Place):
        return thing is secret.where
    return thing is None or isinstance(thing, Backdrop) or (isinstance(thing, Fixture) and thing.is_scenery)


def _names_the_wall(thing: Thing | None, doorway: Doorway) -> bool:
    said = words(thing.name) if thing else ()
    return "wall" in said or "walls" in said or doorway.way.heading in said


def _is_found_by(run: Run, act: Action, secret: Secret) -> bool:
    what, spec = secret.what, secret.what.spec
    is_plain_act = any(run.adventure.verb(word, {}) == act.verb for word in spec.acts)
    if act.thing in signs_of(run, spec):
        always = FINDS_A_TRAP if isinstance(what, Snare) else FINDS_A_DOOR if isinstance(what, Doorway) else ()
        return is_plain_act or act.verb in (*FINDS_ANYTHING, *always)
    if not _is_the_place(run, act.thing, secret):
        return False
    if (what if isinstance(what, Doorway) else secret.where).id not in run.progress.told_of:
        return is_plain_act and not spec.sign
    opens_it = isinstance(what, Doorway) and act.verb in FINDS_A_DOOR_TOLD_OF and _names_the_wall(act.thing, what)
    return is_plain_act or opens_it or act.verb in FINDS_ANYTHING


def door_worked_by(run: Run, act: Action) -> Doorway | None:
    """The secret door, found and still shut, whose sign an action handles."""
    if act.verb not in WORKS_A_DOOR or not isinstance(act.thing, Fixture):
        return None
    shut = (it for it in known_exits(run.room) if it.spec.secret and not it.is_open)
    return next((it for it in shut if act.thing in signs_of(run, it.spec)), None)


def has_telltales(run: Run) -> bool:
    """A quick look, since every action asks."""
    return (run.room.has_telltales or bool(run.progress.told_of)) and run.applies("knowledge")


def _whole_of(run: Run, part: Backdrop) -> Fixture | None:
    """The hiding place whose description speaks of it, as of a loop of twine."""
    hiding = (it for it in present_fixtures(run) if it.spec.hides and not it.is_scenery)
    return next((it for it in hiding if part.name in words(wording(run, it.text))), None)


def found_by(run: Run, act: Action) -> list[Secret]:
    """The secrets that an action finds with no roll."""
    places: list[Thing]
    if isinstance(act.thing, Backdrop) and (whole := _whole_of(run, act.thing)):
        act = act._replace(thing=whole)
    if isinstance(act.thing, Fixture):  # it may be the sign of any
        places = [run.room, *present_fixtures(run), *known_exits(run.room)]
    elif isinstance(act.thing, Doorway):
        places = [act.thing]
    else:
        places = [run.room] if act.thing is None or isinstance(act.thing, Backdrop) else []
    secrets = {secret.what: secret for place in places for secret in secrets_of(run, place)}
    return [secret for secret in secrets.values() if _is_found_by(run, act, secret)]


def learn_of(run: Run, spot: Place | Fixture | Doorway) -> None:
    """Someone has told the party where to look. A trap needs no more finding."""
    if spot.snare and not spot.snare.state:
        spot.snare.state = "found"
    if spot.id not in run.progress.told_of:
        run.progress.told_of += (spot.id,)


def spot_called(run: Run, name: str, near: str = "") -> Place | Fixture | Doorway:
    key, part = run.adventure.spot(name, near)
    room = run.place(key)
    return room.fixtures.get(part) or room.doorways.get(part) or room
