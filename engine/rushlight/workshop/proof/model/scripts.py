"""Rewrites an adventure's scripts as changes. What each effect means is for its definition to say."""

from collections.abc import Callable, Iterable
from functools import cached_property
from itertools import count

from rushlight.content.adventure import Adventure, creature_names
from rushlight.content.conditions import Test
from rushlight.content.effects import Script, Step
from rushlight.content.happenings import Moment
from rushlight.content.things import ItemKind
from rushlight.script.candidates import Candidate, candidates, candidates_among
from rushlight.script.logic import (
    ALWAYS,
    NEVER,
    ROOM,
    Chance,
    Change,
    Fact,
    Is,
    Need,
    Ops,
    afterwards,
    both,
    either,
    every_op,
    no,
    when,
)
from rushlight.script.model_facts import GLOW, Group, Pile, each_round, falling_in, lasting
from rushlight.script.modelling import ModelScope, Possibility
from rushlight.workshop.proof.model.conditions import need_of
from rushlight.workshop.proof.model.follow_ups import in_order
from rushlight.workshop.proof.model.guesses import matters
from rushlight.workshop.proof.model.moves import Budget
from rushlight.workshop.proof.model.occasion import OccasionInModel, Onlookers
from rushlight.workshop.proof.model.phrasing import NOTHING, Nameable
from rushlight.workshop.proof.model.piles_and_groups import PilesAndGroups

MOST_NESTED = 40
MAY = "may"  # the kind of fact that lets an effect's possibilities come about


def _after(scope: ModelScope, ops: Ops) -> ModelScope:
    """Where the rest of a script runs, once some of its changes have been made."""
    for op in every_op(ops):
        if isinstance(op, Change) and op.fact is ROOM:
            scope = scope._replace(room=op.value if op in ops else "")  # in a branch, it may or may not be made
        elif isinstance(op, Change) and op.fact[0] == MAY:
            scope = scope._replace(is_unsure=True)
    return scope


class Scripts(PilesAndGroups):
    """The Model that script/modelling.py describes."""

    def __init__(self, adventure: Adventure, budget: Budget, sent: set[str], gifted: bool) -> None:
        super().__init__(adventure, budget, sent, gifted)
        self.is_hopeful = False  # it only guides a search, and rules nothing out
        self.lasts: dict[str, int] = {}
        self.glows: dict[int, Fact] = {}  # the magic lights, by how long they last
        self.unknowns: dict[Fact, None] = {}  # the facts that no move decides
        self.open_tests: dict[Fact, tuple[Test, bool]] = {}  # what some of those stand for, and if for its denial
        self.sources: dict[str, dict[str, None]] = {}  # the counters and values that each is set from
        self.rhythms: dict[str, None] = {}  # the conditions whose `each_round` is followed
        self.onces: dict[str, Nameable] = {}  # whose each `once` is
        self.possibilities: dict[Fact, Callable[[], Iterable[Possibility]]] = {}
        self.whole = Nameable("", on=adventure.file.on, at=("on",))
        self._running: list[object] = []
        self._arrivals: dict[str, Ops] = {}
        self._serials = count()

    def begin(self) -> None:
        """Forget what was written before the latest piles and groups were known."""
        self._arrivals, self.discoveries = {}, 0

    # What is not certain

    def unknown(self, fact: Fact) -> Is:
        self.unknowns[fact] = None
        return Is(fact)

    def open_test(self, test: Test, condition: str, is_denied: bool) -> Is:
        fact = ("maybe", f"not {test.words}" if is_denied else test.words, condition)
        self.open_tests[fact] = (test, is_denied)
        return self.unknown(fact)

    def stir(self, name: str, source: str) -> Ops:
        self.sources.setdefault(name, {}).update(dict.fromkeys(filter(None, [source])))
        return (Change(("stirred", name)),)

    def from_now_on(self, name: str, possibilities: Callable[[], Iterable[Possibility]]) -> Ops:
        self.possibilities[MAY, name] = possibilities
        return (Change((MAY, name)),)

    def guarded(self, name: object, write: Callable[[], Ops]) -> Ops:
        """Scripts that set each other off are followed twice round. After that, they may run again at any time."""
        if self._running.count(name) > 1 or len(self._running) > MOST_NESTED:
            words = "triggers set each other off often enough"
            return self.from_now_on(f"again {name}", lambda: [Possibility(words, write())])
        self._running.append(name)
        try:
            return write()
        finally:
            self._running.pop()

    # Conditions and steps

    def need(self, text: str, room: str) -> Need:
        return need_of(ModelScope(self, room, room), text) if text else ALWAYS

    def script(self, script: Script, room: str) -> Ops:
        """A whole script, with all that follows from it."""
        return self.followed_up(self.steps(ModelScope(self, room, room), script))

    def followed_up(self, ops: Ops) -> Ops:
        return in_order(ops, self._serials)

    def condition(self, scope: ModelScope, text: str) -> Need:
        return need_of(scope, text)

    def steps(self, scope: ModelScope, script: Script) -> Ops:
        ops: Ops = ()
        for step in script:
            otherwise = self.steps(scope, (step.else_,)) if step.else_ else ()
            changes = when(need_of(scope, step.if_), self.step(scope, step), otherwise)
            ops, scope = ops + changes, _after(scope, changes)
        return ops

    def step(self, scope: ModelScope, step: Step) -> Ops:
        self.budget.spend()
        if step.who or scope.who:
            scope = scope._replace(who=step.who or scope.who, inherits_who=not step.who)
        ops: Ops = ()
        for definition, value in step.effects:
            if changes := definition.solver(scope, value):
                ops, scope = ops + changes, _after(scope, changes)
        return ops

    def taking_hold(self, condition: str) -> Ops:
        if not matters(self.adventure.conditions[condition].each_round):
            return ()
        self.rhythms[condition] = None
        return (Change(each_round(condition)), Change(lasting(condition)))

    # Triggers

    def place(self, room: str) -> Nameable:
        return Nameable(room, on=self.adventure.rooms[room].on, at=("rooms", room)) if room else NOTHING

    def answer(self, candidate: Candidate[Nameable], occasion: OccasionInModel, room: str) -> tuple[Need, Ops]:
        """When a trigger's entry fits, if none before it does, and what it does then."""
        holder, entry, once, amounts, _ = candidate
        room = room or holder.room
        thing = next((it for it in (occasion.thing, occasion.other) if it and it.id and it is not holder), holder)
        scope = ModelScope(self, room, room, owner=holder.id, verb=occasion.verb, words=occasion.text, thing=thing.id)
        is_named = holder is occasion.thing or holder is occasion.other
        need = both(ALWAYS if is_named else holder.need, self._offers(occasion, amounts), need_of(scope, entry.if_))
        ops = self.followed_up(self.step(scope, entry))
        if not once:
            return need, ops
        self.onces[once] = holder
        return both(need, no(("once", once))), (Change(("once", once)), *self._renewal(holder, once), *ops)

    def _offers(self, occasion: OccasionInModel, amounts: tuple[str, ...]) -> Need:
        """A `with` such as `5 gp` fits when the command is about that, and the party has so much."""
        if not amounts:
            return ALWAYS
        names = [name for it in (occasion.thing, occasion.other) if it for name in it.names]
        return either(*(self.carrying(lot) for lot in amounts if self.adventure.lot(lot).kind in names))

    def _renewal(self, holder: Nameable, once: str) -> Ops:
        """Scenery has its `once` afresh in each room, which the model does not tell apart."""
        if holder.at[:1] != ("scenery",):
            return ()
        words = f"the {holder.typed} of another room answers too"
        return self.from_now_on(once, lambda: [Possibility(words, (Change(("once", once), 0),))])

    def happening(self, name: str, room: str, subject: Nameable = NOTHING) -> Ops:
        """What the triggers make of something that happens to a creature, or else to the room."""
        holders = (subject, self.whole, *([self.place(room)] if room else ()))
        if not any(self.adventure.entries(it.on or {}, name) for it in holders) and (
            room or name not in self._rooms_that_answer
        ):
            return ()
        rooms = [self.place(room)] if room else self._rooms_that_answer.get(name, [])
        onlookers = Onlookers([*rooms, self.whole])
        occasion = OccasionInModel(self.adventure, onlookers, name, subject, is_happening=True)
        ops: Ops = ()
        for candidate in reversed(list(candidates(occasion))):
            ops = when(*self.answer(candidate, occasion, room), ops)
        return ops

    def first_of(self, holder: Nameable, moment: Moment, room: str) -> Ops:
        """What one holder's entries make of a moment."""
        occasion, ops = OccasionInModel(self.adventure, Onlookers([]), moment, is_happening=True), Ops()
        entries = self.adventure.entries(holder.on or {}, moment)
        for candidate in reversed(list(candidates_among(occasion, holder, entries, moment))):
            ops = when(*self.answer(candidate, occasion, room), ops)
        return ops

    def announced(self, moment: Moment, room: str) -> Ops:
        """What everything that is present makes of it."""
        if moment not in self.adventure.moments:
            return ()
        answers = self.adventure.entries
        holders = [
            Nameable(f"item/{kind}", (kind,), on=item.on, need=self.at_hand(kind, room))
            for kind, item in self._items_with_triggers
            if answers(item.on, moment)
        ]
        for key, feature in self.adventure.rooms[room].features.items() if room else ():
            if feature.on and answers(feature.on, moment):
                holders.append(Nameable(f"{room}/{key}", (key,), on=feature.on, need=self.need(feature.if_, room)))
        for group in (it for it in self.around(room) if it.kind.on and answers(it.kind.on, moment)):
            is_attending = both(self.present(group, room), no(("asleep", group.key)))
            holders.append(self.subject(group)._replace(need=is_attending))
        holders += [it for it in (self.place(room), self.whole) if it.on]
        return self.guarded(
            (moment, room), lambda: tuple(op for it in holders for op in self.first_of(it, moment, room))
        )

    @cached_property
    def _items_with_triggers(self) -> list[tuple[str, ItemKind]]:
        return [(kind, item) for kind, item in self.adventure.file.items.items() if item.on]

    @cached_property
    def _rooms_that_answer(self) -> dict[str, list[Nameable]]:
        """By verb, each with the need for the party to be in it."""
        rooms: dict[str, list[Nameable]] = {}
        for key, room in self.adventure.rooms.items():
            for verb in {self.adventure.verb(word, room.on) for word in room.on}:
                rooms.setdefault(verb, []).append(self.place(key)._replace(need=Is(ROOM, "=", key)))
        return rooms

    # Rooms

    def arrival(self, key: str) -> Ops:
        """What coming into a room does."""
        if key in self._arrivals:
            return self._arrivals[key]
        trap, is_outermost = self.adventure.rooms[key].trap, not self._running
        ops: Ops = (Change(("visited", key)), *self.trap(key, trap.do if trap else (), key))
        for group in filter(self.may_follow, self.residents.get("", ())):
            ops += falling_in(group.key)
        ops += self.guarded(("enter", key), lambda: self.happening("enter", key))
        ops += self.announced(Moment.ARRIVE, key)
        for group in self.around(key):
            ops += self.meeting(group, key)
        if is_outermost:
            self._arrivals[key] = ops
        return ops

    def lit(self, room: str) -> Need:
        lit = self.adventure.rooms[room].lit
        return self.need(lit, room) if isinstance(lit, str) else ALWAYS if lit else NEVER

    def trap(self, key: str, script: Script, room: str) -> Ops:
        if not script:
            return ()
        sprung, harm = ("sprung", key), self.guarded(("trap", key), lambda: self.script(script, room))
        return (Chance(((), when(no(sprung), (Change(sprung), *harm)))),)

    def glow(self, rounds: int) -> Ops:
        return (Change(GLOW), Change(self.glows.setdefault(rounds, (*GLOW, str(rounds)))))

    def noise(self, room: str) -> Ops:
        return tuple(op for group in self.around(room) for op in when(self.near(group, room), self.rouse([group])))

    def found(self, lot: str, room: str) -> Ops:
        """What a search turns up is picked up, unless a trigger has something to say about that."""
        kind = self.adventure.lot(lot).kind
        item = self.adventure.items[kind]
        thing = Nameable(f"item/{kind}", (kind, item.like), on=item.on)
        occasion = OccasionInModel(self.adventure, Onlookers([self.place(room), self.whole]), "take", thing)
        ops = self.gain(lot) + self.seen_taking(room)
        for candidate in reversed(list(candidates(occasion))):
            fits, effects = self.answer(candidate, occasion, room)
            if candidate.entry.continue_:
                ops = when(fits, effects + self.gain(lot), ops)
            else:
                ops = when(fits, self.leave(Pile(room, "", lot)) + effects, ops)
        return ops

    # Creatures

    def groups_named(self, name: str) -> list[Group]:
        groups = self.named.get(name, [])
        self.budget.spend(len(groups))
        return groups

    def befall(self, group: Group, happening: str, room: str) -> Ops:
        """`room` is the party's, which need not be the group's."""
        subject = self.subject(group)
        return self.guarded((subject.key, happening), lambda: self.happening(happening, room, subject))

    @staticmethod
    def subject(group: Group) -> Nameable:
        names = tuple(creature_names(group.placement))
        return Nameable(f"creature/{group.placement.kind}", names, on=group.kind.on, is_a_creature=True)

    def slay(self, group: Group, room: str, in_a_script: bool = False) -> Ops:
        """The group is defeated as the last of it falls, before that one's own death is answered."""
        fall = (Change(("alive", group.key), 0), Change(("slain", group.key)), Change(("overcome", group.key)))
        happenings = ["death"] * (group.placement.count.bounds[0] - 1) + ["defeat", "death"]
        answers = tuple(op for happening in happenings for op in self.befall(group, happening, room))
        return fall + (afterwards(answers) if in_a_script else answers)

    def meeting(self, group: Group, room: str) -> Ops:
        if not (ops := self.befall(group, "meet", room)):
            return ()
        met = ("met", group.key)
        return when(both(self.present(group, room), no(met)), (Change(met), *ops))
