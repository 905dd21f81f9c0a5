"""What is going on in a dungeon: a story laid over its structure, and its scenes put into the rooms."""

from itertools import cycle

from rushlight.dungeons import monsters, stocking
from rushlight.dungeons.denizens import approaches
from rushlight.dungeons.draft import SECTIONS, Draft, Fact
from rushlight.dungeons.floorplan import Floorplan
from rushlight.dungeons.layout import SANCTUM, Cell
from rushlight.dungeons.tables import BLANK, Data, laid_over, listed, structure_table
from rushlight.english.text import capital

PLAIN_STRUCTURE = "delve"
LEAST_ROOMS, MOST_ROOMS = 11, 100  # that a situation fits in, and is not lost in
FACTS_RUMOURED = 3
STAGE_DIRECTIONS = ("at", "name", "stash", "fight")


def _plain_situation(draft: Draft) -> Data:
    """One of the errands that any story can have."""
    errand: Data = draft.pick(structure_table(PLAIN_STRUCTURE)["errands"])
    draft.learn({"trouble": draft.pick(draft.theme["troubles"])})
    return errand | {"structure": PLAIN_STRUCTURE, "opening": draft.pick(errand["tellings"])}


def choose_plot(draft: Draft, story: Data, rooms: int) -> Data:
    """The structure, the story and its situation as one table, with its words settled."""
    has_one = "situation" in story and LEAST_ROOMS <= rooms <= MOST_ROOMS
    situation = story["situation"] if has_one else _plain_situation(draft)
    plot = laid_over(laid_over(structure_table(situation["structure"]), story), situation)
    learn_words(draft, plot)
    return plot


def learn_words(draft: Draft, plot: Data) -> None:
    draft.learn(plot.get("words", {}))
    if "word" in plot:
        draft.learn({"word": plot["word"]["word"]})
    relic, warden = (draft.fill(next(iter(plot[key]))) for key in ("relic", "warden"))
    draft.words |= {"relic": relic.split(", ")[0], "warden_id": warden.split(", ")[0], "warden_names": warden}


def _dressing(scene: Data) -> Data:
    return {key: value for key, value in scene.items() if key not in STAGE_DIRECTIONS}


def _set_scene(site: Floorplan, name: str, scene: Data, cell: Cell) -> None:
    draft, room = site.draft, site.rooms[cell]
    if scene is not site.own.get(cell):
        site.stage(cell, _dressing(scene))
    draft.words[f"{name}_room"] = room.name
    stashed = listed(draft.fill(scene.get("stash", [])))
    draft.tell_of(name, "where", stocking.stash(draft, room, stashed) if stashed else Fact(f"in the {room.name}"))
    if "fight" in scene:
        monsters.stage_fight(draft, room, approaches(site, cell), site.creatures, int(scene["fight"]))


def set_scenes(site: Floorplan) -> None:
    """Whole rooms first, then what goes at a mark, so that the rest can keep out of their way."""
    for cell, scene in site.own.items():
        site.stage(cell, _dressing(scene))
    if history := site.plot.get("history"):
        site.stage(site.layout.at(SANCTUM), {"history": "$History."}, history=site.draft.fill(history))
    scenes = site.plot.get("scenes", {})
    for name in sorted(scenes, key=lambda name: scenes[name].get("at") not in site.layout.marks):
        _set_scene(site, name, scenes[name], site.find(scenes[name].get("at", "")))


def leave_rumours(draft: Draft) -> None:
    for fact in (*draft.rumours, *draft.facts[:FACTS_RUMOURED]):
        draft.add("rumours", {"text": f"{capital(fact.text)}."} | ({"know": [*fact.spots]} if fact.spots else {}))


def write_out(site: Floorplan) -> None:
    """Add the situation's own sections, and fill in all that its prose tells of the finished dungeon."""
    draft, plot = site.draft, site.plot
    draft.take_in(draft.fill({section: plot[section] for section in SECTIONS if section in plot}))
    opening = [*listed(plot.get("intro", [])), *listed(plot.get("opening", []))]
    intro = " ".join(opening).strip() if all(isinstance(it, str) for it in opening) else opening
    draft.data |= draft.fill({"title": plot["title"], "blurb": plot["errand"], "intro": intro})
    site.entrance.dress({"on": {"arrive": {"once": True, "clue": draft.data["blurb"]}}})
    draft.data = draft.fill(draft.data)
    last_resort = Fact(f"the {draft.words['relic']} belongs in the {draft.words['sanctum']}")
    rumours = cycle([*draft.gossip, *draft.facts, last_resort])
    for room in draft.unfinished:
        rumour = next(rumours) if "$rumour" in str(room.data).lower() else last_resort
        room.data = draft.fill(room.data, rumour=rumour.text, rumour_spot=", ".join(rumour.spots))
    if blank := BLANK.search(str([draft.data, *(room.data for room in draft.unfinished)])):
        raise ValueError(f'the story "{draft.data["title"]}" has no word for {blank[0]}.')
