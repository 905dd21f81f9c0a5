"""What the bot does with no route: it goes everywhere that it can, and tries what each room has to offer."""

from rushlight.content.verbs import Trait, verb_called
from rushlight.dice.stream import shuffled
from rushlight.workshop.bot.foraging import make_room
from rushlight.workshop.bot.lights import strike_a_light
from rushlight.workshop.bot.player import Player
from rushlight.workshop.bot.reading import read
from rushlight.workshop.bot.wayfinding import MOST_TRIES, QUICK_TRIES, go_through, keep_at, path_to
from rushlight.workshop.proof.model.moves import FIGHT, Move
from rushlight.world.perception import known_exits, known_monsters
from rushlight.world.places import Doorway, Place
from rushlight.world.sight import can_see

NEVER_IDLY = ("go", "wait", "drop", "douse", "close", "remove", "sell", "buy")


def _is_worth_a_try(move: Move) -> bool:
    """Words that nobody has told it are not."""
    deed = move.deed
    is_a_guess = verb_called(deed.verb).needs == "text" and deed.verb != "ask"
    is_a_guess |= bool(deed.other) and (deed.other.isdecimal() or Trait.VOICED in verb_called(deed.verb).traits)
    return bool(deed.command) and move.effort < FIGHT and deed.verb not in NEVER_IDLY and not is_a_guess


class Exploring:
    """One tour of the adventure. What it has learnt or picked up may make another worth while."""

    def __init__(self, player: Player, moves_by_room: dict[str, list[Move]]) -> None:
        self.player, self.run, self.moves = player, player.run, moves_by_room
        self.to_try: dict[Place, list[str]] = {}
        player.shunned.clear()

    def _commands(self, room: Place) -> list[str]:
        if room not in self.to_try:
            moves = filter(_is_worth_a_try, (*self.moves.get(room.key[1], ()), *self.moves.get("", ())))
            self.to_try[room] = shuffled(self.player.whim, list(dict.fromkeys(it.deed.command for it in moves)))
        return self.to_try[room]

    def _try_something(self) -> bool:
        run, player = self.run, self.player
        if not can_see(run.hero) and strike_a_light(player):
            return True
        commands = self._commands(run.room)
        while commands:
            if (act := read(run, commands.pop())) and player.act(act):
                return True
            if act and act.verb == "take" and make_room(player) and player.act(act):
                return True
        foe = next((it for it in known_monsters(run) if it.attitude == "hostile" and not it.beaten), None)
        if foe and player.may_try("pick a fight", foe) and player.do("attack", foe):
            return True
        return can_see(run.hero) and keep_at(player, "search", None, most=QUICK_TRIES)

    def _ways_on(self, room: Place, one_way: bool) -> list[Doorway]:
        ways = (it for it in known_exits(room) if it not in self.player.shunned and (one_way or it.way.back))
        return [it for it in ways if not it.walked or it.destination not in self.to_try]

    def advance(self) -> bool:
        """False when there is nowhere left to go. An exit with no way back is left until last."""
        return self._try_something() or self._move_on(one_way=False) or self._move_on(one_way=True)

    def _move_on(self, one_way: bool) -> bool:
        player = self.player
        while (path := path_to(player, lambda it: bool(self._ways_on(it, one_way)))) is not None:
            doorway = (path or shuffled(player.whim, self._ways_on(self.run.room, one_way)))[0]
            if player.may_try("explore", self, doorway, times=MOST_TRIES) and go_through(player, doorway):
                return True
            player.shunned.add(doorway)
        return False
