"""The answer to one line of input, and the state of the run in the shape that scripts rely on."""

from typing import Any, NamedTuple

from rushlight.english.text import fold
from rushlight.narration import field
from rushlight.narration.prose import Line
from rushlight.narration.rolls import is_visible, public_target
from rushlight.rules import hands, slots, threats
from rushlight.world.creatures import Creature
from rushlight.world.events import Roll
from rushlight.world.facts import coins_held
from rushlight.world.items import has_changeable_items, in_sight_within
from rushlight.world.run import Run
from rushlight.world.sight import light_left
from rushlight.world.things import until_changed


class Reply(NamedTuple):
    status: str  # done, refused, question or unknown
    lines: tuple[Line, ...]
    all_rolls: tuple[Roll, ...] = ()

    @property
    def text(self) -> str:
        return "\n".join([line.text for line in self.lines])

    @property
    def rolls(self) -> list[dict[str, Any]]:
        """Each roll that the player may see."""
        return [
            {
                "rule": roll.rule,
                "actor": roll.actor,
                "natural": roll.natural,
                "modifier": roll.total - roll.natural,
                "total": roll.total,
                "target": public_target(roll),
            }
            for roll in self.all_rolls
            if is_visible(roll)
        ]


def _member_state(member: Creature) -> dict[str, Any]:
    items: dict[str, int] = {}
    for item in in_sight_within(member):
        if not item.is_coin:
            kind = fold(item.name) if item.is_unidentified else item.kind
            items[kind] = items.get(kind, 0) + item.count
    return {
        "name": member.name,
        "class": member.stats.calling,
        "level": member.level,
        "xp": member.xp,
        "hp": member.hp,
        "max_hp": member.max_hp,
        "ac": hands.ac(member),
        "slots_used": slots.load(member).slots,
        "slots_max": slots.limit(member),
        "coins": coins_held(member),
        "items": items,
        "spells": list(member.spells),
        "conditions": member.states,
    }


_kept_state = until_changed(_member_state)


def _state_of(member: Creature) -> dict[str, Any]:
    return _member_state(member) if has_changeable_items(member) else _kept_state(member)


def _fight_state(run: Run) -> dict[str, Any]:
    foes = [
        {
            "name": foe.short_name,
            "distance": field.gap_to(foe),
            "wounds": foe.wounds,
            "conditions": field.states_of(foe),
            "intent": field.intent_of(foe) or None,
        }
        for foe in field.foes_in_view(run)
    ]
    return {"ground": field.ground(run) or None, "ranks": [*map(field.rank_of, run.members)], "foes": foes}


def _campaign_state(run: Run) -> dict[str, Any]:
    return {"day": run.day, "threats": threats.pressing(run), "epilogue": run.epilogue or None}


def read_only_state(run: Run) -> dict[str, Any]:
    """Its members are kept from one call to the next."""
    choices = {"choices": list(run.conversation.offered)} if run.conversation.offered else {}
    return {
        "turn": run.turn,
        "clock": run.clock,
        "room": run.room.key[1],
        "light": light_left(run),
        "in_combat": run.fight.on,
        "outcome": run.outcome or None,
        "party": [_state_of(run.ledger[key]) for key in run.party],
        **choices,
        **({"campaign": _campaign_state(run)} if run.home and run.base.epilogues else {}),
        **({"fight": _fight_state(run)} if run.fight.on else {}),
    }


def state_of(run: Run) -> dict[str, Any]:
    """A copy, since a script may change what it is given."""
    state = read_only_state(run)
    state["party"] = [it | {key: it[key].copy() for key in ("items", "spells", "conditions")} for it in state["party"]]
    return state
