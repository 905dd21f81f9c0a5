"""A story's chief foe: where it is, the records that tell of it, and the weakness that gives an edge against it."""

from collections.abc import Callable

from rushlight.dungeons import stocking
from rushlight.dungeons.chamber import by_verb, named
from rushlight.dungeons.draft import Fact
from rushlight.dungeons.floorplan import NOWHERE, Floorplan
from rushlight.dungeons.layout import SANCTUM, Cell
from rushlight.dungeons.monsters import place_group
from rushlight.dungeons.tables import Data, common, laid_over, listed

ATTENDANTS_PERCENT = 40


def _where(site: Floorplan, what: str, usual: str = SANCTUM) -> Cell | None:
    place = site.plot.get("where", {}).get(what, usual)
    return None if place == NOWHERE else site.find(place)


def _located(site: Floorplan, cell: Cell | None) -> Fact:
    return Fact(f"in the {site.rooms[cell].name}" if cell else "")


def _keepsake(site: Floorplan, cell: Cell | None) -> Fact:
    draft = site.draft
    draft.words["weakness"] = keepsake = draft.define("items", draft.fill(site.plot["keepsake"]))
    return stocking.stash(draft, site.rooms[cell], [keepsake]) if cell else _located(site, cell)


def _word(site: Floorplan, cell: Cell | None) -> Fact:
    entry = site.plot["word"]
    name, feature = next(iter(named(site.draft.fill(entry["features"])).items()))
    site.draft.words["weakness"] = name
    learn = site.draft.fill(common()["weaknesses"]["word"]["learn"]) | {"clue": entry.get("clue", "$word_clue")}
    if cell:
        features = named(entry["features"]) | {name: laid_over({"on": {"read": learn}}, feature)}
        site.stage(cell, {"text": entry["text"], "features": features})
    return _located(site, cell)


def _deed(site: Floorplan, cell: Cell | None) -> Fact:
    entry = laid_over(common()["weaknesses"]["deed"]["defaults"], site.plot["deed"])
    name, feature = next(iter(named(entry["features"]).items()))
    site.draft.words["weakness"] = site.draft.fill(name)
    done = [{"if": "not edge", "say": entry["say"], "run": "edge"}, entry["done"]]
    if isinstance(feature["text"], str):
        feature["text"] = {"if": "edge", "text": entry["done"], "else": feature["text"]}
    feature["on"] = feature.get("on", {}) | dict.fromkeys(listed(entry["verbs"]), done)
    text = entry["text"]
    if isinstance(text, str):
        text = {"if": "not edge", "text": text, "else": entry["after"]}
    if cell:
        site.stage(cell, {"text": text, "features": named(entry["features"]) | {name: feature}})
    return _located(site, cell)


WEAKNESSES: dict[str, Callable[[Floorplan, Cell | None], Fact]] = {"keepsake": _keepsake, "word": _word, "deed": _deed}


def _leave_weakness(site: Floorplan) -> Data:
    """Gives the triggers by which the warden answers to it."""
    draft, sort = site.draft, next((sort for sort in WEAKNESSES if sort in site.plot), None)
    if sort is None:
        return {}
    cell = _where(site, "weakness", "")
    draft.tell_of("weakness", "where", WEAKNESSES[sort](site, cell))
    draft.learn(common()["weaknesses"][sort]["words"])
    triggers = by_verb(draft.fill(common()["weaknesses"][sort].get("warden", {})))
    for entry in triggers.get("say", ()):
        entry["with"] = [entry["with"], *listed(draft.fill(site.plot.get("mentions", [])))]
    return triggers


def _foreshadow(site: Floorplan, lair: Cell) -> None:
    astir = 'not overcome "$warden_id"'
    for cell, way in site.approaches(lair):
        omen = site.plot["omen"]
        features = {name: {"if": astir} | it for name, it in named(omen.get("features", {})).items()}
        text = {"if": astir, "text": omen["text"]} if isinstance(omen["text"], str) else omen["text"]
        site.stage(cell, omen | {"text": text, "features": features}, there=stocking.toward(way))


def _write_scripts(site: Floorplan, peace: str) -> None:
    draft, table = site.draft, common()["warden"]
    edge = [table["edge begins"], *listed(site.plot.get("edge", table["edge"]))]
    scripts = {"edge": [*edge, table["edge ends"]], "peace": table["peace"]} if peace else {"edge": edge}
    draft.take_in(draft.fill({"scripts": scripts, "conditions": table["conditions"]}, peace=peace))


def set_warden(site: Floorplan) -> None:
    draft, lair = site.draft, _where(site, "warden")
    [(name, warden)] = named(draft.fill(site.plot["warden"])).items()
    if lair:
        site.rooms[lair].add("monsters", {"kind": name})
    if lair and "omen" in site.plot:
        _foreshadow(site, lair)
    if len(site.cells) >= int(site.plot.get("rooms for attendants", 0)) and (post := _where(site, "attendants")):
        place_group(draft, site.rooms[post], site.creatures, ATTENDANTS_PERCENT)["id"] = "attendants"
    peace = warden.pop("peace", "")
    if peace or site.plot.keys() & {"edge", *WEAKNESSES}:
        _write_scripts(site, peace)
    triggers = _leave_weakness(site) | (draft.fill(common()["warden"]["gives up"]) if peace else {})
    triggers |= {"meet": {"say": warden.pop("meet")}} if "meet" in warden else {}
    own = warden.get("on", {})
    warden["on"] = {verb: [*listed(own.get(verb, [])), *listed(triggers.get(verb, []))] for verb in own | triggers}
    if draft.words["warden"] != name:
        warden = {"name": draft.words["warden"], "proper": True} | warden
    draft.define("monsters", {name: draft.fill(common()["warden"]["usually"]) | warden})


def leave_relic(site: Floorplan) -> None:
    """One that is `lent` to the party is not treasure."""
    draft = site.draft
    [(relic, item)] = named(draft.fill(site.plot["relic"])).items()
    draft.define("items", {relic: item if "lent" in site.plot else {"value": stocking.worth(draft, 3)} | item})
    if cell := _where(site, "relic"):
        site.rooms[cell].add("items", relic)


def leave_records(site: Floorplan) -> None:
    """The story of the fall, in order, a piece to each zone unless the situation says where."""
    places = listed(site.plot.get("where", {}).get("records", list(site.plot["zones"])))
    for index, record in enumerate(listed(site.plot.get("records", []))):
        if (place := places[min(index, len(places) - 1)]) == NOWHERE:
            continue
        features = named(record["features"])
        first = next(iter(features.values()))
        first["on"] = {"read": {"continue": True, "clue": record["clue"]}} | first.get("on", {})
        site.stage(site.find(place), {"text": record["text"], "features": features})
