"""The help pages, and the tips that appear once when a rule first matters. Their words are in advice.yaml."""

from functools import cache
from pathlib import Path
from typing import Any

from rushlight.content.problems import did_you_mean
from rushlight.content.pyyaml import load_own
from rushlight.content.verbs import verb_names, verb_table
from rushlight.english.text import fold
from rushlight.narration.prose import Line, line, table


@cache
def _advice() -> Any:
    return load_own(Path(__file__).with_suffix(".yaml"))


def tip(subject: str) -> Line:
    return line("tip", f"Tip: {_advice()['tips'][subject]}")


def help_on(asked: str, rule_ids: list[str]) -> list[Line]:
    """The page for a topic, or for the verb that it names. A rule's id gives nothing unless it is one of those."""
    topic, pages = fold(asked).strip("?"), _advice()["help"]
    topic = {"": "start", "me": "start", "combat": "fighting", "spells": "magic"}.get(topic, topic)
    verb = verb_table().get(verb_names().get(topic, ""))
    fits = [key for key in pages if key[:4] == topic[:4]]
    fits += [
        key for key in list(pages)[1:] if verb and verb.name in " ".join(pages[key]["rows"]).replace(",", "").split()
    ]
    lines = table(pages[fits[0]]["title"], pages[fits[0]]["rows"].items()) if fits else []
    if verb:
        lines.append(line("text", f"Words for this command: {', '.join(verb.words[:9])}."))
    if lines or topic in rule_ids:
        return lines
    missing = f'There is no help on "{topic[:40]}".{did_you_mean(topic, [*rule_ids, *pages])}'
    return [line("text", missing), *help_on("", rule_ids)]
