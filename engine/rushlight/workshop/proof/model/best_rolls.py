"""The highest totals that a party can roll, which decide whether a target can be met at all."""

from rushlight.content.adventure import Adventure
from rushlight.script.definitions.party import Grant


def _most_help(adventure: Adventure) -> int:
    """The most that the adventure's own conditions, all at once, could add to a check."""
    amounts = dict.fromkeys(adventure.file.conditions, 1)
    for _, grant in adventure.definitions if amounts else ():
        if isinstance(grant, Grant) and grant.condition in amounts:
            most = grant.amount.bounds[1] + (max(adventure.rules.bonuses) if grant.amount.attribute else 0)
            amounts[grant.condition] = max(amounts[grant.condition], most)
    total = 0
    for name, condition in adventure.file.conditions.items():
        bonuses = (condition.checks, condition.physical, max(condition.skills.values(), default=0))
        total += amounts[name] * sum(bonus for bonus in bonuses if bonus > 0)
    return total


def best_gifted_roll(adventure: Adventure) -> int:
    """With the best score and skill that the rules allow, and all the help that the adventure gives."""
    rules = adventure.rules
    skills = [bonus for it in rules.classes.values() for bonus in it.skills.values()]
    skills += [bonus for it in rules.cultures.values() for bonus in it.skills.values()]
    return 20 + max(rules.bonuses) + max(skills, default=0) + _most_help(adventure)


def best_ready_made_roll(adventure: Adventure) -> int:
    rules = adventure.rules
    scores = [score for hero in rules.file.heroes.values() for score in hero.scores.values()]
    return 20 + rules.bonuses[max(scores)] if scores else best_gifted_roll(adventure)
