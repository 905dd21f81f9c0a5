"""The hero's controller. The player's choices are typed, so a fight stops for them, unless they have said `fight`."""

from collections.abc import Iterator

from rushlight.referee.controllers.controller import Controller
from rushlight.rules.targets import likeliest_foe
from rushlight.world.action import Action
from rushlight.world.creatures import Creature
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
                return self.command._replace(verb="attack", thing=foe)
            raise Refusal("Nothing here is fighting you. To start a fight, attack something by name.")
        foe = named if named in self.run.foes else likeliest_foe(hero)
        return Action("attack", hero, foe) if foe else Action("wait", hero)


class Watch:
    """Notices when a fight has changed enough for the player to want a say."""

    def __init__(self, run: Run) -> None:
        self.run, self.rounds, self.hero, self.lit = run, 0, run.hero, is_lit(run)
        self.hp = {member: member.hp for member in run.members}
        self.foes = run.foes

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
        if any(foe not in self.foes for foe in run.foes):
            return "more have joined the fight"
        if self.lit and not is_lit(run):
            return "the light has gone out"
        return "this is going nowhere" if self.rounds >= MOST_ROUNDS else ""
