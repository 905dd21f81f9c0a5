"""The dead answer only what an author wrote for them."""

import pytest

from tests.table import load

ALIVE = {"say": "He answers."}
VERBS = {"talk": "talk to wat", "give": "give sword to wat", "show": "show sword to wat", "kiss": "kiss wat"}
VERBS |= {"ask": "ask wat about ale", "persuade": "persuade wat", "wake": "wake wat", "push": "push wat"}


@pytest.fixture
def wat(table):
    def slain(his, **on):
        people = {"people": {"Wat": {"attitude": "friendly", "on": his}}}
        game = table(people="Wat", adventure=people, on=on | {"sing": {"who": "Wat", "damage": 99}})
        assert "Wat dies." in game.do("sing").text
        return game

    return slain


@pytest.mark.parametrize(("verb", "command"), VERBS.items())
def test_the_dead_do_not_answer(wat, verb, command):
    assert "He answers." not in wat({verb: ALIVE}).do(command).text


def test_nor_does_a_room_answer_for_them(wat):
    assert "He answers." not in wat({}, talk=ALIVE | {"with": "Wat"}).do("talk to wat").text


@pytest.mark.parametrize("verb", ["examine", "search"])
def test_what_is_done_to_a_body_is_still_answered(wat, verb):
    assert "A tattoo." in wat({verb: {"say": "A tattoo."}}).do(f"{verb} wat").text


@pytest.mark.parametrize("condition", ["dead Wat", "not here Wat", "mourned"])
def test_an_entry_that_was_written_for_the_dead_is_answered(wat, condition):
    on = {"death": {"set": "mourned"}, "talk": [{"if": condition, "say": "You say goodbye."}, ALIVE]}
    assert wat(on).do("talk to wat").text == "You say goodbye."


@pytest.mark.parametrize("verb", ["examine", "search", "cut", "touch"])
@pytest.mark.parametrize("text", ["He winks.", "Wat shoves you back.", '"Ow," says Wat.', "“Stop!” he cries."])
def test_whatever_is_done_to_a_body_it_shows_no_life(wat, verb, text):
    assert text not in load(wat({verb: {"say": text}}), then=10).do(f"{verb} wat").text


@pytest.mark.parametrize("text", ["You roll him over.", "He is cold.", 'A tattoo says "Mum".', "Wat wears a ring."])
def test_a_body_can_be_handled(wat, text):
    assert wat({"push": {"say": text}}).do("push wat").text == text


def test_an_adventures_own_verbs_and_tools_work_on_a_body(table):
    on = {"skin": "You take the pelt.", "use": {"with": "long sword", "say": "The blade goes in."}}
    wolf = {"verbs": {"skin": []}, "monsters": {"wolf": {"like": "wolf", "on": on}}}
    game = table(monsters=[{"kind": "wolf"}], adventure=wolf, on={"sing": {"kill": "wolf"}})
    game.do("sing")
    assert [game.do(it).text for it in ("skin wolf", "use sword on wolf")] == [on["skin"], "The blade goes in."]
