"""A roll in brief, and with all its working. Both keep back what is secret."""

from rushlight.rules.stances import net_edge
from rushlight.world.events import Modifiers, Roll


def is_visible(roll: Roll) -> bool:
    return roll.secret != "all"


def public_target(roll: Roll) -> int | None:
    return None if roll.secret else roll.target


def hindrances(roll: Roll) -> list[str]:
    """The causes of its disadvantage, if it has any that nothing cancels."""
    return [why for why, _ in roll.edges] if roll.edges and net_edge(roll.edges) < 0 else []


def briefly(rolls: list[Roll]) -> list[str]:
    return [brief(roll, rolls[at - 1] if at else None) for at, roll in enumerate(rolls)]


def brief(roll: Roll, previous: Roll | None = None) -> str:
    """As in `attack 15+2 = 17 vs AC 11` or `goblin's morale 14 vs 15, fails`."""
    same_roller = previous is not None and previous.actor == roll.actor
    label = roll.label if roll.by_hero or same_roller or roll.rule == "damage" else f"{roll.actor}'s {roll.label}"
    modifier = roll.total - roll.natural
    text = f"{label} {roll.natural}{modifier:+} = {roll.total}" if modifier else f"{label} {roll.total}"
    if edge := net_edge(roll.edges):
        text += " (advantage)" if edge > 0 else f" (disadvantage: {', '.join(hindrances(roll))})"
    if roll.dice.startswith("take"):
        text += f" ({roll.dice})"
    if roll.rule == "initiative":
        return f"{text}, {'first' if roll.won else 'after'}"
    if (target := public_target(roll)) is None:
        return text
    return f"{text} vs AC {target}" if roll.rule == "attack" else f"{text} vs {target}{'' if roll.won else ', fails'}"


def edge_reasons(edges: Modifiers) -> list[str]:
    return [f"{'advantage' if edge > 0 else 'disadvantage'}: {why}" for why, edge in edges]


def working(roll: Roll) -> str:
    """The die, each modifier by name, the target and the rule."""
    faces = f" shows {', '.join(map(str, roll.faces))}" if roll.faces else ""
    parts = [f"{roll.dice}{faces}"]
    if roll.edges:
        reasons = ", ".join(edge_reasons(roll.edges))
        parts[0] += f" ({reasons}; {f'keeps {roll.natural}' if net_edge(roll.edges) else 'they cancel'})"
    parts += [f"{name} {amount:+}" for name, amount in roll.modifiers] + [f"total {roll.total}"]
    if roll.secret:
        outcome = ". The target is secret"
    elif roll.target is not None:
        ac, won, lost = ("AC ", "a hit", "a miss") if roll.rule == "attack" else ("", "a success", "a failure")
        outcome = f", against {ac}{roll.target}: {won if roll.won else lost}"
    else:
        outcome = "" if roll.won is None else ": it wins" if roll.won else ": it loses"
    rule = "attack" if roll.rule == "damage" else roll.rule
    return f"{roll.actor}'s {roll.label}: {', '.join(parts)}{outcome}. (rules {rule})"
