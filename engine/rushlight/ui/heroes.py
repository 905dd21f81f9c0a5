"""Asks who is to be played: a ready-made hero, a random one, a kept one, or one created on the spot."""

from pathlib import Path
from typing import NamedTuple

from rushlight.content.rulebook import Ruleset
from rushlight.content.ruleset import HeroSheet
from rushlight.english.text import capital, counted
from rushlight.game.setup import DEFAULT_HERO, USUAL_COMPANIONS
from rushlight.heroes.hero_files import keep_hero, kept_heroes
from rushlight.narration.prose import Line, line
from rushlight.ui.asking import BACK, Ask, Choice, Enquiry
from rushlight.user_folder import folder

GO_BACK = Choice(BACK, "Back")


class Venture(NamedTuple):
    """What a hero is being chosen for."""

    title: str
    level: int
    is_campaign: bool
    rules: Ruleset
    seed: str


class PartyChoice(NamedTuple):
    hero: str | Path | HeroSheet
    companions: int | None = None  # None for the usual number


def create_hero(ask: Ask, rules: Ruleset, seed: str) -> tuple[HeroSheet, list[Line]]:
    """Guided creation: the sheet, and the lines that sum it up."""
    from rushlight.heroes.creation import Creation

    creation = Creation(rules, seed)
    while not (sheet := creation.sheet):
        *told, asked = creation.question.split("\n\n")
        refusal = [line("refusal", told.pop())] if creation.refused else []
        lines = [line("text", "\n\n".join(told))]
        creation.answer(ask(Enquiry(lines, asked=[*refusal, line("room", asked)], words=creation.choices)))
    return sheet, [line("text", creation.question)]


def _with_companions(ask: Ask, hero: Path | HeroSheet, venture: Venture, told: list[Line]) -> PartyChoice:
    """In a campaign companions are hired in play, so only a single adventure offers them."""
    most = venture.rules.numbers.most_companions
    if venture.is_campaign or not most:
        return PartyChoice(hero)
    usual = min(USUAL_COMPANIONS, most)
    advice = {usual: "What the adventure expects.", 0: "A lone hero seldom comes back."}
    choices = [
        Choice(str(number), counted(number, "companion") if number else "Go alone", advice.get(number, ""))
        for number in dict.fromkeys([usual, *range(most + 1)])
    ]
    return PartyChoice(hero, int(ask(Enquiry([*told, line("room", "Who goes with you?")], choices))))


def new_party(ask: Ask, venture: Venture, offer_companions: bool = True) -> PartyChoice:
    """A hero by guided creation, kept if the player wishes."""
    sheet, summary = create_hero(ask, venture.rules, venture.seed)
    question = line("room", f"\nKeep {sheet.name} for other games too?")
    choices = [Choice("y", "Yes", "Writes a hero file, and offers it for each new game."), Choice("n", "No")]
    told = []
    if ask(Enquiry([*summary, question], choices)) == "y":
        try:
            told = [line("aside", f"({sheet.name} is kept in {keep_hero(sheet, folder('heroes'))})\n")]
        except OSError as error:
            told = [line("bad", f"{sheet.name} could not be kept: {error.strerror}. Type keep in play to try again.\n")]
    return _with_companions(ask, sheet, venture, told) if offer_companions else PartyChoice(sheet)


def _kept_hero(ask: Ask, kept: dict[Path, HeroSheet]) -> Path | None:
    paths = {str(number): path for number, path in enumerate(kept, 1)}
    choices = [
        Choice(key, kept[path].name, f"Level {kept[path].level} {kept[path].race} {kept[path].class_}, in {path.name}")
        for key, path in paths.items()
    ]
    return paths.get(ask(Enquiry([line("room", "Which of your kept heroes?")], [*choices, GO_BACK])))


def choose_party(
    ask: Ask, venture: Venture, offer_companions: bool = True, may_go_back: bool = False
) -> PartyChoice | None:
    """The party, or None if the player goes back."""
    rules, kept = venture.rules, kept_heroes(folder("heroes"))
    classes = {str(at): key for at, key in enumerate(sorted(rules.classes, key=lambda key: key != DEFAULT_HERO), 1)}
    choices = [Choice(at, capital(rules.classes[key].name), rules.classes[key].text) for at, key in classes.items()]
    warning = f" They start at level 1, and this is for level {venture.level}." if venture.level > 1 else ""
    choices += [
        Choice("r", "Random hero", "Let the dice make one, and set out at once."),
        Choice("n", "New hero", f"Roll the scores, make each choice and buy the gear.{warning}"),
        *([Choice("k", "Kept hero", ", ".join(sheet.name for sheet in kept.values())[:100])] if kept else []),
        *[GO_BACK] * may_go_back,
    ]
    lines = [line("heading", venture.title), line("text", "\nWho are you? Each class has a hero ready to set out.")]
    while (answer := ask(Enquiry(lines, choices))) != BACK:
        if answer == "n":
            return new_party(ask, venture, offer_companions)
        if answer != "k":
            return PartyChoice(classes.get(answer, "random"))
        if path := _kept_hero(ask, kept):
            return _with_companions(ask, path, venture, []) if offer_companions else PartyChoice(path)
    return None
