"""The verbs and names that the party has met. Completion and the mending of typos offer no others."""

from collections.abc import Callable, Iterable
from functools import cached_property

from rushlight.content.verbs import verb_table
from rushlight.content.ways import DIRECTION_WORDS
from rushlight.english.text import words
from rushlight.parser.shapes import Verbs, plain_verbs
from rushlight.parser.view import EVERYWHERE, View
from rushlight.rules.routes import known_rooms
from rushlight.rules.trade import on_sale
from rushlight.world.creatures import is_ours
from rushlight.world.items import Item
from rushlight.world.places import Doorway, Fixture, Place
from rushlight.world.sight import can_see
from rushlight.world.things import Thing
from rushlight.world.vocabulary import bare, vocabulary
from rushlight.world.wording import wording

# The game gives these to things of every adventure, so they tell nothing about one.
COMMON_WORDS = EVERYWHERE.union(
    DIRECTION_WORDS,
    words("door doors lock keyhole lid stairs steps exit way passage trap water"),
    words("body bodies corpse corpses monster monsters creature creatures enemy enemies foe foes leader"),
)


Story = Callable[[], Iterable[str]]  # gives the lines that the player has lately been shown


def no_story() -> Iterable[str]:
    return ()


class Met:
    def __init__(self, view: View, verbs: Verbs, story: Story) -> None:
        self.view, self.run, self.verbs, self.story = view, view.run, verbs, story

    @cached_property
    def told(self) -> frozenset[str]:
        """The words of the room's prose, and of all that the player has lately been shown."""
        run = self.run
        prose = [run.room.name, wording(run, run.room.spec.text)] if can_see(run.hero) else []
        said = (word for text in (*prose, *self.story()) for word in words(text))
        return frozenset(form for word in said for form in (word, word.removesuffix("s")))

    def _is_told(self, name: str) -> bool:
        return self.told.issuperset(bare(words(name)))

    def verb_names(self) -> list[str]:
        """An adventure's own verb may be the answer to a puzzle, so it is met only when the story uses it."""
        own = (verb.name for entries in self.verbs.by_first_word.values() for verb, _ in entries)
        return [*dict.fromkeys(name for name in own if name not in verb_table() and self._is_told(name)), *verb_table()]

    def is_a_first_word(self, word: str) -> bool:
        """Of those that can begin a command, whether it has been met."""
        is_an_adventures = word in self.verbs.starters and word not in plain_verbs().starters
        return not is_an_adventures or word in self.told

    def names_of(self, thing: Thing) -> list[str]:
        """A feature is met by whichever of its names the prose has given it."""
        if isinstance(thing, Doorway):
            return [thing.name, thing.way.name] if thing.latch else [thing.way.name]
        if not isinstance(thing, Fixture) or thing.revealed or thing.is_scenery or self._is_told(thing.name):
            return [thing.name]
        nouns = (word for name in thing.names for word in words(name.partition(" of ")[0])[-1:])
        return [*filter(self._is_told, thing.names), *filter(self.told.__contains__, nouns)][:1]

    def words_of(self, thing: Thing) -> frozenset[str]:
        """Its id and its aliases may say what it really is, or name a part that nobody has noticed."""
        every = thing.vocabulary.every
        if is_ours(thing) or (isinstance(thing, Item) and thing.kind in self.run.rules.items):
            return every
        return every & (vocabulary(tuple(self.names_of(thing))).every | self.told | COMMON_WORDS)

    def rooms(self) -> list[Place]:
        """All of a base is known, but for what lies behind a secret way."""
        rooms = list(known_rooms(self.run))
        if not self.run.at_home:
            return rooms
        reached = [room for room in rooms if room.seen or room is self.run.room]
        for room in reached:
            reached += {it.beyond for it in room.doorways.values() if it.apparent}.difference(reached)
        return [room for room in rooms if room in reached]

    def wares(self) -> list[str]:
        shops = self.rooms() if self.run.at_home else [self.run.room]
        keys = dict.fromkeys(key for room in shops for key in on_sale(self.run, room))
        return [self.run.adventure.items[key].name for key in keys]

    def spells(self) -> list[str]:
        """Those of the rules. What a scroll holds is known only if its name says."""
        return [key for key, spell in self.run.rules.spells.items() if spell.kind != "power"]
