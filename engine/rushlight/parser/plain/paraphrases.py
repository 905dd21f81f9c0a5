"""The commands that a sentence may mean, likeliest first."""

from collections.abc import Iterator
from itertools import pairwise, takewhile
from typing import NamedTuple

from rushlight.actions.people.companions import STANDING_ORDERS
from rushlight.actions.people.talking import topic_fit
from rushlight.content.verbs import Trait
from rushlight.english.dictionary import is_english
from rushlight.parser.lexer import EVERYONE
from rushlight.parser.manner import MANNERS
from rushlight.parser.noun_lexer import EVERY
from rushlight.parser.plain import deeds, speech
from rushlight.parser.plain.meanings import OF_THE_SCENE
from rushlight.parser.plain.mentions import mentions_in
from rushlight.parser.plain.objects import LOCATING, OWNERS, complement_of
from rushlight.parser.plain.phrasebook import JOINT, Pattern, Patterns, phrasebook
from rushlight.parser.plain.utterance import FRONTING, OWNS, as_text, is_a_participle, is_a_verb, is_an_adverb
from rushlight.parser.shapes import Verbs
from rushlight.parser.view import LIGHTS, View
from rushlight.rules.landmarks import exit_toward
from rushlight.world.action import Action
from rushlight.world.creatures import Creature, is_ours
from rushlight.world.places import Doorway
from rushlight.world.things import Item, Thing
from rushlight.world.vocabulary import ARTICLES, BY_NOUN, Phrase, bare

MOST_DEPTH = 4
SUBJECT_PRONOUNS = {"he": "him", "she": "her", "they": "them"}
CALLING = ("shout", "yell", "call", "cry", "whisper", "growl", "bark")
LOOKS = ("look", "examine", "peek", "listen", "search", "smell")
MOVING = ("go", "walk", "head", "climb", "run", "move")  # before an exit, these are no flourish
CROSSING = [(it, "to") for it in ("over", "across", "back", "out", "down", "up")]
SUBJECTS = ("i", "we", "lets")


class Paraphrase(NamedTuple):
    """A command to try, or some speech, which needs no more reading."""

    said: Phrase = ()
    speech: Action | None = None
    deeds: int = 1  # how many of the sentence's it stands for; 0 is all
    order_to: Phrase = ()
    conditions: tuple[str, ...] = ()
    depth: int = 0
    patterns: tuple[Pattern, ...] = ()  # those that have led to it, none of which is used twice
    is_doubtful: bool = False  # the player has said that they are not sure
    is_a_guess: bool = False  # it leaves out words that may have mattered, or takes a remark for speech
    is_barred: bool = False  # a negation was left out, which might have spared something
    is_negated: bool = False
    is_second_hand: bool = False  # its verb is not the one that was typed, so to take something is not to go by it
    must_be_tight: bool = False
    missing: Phrase = ()  # a thing that it names, and that is not here

    @property
    def text(self) -> str:
        return as_text((*self.order_to, ",", *self.said) if self.order_to else self.said)


def first_deeds(said: Phrase, count: int = 1) -> Phrase:
    joints = [at for at, word in enumerate(said) if word == JOINT]
    return said[: joints[count - 1]] if len(joints) >= count else said


class Paraphraser:
    def __init__(self, view: View, verbs: Verbs, is_asked: bool, only_joined: bool = False) -> None:
        self.view, self.verbs, self.book, self.is_asked = view, verbs, phrasebook(), is_asked
        self.only_joined = only_joined  # the first deed is plain as it stands, unless it is only a flourish
        self.listener = speech.hearer_here(view)
        self.last_stage: tuple[Phrase, Paraphrase] | None = None  # the sentence without its openers

    def of(self, said: Phrase, so_far: Paraphrase) -> Iterator[Paraphrase]:
        """Each opener is taken off in turn, since a pattern may begin with one."""
        stages = list(self._stages(said, so_far))
        if stages and not so_far.depth and not self.only_joined:
            self.last_stage = stages[-1]
        for said, stage in stages:
            if (address := not stage.order_to and speech.vocative(self.view, said)) and not self.only_joined:
                yield from self._addressed(address, stage)
                return
            if not self.only_joined and not self._is_negated(first_deeds(said)):
                looks = (it for it in deeds.light_verbs(self.view, self.verbs, first_deeds(said)) if it[0] in LOOKS)
                for look in looks:
                    yield from self._as_typed_or_trimmed(look, stage, by_another_verb=True)
            yield from self._by_patterns(said, stage)
        if any(self._is_negated(first_deeds(said)) for said, _ in stages[-1:]) and not self._is_a_remark(stages):
            yield stages[-1][1]._replace(is_negated=True, deeds=0)
        elif stages and not self.only_joined:
            yield from self._deed(*stages[-1])
            yield from self._afterthoughts(stages)

    def _is_a_remark(self, stages: list[tuple[Phrase, Paraphrase]]) -> bool:
        """Whether it asks or tells something, as `that is not fair` does, so that a negation in it forbids no deed."""
        said = stages[-1][0]
        after = [word for at, word in enumerate(said[1:]) if said[at] in ("not", "never", "to", "nobody")]
        is_told = speech.told(self.view, said) is not None and "not" not in said[:4]
        is_a_denial = said[0] == "not" and said[1:2] in [(it,) for it in ARTICLES] and self.listener is not None
        return (
            is_told
            or is_a_denial
            or speech.is_a_question(said)
            or (said[0] in speech.PERSONAL and not any(is_a_verb(self.verbs, it) for it in after))
        )

    def _stages(self, said: Phrase, so_far: Paraphrase) -> Iterator[tuple[Phrase, Paraphrase]]:
        book = self.book
        while first_deeds(said):
            doubt = book.doubtful_openers.length_at(said)
            yield said, so_far._replace(is_doubtful=so_far.is_doubtful or doubt > book.openers.length_at(said))
            length = max(
                doubt,
                book.openers.length_at(said),
                book.requests.length_at(said) * bool(so_far.order_to or not self.listener),
            )
            if (aside := book.interjections.length_at(said)) and said[aside : aside + 1] == (",",):
                length = max(length, aside)
            if helper := self._with_a_companion(said):
                so_far = so_far._replace(deeds=so_far.deeds + (said[1] == JOINT))
                said = (*first_deeds(said[helper:]), "together", *said[helper + len(first_deeds(said[helper:])) :])
                continue
            if not length and is_an_adverb(self.view, said[0]) and said[1:]:
                rest = first_deeds(said[1 + (said[1] == ",") :])
                said = (*rest, said[0], *said[1 + (said[1] == ",") + len(rest) :])
                if all(is_an_adverb(self.view, word) for word in rest):
                    return
                continue
            if not length and (
                said[0] in FRONTING or is_a_participle(self.verbs, said[0]) or not is_a_verb(self.verbs, said[0])
            ):
                main = self._fronted(said)
                said, so_far = (
                    main,
                    so_far._replace(deeds=so_far.deeds and so_far.deeds + said.count(JOINT) - main.count(JOINT)),
                )
                continue
            if not length or not said[length:]:
                return
            so_far = so_far._replace(is_doubtful=so_far.is_doubtful or length == doubt)
            if so_far.order_to and not {"help", "hand"}.isdisjoint(said[:length]):
                said = (*first_deeds(said), "together", *said[len(first_deeds(said)) :])
            if said[length] == JOINT:
                so_far = so_far._replace(deeds=so_far.deeds and so_far.deeds + 1)
            said = said[length + (said[length] in (",", JOINT)) :]

    def _with_a_companion(self, said: Phrase) -> int:
        """The length of `bram and i`, or of `me and bram`."""
        names = {*said[:3]} - {"and", JOINT, "i", "me"}
        return (
            3
            if said[3:]
            and len(names) == 1
            and said[1] in ("and", JOINT)
            and is_ours(self.view.person_called((*names,)))
            else 0
        )

    def _fronted(self, said: Phrase) -> Phrase:
        """Without a phrase or a remark that comes before the deed, as in `with my sword drawn, I go north`."""
        is_a_phrase = said[0] in FRONTING or is_a_participle(self.verbs, said[0])
        if speech.is_a_question(said) or said[0] in ("not", "never", "do", "no", "nobody"):
            return ()
        for at, word in enumerate(first_deeds(said, 2)[1:-1], 1):
            main = said[at + (word not in SUBJECTS) :]
            main = main[main[0] == "so" :]
            has_a_subject = (
                bool(main[1:])
                and main[0] in SUBJECTS
                and (
                    is_a_verb(self.verbs, main[1])
                    or main[1] in self.book.openers
                    or is_an_adverb(self.view, main[1])
                    or main[1] == "will"
                )
            )
            is_an_order = (
                bool(main)
                and (self.view.run.fight.on or not self.listener)
                and (main[0] in EVERYONE or is_a_verb(self.verbs, main[0]))
            )
            if (
                word in (",", JOINT, "so")
                and (has_a_subject or (word != "so" and (is_a_phrase or (is_an_order and at > 1))))
                or (is_a_phrase and has_a_subject and at > 1)
            ):
                front, deed = said[:at], first_deeds(main)
                if word == JOINT and (not has_a_subject or self.book.negations.any_in(front)):
                    return ()
                named = [
                    it for it in bare(front[1:]) if any(fit.closeness >= BY_NOUN for fit in self.view.matching((it,)))
                ]
                means = front if front[0] in ("with", "using") and self.view.matching(bare(front[1:])) else ()
                return (*(named[-1] if it == "it" and named else it for it in deed), *means, *main[len(deed) :])
        return ()

    def _addressed(self, address: speech.Address, so_far: Paraphrase) -> Iterator[Paraphrase]:
        said = address.said
        if not said:
            return
        if address.hearer is None and self.listener and self.listener.wary and self.book.threats.any_in(said):
            yield self._speech(self.listener, said)  # `both of you` may be the enemy
            return
        if address.is_an_order:
            said = said[:-3] if said[-3:] in [(",", it, "you") for it in ("would", "will", "could", "can")] else said
            is_a_request = bool(self.book.requests.length_at(said)) and said[1:2] not in (("we",), ("i",)) or said[0] == "i" and bool(self.book.requests.length_at(said))
            is_to_them = speech.is_a_question(said) and not is_a_request
            if (
                is_to_them and address.hearer and "you" in said
            ):  # what they think is for them to say, and what they have is not
                about_them = tuple(address.name[0] if word == "you" else word for word in said)
                yield from self._meanings(
                    self.book.questions, about_them, so_far._replace(conditions=("aside",), deeds=0)
                )
            if not is_to_them:
                asked = self.is_asked and not is_a_request
                yield from self.of(
                    said, so_far._replace(order_to=address.name, is_doubtful=so_far.is_doubtful or asked)
                )
            if so_far.depth or (
                not is_to_them and is_a_verb(self.verbs, said[0]) and not self.is_asked and said[0] != "i"
            ):
                return
            if not (is_to_them or is_a_request or self.is_asked or speech.is_talk(self.view, self.view.run.hero, said)):
                return
        if hearer := address.hearer or next(iter(self.view.run.standing[1:]), None):
            yield self._speech(hearer, said)

    def _speech(self, hearer: Thing, said: Phrase) -> Paraphrase:
        return Paraphrase(speech=speech.speech(self.view, hearer, said), deeds=0)

    def _told(self, address: speech.Address, so_far: Paraphrase) -> Paraphrase:
        """As in `promise him we will, and go in`, whose last deed is no part of what is said."""
        assert address.hearer
        words = first_deeds(address.said)
        rest = address.said[len(words) + 1 :]
        has_a_subject = rest[:1] in (("i",), ("we",))
        verb, _ = self.verbs.leading(rest[has_a_subject:] or ("",))
        if verb and (has_a_subject or words[0] != "to") and not verb.traits.isdisjoint((Trait.TRAVELS, Trait.REVEALS)):
            return self._speech(address.hearer, words)._replace(deeds=so_far.deeds)
        return self._speech(address.hearer, address.said)

    def _by_patterns(self, said: Phrase, so_far: Paraphrase) -> Iterator[Paraphrase]:
        book, listener = self.book, self.listener
        if not self.only_joined and not so_far.order_to:
            is_asking = speech.is_a_question(said) and so_far.depth <= 1
            if is_asking and not {"i", "we", "my", "our"}.isdisjoint(said):  # only the referee knows what they have
                yield from self._meanings(book.questions, said, so_far._replace(conditions=("aside",), deeds=0))
            is_about_a_topic = is_asking and not so_far.depth and self._is_for_the_listener(said)
            if is_asking and not listener and book.consulting.any_in(said) and not book.doubtful_openers.length_at(said):
                yield from (self._speech(it, said) for it in self.view.run.standing[1:2])
            is_to_them = not {"you", "your"}.isdisjoint(said) and not so_far.depth and not speech.told(self.view, said)
            if listener and listener.wary and is_to_them and said[0] not in (*SUBJECTS, "can", "could", "whatever"):
                yield self._speech(listener, said)
            is_spoken = not so_far.depth and any(book.speech.fitting(first_deeds(said)))
            if listener and (is_about_a_topic or (is_spoken and not speech.told(self.view, said[1:] or said))):
                yield self._speech(listener, said)._replace(is_a_guess=not is_asking, is_doubtful=so_far.is_doubtful)
            if is_asking or said[0] in ("suppose", "supposing", "imagine", "hypothetically", "see"):
                whole = tuple("and" if word == JOINT else word for word in said)
                first = tuple(takewhile(lambda word: word not in ("and", ","), whole))
                for question in dict.fromkeys([first, whole] if speech.is_a_question(whole[len(first) + 1 :] or ("",)) else [whole]):
                    yield from self._meanings(book.questions, question, so_far._replace(deeds=0))
        if self._is_negated(first_deeds(said)):
            return
        if self.view.memory.last and self._asks_for_the_same(first_deeds(said)) and not so_far.depth:
            care = tuple(word for word in first_deeds(said, 2) if word in MANNERS)
            again = (self.view.memory.last, *care) if care else ("again",)
            yield so_far._replace(said=again, deeds=so_far.deeds + (bool(care) and JOINT in said), depth=1)
        if so_far.order_to and not self.only_joined:
            yield from self._meanings(book.orders, deeds.in_base_form(self.verbs, said), so_far)
        yield from self._meanings(book.sayings, said, so_far)
        if (base := deeds.in_base_form(self.verbs, said)) != said:
            yield from self._meanings(book.sayings, base, so_far)

    def _asks_for_the_same(self, said: Phrase) -> bool:
        """As `try again` does, and `try the door again` if that was what was last tried."""
        named = [fit.thing.id for fit in self.view.matching(bare(said[1:-1]))] if said[2:] else []
        is_the_same_thing = (said[0], said[-1]) == ("try", "again") and self.view.memory.it[:1] in [(it,) for it in named]
        return is_the_same_thing or bool(self.book.repeating.length_at(said))

    def _is_for_the_listener(self, question: Phrase) -> bool:
        """In the middle of a talk, any word of a topic will do."""
        listener = self.listener
        if listener is None or not {"you", "your"}.isdisjoint(question):
            return listener is not None
        fit, names_a_thing = topic_fit(listener, as_text(question)), self._names_a_thing(question)
        if names_a_thing and self.book.doubtful_openers.length_at(question) > 1 and question[0] not in ("what", "how"):
            return False  # as in `can we take the sack`
        if self.view.memory.it[:1] == (listener.id,) and not listener.wary:
            return fit > 1 or not (names_a_thing or "i" in question)
        return fit > 2 and not names_a_thing

    def _names_a_thing(self, said: Phrase) -> bool:
        return any(
            not isinstance(fit.thing, Creature)
            for word in bare(said)
            if word[2:] and word != "down"
            for fit in self.view.matching((word,))
        )

    def _meanings(self, patterns: Patterns, said: Phrase, so_far: Paraphrase) -> Iterator[Paraphrase]:
        if so_far.depth >= MOST_DEPTH or said[0] not in patterns:
            return
        plain = tuple(word for word in said if not is_an_adverb(self.view, word))
        first = first_deeds(plain)
        is_a_move = len(first) == 2 and first[0] in MOVING and any(isinstance(it.thing, Doorway) for it in self.view.matching(first[1:]))
        for count in range(1 if is_a_move else min(3, plain.count(JOINT) + 1), int(self.only_joined), -1):
            span = first_deeds(plain, count)
            adverbs = tuple(it for it in first_deeds(said, count) if it not in plain and it in (*MANNERS, *deeds.QUIETLY))
            start = len(first_deeds(plain, count - 1)) + 1 if count > 1 else 0
            rider = complement_of(self.view, self.verbs, span[start + 1 :]).rider
            is_harmless = rider and not self.book.negations.any_in(rider[:2]) and patterns is not self.book.questions
            variants = dict.fromkeys([span[: -len(rider)] if is_harmless else span, span, first_deeds(said, count)])
            for pattern, slots in patterns.fitting(*variants):
                if pattern not in so_far.patterns and self._refer_back(slots):
                    meant = so_far._replace(deeds=so_far.deeds and so_far.deeds + count - 1, depth=so_far.depth + 1)
                    meant = meant._replace(patterns=(*so_far.patterns, pattern))
                    yield from self._meant(pattern, slots, adverbs, meant)

    def _refer_back(self, slots: dict[str, Phrase]) -> bool:
        """Puts IT for the pronouns in the deed. It must be here, and not somewhere to go."""
        if "IT" not in slots:
            return True
        parts = complement_of(self.view, self.verbs, slots["IT"]).parts
        name = parts[0].name if parts else ()
        if any(it.name and not {"from", "off", "of", "on", "in", *LOCATING} & {*it.link} for it in parts[1:]):
            return False
        thing = next((fit.thing for fit in self.view.matching(name)), None)
        way = exit_toward(self.view.run, thing)
        if (
            not name
            or (way and way.is_open)
            or (thing is None and name[-1] not in self.view.prose_words and len(name[-1]) > 4)
        ):
            return False
        stands_for = (
            ("him", "her", "them", "it")
            if isinstance(thing, Creature)
            else ("it", "some", "one", *["them"] * any(it.endswith("s") for it in parts[0].said[-1:]))
        )
        owners = ("his", "its", "their") if isinstance(thing, Creature) else ()
        deed = [
            ("the", *name) if it in stands_for else ("the", *name, OWNS) if it in owners else (it,)
            for it in slots.get("V", ())
        ]
        said = tuple(word for it in deed for word in it)
        verb, length = self.verbs.leading(said)
        if (
            verb
            and verb.takes_a_thing
            and not any(it.name for it in complement_of(self.view, self.verbs, said[length:]).parts)
        ):
            said = (*said[:length], "the", *name, *said[length:])
        slots["V"], slots["IT"] = said, name
        return True

    def _meant(
        self, pattern: Pattern, slots: dict[str, Phrase], adverbs: Phrase, so_far: Paraphrase
    ) -> Iterator[Paraphrase]:
        for meaning in pattern.meanings:
            written, _, condition = meaning.partition(" if ")
            if any(word.isupper() and word not in slots for word in written.split()):
                continue
            said = tuple(word for it in written.split() for word in self._as_a_whole(slots.get(it, (it,))))
            if said[0] == "cast" and not any(name in " ".join(said) for name in self.view.run.rules.spells):
                continue
            if "," in written and not speech.vocative(self.view, said):
                continue
            if condition in ("using", "giving") and slots["IT"][-1] not in slots["V"]:
                continue
            if condition == "landmark" and so_far.is_second_hand:
                continue
            if condition in OF_THE_SCENE and not OF_THE_SCENE[condition](self.view.run):
                continue
            meant = so_far._replace(conditions=(*so_far.conditions, condition) if condition else so_far.conditions)
            meant = meant._replace(is_second_hand=so_far.is_second_hand or "V" not in written.split())
            if said[0] == "odds" or "." in said or (so_far.order_to and written in STANDING_ORDERS):
                yield meant._replace(said=said)
            else:
                inner = Paraphraser(self.view, self.verbs, self.is_asked)
                said = said[:-1] if said[-1] == "?" else said if not so_far.deeds else (*said, *adverbs)
                yield from (it for it in inner.of(said, meant) if not (it.speech and condition))

    def _as_a_whole(self, name: Phrase) -> Phrase:
        """`his ankle` is him, and so is `his` where a pattern has taken the rest."""
        owner = name[:-1] if name[1:] and name[-1] in self.book.parts else name
        if len(owner) == 1 and (owner[0] in OWNERS or (owner == ("my",) and name[1:])):
            return (OWNERS.get(owner[0], "myself"),)
        return owner[:-1] if owner[-1:] == (OWNS,) and len(owner) <= 3 else name

    def _is_negated(self, said: Phrase) -> bool:
        """A negation in what is to be said or written is only a word of it."""
        if not self.book.negations.any_in(said):
            return False
        verb, length = self.verbs.leading(deeds.in_base_form(self.verbs, said))
        if (
            verb
            and verb.takes_words
            and not verb.traits.isdisjoint((Trait.WORDED, Trait.SWAYS))
            and verb.name not in ("cast", "turn", "push")
        ):
            return said[length : length + 1] in (("not",), ("no",), ("nothing",)) and Trait.VERBATIM not in verb.traits
        rider = complement_of(self.view, self.verbs, said[1:]).rider
        main = said[: max(3, len(said) - len(rider))]
        return any(
            self.book.negations.length_at(main, at) and not self.view.matching(main[at : at + 2])
            for at in range(len(main))
        )

    def _deed(self, whole: Phrase, so_far: Paraphrase) -> Iterator[Paraphrase]:
        view, verbs = self.view, self.verbs
        said = deeds.in_base_form(verbs, first_deeds(whole))
        if quoted := speech.quotation(view, verbs, said):
            hearer, words = quoted
            yield self._speech(hearer, words)._replace(deeds=1) if hearer else so_far._replace(said=(said[0], *words))
        if (
            (said[0] in ("say", "announce", "claim", "explain") or (said[0] in CALLING and "that" in said[1:3]))
            and said[3:]
            and self.listener
            and self.listener.wary
            and "to" != said[-2]
        ):
            yield self._speech(self.listener, whole[1:])
        if address := speech.told(view, whole):
            if address.is_an_order and address.said[:2] == ("not", "to"):
                yield so_far._replace(is_negated=True, deeds=0)
            elif address.hearer and not (is_ours(address.hearer) and address.said[0] in ("to", "for")):
                yield self._told(address, so_far)
            elif address.said[0] == "to":  # an order, which the phrasebook has had
                return
        if speech.is_a_question(said):
            return
        so_far = so_far._replace(is_doubtful=so_far.is_doubtful or (said[0] != whole[0] and whole[0].endswith("ed")))
        for other in (*deeds.light_verbs(view, verbs, said), *deeds.other_verbs(verbs, said, only_longer=True)):
            yield from self._as_typed_or_trimmed(other, so_far, by_another_verb=True)
        yield from self._as_typed_or_trimmed(said, so_far)
        for other in deeds.other_verbs(verbs, said, only_longer=False):
            yield from self._as_typed_or_trimmed(other, so_far, by_another_verb=True)
        if is_english(said[0]) and said[1:3] in CROSSING and verbs.leading(said)[0] is None:  # as in `pole over to it`
            yield from self._as_typed_or_trimmed(("go", *said[2:]), so_far)

    def _as_typed_or_trimmed(
        self, said: Phrase, so_far: Paraphrase, by_another_verb: bool = False
    ) -> Iterator[Paraphrase]:
        verb, length = self.verbs.leading(said)
        if by_another_verb:
            if address := speech.told(self.view, said):
                yield from (
                    [self._speech(address.hearer, address.said)] if address.hearer and not address.is_an_order else ()
                )
            yield from self._meanings(self.book.sayings, said, so_far._replace(depth=MOST_DEPTH - 1, is_second_hand=said[0] == "take"))
        is_talk = verb and (Trait.BEGINS_SENTENCES in verb.traits or verb.name == "left") and said[length + 1 :]
        if is_talk and not any(map(str.isdigit, "".join(said))):
            return
        is_of_a_part = any(owner in (*OWNERS, OWNS) and part in self.book.parts for owner, part in pairwise(said))
        if not deeds.locates(self.verbs, said) and not is_of_a_part:
            yield so_far._replace(
                said=said,
                must_be_tight=not (verb and verb.has_slot("TEXT") and Trait.BEGINS_SENTENCES not in verb.traits),
            )
        rider = complement_of(self.view, self.verbs, said[length or 1 :]).rider
        is_a_caution = self.book.cautions.any_in(rider)
        is_a_purpose = rider[:1] in (("to",), ("so",), ("because",), ("since",), ("before",), ("while",), ("where",))
        trimmed = so_far._replace(is_barred=self.book.negations.any_in(rider) and not is_a_caution and not is_a_purpose)
        if (
            verb and Trait.ASIDE in verb.traits and said[length:]
        ):  # no words are left out to make a command about the game
            yield so_far._replace(said=said)
            return
        if not {"but", "except"}.isdisjoint(said) and not {*EVERY}.isdisjoint(said):  # an exception is never left out
            return
        if is_a_caution and verb and verb.name == "go":
            said = (*said[:length], "quietly", *said[length:])
        for guess in deeds.trimmed(self.view, self.verbs, said):
            is_a_guess = guess.is_doubtful or ("without" in rider and not is_a_caution)
            yield trimmed._replace(said=guess.said, missing=guess.missing, is_a_guess=is_a_guess)
        yield so_far._replace(said=said)

    def _is_a_noun(self, name: Phrase) -> bool:
        """Not every word of the prose is one."""
        word = name[-1]
        if word in ("in", "out", "up", "down") or word in speech.AUXILIARIES:
            return False
        is_known = self.view.matching(name) or self.view.run.rules.lexicon.entry(word).noun
        return bool(is_known) or not is_a_verb(self.verbs, word)

    def _afterthoughts(self, stages: list[tuple[Phrase, Paraphrase]]) -> Iterator[Paraphrase]:
        """What is no deed may be said to whoever is here. A question with nobody to answer it is a look."""
        (whole, so_far), (last, _) = stages[0], stages[-1]
        if so_far.order_to or (so_far.depth and not speech.is_a_question(last)):
            return
        things = [
            it.name
            for at in range(len(last))
            for it in complement_of(
                self.view, self.verbs, (SUBJECT_PRONOUNS.get(last[at], last[at]), *last[at + 1 :])
            ).parts[:1]
            if it.name
        ]
        things += [(OWNERS.get(last[it.at], last[it.at]),) for it in mentions_in(self.view, self.verbs, last)]
        is_asking = speech.is_a_question(last)
        is_friendly = self.listener is not None and not self.listener.wary
        is_for_them = not {"you", "your"}.isdisjoint(last) or last[0] in ("who", "why", "when") or "happened" in last
        is_about_a_thing = is_asking and not (is_for_them and (is_friendly or "you" in last))
        if (
            whole[0] in SUBJECTS
            and last[1:2] in [(it,) for it in ("the", "my", "a", "an")]
            and last[0] not in ("have", "am", "need", "want", "like", "know", "bring", "brought", "found")
        ):
            return  # a deed, though its verb is not known
        if self.listener and is_friendly and is_asking and not so_far.depth and topic_fit(self.listener, as_text(last)) > 1:
            yield self._speech(self.listener, whole)
        things = [
            name
            for name in things
            if name != ("it",) or not self.view.memory.it or not self.view.memory.it[0].startswith(Item.prefix)
        ]
        things = [name for name in things if self._is_a_noun(name)]
        things.sort(key=lambda name: (name in (("it",), *LIGHTS), name not in (("him",), ("them",)) and not self.view.matching(name)))
        for name in [*dict.fromkeys(things)][:3] if is_about_a_thing else ():
            yield so_far._replace(said=("examine", *name), deeds=0, conditions=("not self",))
        is_a_deed = (
            is_a_verb(self.verbs, last[0])
            and not is_asking
            and last[0] not in ("have", "come", "like", "want", "need", "think", "know")
        )
        if (
            self.listener
            and (is_friendly or is_asking or not {"you", "your"}.isdisjoint(whole))
            and not is_a_deed
            and (speech.is_talk(self.view, self.listener, whole) or speech.is_talk(self.view, self.listener, last))
        ):
            yield self._speech(self.listener, whole if len(last) > 2 else last)._replace(is_a_guess=True)
        elif is_a_deed or not speech.is_talk(self.view, self.view.run.hero, whole):
            return
        elif not {"you", "your"}.isdisjoint(whole) or (
            is_asking and not {"anyone", "anybody", "we", "ideas", "plan"}.isdisjoint(last)
        ):
            for hearer in (*(it for it in self.view.creatures if it.speaks), *self.view.run.standing[1:])[:1]:
                yield self._speech(hearer, last)
