"""The JSON Schema accepts what an editor makes of a good adventure, and rejects mistakes."""

import json
import re

import pytest
import yaml
from jsonschema import Draft202012Validator

from rushlight.loading import bundled_adventures
from rushlight.workshop.schema import adventure_schema
from tests.workshop.manual import EXAMPLES
from tests.workshop.puzzles import WINNABLE

SCHEMA = json.loads(adventure_schema())
VALIDATOR = Draft202012Validator(SCHEMA)


class EditorLoader(yaml.CSafeLoader):
    """As in YAML 1.2, `on`, `yes` and `no` are words."""

    def construct_truth(self, node):
        return node.value.lower() == "true" if re.fullmatch("(?i)true|false", node.value) else node.value


EditorLoader.add_constructor("tag:yaml.org,2002:bool", EditorLoader.construct_truth)


def complaints(text):
    return [
        f"{list(it.absolute_path)}: {it.message[:200]}" for it in VALIDATOR.iter_errors(yaml.load(text, EditorLoader))
    ]


def test_the_schema_is_itself_valid():
    Draft202012Validator.check_schema(SCHEMA)


@pytest.mark.parametrize("name", bundled_adventures())
def test_it_accepts_each_file_of_a_bundled_adventure(name):
    path = bundled_adventures()[name]
    for file in path.rglob("*.yaml") if path.is_dir() else [path]:
        assert complaints(file.read_text("utf-8")) == []


def test_it_accepts_the_examples():
    assert [it for text in (*EXAMPLES.values(), *WINNABLE.values()) for it in complaints(text)] == []


@pytest.mark.parametrize(
    "text",
    [
        "tilte: Test",
        "rooms: {hall: {txet: Cold.}}",
        "rooms: {hall: {safe: maybe}}",
        "rooms: {hall: {exits: {north: {to: hall, kye: peg}}}}",
        "rooms: {hall: {on: {pull: [{sya: Clunk.}]}}}",
        "rooms: {hall: {monsters: {count: 2}}}",
        "items: {peg: {slots: lots}}",
    ],
)
def test_it_rejects_a_mistake(text):
    assert complaints(text)


def test_keys_are_described_as_the_reference_describes_them():
    assert "dark without it" in SCHEMA["$defs"]["Room"]["properties"]["lit"]["description"]
