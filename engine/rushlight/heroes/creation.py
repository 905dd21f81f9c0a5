"""Makes a hero, at random or by a guided dialogue that has no input or output of its own."""

import re
from dataclasses import replace

from rushlight.content.problems import did_you_mean
from rushlight.content.rulebook import Ruleset
from rushlight.content.ruleset import HeroSheet
from rushlight.english.text import capital, fold, printable
from rushlight.heroes import questions
from rushlight.heroes.answers import BadAnswer, chosen
from rushlight.heroes.new_hero import NewHero, roll_up

LONGEST_NAME = 60
BUYING = ("buy", "add", "take", "get")
REMOVING = ("remove", "drop", "sell", "return")


def random_hero(rules: Ruleset, seed: str, hero_class: str = "") -> HeroSheet:
    """The hero that taking every suggestion makes. Raises ValueError for a class that the rules do not have."""
    wanted = rules.class_named(fold(hero_class)) if hero_class else ""
    if wanted is None:
        raise ValueError(f'there is no class "{hero_class}".{did_you_mean(hero_class, rules.classes)}')
    return NewHero(rules, seed, roll_up(rules, seed), wanted).finished().sheet()


class Creation:
    """Show `question` and pass each line to `answer`, until there is a `sheet`."""

    def __init__(self, rules: Ruleset, seed: str) -> None:
        self._history = [NewHero(rules, seed, roll_up(rules, seed))]
        self._notice = ""
        self.refused = False  # the last answer was not taken, and the question says why

    @property
    def _hero(self) -> NewHero:
        return self._history[-1]

    @property
    def sheet(self) -> HeroSheet | None:
        return None if self._hero.step else self._hero.sheet()

    @property
    def question(self) -> str:
        """The text to show, in lines that a front end may wrap. At the end, it sums the hero up."""
        return printable(questions.question(self._hero, self._notice))

    @property
    def choices(self) -> list[str]:
        """Words for completion."""
        hero = self._hero
        words = list(questions.options(hero))
        if hero.step == "shopping":
            gear = hero.gear
            words = [f"buy {kind}" for kind in gear.goods] + [f"remove {kind}" for kind, _ in gear.lots]
            words += ["list", "suggested", "done"]
        words += (["none"] if hero.step in ("tags", "spells") else []) + (["back"] if len(self._history) > 1 else [])
        return [*map(printable, words), "random"] if hero.step else words

    def answer(self, line: str) -> None:
        hero, text, self._notice, self.refused = self._hero, fold(line), "", False
        try:
            if text in ("back", "undo"):
                if len(self._history) == 1:
                    raise BadAnswer("There is no choice to take back yet, and the dice stay as they fell.")
                self._history.pop()
            elif hero.step and text not in ("?", "help"):
                after = hero.finished() if text in ("r", "random") else self._answered(hero, line)
                self._history += [after] if after != hero else []
        except BadAnswer as fault:
            self._notice, self.refused = str(fault), True

    def _answered(self, hero: NewHero, line: str) -> NewHero:
        step, text, options = hero.step, fold(line), questions.options(hero)
        if step == "shopping":
            return self._shopped(hero, text)
        if not text:
            return hero.choose(step, *hero.suggestion())
        if text == "none" and step in ("tags", "spells"):
            return hero.choose(step)
        names = {key: option.names for key, option in options.items()}
        if step == "tags":
            return hero.choose(step, *_tags(text, names))
        if step == "name" and not text.isdecimal():
            return hero.choose(step, _name(line))
        choice = chosen(text, names)
        if step == "spells" and hero.is_useless(choice):
            self._notice = f"{capital(choice)} will do nothing with your scores. Type back to choose again."
        return hero.choose(step, choice)

    def _shopped(self, hero: NewHero, text: str) -> NewHero:
        verb, _, rest = text.partition(" ")
        if text in ("list", "l", "shop", "prices"):
            self._notice = questions.price_list(hero.gear)
            return hero
        if text in ("suggested", "buy suggested") or not (text or hero.bought):
            if (lots := hero.suggested_gear().lots) != hero.bought:
                return replace(hero, bought=lots)
            if text:
                raise BadAnswer("There is nothing more to suggest. Type list to see what is for sale, or done.")
        if text in ("", "done", "d"):
            return replace(hero, shopped=True)
        if verb in BUYING + REMOVING and not rest:
            raise BadAnswer(f"Say what to {verb}, as in: {verb} 2 torches.")
        gear = hero.gear.remove(rest) if verb in REMOVING else hero.gear.buy(rest if verb in BUYING else text)
        return replace(hero, bought=gear.lots)


def _tags(text: str, names: dict[str, tuple[str, ...]]) -> list[str]:
    """Tags parted by commas, by `and` or just by spaces."""
    tags = []
    for phrase in filter(None, map(str.strip, re.split(",| and ", text))):
        tags += [phrase] if phrase in names else [chosen(word, names) for word in phrase.split()]
    return list(dict.fromkeys(tags))


def _name(line: str) -> str:
    name = " ".join(line.split())
    if printable(name) != name or not any(map(str.isalpha, name)):
        raise BadAnswer("A name needs at least one letter, and no control characters.")
    if len(name) > LONGEST_NAME:
        raise BadAnswer(f"That is too long for the sheet. Keep it to {LONGEST_NAME} letters.")
    return name
