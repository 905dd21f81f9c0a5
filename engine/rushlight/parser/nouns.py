"""Works out what a noun phrase names: by name, pronoun, number, order or owner, alone or in a list."""

from typing import NamedTuple

from rushlight.content.verbs import Verb
from rushlight.content.ways import DIRECTION_WORDS
from rushlight.english.text import listing, the, words
from rushlight.parser.choosing import choose
from rushlight.parser.memory import Unreadable
from rushlight.parser.qualifiers import PLACES, number_in
from rushlight.parser.tokens import AND, COMMA, Tokens
from rushlight.parser.view import Fit, View
from rushlight.parser.wants import is_scripted, is_wanted
from rushlight.rules.trade import is_only_treasure
from rushlight.world.creatures import is_stranger
from rushlight.world.events import Noun
from rushlight.world.perception import belongings_in_view
from rushlight.world.places import Backdrop, Fixture
from rushlight.world.sight import can_see
from rushlight.world.things import Item, Thing, seems_plural
from rushlight.world.vocabulary import BY_NOUN, Phrase, bare

EVERY = ("all", "everything", "everyone", "both", "each", "every")
LOOT = ("loot", "treasure", "valuables", "treasures")
PRONOUNS = ("it", "that", "this", "them", "those", "him", "her")
EXCEPT = ("but", "except")
BELONGINGS = ("pack", "backpack", "gear", "things", "inventory")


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


def _by_pronoun(view: View, word: str, verb: Verb) -> list[Thing]:
    """What it last meant, if that is still here, and otherwise whoever is."""
    memory = view.memory
    same_name = [it for it in view.things if (it.name,) == memory.it[1:]]
    meant = [it for it in same_name if it.id == memory.it[0]] or same_name[:1]
    if word in ("him", "her"):  # a feature may be a person, or a statue of one
        person = [it for it in view.things if it.id == memory.person]
        statue: list[Thing] = [it for it in meant if isinstance(it, Fixture) and not view.creatures]
        meant = statue if statue and all(getattr(it, "dead", False) for it in person) else person
    elif word in ("them", "those") and memory.them:
        meant = [it for it in view.things if it.id in memory.them]
    if verb.wants == "foe" and view.creatures and (view.run.fight.on or word == "them"):
        meant = [it for it in meant if it in view.creatures]
    if meant := meant or [*view.creatures[: None if word == "them" else 1]]:
        return meant
    raise Unreadable("refused", f'It is not clear what "{word}" means just now. Use its name.')


def _by_owner(view: View, phrase: Phrase) -> list[Fit]:
    """As in `bram's spear`. His pack stands for all that he carries."""
    for member in view.run.members:
        *first, last = words(member.name) or ("",)
        owner, rest = phrase[: len(first) + 1], phrase[len(first) + 1 :]
        if owner == (*first, f"{last}s") and rest:
            return view.matching(rest, member.contents) or ([Fit(BY_NOUN, member)] if rest[-1] in BELONGINGS else [])
    return []


def _by_place(asked: Asked, place: int, phrase: Phrase) -> list[Named]:
    """As in `second goblin`. A monster keeps its number when those before it are gone."""
    things = [fit.thing for fit in asked.view.matching(phrase, asked.among)]
    if place > 0 and (numbered := [it for it in things if is_stranger(it) and it.number]):
        return [Named(it) for it in sorted(numbered, key=lambda it: it.dead) if it.number == place][:1]
    return [Named(things[place - (place > 0)], 1)] if things and place <= len(things) else []


def _by_number(asked: Asked, number: int, phrase: Phrase) -> list[Named]:
    """As in `3 torches`, from a stack that has so many if there is one."""
    fits = asked.view.matching(phrase, asked.among)
    wanted = asked.wanted([fit.thing for fit in fits])
    enough = [fit for fit in fits if fit.thing in wanted and isinstance(fit.thing, Item) and fit.thing.count >= number]
    return [Named(asked.choose(phrase, enough or fits), number)] if fits else []


def _by_belonging(asked: Asked, phrase: Phrase) -> list[Named]:
    """Something that a stranger carries, as in `locket` or `wat's locket`."""
    view, verb = asked.view, asked.verb
    if asked.among is not view.things or (verb.wants == "person" and verb.name != "steal"):
        return []
    belongings = belongings_in_view(view.run)
    fits = view.matching(phrase, belongings)
    for owner in view.matching((phrase[0].removesuffix("s"),), view.creatures) if not fits else ():
        fits += view.matching(phrase[1:], [it for it in belongings if it.holder == owner.thing.id])
    return [Named(max(fits, key=lambda fit: fit.closeness).thing)] if fits else []


def _by_prose(asked: Asked, phrase: Phrase) -> list[Named]:
    """Something that the room's text speaks of, or a direction, though it is no feature or exit."""
    view, name = asked.view, " ".join(phrase)
    if not all(word in view.prose_words or word in DIRECTION_WORDS for word in phrase):
        return []
    # An adjective from the prose does not stop the noun from naming its feature.
    if fits := view.matching(phrase[-1:], [it for it in asked.among if not isinstance(it, Item)]):
        return [Named(asked.choose(phrase, fits))]
    return [Named(view.run.get(Backdrop, DIRECTION_WORDS.get(name, name)))]


def _all(asked: Asked) -> list[Thing]:
    """What `all` covers for a verb. Never scenery to take, nor what is worn to drop."""
    view, verb = asked.view, asked.verb.name
    party, actor = view.run.party, view.actor.id
    items = [it for it in asked.among if isinstance(it, Item)]
    if asked.verb.wants == "foe":
        return asked.wanted([*view.creatures])
    if verb == "douse":
        return [it for it in items if it.burns_until]
    if verb == "examine":
        features = [it for it in asked.among if isinstance(it, Fixture) and not it.is_scenery]
        return [*features, *(it for it in items if it.holder not in party)]
    if verb == "sell":
        valuables = [it for it in items if it.holder in party and it.spec.value and not it.is_coin]
        view.unsold = listing([it.noun.text for it in valuables if not is_only_treasure(it)])
        return [it for it in valuables if is_only_treasure(it)]
    if verb == "take":
        from_someone = asked.among is not view.things
        return [it for it in items if it.holder != actor and (from_someone or it.holder not in party)]
    return [it for it in items if it.holder == actor and it.use != "worn"]


def _by_extent(asked: Asked, phrase: Phrase) -> list[Named]:
    """As in `all`, `all keys` or `loot`."""
    things: list[Thing]
    if phrase[-1] in LOOT:
        things = [it for it in _all(asked) if isinstance(it, Item) and it.spec.value]
    elif phrase[1:]:
        return [Named(it) for it in asked.wanted([fit.thing for fit in asked.view.matching(phrase[1:], asked.among)])]
    else:
        things = _all(asked)
    if not things and asked.view.unsold:
        raise Unreadable(
            "refused", f"There is only {asked.view.unsold}, which may be of use. Sell by name if you mean to."
        )
    if not things:
        dark = asked.verb.name == "take" and not can_see(asked.view.actor)
        raise Unreadable("refused", "It is too dark to see." if dark else f"There is nothing to {asked.verb.name}.")
    return [Named(it) for it in things]


def _by_name(asked: Asked, phrase: Phrase, fits: list[Fit]) -> list[Named]:
    word, things = phrase[-1], [fit.thing for fit in fits]
    is_plural = all(word in it.vocabulary.plurals or (isinstance(it, Item) and it.is_coin) for it in things)
    if is_plural and asked.several and asked.verb.name != "examine":
        things = asked.wanted(things)
        own = [it for it in things if isinstance(it, Item) and it.holder == asked.view.actor.id]
        return [Named(it) for it in (own if own and asked.verb.name != "sell" else things)]
    if is_plural and all(isinstance(it, Item) and it.is_coin for it in things):
        fits = fits[:1]
    thing = asked.choose(phrase, fits)
    if isinstance(thing, Fixture) and word not in words(thing.name):
        # One feature often stands for several nouns of the prose, so the reply uses the one that was typed.
        alias = next((name for name in thing.names if word in words(name)[-1:]), thing.name)
        asked.view.called[thing.noun] = Noun(the(alias), seems_plural(alias))
    return [Named(thing, int(isinstance(thing, Item) and not is_plural and not word.endswith("s")))]


def named_by(asked: Asked, said: Phrase) -> list[Named]:
    """What one phrase names. A known name comes before any other reading, so `10 ft pole` is one pole."""
    view, phrase = asked.view, bare(said) or said
    if fits := view.matching(phrase, asked.among) or _by_owner(view, phrase):
        if asked.verb.wants == "lit" and not any(is_scripted(asked.verb, fit.thing) for fit in fits):
            fits = view.matching(phrase, asked.wanted(asked.among)) or fits  # one's own light, before the scenery's
        return _by_name(asked, phrase, fits)
    first, rest, named = phrase[0], phrase[1:], []
    if first in PRONOUNS and not rest:
        named = [Named(it) for it in _by_pronoun(view, first, asked.verb)]
    elif (first in PRONOUNS and rest == ("all",)) or (first == "her" and view.loosely):
        named = named_by(asked, rest)  # `her book` comes late, since `give her torch` has two objects
    elif (first in EVERY or phrase[-1] in LOOT) and (asked.several or asked.verb.wants == "foe"):
        named = _by_extent(asked, phrase)
    elif rest and (number := number_in(first)):
        named = _by_number(asked, number, rest)
    elif rest and first in PLACES:
        named = _by_place(asked, PLACES[first], rest)
    elif rest and (place := number_in(phrase[-1])):
        named = _by_place(asked, place, phrase[:-1])
    if named := named or ((_by_belonging(asked, phrase) or _by_prose(asked, phrase)) if view.loosely else []):
        return named
    raise view.nothing_called(phrase)


def listed_by(asked: Asked, tokens: Tokens) -> list[Named]:
    """All that a list names, as in `sword, shield and 3 torches` or `all but the rope`."""
    wanted: list[list[str]] = [[]]
    spared: list[list[str]] = []
    for token in tokens:
        if token.word in EXCEPT and not token.fixed:
            spared.append([])
        elif token.word in (AND, COMMA) and not token.fixed:
            (spared or wanted).append([])
        elif not (spared and token.word == "for"):
            (spared or wanted)[-1].append(token.word)
    chosen = {named.thing: named for phrase in wanted if phrase for named in named_by(asked, tuple(phrase))}
    for phrase in map(tuple, filter(None, spared)):
        every_one = [fit.thing for fit in asked.view.matching(bare(phrase))]
        for thing in every_one or [named.thing for named in named_by(asked, phrase)]:
            chosen.pop(thing, None)
    if not chosen:
        raise Unreadable("refused", f"That leaves nothing to {asked.verb.name}.")
    return list(chosen.values())
