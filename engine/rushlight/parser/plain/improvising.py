"""Finds the ruling that best fits a whole plan, by the verbs and the things that are anywhere in it."""

from collections.abc import Iterator
from itertools import permutations
from typing import NamedTuple

from rushlight.actions.rulings.cases import Case, case_with
from rushlight.content.verbs import Trait, verb_called
from rushlight.english.dictionary import is_english
from rushlight.parser.plain.meanings import Standing, standing
from rushlight.parser.plain.objects import COMPASS, LINKS, UNDERFOOT
from rushlight.parser.plain.phrasebook import JOINT, phrasebook, stems, thesaurus
from rushlight.parser.plain.utterance import OWNS
from rushlight.parser.shapes import Verbs
from rushlight.parser.view import View
from rushlight.rules.pieces import Piece, piece_of
from rushlight.rules.targets import likeliest_foe
from rushlight.world.action import Action
from rushlight.world.creatures import is_ours
from rushlight.world.places import OWN, Backdrop, Doorway
from rushlight.world.things import Item, Thing
from rushlight.world.vocabulary import ARTICLES, BY_NOUN, Phrase

IMPROVISE = "improvise"  # the verb of a plan whose own verbs fit no ruling, so that its things decide
BEFORE_A_VERB = (JOINT, "and", ",", "to", "i", "we", "by", "then", "can", "lets", "it", "them", "him")
THEM = ("him", "his", "he", "her", "she", "them", "their", "they", "its", "one", "ones")
MOST_THINGS = 6
MOST_CHECKED = 4


class Mention(NamedTuple):
    at: int
    piece: Piece
    alias: str


def _thing_called(view: View, said: Phrase, at: int) -> Thing | None:
    run, word, before = view.run, said[at], said[at - 1] if at else ""
    enemies = [it for it in view.creatures if it.wary]
    if word in THEM:
        return (likeliest_foe(view.actor) or enemies[0]) if enemies and word not in ("its", "one", "ones") else None
    if word in phrasebook().parts and (before in ARTICLES - {"the", "a"} or before in (OWNS, "her")):
        return view.actor if before in ("my", "our") and word in ("face", "head", "skin", "hair") else None
    fits = view.matching((before, word)) or view.matching((word,))
    if things := [
        fit.thing for fit in fits if fit.closeness >= BY_NOUN and not (is_ours(fit.thing) and word != "myself")
    ]:
        foe = likeliest_foe(view.actor)
        return min(
            things,
            key=lambda it: (
                it is not foe,
                getattr(it, "dead", False),
                isinstance(it, Item) and (it.holder != view.actor.id, not it.burns_until) > (False, False),
                word in COMPASS and not isinstance(it, Doorway),
            ),
        )
    entry = run.rules.lexicon.entry(word)
    if before == "my" and word in phrasebook().clothes:
        return run.get(Backdrop, OWN + word)
    if (
        word in view.prose_words
        and (entry.noun or before in ARTICLES)
        and word not in phrasebook().fillers
        and word not in LINKS
    ):
        return run.get(Backdrop, word)
    if "passage" in entry.traits:
        return next((it for it in view.things if isinstance(it, Doorway) and it.way.name != run.came_by), None) or next(
            (it for it in view.things if isinstance(it, Doorway)), None
        )
    return run.get(Backdrop, UNDERFOOT[entry.group]) if entry.group in UNDERFOOT else None


def _verbs_at(verbs: Verbs, said: Phrase, at: int) -> list[str]:
    """Each verb that the words there may be, with its particle wherever that has got to."""
    before = said[at - 1] if at else JOINT
    if (
        before not in BEFORE_A_VERB
        and not before.endswith("ly")
        and not (said[at].endswith("ing") and before not in ARTICLES)
        and at > 1
    ):
        return []
    found: list[str] = []
    for stem in stems(said[at]):
        for phrase in (*((stem, it) for it in said[at + 1 : at + 6] if it in LINKS), (stem,)):
            verb, length = verbs.leading(phrase)
            found += [verb.name] if verb and length == len(phrase) else []
            found += thesaurus().verbs.get(phrase, [])
    return found


class Plan:
    def __init__(self, view: View, verbs: Verbs, said: Phrase) -> None:
        self.view, self.said = view, said
        self.verbs = {(at, verb) for at in range(len(said)) for verb in _verbs_at(verbs, said, at)}
        self.mentions: list[Mention] = []
        leading = {at for at, _ in self.verbs if not at or said[at - 1] in (JOINT, "i", "we", "to")}
        for at, word in enumerate(said):
            if at not in leading and word[2:] and (thing := _thing_called(view, said, at)):
                alias = word if word not in thing.name.lower() else ""
                piece = piece_of(thing, view.actor, alias)
                is_an_adjective = said[at + 1 : at + 2] and view.matching(said[at : at + 2])
                if not is_an_adjective and piece not in [it.piece for it in self.mentions]:
                    self.mentions.append(Mention(at, piece, alias if piece.name == alias else ""))
        del self.mentions[MOST_THINGS:]

    @property
    def is_sound(self) -> bool:
        """Whether every word of it is a real one."""
        known = self.view.prose_words | self.view.known_words() | {JOINT, OWNS, ","}
        lexicon = self.view.run.rules.lexicon
        return all(
            word in known
            or word[0] == '"'
            or is_english(word)
            or lexicon.entry(word).noun
            or (word,) in thesaurus().verbs
            for word in self.said
        )

    @property
    def is_sensible(self) -> bool:
        """Whether it begins as a deed does, and is about something here."""
        return (
            self.is_sound
            and bool(self.mentions)
            and (any(at < 2 for at, _ in self.verbs) or self.said[1:2] in [(it,) for it in ARTICLES])
        )

    def _deed_of(self, at: int) -> int:
        return self.said[:at].count(JOINT)

    def _score(self, at: int, case: Case, used: tuple[Mention, ...]) -> float:
        """A ruling that does something, uses what was named, and keeps to the order of the words."""
        row = case.row
        score = 3.0 * len(used) + 2 * bool(case.victim) + bool(row.roll or row.attack) - 6 * case.is_slight
        score += 0.2 * (len(row.target) + len(row.tool) + len(row.place)) - bool(row.attack)
        if case.act.verb == IMPROVISE:
            return score - 3 - 3 * ("anything" in (*row.target, *row.tool))
        score += sum(self._deed_of(it.at) == self._deed_of(at) and it.at > at for it in used) + 0.01 * at
        score += 2 * (Trait.RULED in verb_called(case.act.verb).traits)
        return score + 0.5 * (len(used) == 2 and used[0].at < used[1].at)

    def _cases(self, act: Action) -> Iterator[tuple[float, Action]]:
        objects: list[tuple[Mention, ...]] = [*permutations(self.mentions, 2), *((it,) for it in self.mentions)]
        named = [it.piece.thing for it in self.mentions]
        for at, verb in sorted(self.verbs | {(0, IMPROVISE)}):
            for used in objects if self.view.run.rules.rulings_for(verb) else ():
                first, second = used[0], used[1] if used[1:] else None
                tried = act._replace(verb=verb, thing=first.piece.thing, other=second.piece.thing if second else None)
                tried = (
                    tried._replace(called=(first.alias, second.alias if second else ""))
                    if any(it.alias for it in used)
                    else tried
                )
                case = case_with(tried, first.piece, second.piece if second else None)
                if (
                    case is None
                    or case.is_a_no
                    or (second and second.piece not in (case.target, case.tool, case.place))
                ):
                    continue
                victim, tool = case.victim, case.tool.thing if case.tool else None
                is_a_guess = (
                    victim and case.row.hostile and not (victim.wary and (victim in named or act.actor.run.fight.on))
                )
                if not is_a_guess and not (isinstance(tool, Item) and tool not in named and case.row.success.tool):
                    yield self._score(at, case, used), tried

    def best(self, act: Action, may_be_vague: bool) -> Action | None:
        """`act` lends its actor and manner. Unless it `may_be_vague`, a ruling must fit one of the plan's own verbs."""
        ranked = sorted(self._cases(act), key=lambda it: -it[0])
        likely = [tried for _, tried in ranked if may_be_vague or tried.verb != IMPROVISE]
        return next((it for it in likely[:MOST_CHECKED] if standing(it) is Standing.ANSWERED), None)

    def things_in(self, deed: int) -> list[Thing]:
        """Those that are first named in one of its deeds."""
        return [it.piece.thing for it in self.mentions if self._deed_of(it.at) == deed]
