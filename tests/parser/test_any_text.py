"""Seeded properties: no text crashes the parser, and every name that is printed can be typed back."""

from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from rushlight.content.verbs import verb_names
from rushlight.english.text import printable
from rushlight.parser.dialogue import next_command
from tests.parser.scene import crypt
from tests.table import set_table

seeded = settings(derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck))

WORDS = [word for word in verb_names() if word not in ("quit", "q", "restart", "new game")]
GLUE = [
    "and",
    ",",
    ".",
    "then",
    "all",
    "but",
    "it",
    "them",
    "the",
    "with",
    "to",
    "in",
    "on",
    "of",
    '"',
    "2",
    "10",
    "20",
]
NOUNS = [
    "bram",
    "bram's",
    "key",
    "altar",
    "goblin",
    "second",
    "north",
    "torch",
    "gold",
    "door",
    "carefully",
    "me",
    "heal",
]
sentences = st.lists(st.sampled_from(WORDS) | st.sampled_from(GLUE) | st.sampled_from(NOUNS), max_size=7).map(" ".join)

NAME_PARTS = [
    "zoë's",
    "St.",
    "3-tined",
    "and",
    "in",
    "the",
    "of",
    "10",
    "all",
    "then",
    "Ægir",
    "fork,",
    "ключ",
    "灯籠",
    "no.",
    "it",
]
NAME_PARTS += [
    "light",
    "north",
    "(cracked)",
    "key",
    "take",
    "20",
    "but",
    "on",
    "O’Hare",
    "half-eaten",
    "#7",
    "d'or",
    "second",
]
names = st.lists(st.sampled_from(NAME_PARTS), min_size=1, max_size=3).map(lambda parts: " ".join([*parts, "idol"]))


@settings(seeded, max_examples=150)
@given(st.lists(sentences | st.text(max_size=30), min_size=1, max_size=6))
def test_no_text_crashes_the_game_or_reaches_the_terminal_raw(lines):
    game = crypt()
    for line in lines:
        before = game.run.ledger.snapshot()
        reply = game.do(line)
        assert all(printable(part) == part for part in reply.text.split("\n"))
        if reply.status == "unknown" and len(line.split()) == 1 and line.isalnum():
            assert game.run.ledger.snapshot() == before


@settings(seeded, max_examples=120)
@given(names, st.sampled_from(["take {}", "x the {}", "take {} and go north", "put {} in crate"]))
def test_any_name_can_be_typed_back(name, sentence):
    game = set_table(
        adventure={"items": {"it1": {"name": name}}}, items=["it1", "rope"], features={"crate": {"contains": []}}
    )
    assert name in game.do("look").text
    (act,) = next_command(game.run, game.memory, sentence.format(name)).actions
    assert act.thing.name == name


def test_control_characters_and_markup_in_an_adventure_stay_text():
    name = "\x1b[2J<b>{idol}[s]\u202e"
    game = set_table(adventure={"items": {"idol": {"name": name, "text": "\x07{0}"}}}, items=["idol"])
    assert game.do("take idol").text == "You take the \\x1b[2J<b>{idol}[s]\\u202e."
    assert game.do("x idol").text.startswith("\\x07{0}")
