"""The bot plays a campaign to its epilogue."""

import json

from click.testing import CliRunner

from rushlight import Game
from rushlight.cli import rushlight

BASE = """
format: 2
title: Ford
base:
  hire: 2 gp
  expeditions:
    barrow: {adventure: barrow.yaml, pay: 100 gp, after: {won: {add: {flood: 5}}}}
  threats: {flood: {days: 6}}
  buildings: {dyke: {cost: 90 gp}, tower: {cost: 900 gp}}
  epilogues: [{id: drowned, when: flood <= 0, lose: Wet.}, {id: dry, when: dyke, win: Dry.}]
people: {Tull: {shop: yes}}
rooms: {gate: {lit: yes, people: Tull, offers: [journeys, hiring, training]}}
"""
BARROW = """
title: Barrow
items: {crown: {value: 300 gp}}
rooms: {mouth: {lit: yes, exits: {north: tomb}}, tomb: {lit: yes, items: crown}}
endings: {when: carrying crown and in mouth, win: You have it.}
"""


def test_it_shops_goes_out_sells_levels_hires_and_builds(tmp_path):
    (tmp_path / "barrow.yaml").write_text(BARROW, "utf-8")
    (base := tmp_path / "ford.yaml").write_text(BASE, "utf-8")
    options = ["--runs", "2", "--jobs", "1", "--json", "--saves", str(tmp_path)]
    figures = json.loads(
        CliRunner().invoke(rushlight, ["simulate", str(base), *options], catch_exceptions=False).stdout
    )
    assert (figures["epilogues"], figures["expeditions"]) == ({"dry": 2}, {"barrow": {"won": 2}})
    assert (figures["at_a_win"]["level"]["median"], figures["at_a_win"]["unbuilt"]["median"]) == (3, 900)  # 30 XP
    with Game.resume(tmp_path / "dry.rush") as game:
        assert (game.state["campaign"]["epilogue"], len(game.state["party"])) == ("dry", 4)
