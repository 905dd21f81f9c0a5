"""The title screen: continue a run, or start an adventure, a campaign or a generated dungeon."""

from itertools import islice
from typing import NamedTuple

from rushlight.content.problems import ContentError
from rushlight.content.source import read_source
from rushlight.game.game import Game
from rushlight.game.setup import FIRST_ADVENTURE, fresh_seed, generated_name
from rushlight.loading import bundled_adventures, load_ruleset
from rushlight.narration.prose import Line, line
from rushlight.saves.player_files import Saved, list_saves
from rushlight.saves.save_file import SaveError
from rushlight.ui.asking import BACK, Ask, Choice, Enquiry
from rushlight.ui.heroes import GO_BACK, Venture, choose_party

BANNER = """\
  )
 (,)   ┬─╮ ┬ ┬ ╭─╮ ┬ ┬ ┬   ┬ ╭─╮ ┬ ┬ ╶┬╴
  ┃    ├┬╯ │ │ ╰─╮ ├─┤ │   │ │ ┬ ├─┤  │
  ┃    ┴╰─ ╰─╯ ╰─╯ ┴ ┴ ┴─╴ ┴ ╰─╯ ┴ ┴  ┴"""
SAVES_TO_A_PAGE = 9
SIZES = {15: "Middling", 8: "Small", 30: "Large", 60: "Vast"}  # by rooms


class _Offer(NamedTuple):
    name: str  # as `rushlight play` takes it
    title: str
    level: int
    blurb: str = ""
    is_campaign: bool = False


def _shelf() -> list[_Offer]:
    """The bundled adventures, easiest first and campaigns last. They are only read here, and built when chosen."""
    offers = []
    for name, path in bundled_adventures().items():
        data = read_source(path, [])
        offers.append(_Offer(name, data["title"], int(data.get("level", 1)), data.get("blurb", ""), "base" in data))
    return sorted(offers, key=lambda it: (it.name != FIRST_ADVENTURE, it.is_campaign, it.level))


def _whereabouts(saved: Saved) -> str:
    return ", ".join([saved.whereabouts, f"turn {saved.turn}", f"{saved.when:%Y-%m-%d %H:%M}", *saved.marks])


def _saved_game(ask: Ask) -> Game | None:
    saves = list_saves()
    page = list(islice(saves, SAVES_TO_A_PAGE))
    while True:
        older = list(islice(saves, SAVES_TO_A_PAGE))
        choices = [
            Choice(str(number), f'{it.hero}, "{it.path.stem}"' if it.named else it.hero, _whereabouts(it))
            for number, it in enumerate(page, 1)
        ]
        choices += [*([Choice("o", "Older saves")] if older else []), GO_BACK]
        answer = ask(Enquiry([line("heading", "Saves, newest first")], choices))
        if answer != "o":
            return None if answer == BACK else Game.resume(page[int(answer) - 1].path)
        page = older


def _generated(ask: Ask) -> _Offer | None:
    from rushlight.dungeons.threat import MAX_LEVEL

    heading = line("heading", "A generated dungeon")
    levels = {str(level % 10): level for level in range(1, MAX_LEVEL + 1)}
    choices = [Choice(key, f"Level {level}") for key, level in levels.items()]
    asked = line("text", "\nHow deep? A ready-made party comes at the dungeon's level.")
    if not (level := levels.get(ask(Enquiry([heading, asked], [*choices, GO_BACK])))):
        return None
    sizes = {str(number): rooms for number, rooms in enumerate(SIZES, 1)}
    choices = [Choice(key, SIZES[rooms], f"{rooms} rooms") for key, rooms in sizes.items()]
    if not (rooms := sizes.get(ask(Enquiry([heading, line("text", "\nHow big?")], [*choices, GO_BACK])))):
        return None
    return _Offer(generated_name(level, rooms), heading.text, level)


def _new_game(ask: Ask, offer: _Offer | None) -> Game | None:
    if not offer:
        return None
    venture = Venture(offer.title, offer.level, offer.is_campaign, load_ruleset(), fresh_seed())
    party = choose_party(ask, venture, may_go_back=True)
    return party and Game.new(offer.name, seed=venture.seed, hero=party.hero, companions=party.companions, save=True)


def title_screen(ask: Ask) -> Game | None:
    """The game that the player chooses, or None if they quit."""
    offers = {str(number): offer for number, offer in enumerate(_shelf(), 1)}
    latest = next((it for it in list_saves() if not it.outcome), None)
    choices = [Choice("c", "Continue", f"{latest.hero}, {_whereabouts(latest)}")] if latest else []
    choices += [
        Choice(key, it.title, it.blurb if it.is_campaign else f"Level {it.level}. {it.blurb}")
        for key, it in offers.items()
    ]
    choices.append(Choice("g", "A generated dungeon", "A new one each time, of the level and size you choose."))
    choices += [*([Choice("s", "Saves")] if latest or next(list_saves(), None) else []), Choice("q", "Quit")]
    lines = [line("banner", BANNER), line("aside", "Rushlight: a referee for solo old-school dungeon crawls")]
    trouble: list[Line] = []
    while (answer := ask(Enquiry(lines + trouble, choices))) != "q":
        try:
            if latest and answer == "c":
                return Game.resume(latest.path)
            if game := _saved_game(ask) if answer == "s" else _new_game(ask, offers.get(answer) or _generated(ask)):
                return game
            trouble = []
        except (ContentError, SaveError) as error:
            trouble = [line("bad", f"\n{error}")]
    return None
