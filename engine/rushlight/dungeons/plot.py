"""Gives a generated dungeon its story: the gates on the way, the records of its fall, its warden and its goal."""

from rushlight.content.dungeon import FORMAT
from rushlight.dungeons import stocking
from rushlight.dungeons.denizens import natives
from rushlight.dungeons.draft import Chamber, Fact, named
from rushlight.dungeons.floorplan import Floorplan
from rushlight.dungeons.layout import Cell
from rushlight.dungeons.stocking import toward
from rushlight.dungeons.tables import Data, common, listed
from rushlight.dungeons.threat import champion
from rushlight.english.text import capital

ATTENDANTS, ATTENDANTS_PERCENT = "attendants", 40


def _put_away(site: Floorplan, item: str, cells: list[Cell], lair: Cell | None) -> Fact:
    """Leave something that the party needs with the band, or hide it where a look will show it."""
    if lair in cells and lair and "items" not in site.rooms[lair].data:
        site.rooms[lair].add("items", item)
        return Fact(f"in the {site.rooms[lair].name}, with the {site.draft.words['band']}")
    room = site.rooms[site.quietest([cell for cell in cells if cell is not lair])]
    room.additions += 1
    return stocking.stash(site.draft, room, [item], "easy")


def bar_gates(site: Floorplan, lair: Cell | None) -> None:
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
        needed: list[str] = []
        spots: tuple[str, ...] = ()
        for blank, item in gate.get("needs", {}).items():
            needed.append(draft.define("items", draft.fill(item)))
            where = _put_away(site, needed[-1], cells, lair)
            words[blank], spots = where.text, spots + where.spots
        made = draft.fill({key: gate[key] for key in gate if key not in ("words", "needs")}, **words)
        before.exits[beyond.way] |= made["exit"]
        before.dress(made["before"])
        if "aside" in made:
            aside.dress(made["aside"])
        site.facts[made["topic"]] = Fact(made["fact"], spots)
        stuck = f"visited {before.name} and not visited {site.rooms[beyond].name}"
        opening, *steps = made["hints"]  # then where each thing that it needs is, and then what to do
        draft.add_hints(stuck, opening, dict(zip(needed, steps, strict=False)), steps[len(needed) :])


def leave_records(site: Floorplan) -> None:
    """The story of the fall, in order, a piece to each ward."""
    for index, record in enumerate(site.story["records"]):
        room = site.rooms[site.quietest(site.ordinary(min(index, site.wards - 1)))]
        entry = site.draft.fill(record)
        [(name, feature)] = named(entry["features"]).items()
        feature["on"] = {"read": {"continue": True, "clue": entry["clue"]}}
        room.dress({"text": entry["text"], "features": {name: feature}})


def _remedy_room(site: Floorplan) -> tuple[Chamber, Fact]:
    """Where the means of dealing with the warden lies: half the time behind a secret door."""
    secret = next((site.rooms[cell] for cell in site.cells if cell.role == "secret"), None)
    if secret and site.draft.one_in(2):
        return secret, Fact(f"in a hidden room, the {secret.name}")
    room = site.rooms[site.quietest(site.ordinary())]
    return room, Fact(f"in the {room.name}")


def _keepsake(site: Floorplan, warden: Data, peace: Data) -> tuple[str, Fact, str]:
    """The warden leaves when given what it has lost, or told of it by someone who has it."""
    draft = site.draft
    keepsake = draft.define("items", draft.fill(site.story["keepsake"]))
    room, where = _remedy_room(site)
    if room.hiding:
        where = stocking.stash(draft, room, [keepsake])
    else:
        room.add("items", keepsake)
    warden["on"] |= {verb: {"with": keepsake, "remove": keepsake} | peace for verb in ("give", "show")}
    seen = f"{capital(draft.words['warden'])} starts forward, sees that you have the {keepsake}, and stops short."
    pause = {"if": f'carrying "{keepsake}"', "say": seen, "attitude": {draft.words["warden_id"]: "suspicious"}}
    warden["on"]["meet"] = [pause, warden["on"]["meet"]]
    told = {"with": [keepsake, *listed(draft.fill(site.story["mentions"]))]}
    offer = {"if": f'carrying "{keepsake}"', "remove": keepsake, "say": f"You hold out the {keepsake}. {peace['say']}"}
    doubt = f"{capital(draft.words['warden'])} falters, and looks at your hands. Words alone will not do it."
    warden["on"]["say"] = [told | peace | offer, told | {"say": doubt}]
    return keepsake, where, f"Give the {keepsake} to {draft.words['warden']}."


def _word(site: Floorplan, warden: Data, peace: Data) -> tuple[str, Fact, str]:
    """The warden leaves on hearing a word, once the party has read it."""
    draft = site.draft
    word = draft.fill(site.story["word"]["word"])
    entry = draft.fill(site.story["word"], word=word)
    [(name, feature)] = named(entry["features"]).items()
    clue = f'The word to say to {draft.words["warden"]} is "{word}".'
    feature["on"] = {"read": {"continue": True, "set": "word learned", "clue": clue}}
    room, where = _remedy_room(site)
    room.dress({"text": entry["text"], "features": {name: feature}})
    doubt = f"It comes out as a guess, and is ignored. You would have to see the {name} for yourself."
    warden["on"]["say"] = [{"with": word, "if": "word learned"} | peace, {"with": word, "say": doubt}]
    return name, where, f"Read the {name}, and say its word to {draft.words['warden']}."


def _deed(site: Floorplan, warden: Data, peace: Data) -> tuple[str, Fact, str]:
    """Something done in another room leaves the warden asleep and alone."""
    draft = site.draft
    entry, own = draft.fill(site.story["deed"]), draft.words["warden_id"]
    [(name, feature)] = named(entry["features"]).items()
    done = {"if": "not lulled", "say": entry["say"], "set": "lulled", "alert": {own: "asleep"}, "xp": 1}
    done |= {"dismiss": ATTENDANTS} if ATTENDANTS in peace["dismiss"] else {}
    feature["text"] = {"if": "lulled", "text": "You have seen to it.", "else": feature["text"]}
    feature["on"] = dict.fromkeys(entry["verbs"], done | {"clue": f"{capital(draft.words['warden'])} is asleep."})
    room, where = _remedy_room(site)
    room.dress({"features": {name: feature}})
    room.passages.append({"if": "not lulled", "text": entry["text"], "else": f"The {name} is as you left it."})
    warden["on"]["meet"]["if"] = "not lulled"
    return name, where, entry["hint"]


STRAGGLERS = "There may be stragglers in other rooms."
REMEDIES = {"keepsake": _keepsake, "word": _word, "deed": _deed}


def set_warden(site: Floorplan) -> None:
    """The last foe, who can be fought, or dealt with in the way that the story tells."""
    draft, story = site.draft, site.story
    [(name, warden)] = named(draft.fill(story["warden"])).items()
    warden |= champion(draft.level, warden.pop("blow"))
    warden |= {"attitude": "hostile", "on": {"meet": {"say": warden.pop("meet")}}}
    if draft.words["warden"] != name:
        warden |= {"name": draft.words["warden"], "proper": True}
    peace: Data = {"say": f"{warden.pop('peace', '')} {STRAGGLERS}", "dismiss": [name], "xp": draft.level + 1}
    site.sanctum.add("monsters", {"kind": name})
    if len(site.cells) > 3 and (attendants := stocking.group(draft, natives(site), ATTENDANTS_PERCENT)):
        site.sanctum.add("monsters", attendants | {"id": ATTENDANTS})
        peace["dismiss"].append(ATTENDANTS)
    remedy, where, hint = next(make for key, make in REMEDIES.items() if key in story)(site, warden, peace)
    draft.define("monsters", {name: warden})
    draft.words |= {"remedy_fact": f"the {remedy} is {where.text}", "remedy_hint": hint}
    draft.words["remedy_spot"] = ", ".join(where.spots)
    last = site.cells[-1]
    if last.parent:
        omen, room = draft.fill(story["omen"], there=toward(last.way)), site.rooms[last.parent]
        astir = f"not overcome {name}" + (" and not lulled" if "deed" in story else "")
        room.dress({"features": {key: it | {"if": astir} for key, it in named(omen["features"]).items()}})
        room.passages.append({"if": astir, "text": omen["text"]})
    fact = Fact(f"{draft.fill(story['fact'])}. Look {where.text}", where.spots)
    site.facts[", ".join([name, *listed(warden.get("aliases", [])), remedy])] = fact


def set_goal(site: Floorplan, goal: Data, turn: int) -> None:
    """Why the party has come, and how that ends. Seeds that count up take the tellings of it in turn."""
    draft = site.draft
    [(relic, item)] = named(draft.fill(site.story["relic"])).items()
    worth = {"value": stocking.worth(draft, 3)}
    draft.define("items", {relic: item if "lent" in goal else item | worth})
    made = draft.fill({key: goal[key] for key in goal if key not in ("words", "tellings")})
    telling, trouble = (table[turn % len(table)] for table in (goal["tellings"], site.theme["troubles"]))
    draft.data["intro"] = f"{draft.fill(site.story['intro'])} {draft.fill(telling, trouble=trouble)}"
    draft.data["blurb"] = made["blurb"]
    site.entrance.dress({"on": {"enter": {"once": True, "clue": made["clue"]} | made.get("start", {})}})
    site.sanctum.dress(made["sanctum"])
    draft.data["format"] = FORMAT
    for section in (it for it in ("people", "scripts") if it in made):
        draft.define(section, made[section])
    site.facts[made["topic"]] = Fact(made["fact"])
    home = {
        "id": "done",
        "when": f"{made.get('with_you', made['done'])} and in {site.entrance.name}",
        "win": made["win"],
    }
    draft.add("endings", home | {"xp": draft.level * 2})
    for ending in listed(made.get("endings", [])):
        draft.add("endings", ending)
    hints = draft.fill(common()["hints"], done=made["done"], last_step=made["hint"])
    draft.data["hints"] = [*made.get("hints", []), hints[0], *draft.data.get("hints", []), *hints[1:]]
