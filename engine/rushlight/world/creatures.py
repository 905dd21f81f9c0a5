"""The state of a creature: the hero, a companion, a monster or a person."""

from collections.abc import Mapping
from functools import cached_property
from typing import Annotated, TypeGuard

from rushlight.content.effects import ATTITUDES, ChangingName, Text, Triggers
from rushlight.content.ruleset import Culture, HeroClass
from rushlight.content.things import ConditionKind, MonsterKind, Spell
from rushlight.english.text import the, without_article
from rushlight.world.context import name_now
from rushlight.world.events import YOU, Noun
from rushlight.world.items import Item
from rushlight.world.records import Words
from rushlight.world.statistics import FromKind, FromSheet, Statistics
from rushlight.world.things import Affected, Holder, until_changed
from rushlight.world.vocabulary import Vocabulary, vocabulary

ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth")
PARTY = "party"
ALLIES = "allies"  # the band that fights whoever fights the party
Order = tuple[str, str, str, str, int, tuple[str, ...], tuple[str, ...]]  # an Action without its actor, in ids
SPENT_ALREADY: Order = ("wait", "", "", "", 0, ("implicitly",), ())  # for a turn that was taken out of its time
Intent = tuple[str, str, str]  # a ploy, its target's id, and any spell


class Creature(Holder, Affected, prefix="creature"):
    """Its `side` says whom it fights and who controls it, and its `stats` how well."""

    called: str = ""
    side: str = ""  # PARTY, for its dead and its recruits too; or a band, which is at war with other bands; or none
    hp: int = 0
    max_hp: int = 0
    dead: bool = False
    died: int = 0
    level: int = 1
    xp: int = 0

    # Statistics from a class sheet
    class_name: str = ""
    culture_name: str = ""
    race: str = ""
    scores: tuple[int, ...] = ()
    tags: tuple[str, ...] = ()
    about: str = ""

    # Or from a monster's kind
    kind: str = ""
    site: str = ""  # whose adventure defines the kind, or "" for the ruleset
    alias: str = ""

    # Magic
    spells: tuple[str, ...] = ()  # prepared and not yet cast
    book: tuple[str, ...] = ()  # what it prepares each day
    learnt: Mapping[str, str] = {}  # from scrolls, each with the site that defines it
    may_prepare: bool = False
    focus: str = ""
    focus_sure: bool = False
    focus_on: tuple[tuple[str, str], ...] = ()  # each creature and condition that ends with it
    slipped: tuple[str, ...] = ()  # focus spells that need a check to cast again
    lost: tuple[str, ...] = ()  # those that cannot be cast again today
    glow_from: int = 0
    glow_until: int = 0

    # In a fight
    position: int = 0
    covered: bool = False
    tested: bool = False  # has made this fight's morale check for half HP
    attackers: tuple[str, ...] = ()  # this round's
    last_target: str = ""
    last_hit_by: str = ""
    set_down: tuple[str, ...] = ()  # things to pick up again when the fight is over
    raged: bool = False
    used_power: bool = False  # on its last turn
    braced: bool = False  # until the foes have had their turn
    has_countered: bool = False  # since it braced
    intent: Intent | tuple[()] = ()  # what it means to do on its next turn
    seared: bool = False  # by fire or acid, so that it regenerates no more

    # While it is of the party
    voice: int = -1  # which of the ruleset's recruits it speaks as
    orders: Annotated[str, Words("guard", "hang back", "save spells")] = "fight"
    rank: Annotated[str, Words("first", "front", "rear")] = ""  # in the marching order, unless it goes by its role
    ward: str = ""  # whom it guards, if not the hero
    said: tuple[str, ...] = ()  # the lines of its voice that it has used
    bidden: Order | tuple[()] = ()  # an order for its next turn in a fight
    death_timer: int = 0  # secret; 0 when not dying
    lies_in: str = ""  # the room where it died, until the party carries it home
    epitaph: str = ""
    has_served: bool = False  # it has been in the party, and gains no levels by waiting for hire
    loyalty: int = 0
    content: bool = False  # it has what it wanted
    buried: bool = False
    fed: int = 0
    supped: bool = False  # its last meal has not yet gone toward a rest
    thirst: int = 0  # days without water
    chill: int = 0  # rounds in extreme cold since the last save

    # While it is a stranger: where it is
    room: str = ""
    group: str = ""  # shared by those who were placed together
    leader: bool = False
    number: int = 0  # tells it from others of its kind
    distance: int | None = None
    patrol: tuple[str, ...] = ()
    wandering: bool = False
    follows: Annotated[str, Words("following", "waiting")] = ""
    post: str = ""  # the room that it has left to look for the party, and will go back to
    spoils: tuple[str, ...] = ()  # what it has stolen or looted, to keep in its lair

    # And what has passed between it and the party
    attitude: Annotated[str, Words(*ATTITUDES)] = ""  # until a reaction is rolled
    alert: Annotated[str, Words("asleep", "distracted")] = "alert"
    bearing: Annotated[str, Words("challenging", "demanding", "barring", "trailing", "sending")] = (
        ""  # while suspicious
    )
    warned: bool = False  # it has turned the party back once
    aware: bool = False
    met: bool = False
    lurking: bool = False
    disguised: bool = False
    # It is cowed once it has recovered from being routed or surrendering.
    overcome: Annotated[str, Words("routed", "surrendered", "cowed", "swayed", "dismissed")] = ""
    counted: bool = False  # for XP
    tried: tuple[str, ...] = ()  # the verbs that have had their one try on it
    tricks_seen: tuple[str, ...] = ()  # the rulings that it is wise to
    harms_told: tuple[str, ...] = ()  # the types of damage that the party has seen it resist or dread

    @cached_property
    def _from_sheet(self) -> FromSheet:
        return FromSheet(self.run, self)

    @cached_property
    def _from_kind(self) -> FromKind:
        return FromKind(self.run, self)

    @property
    def stats(self) -> Statistics:
        return self._from_sheet if self.class_name else self._from_kind

    @property
    def spec(self) -> MonsterKind:
        return self.stats.kind

    @property
    def hero_class(self) -> HeroClass:
        return self.stats.hero_class

    @property
    def culture(self) -> Culture:
        return self.stats.culture

    def score(self, attribute: str) -> int:
        return self.stats.score(attribute)

    def bonus(self, attribute: str) -> int:
        return self.stats.bonus(attribute)

    def spell(self, name: str) -> Spell:
        """One of its own spells, as its own site defines it."""
        return self.run.catalogues[self.site_of_spell(name)].spells[name]

    def site_of_spell(self, name: str) -> str:
        return self.learnt.get(name, self.site)

    @property
    def known_spells(self) -> dict[str, Spell]:
        """Those of its class and those that it has learnt, of any level."""
        kind, spells = self.hero_class.casts, self.run.rules.spells.items()
        return {name: it for name, it in spells if it.kind == kind} | {name: self.spell(name) for name in self.learnt}

    @property
    def nature(self) -> MonsterKind:
        """Its kind, with the harms that its conditions resist or let in."""
        effects = [kind for _, kind, _ in self.affected_by if kind.resists or kind.weak]
        if not effects:
            return self.spec
        resists = (*self.spec.resists, *(harm for it in effects for harm in it.resists))
        weak = (*self.spec.weak, *(harm for it in effects for harm in it.weak))
        return self.spec.model_copy(update={"resists": resists, "weak": weak})

    # What it is called

    @property
    def name(self) -> str:
        if self.disguised and self.spec.disguise:
            return self.spec.disguise.name
        return self.called or name_now(self.spec.name, self, self.site)

    @property
    def proper(self) -> bool:
        return not self.disguised and (self.spec.proper or self.called[:1].isupper())

    @property
    def names(self) -> tuple[str, ...]:
        if self.is_hero:
            return (self.name, "me", "myself", "self", "yourself")
        if self.disguised:
            return (self.name,)
        names = self.stats.names
        if type(self.spec.name) is ChangingName:
            names = (self.name, *names)
        if self.is_ours:
            names += ("companion",)
        elif not self.dead:
            names += ("monster", "creature", "enemy", "foe")
        if self.dead:
            names += ("body", "corpse")
        return (*names, "leader") if self.leader else names

    @property
    def vocabulary(self) -> Vocabulary:
        has_a_plural = self.kind and not self.disguised
        return vocabulary(self.names, self.spec.many, self.spec.proper) if has_a_plural else vocabulary(self.names)

    @property
    def written_as(self) -> tuple[str, ...]:
        return self.stats.written_as

    @property
    def short_name(self) -> str:
        if self.disguised or not 0 < self.number <= len(ORDINALS):
            return self.name
        return f"{ORDINALS[self.number - 1]} {without_article(self.name)}"

    @property
    def summary(self) -> str:
        """As in `level 2 dwarf warrior`."""
        return " ".join(filter(None, [f"level {self.level}", self.race, self.stats.calling]))

    @property
    def noun(self) -> Noun:
        if self.is_hero:
            return YOU
        if not self.met and not self.disguised:
            return Noun("something")
        its = "their" if self.class_name or "person" in self.spec.tags else "its"
        is_one_of_several = self.number and self.name == self.spec.name
        return Noun(
            self.name if self.proper else the(self.short_name),
            its=its,
            many=self.spec.many if is_one_of_several else "",
        )

    @property
    def text(self) -> Text:
        return self.spec.text

    @property
    def triggers(self) -> Triggers:
        return self.spec.on

    @property
    def origin(self) -> str:
        return self.site

    # Whose side it is on

    @property
    def is_ours(self) -> bool:
        return self.side == PARTY

    @property
    def is_hero(self) -> bool:
        return self.run.party[:1] == (self.id,)

    @property
    def in_party(self) -> bool:
        return self.id in self.run.party

    @property
    def is_here(self) -> bool:
        return self.room == self.run.room_id or self.in_party

    @property
    def beaten(self) -> bool:
        return self.overcome in ("routed", "surrendered", "cowed")

    @property
    def wary(self) -> bool:
        """Whether the party has reason to sneak by it."""
        return not (self.dead or self.beaten or self.is_ours) and self.attitude in ("", "hostile", "suspicious")

    @property
    def will_fight(self) -> bool:
        """Whether it is in the open, with the heart for a fight."""
        return not (self.dead or self.beaten or self.disguised or self.lurking)

    @property
    def is_foe(self) -> bool:
        """Whether it is against the party."""
        return self.attitude == "hostile" and self.side != PARTY and self.will_fight

    # How it is

    @property
    def standing(self) -> bool:
        return self.hp > 0 and not self.dead

    @property
    def able(self) -> bool:
        return self.standing and not (self.conditions and self.is_("helpless"))

    @property
    def at_half_hp(self) -> bool:
        """Or less."""
        return 2 * self.hp <= self.max_hp

    @property
    def dying(self) -> bool:
        return self.death_timer > 0

    @property
    def speaks(self) -> bool:
        return "beast" not in self.spec.tags and "mindless" not in self.spec.tags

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

    def is_(self, tag: str) -> bool:
        """Whether a condition makes it `immobile`, `helpless`, `flying` and so on."""
        effects = self.affected_by
        return bool(effects) and any(tag in kind.tags for _, kind, _ in effects)

    def forgo_next_turn(self) -> None:
        self.bidden = SPENT_ALREADY

    def has_knack(self, knack: str) -> bool:
        return self.hero_class.knack == knack and self.run.applies("knacks")

    def has_gift(self, gift: str) -> bool:
        return gift in self.culture.gifts or self.is_(gift)

    @property
    def states(self) -> list[str]:
        """The words for how it is, such as `dying` or `dazed`."""
        if self.dead:
            return ["dead"]
        down = [] if self.standing else ["dying" if self.dying else "stable", "unconscious"]
        bearers: list[Affected] = [self, *self.in_use]
        conditions = [name for it in bearers for name in it.conditions]
        return down + conditions + ["focusing"] * bool(self.focus) + ["braced"] * self.braced

    @property
    def wounds(self) -> str:
        """How hurt it looks."""
        if self.hp >= self.max_hp:
            return "unhurt"
        if self.hp * 4 < self.max_hp:
            return "near death"
        return "badly hurt" if self.at_half_hp else "hurt"


def is_ours(thing: object) -> TypeGuard[Creature]:
    """Whether it is a creature on the party's side."""
    return isinstance(thing, Creature) and thing.is_ours


def is_stranger(thing: object) -> TypeGuard[Creature]:
    """Whether it is a creature on any other side, or on none."""
    return isinstance(thing, Creature) and not thing.is_ours
