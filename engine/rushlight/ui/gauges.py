"""Small pictures of how the party stands, each one row of styled text."""

from rushlight.content.values import ROUNDS_PER_MINUTE
from rushlight.narration.map import Fragment, columns_of, shortened
from rushlight.rules.light import WARNINGS
from rushlight.world.creatures import Creature
from rushlight.world.run import Run
from rushlight.world.sight import flames_here, is_lit, light_left

Row = list[Fragment]


def width_of(row: Row) -> int:
    return sum(columns_of(text) for _, text in row)


def padded(text: str, width: int) -> str:
    text = shortened(text, width)
    return text + " " * (width - columns_of(text))


def share(amount: int, whole: int, width: int) -> int:
    """How many cells to fill. Only nothing looks empty."""
    return min(width, max(0, -(-amount * width // max(1, whole))))


def gauge(style: str, amount: int, whole: int, width: int) -> Row:
    """Only the whole looks full, so that one lost HP or one free slot shows."""
    filled = min(share(amount, whole, width), width - (amount < whole))
    return [(style, "■" * filled), ("dim", "·" * (width - filled))]


def is_hurt(member: Creature) -> bool:
    return member.at_half_hp


def hp_text(member: Creature) -> str:
    return f"{0 if member.dead else member.hp}/{member.max_hp}"


def light_is_low(run: Run) -> bool:
    left = light_left(run)
    return left <= WARNINGS[0] if left else not is_lit(run)


def light_text(run: Run) -> str:
    left = light_left(run)
    if not left:
        return "no flame" if is_lit(run) else "dark"
    return f"{left // ROUNDS_PER_MINUTE} min" if left >= ROUNDS_PER_MINUTE else f"{left} rd"


def torch(run: Run, width: int) -> Row:
    """The best light as a stick that shortens, with its flame at the end and ash behind it."""
    left = light_left(run)
    spans = [flame.spec.burns for flame in flames_here(run) if flame.light_left == left]
    spans += [it.glow_until - it.glow_from for it in run.members if it.glow_until - run.clock == left]
    whole = max([left, *spans])
    stick = share(left, whole, width - 1)
    flame = "♦" if left else ""
    return [("wood", "━" * stick), ("flame", flame), ("dim", "·" * (width - stick - len(flame)))]
