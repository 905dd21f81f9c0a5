"""Sums up the bot's runs, as figures and then as a page of text."""

from collections import Counter
from collections.abc import Iterable, Iterator
from math import sqrt
from statistics import fmean, median_low
from typing import Any

from rushlight.content.values import ROUNDS_PER_HOUR, ROUNDS_PER_MINUTE
from rushlight.english.text import counted, listing
from rushlight.workshop.simulation import Result

OUTCOMES = ("won", "dead", "lost")
Z_95 = 1.96
MOST_LISTED, MOST_SECRETS, MOST_ANSWERS = 5, 8, 20
Figures = dict[str, Any]


def wilson_interval(wins: int, runs: int) -> tuple[float, float]:
    """The 95% interval for a win rate, which stays honest near 0 and 1."""
    middle, reach = wins + Z_95**2 / 2, Z_95 * sqrt(wins * (runs - wins) / runs + Z_95**2 / 4)
    return max(0.0, round((middle - reach) / (runs + Z_95**2), 3)), round((middle + reach) / (runs + Z_95**2), 3)


def typical(results: list[Result], outcome: str) -> Result | None:
    """Of the runs that ended so in the commonest way, the one of middling length."""
    alike: dict[tuple[str, str, str], list[Result]] = {}
    for result in results:
        if result.outcome == outcome:
            alike.setdefault((result.ending, result.where, result.why), []).append(result)
    if not alike:
        return None
    runs = sorted(alike[max(alike, key=lambda way: len(alike[way]))], key=lambda it: it.turns)
    return runs[len(runs) // 2]


def by_hero(results: list[Result]) -> dict[str, list[Result]]:
    return {hero: [it for it in results if it.hero == hero] for hero in dict.fromkeys(it.hero for it in results)}


def _places(results: list[Result], outcome: str, why: str) -> list[Figures]:
    ends = [it for it in results if it.outcome == outcome]
    seeds = {(it.where, it.why): it.seed for it in reversed(ends)}
    counts = Counter((it.where, it.why) for it in ends).most_common()
    return [{"room": end[0], why: end[1], "runs": runs, "seed": seeds[end]} for end, runs in counts]


def _figures(results: list[Result]) -> Figures:
    counts, runs = Counter(it.outcome for it in results), len(results)
    wins = [it for it in results if it.outcome == "won"]
    aims = sorted(Counter(it.aim for it in results if it.aim).items())
    win, death = typical(results, "won"), typical(results, "dead")
    return {
        "runs": runs,
        **{outcome: counts[outcome] for outcome in OUTCOMES},
        "stuck": counts["stuck"] + counts["retreated"],  # every run that came to no end
        "retreated": counts["retreated"],
        "dead_off_route": sum(it.outcome == "dead" and it.was_straying for it in results),
        "rerouted": sum(bool(it.new_routes) for it in results),
        "explored": sum(not it.aim for it in results),
        "win_rate": round(len(wins) / runs, 3),
        "win_interval": wilson_interval(len(wins), runs),
        "endings": dict(Counter(it.ending for it in results if it.ending).most_common()),
        "aims": {aim: {"runs": tries, "won": sum(it.aim == aim for it in wins)} for aim, tries in aims},
        "deaths": _places(results, "dead", "cause"),
        "stuck_at": _places(results, "stuck", "why"),
        "retreats": _places(results, "retreated", "why"),
        "fallen": round(fmean(it.fallen for it in results), 2),
        "torches_burnt": round(fmean(it.torches for it in results), 2),
        "light_left": median_low(it.light for it in wins or results),
        "rounds": median_low(it.rounds for it in results),
        "loot": median_low(it.loot for it in wins) if wins else 0,
        "secrets_missed": round(fmean(len(it.missed) for it in results), 2),
        "typical_win": win and win.seed,
        "typical_death": death and death.seed,
    }


def summary(title: str, seed: str, results: list[Result]) -> Figures:
    """What `simulate --json` prints of the runs."""
    secrets = Counter(secret for it in results for secret in it.missed)
    heroes = {hero: _figures(runs) for hero, runs in by_hero(results).items()}
    return {
        "adventure": title,
        "seed": seed,
        **_figures(results),
        "secrets": dict(secrets.most_common()),
        "classes": heroes,
    }


def with_what_was_given(figures: Figures, given: Figures) -> Figures:
    unpicked = dict.fromkeys(
        (it for it in given["handed"] if it not in figures["aims"]), "none of so few runs picked it"
    )
    return figures | given | {"untried": given["untried"] | unpicked}


def _row(name: str, it: Figures) -> tuple[str, ...]:
    (low, high), (hours, rounds) = it["win_interval"], divmod(it["rounds"], ROUNDS_PER_HOUR)
    return (
        *(name, str(it["runs"]), f"{it['win_rate']:.0%}", f"{low:.0%}-{high:.0%}", str(it["dead"]), str(it["stuck"])),
        *(
            f"{it['torches_burnt']:.1f}",
            f"{it['light_left'] // ROUNDS_PER_MINUTE} min",
            f"{hours}h{rounds // ROUNDS_PER_MINUTE:02}",
            f"{it['loot'] // 100} gp",
        ),
        f"{it['secrets_missed']:.1f}",
    )


def _table(figures: Figures) -> Iterator[str]:
    rows: list[tuple[str, ...]] = [
        ("", "Runs", "Won", "95% range", "Dead", "Stuck", "Torches", "Spare", "Time", "Loot", "Missed")
    ]
    rows += [_row(hero, it) for hero, it in figures["classes"].items()]
    rows += [_row("all", figures)] if len(figures["classes"]) > 1 else []
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for name, *cells in rows:
        yield "  ".join([name.ljust(widths[0]), *map(str.rjust, cells, widths[1:])])


def _listed(label: str, entries: Iterable[str]) -> Iterator[str]:
    entries = list(entries)
    more = [f"and {len(entries) - MOST_LISTED} more"] if len(entries) > MOST_LISTED else []
    for index, entry in enumerate(entries[:MOST_LISTED] + more):
        yield f"  {'' if index else label:<9}{entry}"


def _details(it: Figures) -> Iterator[str]:
    endings = ", ".join(f"{runs} × {name}" for name, runs in it["endings"].items())
    yield from _listed("Endings", [endings + (f" ({it['lost']} lost)" if it["lost"] else "")] * bool(endings))
    yield from _listed("Deaths", (f"{end['runs']} in {end['room']}, by {end['cause']}" for end in it["deaths"]))
    for label, ends in (("Stuck", it["stuck_at"]), ("Retreats", it["retreats"])):
        yield from _listed(
            label, (f"{end['runs']} in {end['room']}: {end['why']} (seed {end['seed']})" for end in ends)
        )
    seeds = [f"{kind} {it[f'typical_{kind}']}" for kind in ("win", "death") if it[f"typical_{kind}"]]
    yield from _listed("Seeds", ["typical " + ", typical ".join(seeds)] if seeds else [])


def _what_it_knew(figures: Figures) -> Iterator[str]:
    if figures["untried"] or figures["losing"]:
        yield from ("", "Endings that the bot did not set out for")
        yield from (f"  {name}: {why}." for name, why in figures["untried"].items())
        yield from [f"  {', '.join(figures['losing'])}: it never sets out to lose."] * bool(figures["losing"])
    yield from ("", "Answers that the bot was handed, which a player has to find")
    for name, it in figures["handed"].items():
        whose = "" if len(it["heroes"]) == len(figures["classes"]) else f" (only for {listing(it['heroes'])})"
        yield f"  {name}, from {it['from']}{whose}: the way{', and' if it['answers'] else '.'}"
        yield from (f"    {answer}" for answer in it["answers"][:MOST_ANSWERS])
        yield from [f"    and {len(it['answers']) - MOST_ANSWERS} more"] * (len(it["answers"]) > MOST_ANSWERS)
    if figures["explored"]:
        tried = "explored, and tried whatever the adventure has a trigger for, but no password"
        yield f"  In {counted(figures['explored'], 'run')} it had no route. It {tried}."
    if figures["rerouted"]:
        yield f"  In {counted(figures['rerouted'], 'run')} it was given a new route from where play had got to."


def report(figures: Figures) -> Iterator[str]:
    lost = f", {figures['lost']} reached a losing ending" if figures["lost"] else ""
    retreated = f" (of whom {figures['retreated']} gave up and walked out)" if figures["retreated"] else ""
    yield f"{figures['adventure']}: {counted(figures['runs'], 'run')} from seed {figures['seed']}"
    yield f"{figures['won']} won, {figures['dead']} dead, {figures['stuck']} stuck{retreated}{lost}."
    if figures["dead_off_route"]:
        yield f"Of the dead, {figures['dead_off_route']} died of something optional: a side room, a chest or a search."
    yield ""
    yield from _table(figures)
    yield "Torches burnt and secrets missed are means; time, and a win's spare light and loot, are medians."
    for hero, it in figures["classes"].items():
        yield from ("", hero, *_details(it))
    if len(figures["aims"]) > 1:
        yield from ("", "Wins, by the ending that the bot set out for")
        yield from (f"  {it['won'] / it['runs']:>4.0%} of {it['runs']}: {aim}" for aim, it in figures["aims"].items())
    yield from _what_it_knew(figures)
    if figures["secrets"]:
        yield from ("", "Secrets most often missed")
        for name, runs in list(figures["secrets"].items())[:MOST_SECRETS]:
            yield f"  {runs / figures['runs']:>4.0%} {name}"
