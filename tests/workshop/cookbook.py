"""The recipes of docs/cookbook.md."""

import re
from typing import NamedTuple

from tests.workshop.manual import DOCS


class Recipe(NamedTuple):
    files: dict[str, str]  # the first is the one that is played
    play: list[tuple[str, list[str]]]  # each command, with the lines of its reply that are shown

    def write(self, folder):
        for name, text in self.files.items():
            (folder / name).write_text(text, "utf-8")
        return [folder / name for name in self.files]


def _recipe(section):
    files = dict(re.findall(r"^```yaml\n# (\S+)\n(.*?)^```", section, re.M | re.S))
    turns = re.search(r"^```text\n> (.*?)\n```", section, re.M | re.S)[1].split("\n> ")
    return Recipe(files, [(typed, shown) for typed, *shown in (turn.split("\n") for turn in turns)])


SECTIONS = (DOCS / "cookbook.md").read_text("utf-8").split("\n## ")[1:]
RECIPES = {section.partition("\n")[0]: _recipe(section) for section in SECTIONS}
