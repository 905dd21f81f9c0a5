"""The expeditions that a base has on offer, the site that each would lead to, and what it pays."""

from rushlight.content.base import Expedition
from rushlight.world.context import holds
from rushlight.world.places import Site
from rushlight.world.run import Run

GENERATED, HARDEST_GENERATED = "generated", 10


def is_generated(site: str) -> bool:
    """Such a site's name has its level, its number in the campaign and its expedition: `generated 3 1 wildwood`."""
    return site.startswith(f"{GENERATED} ")


def level_of(site: str) -> int:
    return int(site.split()[1])


def number_of(site: str) -> int:
    return int(site.split()[2])


def generated_sites(run: Run) -> list[str]:
    """In the order in which they were dealt."""
    return sorted(filter(is_generated, (*run.ventures, *run.posted)), key=number_of)


def on_offer(run: Run) -> dict[str, Expedition]:
    return {key: it for key, it in run.base.expeditions.items() if holds(run, it.if_, run.home)}


def site_for(run: Run, key: str, fresh: bool = False) -> str:
    """A generated dungeon stands until it is finished. It keeps up with the hero's level until it is known of."""
    expedition = run.base.expeditions[key]
    if not expedition.generated:
        return expedition.adventure
    made = generated_sites(run)
    own, number = [site for site in made if site.split(maxsplit=3)[3:] == [key]], len(made) + 1
    if own and not fresh and not (last := run.get(Site, own[-1])).outcome:
        if own[-1] in run.ventures or last.heard:
            return own[-1]
        number = number_of(own[-1])
    return f"{GENERATED} {min(HARDEST_GENERATED, run.hero.level)} {number} {key}"


def open_sites(run: Run) -> dict[str, str]:
    """By expedition, those on offer that are not finished."""
    sites = {key: site_for(run, key) for key in on_offer(run)}
    return {key: site for key, site in sites.items() if not run.get(Site, site).outcome}


def _take_down(run: Run, site: str) -> None:
    run.posted = tuple(it for it in run.posted if not is_generated(site) or number_of(it) != number_of(site))


def post(run: Run, site: str) -> None:
    """Settle which dungeon a notice is for."""
    if is_generated(site) and site not in (*run.ventures, *run.posted):
        _take_down(run, site)
        run.posted += (site,)


def post_notices(run: Run) -> None:
    """A patron knows what the job is before anyone takes it."""
    for key, expedition in on_offer(run).items():
        if expedition.patron:
            post(run, site_for(run, key))


def take_up(run: Run, site: str) -> None:
    _take_down(run, site)
    if site not in run.ventures:
        run.ventures += (site,)


def pay_for(expedition: Expedition, site: str) -> int:
    return expedition.pay * (level_of(site) if is_generated(site) else 1)


def is_guided(run: Run, expedition: Expedition) -> bool:
    return bool(expedition.guided) and holds(run, expedition.guided, run.home)
