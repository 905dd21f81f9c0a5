"""Works out what a noun phrase names: by name, pronoun, number, order or owner, alone or in a list."""

from itertools import accumulate
from typing import NamedTuple

from rushlight.content.verbs import Trait, Verb
from rushlight.content.ways import DIRECTION_WORDS
from rushlight.english.plurals import plural_forms, singular_forms
from rushlight.english.text import listing, the, words
from rushlight.parser.choosing import choose
from rushlight.parser.elsewhere import seen_in
from rushlight.parser.memory import Unreadable
from rushlight.parser.plain.phrasebook import phrasebook
from rushlight.parser.pronouns import meant_by
from rushlight.parser.shapes import PARTICLES, PREPOSITIONS
from rushlight.parser.tree import NounPhrase, Objects
from rushlight.parser.view import Fit, View, possessive
from rushlight.parser.wants import is_scripted, is_wanted
from rushlight.rules.trade import is_only_treasure
from rushlight.world.creatures import is_stranger
from rushlight.world.events import Noun
from rushlight.world.items import Item
from rushlight.world.perception import belongings_in_view
from rushlight.world.places import OWN, Backdrop, Fixture
from rushlight.world.sight import can_see
from rushlight.world.things import Thing, seems_plural
from rushlight.world.vocabulary import BY_NOUN, Phrase
from rushlight.world.wording import wording

EVERYTHING = NounPhrase(("all",), is_every=True)
BELONGINGS = ("pack", "backpack", "gear", "things", "inventory")

BETWEEN_NOUNS = frozenset(f"{PREPOSITIONS}|{PARTICLES}".split("|")) - {"open", "shut", "back"}


class Named(NamedTuple):
    thing: Thing
    number: int = 0  # 0 for all of a stack


class Asked(NamedTuple):
    """What a phrase is wanted for."""

    view: View
    verb: Verb
    among: list[Thing]
    first_object: bool = True
    several: bool = False  # whether a plural or `all` names more than one
    parting: bool = False  # whether it is to leave the party, so that a spare torch is meant before the lit one

    def choose(self, phrase: Phrase, fits: list[Fit]) -> Thing:
        if self.parting:
            fits = [fit for fit in fits if not getattr(fit.thing, "burns_until", 0)] or fits
        return choose(self.view, phrase, fits, self.verb, self.first_object)

    def wanted(self, things: list[Thing]) -> list[Thing]:
        return [thing for thing in things if is_wanted(self.verb, thing)] or things


def _by_owner(view: View, phrase: NounPhrase) -> list[Fit]:
    """As in `bram's spear`. His pack stands for all that he carries."""
    if phrase.owned is None:
        return []
    owned = phrase.owned.words
    for member in view.run.members:
        if phrase.owner == possessive(member.name):
            fits = view.matching(owned, member.contents)
            return fits or ([Fit(BY_NOUN, member)] if owned[-1] in BELONGINGS else [])
    return []


def _by_place(asked: Asked, place: int, phrase: Phrase) -> list[Named]:
    """As in `second goblin`. A monster keeps its number when those before it are gone."""
    things = [fit.thing for fit in asked.view.matching(phrase, asked.among)]
    if len(things) == 1 and isinstance(things[0], Fixture):  # one feature may stand for a row of them
        return [Named(things[0])]
    if place < 0:
        things = [it for it in things if not getattr(it, "dead", False)] or things
    if place > 0 and (numbered := [it for it in things if is_stranger(it) and it.number]):
        return [Named(it) for it in sorted(numbered, key=lambda it: it.dead) if it.number == place][:1]
    return [Named(things[place - (place > 0)], 1)] if things and place <= len(things) else []


def _by_number(asked: Asked, number: int, phrase: Phrase) -> list[Named]:
    """As in `3 torches`, from a stack that has so many if there is one, and otherwise from several."""
    fits = asked.view.matching(phrase, asked.among)
    wanted = asked.wanted([fit.thing for fit in fits])
    enough = [fit for fit in fits if fit.thing in wanted and isinstance(fit.thing, Item) and fit.thing.count >= number]
    stacks = [it for it in wanted if isinstance(it, Item)]
    if asked.several and not enough and stacks[1:] and len({it.kind for it in stacks}) == 1:
        before = accumulate((it.count for it in stacks), initial=0)
        return [Named(it, min(it.count, number - had)) for it, had in zip(stacks, before, strict=False) if had < number]
    return [Named(asked.choose(phrase, enough or fits), number)] if fits else []


def _by_belonging(asked: Asked, phrase: NounPhrase) -> list[Named]:
    """Something that a stranger carries, as in `locket`, `wat's locket` or `guard key`."""
    view, verb = asked.view, asked.verb
    if asked.among is not view.things or (verb.wants == "person" and Trait.ON_OTHERS_THINGS not in verb.traits):
        return []
    belongings = belongings_in_view(view.run)
    fits = view.matching(phrase.words, belongings)
    name, owned = (phrase.owner[-1][:-1], phrase.owned.words) if phrase.owned else (phrase.words[0], phrase.words[1:])
    for _, owner in () if fits else view.matching((name,), view.creatures):
        fits += view.matching(owned, [it for it in belongings if it.holder == owner.id])
    return [Named(max(fits, key=lambda fit: fit.closeness).thing)] if fits else []


def _by_prose(asked: Asked, phrase: Phrase) -> list[Named]:
    """Something that the room's text speaks of, or a direction, though it is no feature or exit."""
    view, name = asked.view, " ".join(phrase)
    if name.startswith(OWN) and len(phrase) == 2 and phrase[1] in phrasebook().clothes:
        return [Named(view.run.get(Backdrop, name))]
    if phrase[1:] and phrase[-1] in DIRECTION_WORDS and name not in DIRECTION_WORDS:  # `pebble south` is two things
        return []
    if not all(word in view.prose_words or word in DIRECTION_WORDS for word in phrase):
        return []
    if phrase[1:] and not BETWEEN_NOUNS.isdisjoint(phrase):  # `slate off nail` is two things
        return []
    if Trait.TRAVELS in asked.verb.traits and any(isinstance(fit.thing, Item) for fit in view.matching(phrase)):
        return []
    if Trait.TRAVELS in asked.verb.traits and seen_in(view, phrase):  # someone whom the prose only speaks of
        return []
    is_at_someone = asked.verb.wants == "person" or (
        view.run.fight.on and (asked.verb.wants == "foe" or not asked.first_object)
    )
    if is_at_someone and not view.matching(phrase[-1:]):
        owners = [it for it in view.creatures if phrase[-1] in words(wording(view.run, it.text, it.site))]
        if len(owners) == 1:
            return [Named(owners[0])]  # the one in the helmet
    # An adjective from the prose does not stop the noun from naming its feature.
    if fits := view.matching(phrase[-1:], [it for it in asked.among if not isinstance(it, Item)]):
        return _by_name(asked, phrase[-1:], fits)[:1]
    return [Named(view.run.get(Backdrop, DIRECTION_WORDS.get(name, name)))]


def _goes_along(item: Item) -> bool:
    """Whether it is taken with the container that it is in."""
    return isinstance(item.owner, Item) and not item.owner.spec.stays_put


def _all(asked: Asked) -> list[Thing]:
    """What `all` covers for a verb. Never scenery to take, nor what is worn to drop."""
    view, party, actor = asked.view, asked.view.run.party, asked.view.actor.id
    if asked.verb.wants == "foe":
        return asked.wanted([*view.creatures])
    items = [it for it in asked.among if isinstance(it, Item)]
    match asked.verb.covers:
        case "flames":
            return [it for it in items if it.burns_until]
        case "sights":
            features = [it for it in asked.among if isinstance(it, Fixture) and not it.is_scenery]
            return [*features, *(it for it in items if it.holder not in party)]
        case "treasure":
            valuables = [it for it in items if it.bearer.id in party and it.spec.value and not it.is_coin]
            valuables = [it for it in valuables if not it.shut_in and not it.items]
            view.unsold = listing([it.noun.text for it in valuables if not is_only_treasure(it)])
            return [it for it in valuables if is_only_treasure(it)]
        case "loose":
            from_someone = asked.among is not view.things
            loose = [it for it in items if it.holder != actor and not it.spec.stays_put and not it.shut_in]
            return [it for it in loose if from_someone or (it.bearer.id not in party and not _goes_along(it))]
    return [it for it in items if it.holder == actor and it.use != "worn"]


def _by_extent(asked: Asked, phrase: NounPhrase) -> list[Named]:
    """As in `all`, `all keys` or `loot`."""
    view, verb = asked.view, asked.verb
    if phrase.name and not phrase.is_treasure:
        return [Named(it) for it in asked.wanted([fit.thing for fit in view.matching(phrase.name, asked.among)])]
    things = _all(asked)
    if phrase.is_treasure:
        things = [it for it in things if isinstance(it, Item) and it.spec.value]
    if things:
        return [Named(it) for it in things]
    if view.unsold:
        raise Unreadable("refused", f"There is only {view.unsold}, which may be of use. Sell by name if you mean to.")
    is_dark = verb.covers == "loose" and not can_see(view.actor)
    raise Unreadable("refused", "It is too dark to see." if is_dark else f"There is nothing to {verb.name}.")


def _by_name(asked: Asked, phrase: Phrase, fits: list[Fit]) -> list[Named]:
    word, things = phrase[-1], [fit.thing for fit in fits]
    is_plural = all(word in it.vocabulary.plurals or (isinstance(it, Item) and it.is_coin) for it in things)
    if word in ("piece", "coin"):  # one, though coins are otherwise meant by the heap
        return [Named(asked.choose(phrase, fits), 1)]
    is_a_set = (
        word.endswith("s")
        and things[1:]
        and all(isinstance(it, Fixture) and word not in words(it.name) for it in things)
    )
    if is_plural and asked.several and (is_a_set or Trait.SURVEYS not in asked.verb.traits):
        things = asked.wanted(things)
        own = [it for it in things if isinstance(it, Item) and it.holder == asked.view.actor.id]
        return [Named(it) for it in (own if own and Trait.SELLS not in asked.verb.traits else things)]
    if is_plural and all(isinstance(it, Item) and it.is_coin for it in things):
        fits = fits[:1]
    thing = asked.choose(phrase, fits)
    is_fetched = Trait.FETCHES in asked.verb.traits and isinstance(thing, Fixture)
    if is_fetched and phrase[1:] and "vessel" in asked.view.run.rules.lexicon.entry(phrase[-2]).traits:
        word = phrase[-2]  # a jar of leeches is a jar
    if isinstance(thing, Fixture) and word not in words(thing.name):
        # One feature often stands for several nouns of the prose, so the reply uses the one that was typed.
        alias = next((name for name in thing.names if word in words(name)[-1:]), "")
        is_a_form = any(word in (*singular_forms(it), *plural_forms(it)) for it in thing.spec.aliases)
        asked.view.aliases[thing] = alias or word
        alias = alias or (word if is_a_form else thing.name)
        asked.view.called[thing.noun] = Noun(the(alias), seems_plural(alias))
    is_all_of_it = word == "food" and Trait.FETCHES in asked.verb.traits
    return [
        Named(
            thing,
            int(isinstance(thing, Item) and not (is_plural or thing.is_coin or word.endswith("s") or is_all_of_it)),
        )
    ]


def _by_grammar(asked: Asked, phrase: NounPhrase) -> list[Named]:
    """By pronoun, extent, count or place."""
    if phrase.pronoun:
        is_one = phrase.pronoun == "it" and Trait.GIVES in asked.verb.traits
        meant = meant_by(asked.view, phrase.pronoun, asked.verb, asked.first_object)
        return [Named(it, int(is_one and isinstance(it, Item) and not it.is_coin)) for it in meant]
    if phrase.owned and phrase.owner == ("her",) and asked.view.loosely:
        return named_by(asked, phrase.owned)  # `her book` comes late, since `give her torch` has two objects
    if (phrase.is_every or phrase.is_treasure) and (asked.several or asked.verb.wants == "foe"):
        return _by_extent(asked, phrase)
    if phrase.number:
        return _by_number(asked, phrase.number, phrase.name)
    return _by_place(asked, phrase.place, phrase.name) if phrase.place else []


def named_by(asked: Asked, phrase: NounPhrase) -> list[Named]:
    """What one phrase names. A known name comes before any other reading, so `10 ft pole` is one pole."""
    view, said = asked.view, phrase.words
    if fits := view.matching(said, asked.among) or _by_owner(view, phrase):
        if asked.verb.wants == "lit" and not any(is_scripted(asked.verb, fit.thing) for fit in fits):
            fits = view.matching(said, asked.wanted(asked.among)) or fits  # one's own light, before the scenery's
        is_only_an_adjective = all(fit.closeness < BY_NOUN and isinstance(fit.thing, Fixture) for fit in fits)
        if is_only_an_adjective and (Trait.TRAVELS in asked.verb.traits or asked.verb.wants == "way") and not said[1:]:
            return (
                [Named(view.run.get(Backdrop, said[0]))] if said[0] in view.prose_words else _by_name(asked, said, fits)
            )
        return _by_name(asked, said, fits)
    named = _by_grammar(asked, phrase)
    if not named and view.loosely:
        named = _by_belonging(asked, phrase) or _by_prose(asked, said)
    if not named:
        raise view.nothing_called(said)
    return named


def listed_by(asked: Asked, objects: Objects) -> list[Named]:
    """All that a list names, as in `sword, shield and 3 torches` or `all but the rope`."""
    chosen = {named.thing: named for phrase in objects.wanted for named in named_by(asked, phrase)}
    for phrase in objects.spared:
        every_one = [fit.thing for fit in asked.view.matching(phrase.words)]
        for thing in every_one or [named.thing for named in named_by(asked, phrase)]:
            chosen.pop(thing, None)
    if not chosen:
        raise Unreadable("refused", f"That leaves nothing to {asked.verb.name}.")
    return list(chosen.values())
