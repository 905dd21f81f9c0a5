"""Nothing that the party has not found shows in an error, a correction, a completion, the odds or the map."""

import pytest

from rushlight import Game
from rushlight.parser.completion import completions
from tests.parser.scene import crypt
from tests.table import load

SECRETS = ("ruby", "zanzibar", "trapdoor", "panel", "ossuary", "vestry")


def offered(game, typed):
    return [word for word, _ in completions(game.run, typed, game.story_lately)]


@pytest.mark.parametrize("verb", ["x", "take", "open", "go to", "odds search", "search", "use dagger on"])
@pytest.mark.parametrize("secret", SECRETS)
def test_a_hidden_thing_reads_the_same_as_one_that_does_not_exist(verb, secret):
    hidden, absent = crypt().do(f"{verb} {secret}"), crypt().do(f"{verb} quixote")
    assert (hidden.status, hidden.text.replace(secret, "quixote")) == (absent.status, absent.text)


@pytest.mark.parametrize(
    "typed", ["take rubby", "x trapdor", "open pannel", "go to osuary", "map", "exits", "hint", "look"]
)
def test_no_correction_or_view_names_a_secret(typed):
    assert not any(secret in crypt().do(typed).text.lower() for secret in SECRETS)


def test_a_secret_exit_reads_the_same_as_a_wall():
    assert crypt().do("w").text.replace("west", "south") == crypt().do("s").text


def test_completion_offers_verbs_and_what_is_in_view_and_no_more():
    game = crypt()
    assert offered(game, "exa") == ["examine"]
    assert offered(game, "take iron k") == ["iron key"]
    assert completions(game.run, "n. x pap") == [("scrap of paper", 3)]
    assert not any(
        secret in word.lower() for typed in ("x ", "go to ") for word in offered(game, typed) for secret in SECRETS
    )
    game.do("search altar carefully")
    assert offered(game, "x rub") == ["ruby of zanzibar"]


def test_the_odds_of_a_search_are_the_same_whatever_is_hidden():
    assert crypt().do("odds search altar").text == crypt().do("odds search rug").text


def test_why_keeps_a_search_target_secret():
    hiding, empty = load(crypt(), 3), load(crypt(), 3)
    hiding.do("search altar")
    empty.do("search rug")
    assert hiding.do("why").text == empty.do("why").text
    assert "The target is secret" in hiding.do("why").text


def test_the_death_timer_is_in_no_roll_and_no_explanation(table):
    trap = {"name": "pit", "damage": 10}
    game = table(north={"trap": trap}, dice=[1, 4], then=20)  # save, timer
    reply = game.do("n")
    assert [roll["rule"] for roll in reply.rolls] == ["save"]
    assert "timer" not in reply.text + game.do("why").text + game.do("sheet").text


@pytest.fixture
def study(table):
    adventure = {
        "verbs": {"blackmail": ["confront"]},
        "items": {"forgery": {"name": "deed", "aliases": ["counterfeit"]}},
    }
    features = {"desk": "A lever is set under it. You could blackmail someone from here.", "lever": "Brass."}
    return table(text="A desk fills the room.", features=features, items="forgery", adventure=adventure)


def test_an_adventures_own_verb_is_offered_only_once_the_story_has_used_it(study):
    assert offered(study, "bla") == offered(study, "confr") == []
    assert "blackmail" not in study.do("blackmial desk").text
    assert study.do("confrnt desk").text.endswith("Type help for some commands.")
    study.do("x desk")
    assert (offered(study, "bla"), offered(study, "confr")) == (["blackmail"], [])
    assert study.do("blackmial desk").text.startswith('(taking "blackmial" as "blackmail")')


def test_a_feature_is_offered_only_once_the_story_has_named_it(study):
    assert (offered(study, "x des"), offered(study, "x lev")) == (["desk"], [])
    assert study.do("x levr").text == 'You see no "levr" here.'
    study.do("x desk")
    assert offered(study, "x lev") == ["lever"]
    assert study.do("x levr").text.endswith("Brass.")


@pytest.mark.parametrize("typo", ["forgry", "counterfiet"])
def test_no_correction_gives_a_things_id_or_an_alias_that_was_never_shown(study, typo):
    assert study.do(f"x {typo}").text == f'You see no "{typo}" here.'
    assert study.do("x dede").status == "done"


def test_no_correction_gives_the_spell_on_a_scroll(table):
    spells = {"petrify": {"text": "Stone.", "do": {"say": "Crack."}}}
    game = table(items="old scroll", adventure={"spells": spells, "items": {"old scroll": {"spell": "petrify"}}})
    assert "petrify" not in game.do("cast petrfy").text
    assert 'Did you mean "light"?' in game.do("cast ligth").text


def test_a_bases_secret_room_and_what_is_sold_there_are_not_offered(tmp_path):
    path = tmp_path / "town.yaml"
    path.write_text("""
title: Town
base: {expeditions: {lamps: {adventure: lamplighter}}}
items: {hemlock: {slots: 0}}
people: {fence: {sells: {hemlock: 1 gp}}, grocer: {sells: {ration: 1 gp}}}
rooms:
  square: {name: Square, lit: true, exits: {north: market, down: {to: cellar, secret: hard}}}
  market: {name: Market, lit: true, people: grocer}
  cellar: {name: Cellar, lit: true, people: fence}
""")
    game = Game.new(path, seed=1)
    assert (offered(game, "go to "), offered(game, "buy ")) == (["Square", "Market"], ["ration"])
    assert "cellar" not in game.do("go to celar").text
    assert "hemlock" not in game.do("buy hemlok").text


def test_tab_at_the_start_of_eelmoot_offers_none_of_its_verbs():
    assert {"blackmail", "serve", "relieve"}.isdisjoint(offered(Game.new("eelmoot", seed=1), ""))


@pytest.mark.parametrize(
    ("typed", "first"),
    [
        ("bram, exa", "examine"),
        ("tell ilse to cast he", "heal"),
        ("take lamp and then exa", "examine"),
        ("frob. go to na", "Nave"),
        ("n. ", "look"),
    ],
)
def test_completion_follows_the_grammar_to_the_command_being_typed(typed, first):
    assert offered(crypt(), typed)[0] == first
