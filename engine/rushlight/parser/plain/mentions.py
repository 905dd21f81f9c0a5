"""Each thing that is named anywhere in a sentence, and the part that it plays."""

from typing import NamedTuple

from rushlight.parser.plain.names import ANYONE, COMPASS, UNDERFOOT, WAYS
from rushlight.parser.plain.objects import LINKS, LOCATING
from rushlight.parser.plain.phrasebook import JOINT, phrasebook
from rushlight.parser.plain.utterance import OWNS, is_a_participle, is_a_verb
from rushlight.parser.qualifiers import PLACES, number_in
from rushlight.parser.shapes import Verbs
from rushlight.parser.view import View
from rushlight.rules.pieces import Piece, piece_of
from rushlight.rules.targets import likeliest_foe
from rushlight.world.creatures import Creature, is_ours, is_stranger
from rushlight.world.items import Item
from rushlight.world.places import OWN, Backdrop, Doorway
from rushlight.world.things import Thing
from rushlight.world.vocabulary import ARTICLES, BY_NOUN, Phrase

BEFORE_A_VERB = (JOINT, "and", ",", "to", "i", "we", "by", "then", "can", "lets", "try")
BEFORE_AN_OBJECT = ARTICLES | {"it", "him", "them"}
OWNERS = (OWNS, "my", "our", "his", "her", "its", "their")
OUTWARD_PARTS = ("face", "faces", "head", "skin", "hair")  # to do something to these is to do it to oneself
ONLY_A_BODY_HAS = ("neck", "throat", "skull", "eyes", "ribs", "ankle", "ankles", "wrist", "snout")
AN_ENEMY = ("him", "his", "he", "she", "their", "they", "them", "its", "it")
PICKING_ONE_OUT = ("the", "nearest", "closest", "closer", "other", "biggest")
MEANWHILE = ("before", "while", "without", "because", "where", "since")
ASIDE = LOCATING | {"between", "from", "off", "for", "like", "as", "of"}


class Mention(NamedTuple):
    at: int
    piece: Piece
    alias: str
    is_aside: bool  # it only says where, or whose

    @property
    def thing(self) -> Thing:
        return self.piece.thing


def is_a_verb_at(view: View, verbs: Verbs, said: Phrase, at: int) -> bool:
    word, before, after = said[at], said[at - 1] if at else JOINT, said[at + 1] if said[at + 1 :] else ""
    if not is_a_verb(verbs, word) or word in ARTICLES or word == "i" or (at and word in LINKS - {"open", "shut"}):
        return False
    if before in ("he", "she", "they", "i", "we"):
        return True
    if at and before != JOINT and view.matching((word,)) and after not in BEFORE_AN_OBJECT:
        return False
    is_doing = is_a_participle(verbs, word) and before not in ARTICLES and bool(after)
    return before in BEFORE_A_VERB or before.endswith("ly") or is_doing


def _an_enemy(view: View) -> Thing | None:
    return likeliest_foe(view.actor) or next((it for it in view.creatures if it.wary), None)


def _likeliest(view: View, word: str, things: list[Thing]) -> Thing:
    foe = likeliest_foe(view.actor)

    def unlikeliness(thing: Thing) -> tuple[bool, ...]:
        if isinstance(thing, Item):
            return (True, not thing.burns_until, thing.holder != view.actor.id)
        return (thing is not foe, getattr(thing, "dead", False), word in COMPASS and not isinstance(thing, Doorway))

    return min(things, key=unlikeliness)


def _thing_called(view: View, word: str, before: str) -> Thing | None:
    run, book = view.run, phrasebook()
    if word in book.parts and before in OWNERS:
        return view.actor if before in ("my", "our") and word in OUTWARD_PARTS else None
    is_a_number = number_in(word) or (word in PLACES and not view.matching((word,)))
    if word in LINKS or word in ANYONE or is_a_number or (word in book.fillers and word != "myself"):
        return None
    fits = view.matching((before, word)) or view.matching((word,))
    if things := [it.thing for it in fits if it.closeness >= BY_NOUN and (word == "myself" or not is_ours(it.thing))]:
        numbered: list[Thing] = [it for it in things if is_stranger(it) and it.short_name.startswith(f"{before} ")]
        return _likeliest(view, word, numbered or things)
    if word in book.strangers or word.removesuffix("s") in run.rules.monsters:
        return _an_enemy(view)
    entry = run.rules.lexicon.entry(word)
    if before == "my" and word in book.clothes:
        return run.get(Backdrop, OWN + word)
    if word in view.prose_words and (entry.noun or before in ARTICLES | LINKS or word.endswith("s")):
        return None if word in book.parts else run.get(Backdrop, word)
    if word in WAYS and before in ARTICLES:
        exits = [it for it in view.things if isinstance(it, Doorway)]
        return min(exits, key=lambda it: it.way.name == run.came_by, default=None)
    return run.get(Backdrop, UNDERFOOT[entry.group]) if entry.group in UNDERFOOT else None


def _referent(view: View, said: Phrase, at: int, so_far: list[Mention]) -> Piece | None:
    """`it` is the last thing that was handled, and `them` is that if it is many. Otherwise they are the enemy."""
    word, before, after = said[at], said[at - 1], said[at + 1] if said[at + 1 :] else ""
    handled = [it.piece for it in so_far if not it.is_aside and not isinstance(it.thing, Creature)][:1]
    is_calm = not view.run.fight.on
    if not so_far and (word == "it" or (word == "them" and is_calm)):
        handled = [piece_of(it, view.actor) for it in view.things if it.id in view.memory.it[:1]]
    is_one_of_them = word == "one" and (before in PICKING_ONE_OUT or after == OWNS)
    is_the_handled = word in ("it", "one", "some") or (
        word == "them" and (before not in LINKS or (is_calm and before == "in"))
    )
    if (
        handled
        and is_the_handled
        and not is_one_of_them
        and after != "of"
        and (word != "them" or handled[0].noun.plural)
    ):
        return handled[0]
    is_a_things = so_far and not isinstance(so_far[-1].thing, Creature) and not (view.run.fight.on and before in LINKS)
    if word == "its" and after not in ONLY_A_BODY_HAS and is_a_things:
        return None
    is_an_enemy = word in AN_ENEMY or (
        word == "one"
        and view.run.fight.on
        and after not in ("of", "end", "hand")
        and said[at + 1 : at + 3] != ("at", "a")
    )
    enemy = _an_enemy(view) if is_an_enemy else None
    return piece_of(enemy, view.actor) if enemy else None


def _is_an_adjective(view: View, word: str, after: str) -> bool:
    is_prose = after in view.prose_words and (word in view.prose_words or word in COMPASS)
    is_before_a_noun = is_prose or bool(view.matching((word, after)))
    return is_before_a_noun and after not in LINKS | ARTICLES and after not in phrasebook().riders and after != "and"


def mentions_in(view: View, verbs: Verbs, said: Phrase) -> list[Mention]:
    mentions: list[Mention] = []
    link, aside_from = "", len(said)
    for at, word in enumerate(said):
        before, after = said[at - 1] if at else JOINT, said[at + 1] if said[at + 1 :] else ""
        aside_from = len(said) if word in (JOINT, "so") else min(at, aside_from) if word in MEANWHILE else aside_from
        if before == JOINT or word == JOINT or is_a_verb_at(view, verbs, said, at):
            link = ""
        elif word in LINKS or word in ASIDE:
            link = word if word != "of" or (mentions and mentions[-1].at == at - 1) or before == "out" else link
        elif piece := _referent(view, said, at, mentions):
            alias = next((it.alias for it in mentions if it.piece == piece), "")
            is_an_owner = word in OWNERS and bool(view.matching((after,)))
            mentions.append(Mention(at, piece, alias, link in ASIDE or is_an_owner or at > aside_from))
        elif word in phrasebook().fittings and after == "of":
            continue  # `the lock of the chest` is the chest
        elif word[1:] and not _is_an_adjective(view, word, after) and (thing := _thing_called(view, word, before)):
            piece = piece_of(thing, view.actor, word if word not in thing.name.lower() else "")
            alias = word if piece.name == word != thing.name else ""
            is_an_owner = after == OWNS and (
                "creature" not in piece.traits or bool(view.matching(said[at + 2 : at + 3]))
            )
            is_aside = is_an_owner or at > aside_from or (link in ASIDE and bool(mentions))
            mentions.append(Mention(at, piece, alias, is_aside))
    return mentions
