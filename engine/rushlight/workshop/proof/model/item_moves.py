"""The moves that deal with items: lighting a torch, taking, dropping, drinking, eating, reading and wearing."""

from rushlight.content.adventure import HolderName
from rushlight.content.effects import Script, effect_keys
from rushlight.content.ruleset import HIGHEST_SCORE
from rushlight.content.things import CHARGES
from rushlight.content.ways import ON_AN_ITEM
from rushlight.english.text import the
from rushlight.rules.hands import is_wearable
from rushlight.script.logic import ALWAYS, ROOM, Change, Is, Need, Ops, both, either, no
from rushlight.script.model_facts import LIGHT, Pile, own_counter
from rushlight.workshop.proof.model.phrasing import Nameable, plain
from rushlight.workshop.proof.model.piles_and_groups import FLINT, TORCH
from rushlight.workshop.proof.model.room_moves import RoomMoves
from rushlight.workshop.proof.model.scripted_moves import ScriptedMoves
from rushlight.workshop.proof.model.triggers import Thwart, Triggered, Usual


class ItemMoves:
    def __init__(self, moves: Triggered) -> None:
        self.moves, self.scripts, self.adventure = moves, moves.scripts, moves.adventure

    def lot_to_take(self, lot: str, need: Need) -> Nameable:
        """A whole lot, as `take` names it."""
        kind, number = self.adventure.lot(lot)
        item, (least, most) = self.adventure.items[kind], number.bounds
        several = f"{least} {item.many}" if least == most else item.many
        name = self.moves.item_called(kind) if most == 1 else several
        return self.moves.item(kind, held=True)._replace(typed=name.lower(), need=need)

    def one(self, kind: str) -> Nameable:
        """One of a carried item, where the party may have several."""
        thing, item = self.moves.item(kind, held=True), self.adventure.items[kind]
        several = item.price is not None or kind in self.adventure.rules.items or self.scripts.is_plentiful(kind)
        return thing._replace(typed=f"1 {thing.typed}") if several else thing

    def add_torch(self, may_lose_light: bool) -> None:
        means: Need = ALWAYS
        if may_lose_light:
            means = either(both(Is(TORCH), Is(FLINT)), self.scripts.doubt("the party has some other light"))
        self._torch("light", Usual(both(no(LIGHT), means), (Change(LIGHT),)), anywhere=True)
        self._torch("douse", Usual(Is(LIGHT), (Change(LIGHT, 0),)), anywhere=self.moves.darkness_matters)

    def _torch(self, verb: str, usual: Usual, anywhere: bool) -> None:
        """A room whose triggers answer the verb has a move of its own."""
        rooms = [key for key, room in self.adventure.rooms.items() if room.on and self.adventure.entries(room.on, verb)]
        torch = Nameable("item/torch", ("torch",), "torch")
        for room in rooms:
            self.moves.offer(room, plain(verb, torch), torch, usual=usual)
        if anywhere:
            elsewhere = torch._replace(need=both(*(Is(ROOM, "!=", room) for room in rooms)))
            self.moves.offer("", plain(verb, torch), elsewhere, usual=usual)

    def add_take(self, kind: str, pile: Pile) -> None:
        room, scripts = "" if pile.room == ON_AN_ITEM else pile.room, self.scripts
        if self.adventure.items[kind].stays_put:
            return
        if scripts.is_too_heavy(kind):
            item = self.adventure.items[kind]
            cause = f"{the(item.name)} takes {item.slots} slots, and nobody has more than {HIGHEST_SCORE}"
            why = Thwart(cause, "Make it lighter.", ("items", kind, "slots"))
            self.moves.thwart((Change(("carrying", kind)),), why)
            return
        need = both(scripts.lies(pile, room), self.moves.seen(room))
        ops: Ops = (Change(pile.fact, -1, adds=True), *scripts.gain(pile.lot), *scripts.seen_taking(room))
        usual = Usual(ALWAYS, ops)
        if pile.room == ON_AN_ITEM:
            need = both(need, self._is_open(f"{ON_AN_ITEM}/{pile.holder}"))
        elif pile.holder:
            holder = self.moves.feature(room, pile.holder, scripts.features(room)[pile.holder])
            need = both(need, holder.need, self._is_open(holder.key))
            usual = Usual(ALWAYS, holder.trap + ops, snag=holder.snag)
        thing = self.lot_to_take(pile.lot, need)._replace(at=scripts.piles[kind][pile])
        self.moves.offer(room, plain("take", thing), thing, usual=usual)

    def _is_open(self, key: str) -> Need:
        return Is(("open", key)) if key in self.adventure.doors else ALWAYS

    def add_put(self, kind: str, holder: HolderName) -> None:
        """Into a container, or onto the floor of a room."""
        if holder.sort == "room":
            self.add_drop(kind, holder.name)
        if holder.sort not in ("item", "feature") or (holder.sort, holder.name) == ("item", kind):
            return
        if holder.sort == "item":
            where, pile = self.moves.item(holder.name), Pile(ON_AN_ITEM, holder.name, kind)
        else:
            feature = self.adventure.rooms[holder.room].features[holder.name]
            where, pile = self.moves.feature(holder.room, holder.name, feature), Pile(holder.room, holder.name, kind)
        fact, each, _ = self.scripts.amounts(f"1 {kind}")
        ops = (Change(fact, -each, adds=True), Change(("worn", kind), 0), *self.scripts.leave(pile))
        thing, usual = self.one(kind), Usual(self._is_open(f"{pile.room}/{pile.holder}"), ops)
        self.moves.offer(holder.room, plain("put", thing, where), thing, where, usual)

    def add_drop(self, kind: str, room: str) -> None:
        thing, lot = self.one(kind), f"1 {kind}"
        fact, each, _ = self.scripts.amounts(lot)
        ops = (Change(fact, -each, adds=True), *self.scripts.leave(Pile(room, "", lot)))
        if fact == TORCH:  # the burning one goes first
            ops += (Change(LIGHT, 0),)
        # To drop it is to take it off first, which a trigger may refuse. So a route does that by itself.
        is_off = no(("worn", kind)) if self._minds_coming_off(kind) else ALWAYS
        self.moves.offer(room, plain("drop", thing), thing, usual=Usual(both(Is(fact, ">=", each), is_off), ops))

    def add_uses(self, kind: str, is_asked_about: bool) -> None:
        """It `is_asked_about` if some condition wants to know whether it is worn."""
        item = self.adventure.items[kind]
        spell = self.adventure.spells[item.spell] if item.spell else None
        self._use_up(kind, "drink", item.drink)
        self._use_up(kind, "eat", item.eat)
        if spell and spell.target not in ("foe", "dead"):
            self._use_up(kind, "read", spell.do)
        if item.grants or is_asked_about or self._minds_coming_off(kind):
            thing, worn = self.moves.item(kind, held=True), ("worn", kind)
            verb = "wear" if "worn" in item.properties or item.ac else "wield"
            self.moves.offer("", plain(verb, thing), thing, usual=Usual(no(worn), (Change(worn),)))
            if self._minds_coming_off(kind) or is_asked_about:
                can_come_off = both(Is(worn), Is(("uncursed", kind)) if item.cursed else ALWAYS)
                self.moves.offer("", plain("remove", thing), thing, usual=Usual(can_come_off, (Change(worn, 0),)))
        if lid := self.adventure.doors.get(f"{ON_AN_ITEM}/{kind}"):
            RoomMoves(self.moves).add_door("", self.moves.item(kind), lid)
        if item.on:
            ScriptedMoves(self.moves).add("", self.moves.item(kind))

    def _minds_coming_off(self, kind: str) -> bool:
        item = self.adventure.items[kind]
        return is_wearable(item) and bool(item.cursed or self.adventure.entries(item.on, "remove"))

    def _use_up(self, kind: str, verb: str, script: Script) -> None:
        if not script:
            return
        thing = self.moves.item(kind, held=True)
        has_charges = self.adventure.items[kind].charges is not None
        spent = own_counter(self.adventure, kind, CHARGES) if has_charges else ("carrying", kind)
        ops = (Change(spent, -1, adds=True), *self.scripts.script(script, ""))
        only_heals = effect_keys(script) <= {"heal"}
        need = self.scripts.doubt("someone is hurt") if only_heals and thing.on else ALWAYS
        deed = plain("use" if has_charges else verb, thing)._replace(verb=verb)
        self.moves.offer("", deed, thing, usual=Usual(both(need, Is(spent) if has_charges else ALWAYS), ops))
