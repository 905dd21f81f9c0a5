"""Gives a generated dungeon its story: the gates on the way, the records of its fall, its warden and its goal."""

from rushlight.dungeons import stocking
from rushlight.dungeons.denizens import natives
from rushlight.dungeons.draft import named
from rushlight.dungeons.layout import Cell
from rushlight.dungeons.site import Site
from rushlight.dungeons.stocking import toward
from rushlight.dungeons.tables import Data, common, listed
from rushlight.dungeons.threat import champion

ATTENDANTS_PERCENT = 40


def _put_away(site: Site, item: str, cells: list[Cell], lair: Cell | None) -> str:
    """Leave something that the party needs with the band, or hide it where a look will show it."""
    if lair in cells and lair and "items" not in site.rooms[lair].data:
        site.rooms[lair].add("items", item)
        return f"in the {site.rooms[lair].name}, with the {site.draft.words['band']}"
    room = site.rooms[site.quietest([cell for cell in cells if cell is not lair])]
    room.additions += 1
    return stocking.stash(site.draft, room, [item], "easy")


def bar_gates(site: Site, lair: Cell | None) -> None:
    """Shut each ward off from the one before, and leave the means of opening it on the near side."""
    draft = site.draft
    for beyond in site.cells:
        if beyond.role != "gate" or not beyond.parent:
            continue
        before, gate = site.rooms[beyond.parent], draft.draw(common()["gates"])
        cells = [cell for cell in site.ordinary(beyond.ward - 1) if cell is not beyond.parent]
        aside = site.rooms[site.quietest(cells)]
        words = {"before": before.name, "aside": aside.name, "there": toward(beyond.way)}
        words |= draft.fill(draft.pick(gate.get("words", [{}])))
        for blank, item in gate.get("needs", {}).items():
            words[blank] = _put_away(site, draft.define("items", draft.fill(item)), cells, lair)
        made = draft.fill({key: gate[key] for key in gate if key not in ("words", "needs")}, **words)
        before.exits[beyond.way] |= made["exit"]
        before.dress(made["before"])
        if "aside" in made:
            aside.dress(made["aside"])
        site.facts[made["topic"]] = made["fact"]
        stuck = f"visited {before.name} and not visited {site.rooms[beyond].name}"
        draft.add("hints", {"if": stuck, "steps": made["hints"]})


def leave_records(site: Site) -> None:
    """The story of the fall, in order, a piece to each ward."""
    for index, record in enumerate(site.story["records"]):
        room = site.rooms[site.quietest(site.ordinary(min(index, site.wards - 1)))]
        entry = site.draft.fill(record)
        [(name, feature)] = named(entry["features"]).items()
        feature["on"] = {"read": {"continue": True, "clue": entry["clue"]}}
        room.dress({"text": entry["text"], "features": {name: feature}})


def set_warden(site: Site) -> None:
    """The last foe, who can be fought, or given the one thing that it wants."""
    draft, story = site.draft, site.story
    keepsake = draft.define("items", draft.fill(story["keepsake"]))
    secret = next((site.rooms[cell] for cell in site.cells if cell.role == "secret"), None)
    if secret and draft.one_in(2):
        secret.add("items", keepsake)
        where = f"in a hidden room, the {secret.name}"
    else:
        where = stocking.stash(draft, site.rooms[site.quietest(site.ordinary())], [keepsake])
    draft.words["keepsake_place"] = where
    [(name, warden)] = named(draft.fill(story["warden"])).items()
    peace = {"with": keepsake, "say": warden.pop("peace"), "remove": keepsake, "dismiss": name, "xp": draft.level + 1}
    triggers = {"meet": {"say": warden.pop("meet")}, "give": peace, "show": dict(peace)}
    figures = champion(draft.level, warden.pop("blow"))
    draft.define("monsters", {name: warden | figures | {"attitude": "hostile", "on": triggers}})
    site.sanctum.add("monsters", {"kind": name})
    if len(site.cells) > 3 and (attendants := stocking.group(draft, natives(site), ATTENDANTS_PERCENT)):
        site.sanctum.add("monsters", attendants | {"id": "attendants"})
        for verb in ("give", "show"):
            triggers[verb]["dismiss"] = [name, "attendants"]
    last = site.cells[-1]
    if last.parent:
        site.rooms[last.parent].dress(draft.fill(story["omen"], there=toward(last.way)))
    site.facts[", ".join([name, *listed(warden.get("aliases", []))])] = draft.fill(story["fact"])
    site.facts[keepsake] = f"the {keepsake} is {where}"


def set_goal(site: Site, goal: Data) -> None:
    """Why the party has come, and how that ends."""
    draft = site.draft
    [(relic, item)] = named(draft.fill(site.story["relic"])).items()
    draft.define("items", {relic: item | {"value": stocking.worth(draft, 3)}})
    made = draft.fill({key: goal[key] for key in goal if key != "words"})
    draft.data["intro"] = f"{draft.fill(site.story['intro'])} {made['intro']}"
    draft.data["blurb"] = made["blurb"]
    site.entrance.dress({"on": {"enter": {"once": True, "clue": made["clue"]} | made.get("start", {})}})
    site.sanctum.dress(made["sanctum"])
    site.facts[made["topic"]] = made["fact"]
    home = {"id": "done", "when": f"{made['done']} and in {site.entrance.name}", "win": made["win"]}
    draft.add("endings", home | {"xp": draft.level * 2})
    for ending in listed(made.get("endings", [])):
        draft.add("endings", ending)
    hints = draft.fill(common()["hints"], done=made["done"], last_step=made["hint"])
    draft.data["hints"] = [hints[0], *draft.data.get("hints", []), *hints[1:]]
