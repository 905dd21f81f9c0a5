"""Sets a new run going."""

from rushlight.actions.magic.preparing import offer_the_choice
from rushlight.content.ruleset import HeroSheet
from rushlight.content.values import ROUNDS_PER_DAY, parse_money
from rushlight.referee.turns import play_out
from rushlight.rules import characters, threats
from rushlight.rules.sites import enter_site
from rushlight.world.facts import party_coins
from rushlight.world.run import Run
from rushlight.world.timers import Hunger


def muster_party(run: Run, sheet: HeroSheet, level: int, companions: int) -> None:
    run.party = (characters.embody(run, sheet, level).id,)
    characters.first_companions(run, companions, run.hero.level)
    run.purse, run.bank = party_coins(run), sum(map(parse_money, sheet.bank))


def set_out(run: Run, site: str) -> None:
    """Put the party in the first room. A site with a base makes the run a campaign."""
    run.home = site if run.sites[site].file.base else ""
    run.schedule(ROUNDS_PER_DAY, Hunger())
    threats.wind_up(run)
    play_out(run, lambda: enter_site(run, site))
    if not run.fight.on and not run.outcome:
        offer_the_choice(run)
