"""The state of characters and monsters."""

from typing import Annotated, Any

from rushlight.content.effects import ATTITUDES, Text, Triggers
from rushlight.content.ruleset import Culture, HeroClass
from rushlight.content.things import ConditionKind, MonsterKind
from rushlight.content.values import ATTRIBUTES
from rushlight.english.text import fold, the, without_article
from rushlight.world.events import YOU, Noun
from rushlight.world.records import Words
from rushlight.world.things import Affected, Holder, Item, until_changed
from rushlight.world.vocabulary import Vocabulary, vocabulary

ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth")


class Creature(Holder, Affected):
    called: str = ""
    hp: int = 0
    max_hp: int = 0
    dead: bool = False
    died: int = 0
    spells: tuple[str, ...] = ()  # prepared and not yet cast
    # These matter only in a fight.
    position: int = 0
    covered: bool = False
    tested: bool = False  # has made this fight's morale check for half HP

    @property
    def standing(self) -> bool:
        return self.hp > 0 and not self.dead

    @property
    def speed(self) -> int:
        raise NotImplementedError

    def bonus(self, attribute: str) -> int:
        raise NotImplementedError

    def score(self, attribute: str) -> int:
        raise NotImplementedError

    def is_(self, tag: str) -> bool:
        """Whether a condition makes it `immobile`, `helpless`, `flying` and so on."""
        effects = self.affected_by
        return bool(effects) and any(tag in kind.tags for _, kind, _ in effects)

    @property
    def able(self) -> bool:
        return self.standing and not (self.conditions and self.is_("helpless"))


class Character(Creature, prefix="pc"):
    """The hero or a companion."""

    class_name: str = ""
    culture_name: str = ""
    race: str = ""
    level: int = 1
    xp: int = 0
    scores: tuple[int, ...] = ()
    tags: tuple[str, ...] = ()
    about: str = ""
    voice: int = -1  # which of the ruleset's recruits they speak as
    orders: Annotated[str, Words("guard", "hang back", "save spells")] = "fight"
    bidden: tuple[Any, ...] = ()  # an order for their next turn in a fight
    set_down: tuple[str, ...] = ()  # things to pick up again when the fight is over
    attackers: tuple[str, ...] = ()  # this round's, for the shield
    raged: bool = False
    death_timer: int = 0  # secret; 0 when not dying
    lies_in: str = ""  # the room where they died, until the party carries them home
    epitaph: str = ""
    has_served: bool = False  # they have been in the party, and gain no levels by waiting for hire
    fed: int = 0
    supped: bool = False  # their last meal has not yet gone toward a rest
    thirst: int = 0  # days without water
    chill: int = 0  # rounds in extreme cold since the last save
    glow_from: int = 0
    glow_until: int = 0
    book: tuple[str, ...] = ()  # what they prepare each day
    may_prepare: bool = False
    focus: str = ""
    focus_sure: bool = False
    focus_on: tuple[tuple[str, str], ...] = ()  # each creature and condition that ends with it
    slipped: tuple[str, ...] = ()  # focus spells that need a check to cast again
    lost: tuple[str, ...] = ()  # those that cannot be cast again today

    @property
    def name(self) -> str:
        return self.called

    @property
    def is_hero(self) -> bool:
        return self.run.party[:1] == (self.id,)

    @property
    def names(self) -> tuple[str, ...]:
        if self.is_hero:
            return (self.called, "me", "myself", "self", "yourself")
        return (self.called, self.class_name, "companion", *(("body", "corpse") if self.dead else ()))

    @property
    def noun(self) -> Noun:
        return YOU if self.is_hero else Noun(self.called, its="their")

    @property
    def hero_class(self) -> HeroClass:
        return self.run.rules.classes[self.class_name]

    @property
    def culture(self) -> Culture:
        return self.run.rules.cultures[self.culture_name]

    @property
    def speed(self) -> int:
        return self.run.rules.races[self.race].move

    def score(self, attribute: str) -> int:
        return self.scores[ATTRIBUTES.index(attribute)]

    def bonus(self, attribute: str) -> int:
        return self.run.rules.bonuses[self.scores[ATTRIBUTES.index(attribute)]]

    @property
    @until_changed
    def in_use(self) -> tuple[Item, ...]:
        return tuple([item for item in self.contents if item.use])

    @property
    @until_changed
    def affected_by(self) -> tuple[tuple[str, ConditionKind, int], ...]:
        effects = super().affected_by if self.conditions else ()
        for item in self.in_use:
            if (name := item.spec.grants) and name not in self.conditions:
                effects += ((name, self.run.catalogues[item.site].conditions[name], 1),)
        return effects

    def has_gift(self, gift: str) -> bool:
        return gift in self.culture.gifts or self.is_(gift)

    @property
    def dying(self) -> bool:
        return self.death_timer > 0

    @property
    def states(self) -> list[str]:
        """The words for how they are, such as `dying` or `dazed`."""
        if self.dead:
            return ["dead"]
        down = [] if self.standing else ["dying" if self.dying else "stable", "unconscious"]
        conditions = [name for it in (self, *self.in_use) for name in it.conditions]
        return down + conditions + (["focusing"] if self.focus else [])


class Monster(Creature, prefix="npc"):
    """Anyone or anything alive that is not of the party."""

    kind: str = ""
    site: str = ""
    room: str = ""
    group: str = ""  # shared by those who were placed together
    alias: str = ""
    number: int = 0  # tells it from others of its kind
    attitude: Annotated[str, Words(*ATTITUDES)] = ""  # until a reaction is rolled
    alert: Annotated[str, Words("asleep", "distracted")] = "alert"
    aware: bool = False
    met: bool = False
    leader: bool = False
    lurking: bool = False
    disguised: bool = False
    wandering: bool = False
    distance: int | None = None
    patrol: tuple[str, ...] = ()
    # It is cowed once it has recovered from being routed or surrendering.
    overcome: Annotated[str, Words("routed", "surrendered", "cowed", "swayed", "dismissed")] = ""
    counted: bool = False  # for XP
    tried: tuple[str, ...] = ()  # persuade, lie, intimidate, bribe, steal
    used_power: bool = False
    seared: bool = False

    @property
    def spec(self) -> MonsterKind:
        return self.run.catalogues[self.site].monsters[self.kind]

    @property
    def name(self) -> str:
        spec = self.spec
        return spec.disguise.name if self.disguised and spec.disguise else self.called or spec.name

    @property
    def written_as(self) -> tuple[str, str, str]:
        """What an adventure's conditions, effects and triggers may call it."""
        return self.kind, self.alias, fold(self.called)

    @property
    def proper(self) -> bool:
        return not self.disguised and (self.spec.proper or self.called[:1].isupper())

    @property
    def names(self) -> tuple[str, ...]:
        if self.disguised:
            return (self.name,)
        spec = self.spec
        general: tuple[str, ...] = ("body", "corpse") if self.dead else ("monster", "creature", "enemy", "foe")
        general += tuple(tag for tag in spec.tags if tag in ("undead", "beast"))
        return (self.name, spec.name, self.kind, *spec.aliases, *general, *(("leader",) if self.leader else ()))

    @property
    def vocabulary(self) -> Vocabulary:
        return vocabulary(self.names, "" if self.disguised else self.spec.many)

    @property
    def short_name(self) -> str:
        numbered = 0 < self.number <= len(ORDINALS) and not self.disguised
        return f"{ORDINALS[self.number - 1]} {without_article(self.name)}" if numbered else self.name

    @property
    def noun(self) -> Noun:
        if not self.met and not self.disguised:
            return Noun("something")
        its = "their" if "person" in self.spec.tags else "its"
        return Noun(self.name if self.proper else the(self.short_name), its=its)

    @property
    def text(self) -> Text:
        return self.spec.text

    @property
    def triggers(self) -> Triggers:
        return self.spec.on

    @property
    def origin(self) -> str:
        return self.site

    @property
    def speed(self) -> int:
        return max(self.spec.move, self.spec.flies)

    def bonus(self, attribute: str) -> int:
        return self.spec.bonuses.get(attribute, 0 if attribute == "wis" else self.spec.hd // 2)

    def score(self, attribute: str) -> int:
        return 10 + 2 * self.bonus(attribute)

    @property
    def beaten(self) -> bool:
        return self.overcome in ("routed", "surrendered", "cowed")

    @property
    def wary(self) -> bool:
        """Whether the party has reason to sneak by it."""
        return not self.dead and not self.beaten and self.attitude in ("", "hostile", "suspicious")

    @property
    def is_foe(self) -> bool:
        return self.attitude == "hostile" and not (self.dead or self.beaten or self.disguised or self.lurking)

    @property
    def speaks(self) -> bool:
        return "beast" not in self.spec.tags and "mindless" not in self.spec.tags

    @property
    def wounds(self) -> str:
        """How hurt it looks."""
        if self.hp >= self.max_hp:
            return "unhurt"
        return "near death" if self.hp * 4 < self.max_hp else "badly hurt" if self.hp * 2 <= self.max_hp else "hurt"
