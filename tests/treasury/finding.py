"""Puts one of the treasury's things in the hero's pack, in another adventure than the one that it came from."""

from rushlight import Game
from rushlight.dungeons.draft import Draft
from rushlight.dungeons.marvels import define, entries
from rushlight.dungeons.tables import theme_table
from rushlight.loading import build_adventure, load_ruleset
from rushlight.rules import items
from tests.table import hero_sheet, load


def _home_with(name):
    draft = Draft("1", 1, theme_table("mine"), 0)
    define(draft, entries()[name])
    base = {"expeditions": {"hall": {"adventure": "lamplighter", "days": 0}}}
    rooms = {"gate": {"lit": True, "offers": "journeys"}}
    return build_adventure(draft.data | {"title": "Home", "base": base, "rooms": rooms}, load_ruleset())


def found(name, dice=(), then=None, hero=None, companions=0, north=None, adventure=None, **hall):
    """As the `table` fixture. The thing is packed, with the most charges that its dice allow."""
    hall["monsters"] = [{"attitude": "neutral"} | monster for monster in hall.get("monsters", [])]
    rooms = {
        "hall": {"name": "Hall", "text": "A bare hall.", "lit": True, "exits": {"north": "yard"}} | hall,
        "yard": {"name": "Yard", "text": "A bare yard.", "lit": True} | (north or {}),
    }
    data = {"format": 2, "title": "Test"} | (adventure or {})
    data["rooms"] = rooms | data.get("rooms", {})
    game = load(Game.new(_home_with(name), seed=1, hero=hero_sheet(**(hero or {})), companions=companions), then=100)
    game.run.sites["lamplighter"] = build_adventure(data, load_ruleset())
    items.create(game.run.hero, name, 1, game.run.home)
    game.do("tips off")
    assert game.do("journey hall").status == "done"
    return load(game, *dice, then=then)
