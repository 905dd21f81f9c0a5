"""The effects that change the dungeon and the story: flags, doors, items, light, time and endings."""

from rushlight.content.effects import Text
from rushlight.english.text import COIN_VALUES, listing
from rushlight.rules import coins, items, light, reaction
from rushlight.rules.experience import award
from rushlight.rules.items import hand_over
from rushlight.rules.monsters import stock
from rushlight.rules.travel import relocate
from rushlight.script.running import Scope, effect
from rushlight.world.creatures import is_ours
from rushlight.world.cues import TheEnd, TimeTaken
from rushlight.world.events import Gain, Noun
from rushlight.world.facts import items_of_kind, party_coins, wording
from rushlight.world.places import Flag, Latch, Site
from rushlight.world.sight import flames_here
from rushlight.world.things import Holder
from rushlight.world.timers import GlowFades, ScriptedTimer


@effect("say")
def _say(scope: Scope, text: Text) -> None:
    scope.run.say(wording(scope.run, text, scope.site))


@effect("clue")
def _clue(scope: Scope, text: str) -> None:
    site = scope.run.get(Site, scope.site)
    if text not in site.clues:
        site.clues += (text,)
        scope.run.events.append(Gain(clue=True))


@effect("set")
def _set(scope: Scope, names: tuple[str, ...]) -> None:
    for name in names:
        scope.run.get(Flag, scope.site, name).value = 1


@effect("clear")
def _clear(scope: Scope, names: tuple[str, ...]) -> None:
    for name in names:
        scope.run.get(Flag, scope.site, name).value = 0


@effect("add")
def _add(scope: Scope, amounts: dict[str, int]) -> None:
    for name, amount in amounts.items():
        scope.run.get(Flag, scope.site, name).value += amount


def _latches(scope: Scope, names: tuple[str, ...]) -> list[Latch]:
    run = scope.run
    return [run.get(Latch, run.site, run.adventure.door(name, scope.room).key) for name in names]


@effect("open")
def _open(scope: Scope, names: tuple[str, ...]) -> None:
    for latch in _latches(scope, names):
        latch.changed, latch.spiked = "open", False


@effect("close")
def _close(scope: Scope, names: tuple[str, ...]) -> None:
    for latch in _latches(scope, names):
        if latch.door.spec.barred or latch.state == "open":
            latch.changed = "barred" if latch.door.spec.barred else "shut"


@effect("unlock")
def _unlock(scope: Scope, names: tuple[str, ...]) -> None:
    for latch in _latches(scope, names):
        if latch.state != "open":
            latch.changed = "shut"


@effect("lock")
def _lock(scope: Scope, names: tuple[str, ...]) -> None:
    for latch in _latches(scope, names):
        latch.changed = "locked" if latch.door.spec.key or latch.door.spec.pick else "barred"


@effect("reveal")
def _reveal(scope: Scope, names: tuple[str, ...]) -> None:
    run = scope.run
    for name in names:
        key, secret = run.adventure.secret(name, scope.room)
        room = run.place(key)
        if secret in room.doorways and room.doorways[secret].way.concealed:
            room.doorways[secret].found = True
        else:
            room.fixtures[secret].revealed = True


@effect("give")
def _give(scope: Scope, lots: tuple[str, ...]) -> None:
    run = scope.run
    member = scope.actor if is_ours(scope.actor) and scope.actor.standing else run.hero
    for kind, number in items.roll_lots(run, lots, scope.site, run.dice):
        hand_over(member, items.lay_out(run, kind, number, scope.site, found=True))


@effect("place")
def _place(scope: Scope, lots: tuple[str, ...]) -> None:
    items.furnish(scope.run.room, lots, scope.site, scope.run.dice)


@effect("remove")
def _remove(scope: Scope, lots: tuple[str, ...]) -> None:
    run = scope.run
    holders: list[Holder] = [*run.members, run.room, *run.room.fixtures.values()]
    for kind, number in items.roll_lots(run, lots, scope.site, run.dice):
        if kind in COIN_VALUES:
            coins.pay(run, min(party_coins(run), number * COIN_VALUES[kind]))
            continue
        # Of several, the one that the command was about, and a spare torch before the burning one.
        stacks = items_of_kind(run, holders, kind, scope.site)
        for item in sorted(stacks, key=lambda item: (item not in scope.objects, bool(item.burns_until))):
            if used := min(number, item.count):
                items.use_up(item, used)
                number -= used


@effect("move")
def _move(scope: Scope, key: str) -> None:
    run = scope.run
    room = stock(run.place(key))
    back = (name for name, it in room.doorways.items() if it.beyond is run.room and it.apparent)
    relocate(run, room, next(back, ""))
    run.alarms.append("you have been moved")


@effect("light")
def _light(scope: Scope, rounds: int) -> None:
    run = scope.run
    for member in scope.targets:
        if is_ours(member):
            if (start := run.clock + (not run.fight.on)) + rounds > member.glow_until:
                member.glow_from, member.glow_until = start, start + rounds
            run.schedule(member.glow_until - run.clock, GlowFades(member))
            run.tell("A steady light gathers around {who}.", who=member)


@effect("douse")
def _douse(scope: Scope, _: bool) -> None:
    run = scope.run
    if flames := flames_here(run):
        names = Noun(listing([flame.noun.text for flame in flames]), plural=len(flames) > 1)
        run.tell("{Flames} go[es] out.", "bad", flames=names)
        for flame in flames:
            light.douse(flame)


@effect("noise")
def _noise(scope: Scope, _: bool) -> None:
    reaction.make_noise(scope.run)


@effect("time")
def _time(scope: Scope, rounds: int) -> None:
    scope.run.cue(TimeTaken(rounds))


@effect("xp")
def _xp(scope: Scope, xp: int) -> None:
    award(scope.run, xp)


@effect("start")
def _start(scope: Scope, names: tuple[str, ...]) -> None:
    for name in names:
        scope.run.schedule(scope.run.adventure.file.timers[name].after, ScriptedTimer(name))


@effect("stop")
def _stop(scope: Scope, names: tuple[str, ...]) -> None:
    for name in names:
        scope.run.cancel(ScriptedTimer(name))


@effect("end")
def _end(scope: Scope, ending: str) -> None:
    scope.run.cue(TheEnd(next(it for it in scope.run.adventure.file.endings if it.id == ending)))
