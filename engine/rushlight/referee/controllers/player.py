"""The hero's controller. The player's choices are typed, so a fight stops for them, unless they have said `fight`."""

from collections.abc import Iterator

from rushlight.content.values import CLOSE
from rushlight.referee.controllers.controller import Controller
from rushlight.referee.controllers.roles import by_role
from rushlight.rules import ranks
from rushlight.rules.targets import likeliest_foe
from rushlight.world.action import IN_PLACE, Action
from rushlight.world.creatures import Creature, is_stranger
from rushlight.world.events import Refusal
from rushlight.world.run import Run
from rushlight.world.sight import is_lit

MOST_ROUNDS = 20  # that `fight` plays before it asks again


class PlayerControl(Controller):
    """What the player has asked for. `fight` only ever attacks: spells, potions and rage are theirs to spend."""

    def __init__(self, hero: Creature, command: Action) -> None:
        super().__init__(hero)
        self.command = command

    def choices(self) -> Iterator[Action]:
        yield self._keep_fighting() if self.command.verb == "fight" else self.command

    def _keep_fighting(self) -> Action:
        hero, named = self.run.hero, self.command.thing
        if not hero.able:
            return Action("wait", hero)
        if not self.run.fight.on:
            if foe := named or likeliest_foe(hero):
                manner = (IN_PLACE,) if ranks.keeps_back(hero) else self.command.manner
                return self.command._replace(verb="attack", thing=foe, manner=manner)
            raise Refusal("Nothing here is fighting you. To start a fight, attack something by name.")
        foe = named if is_stranger(named) and named in self.run.foes else likeliest_foe(hero)
        if foe and not ranks.keeps_back(hero) and not ranks.why_out_of_reach(hero, foe, CLOSE):
            return Action("attack", hero, foe)
        idle = Action("stand firm" if self.run.fight.holding and not hero.braced else "wait", hero)
        return next(by_role(hero, foe), idle) if foe else idle


class Watch:
    """Notices when a fight has changed enough for the player to want a say."""

    def __init__(self, run: Run) -> None:
        self.run, self.rounds, self.hero, self.lit = run, 0, run.hero, is_lit(run)
        self.hp = {member: member.hp for member in run.members}
        self.foes, self.their_hp = run.foes, [foe.hp for foe in run.foes]

    def decision(self) -> str:
        """Why to stop, after one more round; or nothing."""
        run, hero = self.run, self.hero
        self.rounds += 1
        if run.hero is not hero or hero.standing != (self.hp[hero] > 0):
            return "you are back on your feet" if hero.standing else f"{hero.name} is down"
        if fallen := next((member for member, hp in self.hp.items() if hp > 0 and not member.standing), None):
            return f"{fallen.name} is down"
        if hero.standing and hero.hp < self.hp[hero] and hero.at_half_hp:
            return f"you are down to {hero.hp} HP"
        if dying := next((member for member in run.members if member.dying and run.applies("reins")), None):
            return f"{dying.name} is dying"
        if hurt := next((it for it in run.standing if it.at_half_hp and it.hp < self.hp.get(it, 0)), None):
            return f"{hurt.name} is down to {hurt.hp} HP"
        if any(foe not in self.foes for foe in run.foes):
            return "more have joined the fight"
        if self.lit and not is_lit(run):
            return "the light has gone out"
        if run.standing == [hero] and ranks.keeps_back(hero) and not ranks.is_engaged(hero) and self._is_unchanged():
            return "nothing is in your reach, and fight will not take you into melee"
        return "this is going nowhere" if self.rounds >= MOST_ROUNDS else ""

    def _is_unchanged(self) -> bool:
        return self.rounds > 1 and [foe.hp for foe in self.foes] == self.their_hp
