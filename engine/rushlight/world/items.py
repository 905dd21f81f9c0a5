"""The items that are carried or lie about."""

from functools import cached_property
from typing import TYPE_CHECKING, Annotated, Any

from rushlight.content.effects import ChangingName, Passage, Text, Triggers
from rushlight.content.lexicon import MAKESHIFT
from rushlight.content.things import ItemKind
from rushlight.english.plurals import plural
from rushlight.english.text import the, with_article, without_article
from rushlight.world.context import name_now
from rushlight.world.events import Noun
from rushlight.world.records import Words
from rushlight.world.things import Affected, Holder, Receptacle, seems_plural, until_changed
from rushlight.world.vocabulary import Vocabulary, vocabulary

if TYPE_CHECKING:
    from rushlight.world.places import Latch
    from rushlight.world.run import Run


class Item(Receptacle, Affected, prefix="item"):
    """One item, or a stack of identical ones. It is keyed by a number, the site that defines it, and its kind."""

    count: int = 0
    holder: str = ""
    use: Annotated[str, Words("held", "worn")] = ""  # otherwise it is packed
    fuel: int | None = None  # rounds left in a light that is not burning; None until first lit
    burns_until: int = 0
    broken: bool = False
    unloaded: bool = False  # a crossbow that has been shot
    empty: bool = False  # a flask
    opened: bool = False  # the lot of ammunition that is in use
    scattered: bool = False  # caltrops
    fresh: bool = False  # treasure that has not yet given XP
    let_fall: bool = False  # by the party, who can find it again in the dark
    issued_to: str = ""  # the recruit whose own gear it is
    sniffed: bool = False  # for poison, by someone who might smell it
    about: str = ""  # its description, if it was scenery
    holds: str = ""  # what a bucket has been filled with

    uncursed: bool = False
    joined: "Item"  # not state: the stack that it last became part of

    def on_write(self) -> None:
        self.worked_out.clear()
        if self.holder:
            self.owner.on_write()

    @cached_property
    def site(self) -> str:
        return self.key[1]

    @cached_property
    def kind(self) -> str:
        return self.key[2]

    @cached_property
    def spec(self) -> ItemKind:
        if self.is_makeshift:
            return self.run.rules.lexicon.makeshift(self.kind)
        return self.run.catalogues[self.site].items[self.kind]

    @cached_property
    def is_makeshift(self) -> bool:
        """Whether it was scenery until someone picked it up."""
        return self.kind.startswith(MAKESHIFT) and self.kind not in self.run.catalogues[self.site].items

    @cached_property
    def is_changeable(self) -> bool:
        """Whether what it is called can change, though nothing of its own does."""
        return self.spec.unidentified is not None or type(self.spec.name) is ChangingName

    @property
    def is_unidentified(self) -> bool:
        return self.spec.unidentified is not None and not is_identified(self.run, self.site, self.kind)

    @property
    def looks(self) -> ItemKind:
        """Its definition, with the name and the text that it has for the party now."""
        if not self.is_changeable:
            return self.spec
        if self.is_unidentified:
            return seeming(self.spec)
        name = name_now(self.spec.name, self, self.site)
        return self.spec if name == self.spec.name else renamed(self.spec, name)

    @property
    def name(self) -> str:
        return self.looks.name

    @property
    def names(self) -> tuple[str, ...]:
        looks = self.looks
        if self.is_makeshift or self.is_unidentified:
            return (looks.name,)
        guise = (self.spec.unidentified.name,) if self.spec.unidentified else ()
        return (looks.name, self.kind, *looks.aliases, *guise)

    @property
    def vocabulary(self) -> Vocabulary:
        return self._vocabulary_now() if self.is_changeable else self._fixed_vocabulary

    def _vocabulary_now(self) -> Vocabulary:
        """`potion` names a healing potion no better than it does a blue one."""
        name = self.name
        return vocabulary(tuple(it for it in self.names if not name.endswith(f" {it}")), self.looks.many)

    _fixed_vocabulary = cached_property(_vocabulary_now)

    @property
    def noun(self) -> Noun:
        looks = self.looks
        if self.count > 1:
            return Noun(f"the {self.count} {looks.many}", True)
        return Noun(the(looks.name), _is_a_plural(looks))

    @property
    def text(self) -> Text:
        return self.looks.text

    @property
    def triggers(self) -> Triggers:
        return self.spec.on

    @property
    def origin(self) -> str:
        return self.site

    @property
    def owner(self) -> Holder:
        holder: Holder = self.run.ledger[self.holder]
        return holder

    @property
    def bearer(self) -> Holder:
        """The creature, room or feature that has it, in whatever containers."""
        owner = self.owner
        return owner.bearer if type(owner) is Item else owner

    @property
    def site_now(self) -> str:
        """The site where it lies, or where a stranger has it."""
        bearer = self.bearer
        where = self.run.ledger[room] if (room := getattr(bearer, "room", "")) else bearer
        return where.key[0]

    @property
    def shut_in(self) -> Receptacle | None:
        """The closed container that it is in, if any."""
        owner = self.owner if self.holder else None
        if not isinstance(owner, Receptacle):
            return None
        return owner if not owner.is_open else owner.shut_in if type(owner) is Item else None

    @cached_property
    def is_container(self) -> bool:
        return self.spec.is_container

    @cached_property
    def never_stacks(self) -> bool:
        return self.spec.never_stacks

    @cached_property
    def latch(self) -> "Latch | None":
        return self.run.lid_of(self) if self.spec.has_a_lid else None

    @property
    def is_cursed(self) -> bool:
        return bool(self.spec.cursed) and not self.uncursed

    @cached_property
    def is_coin(self) -> bool:
        return "coin" in self.spec.properties

    @property
    def light_left(self) -> int:
        if self.burns_until:
            return self.burns_until - self.run.clock
        return self.fuel if self.fuel is not None else 0 if self.spec.refills else self.spec.burns

    @property
    def condition(self) -> str:
        """The word that tells it from others of its kind, if any."""
        if self.burns_until:
            return "lit"
        if self.broken:
            return "broken"
        if self.fuel and self.spec.burns and not self.spec.refills:
            return "used"
        if self.conditions:
            return min(self.conditions)
        return "empty" if self.empty else "full" if self.holds else ""

    @property
    def label(self) -> str:
        """As in a list: `a torch`, `a lit torch`, `12 silver pieces`."""
        condition = self.condition
        is_plain = self.count == 1 and not condition and not self.is_changeable
        return self._plain_label if is_plain else some(self.looks, self.count, condition)

    @cached_property
    def _plain_label(self) -> str:
        return some(self.spec, 1)


def is_identified(run: "Run", site: str, kind: str) -> bool:
    return f"{site}/{kind}" in run.identified


def renamed(spec: ItemKind, name: str, **more: Any) -> ItemKind:
    return spec.model_copy(update={"name": name, "plural": "", "article": None, "many": plural(name), **more})


def seeming(spec: ItemKind) -> ItemKind:
    """What an unidentified item passes for."""
    guise = spec.unidentified
    assert guise
    return renamed(spec, guise.name, aliases=(), text=(Passage(text=guise.text),))


def in_sight_within(holder: Holder) -> tuple[Item, ...]:
    """Its contents, and whatever can be seen in those."""
    if len(holder.all_within) == len(holder.contents):
        return holder.contents
    inner = ((item, *(in_sight_within(item) if item.shows_contents else ())) for item in holder.contents)
    return tuple(it for items in inner for it in items)


@until_changed
def has_changeable_items(holder: Holder) -> bool:
    """Whether a list of them may change though the holder does not, as when one is identified."""
    return any(item.is_changeable for item in holder.all_within)


def _is_a_plural(spec: ItemKind) -> bool:
    """Boots are, but a summons that has a plural of its own is not."""
    return seems_plural(spec.name) and (not spec.plural or spec.article == "some")


def some(spec: ItemKind, count: int, adjective: str = "") -> str:
    name = spec.name if count == 1 else spec.many
    name = f"{adjective} {without_article(name)}" if adjective else name
    if count != 1 or "coin" in spec.properties:
        return f"{count} {name}"
    if spec.article is not None:
        return f"{spec.article} {name}".strip()
    return f"some {name}" if _is_a_plural(spec) else with_article(name)


def site_of_item(run: "Run", kind: str, site: str) -> str:
    """The site that defines an item named in `site`, or "" for the ruleset."""
    return site if site and kind in run.sites[site].file.items else ""
