"""Folds a map's empty junctions and corridors into the rooms beside them, and drops its empty dead ends."""

from collections import defaultdict

from rushlight.dungeons.maps.tracing import HEADINGS, STEPS, Area, End, Link

MOST_EXITS = 6
FOLDED_KINDS = ("junction", "passage")


def _ends(link: Link, area: Area) -> tuple[End, End]:
    """Its end at an area, and its other end."""
    return (link.near, link.far) if link.near.area is area else (link.far, link.near)


def _is_plain(link: Link) -> bool:
    """Nothing is lost with it but, at most, a door that anyone can open."""
    return not link.door or (not link.door.kind and link.door.exit.keys() <= {"door"})


def _onward(first: str, then: str) -> str:
    """North and then west is northwest."""
    if first not in STEPS or then not in STEPS:
        return first
    offset = (STEPS[first][0] + STEPS[then][0], STEPS[first][1] + STEPS[then][1])
    return next((way for way, it in HEADINGS.items() if it == offset), first)


def _without_doubles(links: list[Link]) -> list[Link]:
    """Folding can leave two rooms joined twice over. One open way is enough."""
    open_ways: dict[frozenset[Area], Link] = {}
    for link in filter(_is_plain, links):
        open_ways.setdefault(frozenset((link.near.area, link.far.area)), link)
    kept = set(open_ways.values())
    return [link for link in links if link in kept or not _is_plain(link)]


def fold(links: list[Link], kept: set[Area]) -> list[Link]:
    """The links that are left when each junction has given its ways to a neighbour that has room for them."""
    links = [
        it for it in links if not any(end.area.kind == "dead end" and end.area not in kept for end in (it.near, it.far))
    ]
    at: dict[Area, list[Link]] = defaultdict(list)
    for link in links:
        for area in dict.fromkeys((link.near.area, link.far.area)):
            at[area].append(link)
    gone: set[Link] = set()
    empty = [area for area in at if area.kind in FOLDED_KINDS and area not in kept]
    for area in (*empty, *empty):  # one may have only junctions beside it until those are folded
        hosts = [(link, _ends(link, area)[1]) for link in at[area] if _is_plain(link)]
        hosts = [it for it in hosts if it[1].area.kind == "room"]
        hosts = [it for it in hosts if len(at[it[1].area]) + len(at[area]) - 2 <= MOST_EXITS]
        if not hosts:
            continue
        spent, host = min(hosts, key=lambda it: (bool(it[0].door), len(at[it[1].area])))
        for link in at.pop(area):
            end, other = _ends(link, area)
            if other.area is host.area or other.area is area:
                gone.add(link)
                at[host.area] = [it for it in at[host.area] if it is not link]
            else:
                end.area, end.way = host.area, _onward(host.way, end.way)
                link.bends += spent.bends
                at[host.area].append(link)
    return _without_doubles([link for link in links if link not in gone])
