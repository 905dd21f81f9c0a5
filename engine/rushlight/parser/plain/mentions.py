"""Each verb and each thing that is anywhere in a sentence, and the part that each thing plays."""

from enum import Enum, auto
from typing import NamedTuple

from rushlight.parser.plain.objects import COMPASS, LINKS, LOCATING, UNDERFOOT
from rushlight.parser.plain.phrasebook import JOINT, phrasebook, stems, thesaurus
from rushlight.parser.plain.utterance import OWNS, is_a_participle
from rushlight.parser.shapes import PARTICLES, Verbs
from rushlight.parser.view import View
from rushlight.rules.pieces import Piece, piece_of
from rushlight.rules.targets import likeliest_foe
from rushlight.world.creatures import Creature, is_ours
from rushlight.world.places import OWN, Backdrop, Doorway
from rushlight.world.things import Item, Thing
from rushlight.world.vocabulary import ARTICLES, BY_NOUN, Phrase

BEFORE_A_VERB = (JOINT, "and", ",", "to", "i", "we", "by", "then", "can", "lets", "try")
AN_ENEMY = ("him", "his", "he", "she", "their", "they")
ASIDE = LOCATING | {"between", "from", "off", "for", "like", "as"}


class Role(Enum):
    OBJECT = auto()  # of the verb before it
    MEANS = auto()  # after `with`
    AIM = auto()  # after another preposition
    ASIDE = auto()  # it only says where


class Mention(NamedTuple):
    at: int
    piece: Piece
    alias: str
    role: Role


def verbs_at(verbs: Verbs, said: Phrase, at: int) -> list[str]:
    """Each verb that the words there may be, with its particle wherever that has got to."""
    before = said[at - 1] if at else JOINT
    is_doing = is_a_participle(verbs, said[at]) and before not in ARTICLES and said[at + 1 : at + 2] != ()
    if said[at] in (LINKS - {"open", "shut", "back"} if at else set()) | ARTICLES | {"i"} or not (
        before in BEFORE_A_VERB or before.endswith("ly") or is_doing
    ):
        return []
    found: list[str] = []
    for stem in stems(said[at]):
        for phrase in (
            *(
                (stem, it)
                for near, it in enumerate(said[at + 1 : at + 6], at + 1)
                if it in LINKS and (near == at + 1 or said[near + 1 : near + 2] not in [(one,) for one in ARTICLES])
            ),
            (stem,),
        ):
            verb, length = verbs.leading(phrase)
            found += [verb.name] if verb and length == len(phrase) else []
            found += thesaurus().verbs.get(phrase, [])
    return found


def _an_enemy(view: View) -> Thing | None:
    return likeliest_foe(view.actor) or next((it for it in view.creatures if it.wary), None)


def _likeliest(view: View, word: str, things: list[Thing]) -> Thing:
    foe = likeliest_foe(view.actor)

    def unlikeliness(thing: Thing) -> tuple[bool, ...]:
        if isinstance(thing, Item):
            return (True, thing.holder != view.actor.id, not thing.burns_until)
        return (thing is not foe, getattr(thing, "dead", False), word in COMPASS and not isinstance(thing, Doorway))

    return min(things, key=unlikeliness)


def _thing_called(view: View, said: Phrase, at: int) -> Thing | None:
    run, book, word, before = view.run, phrasebook(), said[at], said[at - 1] if at else ""
    if word in book.parts and before in (OWNS, "my", "our", "his", "her", "its", "their"):
        return view.actor if before in ("my", "our") and word in ("face", "faces", "head", "skin", "hair") else None
    fits = view.matching((before, word)) or view.matching((word,))
    if things := [it.thing for it in fits if it.closeness >= BY_NOUN and (word == "myself" or not is_ours(it.thing))]:
        return _likeliest(view, word, things) if word not in LINKS and word not in book.fillers else None
    entry = run.rules.lexicon.entry(word)
    if before == "my" and word in book.clothes:
        return run.get(Backdrop, OWN + word)
    if word in view.prose_words and (entry.noun or before in ARTICLES | LINKS or word.endswith("s")):
        return None if word in book.fillers or word in book.parts else run.get(Backdrop, word)
    if "passage" in entry.traits:
        exits = [it for it in view.things if isinstance(it, Doorway)]
        return min(exits, key=lambda it: it.way.name == run.came_by, default=None)
    return run.get(Backdrop, UNDERFOOT[entry.group]) if entry.group in UNDERFOOT else None


def _role(since_the_verb: Phrase, since_the_last: Phrase, last: Role | None) -> Role:
    """By the words before it."""
    links = [word for word in since_the_last if word in LINKS or word in ASIDE]
    if last is None and (
        not links or (len(links) == 1 and links[0] in PARTICLES.split("|") and since_the_verb[0] in links)
    ):
        return Role.OBJECT
    if not links:
        return last if last and ("and" in since_the_last or "of" in since_the_last) else Role.AIM
    return Role.MEANS if links[-1] in ("with", "using") else Role.ASIDE if links[-1] in ASIDE else Role.AIM


def mentions_in(view: View, said: Phrase, verbs_are_at: set[int]) -> list[Mention]:
    """`it` is the last thing that was handled, and `them` is that if it is many, or else the enemy."""
    mentions: list[Mention] = []
    verb = 0
    for at, word in enumerate(said):
        if at in verbs_are_at or word == JOINT or at == 0:
            verb = at + (word == JOINT)
            continue
        if at <= verb or not word[1:]:
            continue
        handled = next(
            (it for it in reversed(mentions) if it.role is Role.OBJECT and not isinstance(it.piece.thing, Creature)),
            None,
        )
        if (
            word == "them"
            and at == verb + 1
            and mentions
            and mentions[-1].piece.noun.plural
            and "scenery" in mentions[-1].piece.traits
        ):
            handled = mentions[-1]
        is_handled = handled and (
            word in ("it", "one", "some")
            and said[at + 1 : at + 2] != ("of",)
            and said[at - 1] not in ("the", "nearest", "closest", "closer", "other", "biggest")
            and said[at + 1 : at + 2] != (OWNS,)
            or word == "them"
            and handled.piece.noun.plural
            and at == verb + 1
        )
        thing = (
            _an_enemy(view)
            if word in (*AN_ENEMY, "them", "its")
            or (word == "one" and not is_handled)
            or (word in phrasebook().strangers and not view.matching((word,)))
            or (word == "it" and not handled)
            else _thing_called(view, said, at)
        )
        is_an_adjective = (
            said[at + 1 : at + 2]
            and said[at + 1] not in LINKS
            and (view.matching(said[at : at + 2]) or (word in view.prose_words and said[at + 1] in view.prose_words))
        )
        if not is_handled and (thing is None or is_an_adjective):
            continue
        last = mentions[-1] if mentions and mentions[-1].at > verb else None
        role = _role(said[verb + 1 : at], said[(last.at if last else verb) + 1 : at], last.role if last else None)
        if handled and is_handled:
            mentions.append(handled._replace(at=at, role=role))
        elif thing:
            piece = piece_of(thing, view.actor, word if word not in thing.name.lower() else "")
            mentions.append(Mention(at, piece, word if piece.name == word != thing.name else "", role))
    return mentions
