"""How a fight stands: the ranks, who is burning or bound, and what the foes mean to do."""

from rushlight.content.values import CLOSE
from rushlight.english.text import capital, listing
from rushlight.narration.prose import Line, line
from rushlight.narration.sentences import sentence
from rushlight.rules import ranks
from rushlight.rules.intent import ADVICE, Threat, answers_to, threat_of
from rushlight.rules.positions import distance
from rushlight.rules.reaction import as_one
from rushlight.rules.reins import stand_in
from rushlight.world.creatures import Creature
from rushlight.world.events import told
from rushlight.world.perception import known_monsters
from rushlight.world.run import Run
from rushlight.world.sight import bears_the_light

PLAIN_WARNING = "{Who} [is] up to something."


def foes_in_view(run: Run) -> list[Creature]:
    """Those that the party knows it is fighting, nearest first."""
    foes = [it for it in known_monsters(run) if it.is_foe] if run.fight.on else []
    return sorted(foes, key=gap_to)


def gap_to(foe: Creature) -> int:
    """From the nearest of the party."""
    return min(distance(it, foe) for it in foe.run.standing or [foe.run.hero])


def rank_of(member: Creature) -> str:
    """Front, rear or down."""
    if not member.standing:
        return "down"
    return "front" if member in ranks.front_rank(member.run.standing) else "rear"


def ground(run: Run) -> str:
    """What the front rank stands in, if it is anything to fight by."""
    return "doorway" if run.fight.holding else "narrows" if ranks.is_narrow(run) else ""


def ranks_of(run: Run) -> dict[str, list[Creature]]:
    """The party, under the title of each rank that has anyone in it."""
    by_rank: dict[str, list[Creature]] = {"front": [], "rear": [], "down": []}
    for member in run.members:
        by_rank[rank_of(member)].append(member)
    return {capital((rank == "front" and ground(run)) or rank): who for rank, who in by_rank.items() if who}


def _lag_of(member: Creature) -> int:
    """How much further than the front rank they are from the foe, whose distance is given from the front."""
    foes = foes_in_view(member.run)
    return min(distance(member, it) for it in foes) - gap_to(foes[0]) if foes else 0


def duties_of(creature: Creature) -> list[str]:
    """What the fight has made of it, as against its conditions."""
    duties = ["in cover"] * creature.covered
    if not creature.is_ours:
        return duties + ["marked"] * (creature.run.fight.mark == creature.id)
    ward = ranks.ward_of(creature)
    duties += ["beset"] * (rank_of(creature) == "rear" and ranks.is_engaged(creature))
    duties += [f"{feet} ft back"] if (feet := _lag_of(creature)) > ranks.DEPTH and creature.is_hero else []
    duties += [f"guarding {ward.noun.text}"] if ward else []
    return (duties if creature.standing else []) + ["has light"] * bears_the_light(creature)


def states_of(creature: Creature) -> list[str]:
    """What matters about it in a fight, besides its wounds."""
    is_down = creature.is_ours and not creature.standing
    return [it for it in creature.states if not is_down or it in ("dying", "stable")] + duties_of(creature)


def intent_of(foe: Creature) -> str:
    """As in `charge at Bram`."""
    threat = threat_of(foe)
    return "" if threat is None else f"{threat.name} at {threat.target.noun.text}" if threat.is_aimed else threat.name


def _warning(alike: list[Threat]) -> Line:
    threat = alike[0]
    template = (threat.spell and threat.foe.spell(threat.spell).warning) or threat.ploy.warning or PLAIN_WARNING
    nouns = {"who": as_one([it.foe for it in alike]), "target": threat.target}
    spell = f"{capital(threat.name)}: " * bool(threat.spell)
    is_bare = not threat.foe.run.room.spec.cover
    answers = listing([it for it in answers_to(threat.ploy) if not (is_bare and it == ADVICE["cover"])], "or")
    return line("warning", f"{sentence(told(template, '', nouns))} ({spell}{answers if spell else capital(answers)}.)")


def warnings(run: Run) -> list[Line]:
    alike: dict[tuple[str, str, str], list[Threat]] = {}
    for threat in filter(None, map(threat_of, foes_in_view(run))):
        alike.setdefault((threat.name, threat.target.id * threat.is_aimed, threat.spell), []).append(threat)
    return [_warning(threats) for threats in alike.values()]


def noted(name: str, states: list[str]) -> str:
    return f"{name} ({', '.join(states)})" if states else name


def _member(member: Creature) -> str:
    return noted(("you" if member.is_hero else member.name) + f" {member.hp}" * member.standing, states_of(member))


def _party_parts(run: Run) -> list[str]:
    return [f"{title}: {', '.join(map(_member, who))}." for title, who in ranks_of(run).items()]


def _foes_part(run: Run) -> str:
    alike: dict[tuple[str, str, tuple[str, ...]], list[Creature]] = {}
    for foe in foes_in_view(run):
        gap, states = gap_to(foe), [foe.wounds] * foe.at_half_hp + states_of(foe)
        alike.setdefault((foe.name, "close" if gap <= CLOSE else f"at {gap} ft", tuple(states)), []).append(foe)
    parts = []
    for (_, where, notes), (first, *rest) in alike.items():
        name = f"{len(rest) + 1} {first.spec.many}" if rest else first.short_name
        parts.append(noted(f"{name} {where}", list(notes)))
    return f"Foes: {', '.join(parts)}." if parts else ""


def report(run: Run) -> list[Line]:
    """For the end of each reply in a fight. The figures are HP."""
    lines = [line("field", " ".join([*_party_parts(run), _foes_part(run)]).rstrip()), *warnings(run)]
    if deputy := stand_in(run):
        lines.append(line("aside", f"(Your commands go to {deputy.name}. Or wait, and each does as they think best.)"))
    return lines
