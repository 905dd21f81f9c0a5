"""Where a creature's statistics come from: a class sheet, or a monster's kind."""

from collections.abc import Mapping
from typing import Protocol

from rushlight.content.catalogue import Catalogue
from rushlight.content.rulebook import Ruleset
from rushlight.content.ruleset import Culture, HeroClass
from rushlight.content.things import MonsterKind
from rushlight.content.values import ATTRIBUTES
from rushlight.english.text import fold
from rushlight.world.events import Modifiers

UNARMORED = 10
MONSTER_SAVE = 18
# Stand-ins that grant nothing, so that few rules need ask which source a creature has.
NO_KIND = MonsterKind.model_construct(proper=True)
NO_CLASS = HeroClass.model_construct(hit_die=None, save=0, save_until=0)
NO_CULTURE = Culture.model_construct(raise_=(), lower=(), gifts=("darkvision",))  # monsters see in the dark


class Books(Protocol):
    """The definitions that a run plays by."""

    rules: Ruleset
    catalogues: dict[str, Catalogue]


class Entries(Protocol):
    """What is written down about a creature."""

    called: str
    class_name: str
    culture_name: str
    race: str
    level: int
    scores: tuple[int, ...]
    kind: str
    site: str
    alias: str


class FromSheet:
    """Someone with a class, a culture and six scores."""

    def __init__(self, books: Books, entries: Entries) -> None:
        self.rules, self.entries = books.rules, entries

    @property
    def kind(self) -> MonsterKind:
        return NO_KIND

    @property
    def hero_class(self) -> HeroClass:
        return self.rules.classes[self.entries.class_name]

    @property
    def culture(self) -> Culture:
        return self.rules.cultures[self.entries.culture_name]

    @property
    def calling(self) -> str:
        """What they are, in a word."""
        return self.entries.class_name

    @property
    def names(self) -> tuple[str, ...]:
        return (self.entries.called, self.entries.class_name)

    @property
    def written_as(self) -> tuple[str, ...]:
        """No adventure wrote them."""
        return ()

    @property
    def hit_dice(self) -> int:
        return self.entries.level

    @property
    def speed(self) -> int:
        return self.rules.races[self.entries.race].move

    def score(self, attribute: str) -> int:
        return self.entries.scores[ATTRIBUTES.index(attribute)]

    def bonus(self, attribute: str) -> int:
        return self.rules.bonuses[self.score(attribute)]

    @property
    def natural_armor(self) -> Modifiers:
        return (("unarmored", UNARMORED), ("Dex", self.bonus("dex")))

    @property
    def save_target(self) -> int:
        return self.hero_class.save - min(self.entries.level, self.hero_class.save_until) + 1

    def save_modifiers(self, attribute: str) -> Modifiers:
        own = ((attribute.title(), self.bonus(attribute)),)
        by_culture = self.culture.saves.get(attribute, 0)
        return (*own, (f"{self.entries.culture_name} culture", by_culture)) if by_culture else own


class FromKind:
    """A monster or a person, as a ruleset or an adventure defines it."""

    def __init__(self, books: Books, entries: Entries) -> None:
        self.catalogues: Mapping[str, Catalogue] = books.catalogues
        self.entries = entries

    @property
    def kind(self) -> MonsterKind:
        return self.catalogues[self.entries.site].monsters[self.entries.kind]

    @property
    def hero_class(self) -> HeroClass:
        return NO_CLASS

    @property
    def culture(self) -> Culture:
        return NO_CULTURE

    @property
    def calling(self) -> str:
        return "ally" if self.kind.proper else self.kind.name

    @property
    def names(self) -> tuple[str, ...]:
        kind = self.kind
        sorts = [tag for tag in kind.tags if tag in ("undead", "beast")]
        return (self.entries.called or kind.name, kind.name, self.entries.kind, *kind.aliases, *sorts)

    @property
    def written_as(self) -> tuple[str, ...]:
        """What an adventure's conditions, effects and triggers may call it."""
        return self.entries.kind, self.entries.alias, fold(self.entries.called)

    @property
    def hit_dice(self) -> int:
        return self.kind.hd

    @property
    def speed(self) -> int:
        return max(self.kind.move, self.kind.flies)

    def score(self, attribute: str) -> int:
        return 10 + 2 * self.bonus(attribute)

    def bonus(self, attribute: str) -> int:
        return self.kind.bonuses.get(attribute, 0 if attribute == "wis" else self.kind.hd // 2)

    @property
    def natural_armor(self) -> Modifiers:
        return (("armor", self.kind.ac),)

    @property
    def save_target(self) -> int:
        return MONSTER_SAVE - self.kind.hd if self.kind.save is None else self.kind.save

    def save_modifiers(self, attribute: str) -> Modifiers:
        return (("HD", self.kind.hd),)


Statistics = FromSheet | FromKind
