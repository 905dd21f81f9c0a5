"""Finds the things, creatures and treasure that a map's own sentences name."""

import json
import re
from functools import cache

from rushlight.dungeons.tables import Data, import_tables
from rushlight.english.plurals import plural_forms
from rushlight.english.text import capital, fold, printable
from rushlight.loading import bundled_rulesets, load_ruleset

WORD = re.compile(r"[^\W\d_]+(?:['-][^\W\d_]+)*")
QUOTED = re.compile(r'"([^"]+)"|: (.+)$')
LONGEST_NAME = 4
HIDE_SIGNS, SHOW_SIGNS = str.maketrans("$<", "\ue000\ue001"), str.maketrans("\ue000\ue001", "$<")


@cache
def word_list(name: str) -> frozenset[str]:
    return frozenset(import_tables()[name].split())


def tidy(text: str) -> str:
    """A map's text on one line, with the signs that our own tables use put out of their sight until `restored`."""
    return printable(" ".join(text.split())).translate(HIDE_SIGNS)


def restored(data: Data) -> Data:
    """An adventure with its map's signs back. Prose has `<<` for `<`, which a title does not need."""
    whole: Data = json.loads(json.dumps(data, ensure_ascii=False).replace("\ue001", "<<").translate(SHOW_SIGNS))
    return whole | {"title": data["title"].translate(SHOW_SIGNS)}


def sentence(text: str) -> str:
    return capital(text) + ("" if text.endswith((".", "!", "?")) else ".")


def words_of(text: str) -> list[str]:
    return WORD.findall(fold(text))


def entry_for(table: list[Data], text: str) -> Data | None:
    """The first whose `words` has one of the text's."""
    words = set(words_of(text))
    return next((entry for entry in table if words & set(entry.get("words", "").split())), None)


def nouns(text: str) -> list[str]:
    """The phrases that could name something: what is left between the little words and the verbs."""
    phrases = []
    for clause in re.split(r"[,.;()]", QUOTED.sub(",", text)):
        marked = " ".join("," if word in word_list("little words") else word for word in words_of(clause))
        for phrase in marked.split(","):
            words = phrase.split()
            while words and words[-1].endswith(("ed", "ly")) and words[-1] not in word_list("nouns"):
                words.pop()
            if words and words[-1] not in word_list("everywhere"):
                phrases.append(" ".join(words[-LONGEST_NAME:]))
    return list(dict.fromkeys(phrases))


def feature(text: str) -> Data:
    """A feature that answers to every noun of a sentence, or {} if it has none."""
    names, more = nouns(text), {}
    if quoted := QUOTED.search(text):
        names, more = (
            list(dict.fromkeys([*names, "writing", "scrawl"] if ": " in text else ["scrawl", "writing", *names])),
            {"read": quoted[1] or quoted[2]},
        )
    if not names:
        return {}
    known = next((it for word in words_of(names[0])[::-1] if (it := _things().get(word))), {})
    looks = [sentence(text)] * (len(words_of(text)) > len(names[0].split()) + 1 or not known)
    return {", ".join(names): known | {"text": " ".join([*looks, known.get("text", "")]).strip()} | more}


@cache
def _things() -> dict[str, Data]:
    """What is said of a chest or a pool, by noun."""
    return {noun: dict(it) for nouns, it in import_tables()["things"].items() for noun in nouns.split(", ")}


def singular(name: str) -> str:
    guesses = (name[:-1], name[:-2], name[:-3] + "y", name[:-3] + "f")
    if name.endswith(("xes", "ches", "shes", "sses", "ies", "lves", "rves")) and name[:-1] not in word_list("nouns"):
        guesses = guesses[::-1]
    return next((guess for guess in guesses if name in plural_forms(guess)), name)


def _ending_in(name: str, known: dict[str, str]) -> str:
    words = name.partition(" of ")[0].split()
    endings = (name, *(" ".join(words[index:]) for index in range(len(words))))
    return next((known[ending] for ending in endings if ending in known), "")


def our_monster(name: str) -> str:
    """The ruleset's monster that a name ends with, or else has in it: `ogre zombie` is a zombie."""
    known = {kind: kind for kind in load_ruleset().monsters} | import_tables()["monsters"]
    return _ending_in(name, known) or next((known[word] for word in words_of(name) if word in known), "")


@cache
def _gear() -> dict[str, str]:
    first, *others = (load_ruleset(name) for name in bundled_rulesets())
    shared = (name for name in first.item_names if all(name in rules.item_names for rules in others))
    return {name: name for name in shared} | dict[str, str](import_tables()["items"])


def is_taken(name: str) -> bool:
    """Whether defining an item of this name would replace one of a bundled ruleset's."""
    return name in _item_names()


@cache
def _item_names() -> frozenset[str]:
    return frozenset(name for rules in bundled_rulesets() for name in load_ruleset(rules).item_names)


def is_gear(name: str) -> bool:
    return name in load_ruleset().item_names and name in _gear()


def our_item(name: str) -> str:
    """The item, under any bundled ruleset, that something of this name works as."""
    return _ending_in(name, _gear())
