"""The commands that a sentence may mean, likeliest first."""

from collections.abc import Iterator
from itertools import pairwise, takewhile

from rushlight.actions.people.answers import asks_after
from rushlight.actions.people.choosing_a_topic import topic_fit
from rushlight.actions.people.companions import STANDING_ORDERS
from rushlight.content.verbs import Trait
from rushlight.english.dictionary import is_english
from rushlight.english.text import words
from rushlight.parser.manner import MANNERS
from rushlight.parser.noun_lexer import EVERY
from rushlight.parser.plain import deeds, speech
from rushlight.parser.plain.conversation import afterthoughts, is_being_talked_to, plainly_spoken, said_to
from rushlight.parser.plain.doubts import PURPOSES, forbids, is_only_a_denial
from rushlight.parser.plain.names import COMPASS, OWNERS
from rushlight.parser.plain.objects import complement_of
from rushlight.parser.plain.openers import Stage, stages_of
from rushlight.parser.plain.paraphrase import Paraphrase
from rushlight.parser.plain.phrasebook import JOINT, Patterns, phrasebook
from rushlight.parser.plain.sayings import MOST_DEPTH, reworded
from rushlight.parser.plain.utterance import OWNS, as_text, first_deeds, is_a_participle, is_a_verb, word_at
from rushlight.parser.shapes import Verbs
from rushlight.parser.view import View
from rushlight.world.creatures import is_ours
from rushlight.world.items import Item
from rushlight.world.vocabulary import Phrase, bare

STATING = ("say", "announce", "claim", "explain")
CALLING = ("shout", "yell", "call", "cry", "whisper", "growl", "bark")
SUPPOSING = ("suppose", "supposing", "imagine", "hypothetically", "see")
LOOKS = ("look", "examine", "peek", "listen", "search", "smell")
CROSSING = [(it, "to") for it in ("over", "across", "back", "out", "down", "up")]
SHIFTING = ("get", "stay", "move", "stand", "back", "pull")  # a warning that begins so is an order
OUR_AFFAIRS = ("i", "we", "us", "my", "our", "everyone", "everybody", "mean")
TAGS = [(",", it, "you") for it in ("would", "will", "could", "can")]

Paraphrases = Iterator[Paraphrase]


class Paraphraser:
    def __init__(self, view: View, verbs: Verbs, is_asked: bool, only_joined: bool = False) -> None:
        self.view, self.verbs, self.book, self.is_asked = view, verbs, phrasebook(), is_asked
        self.only_joined = only_joined  # the first deed is plain as it stands, unless it is only a flourish
        self.listener = speech.hearer_here(view)
        self.last_stage: Stage | None = None  # the sentence without its openers

    def of(self, said: Phrase, so_far: Paraphrase) -> Paraphrases:
        if not (stages := list(stages_of(self.view, self.verbs, said, so_far))):
            return
        last = stages[-1]
        if not so_far.depth and not self.only_joined:
            self.last_stage = last
        for stage in stages:
            is_open = not stage.so_far.order_to and not self.only_joined
            if is_open and (address := speech.vocative(self.view, stage.said)):
                yield from self._addressed(address, stage.so_far)
                return
            if is_open:
                yield from (self._in_full(it, stages[0].said) for it in self._asked_or_spoken(stage))
            if not self._is_forbidden(stage.said):
                yield from self._by_sayings(*stage)
        if self._is_forbidden(last.said) and not is_only_a_denial(self.view, self.verbs, last.said):
            yield last.so_far._replace(is_negated=True, deeds=0)
        elif not self.only_joined:
            yield from self._reported(*last)
            yield from self._as_a_deed(*last)
            yield from afterthoughts(self.view, self.verbs, stages[0], last.said)

    @staticmethod
    def _in_full(paraphrase: Paraphrase, said: Phrase) -> Paraphrase:
        """What led up to a question is heard too, as in `we are looking for Hob, have you seen him?`."""
        act = paraphrase.speech
        is_cut_short = (
            act is not None
            and act.verb == "ask"
            and not {",", JOINT}.isdisjoint(said)
            and len(words(act.text)) + 3 < len(said)
        )
        return paraphrase._replace(speech=act._replace(text=as_text(said))) if act and is_cut_short else paraphrase

    def _is_forbidden(self, said: Phrase) -> bool:
        return forbids(self.view, self.verbs, first_deeds(said))

    def _by(self, patterns: Patterns, said: Phrase, so_far: Paraphrase) -> Paraphrases:
        """Each meaning is read again, unless it is a command already."""
        for meant in reworded(self.view, self.verbs, patterns, said, so_far, 1 + self.only_joined):
            is_an_order = meant.order_to and " ".join(meant.said) in STANDING_ORDERS
            if meant.said[0] == "odds" or "." in meant.said or is_an_order:
                yield meant
                continue
            is_conditional = meant.conditions != so_far.conditions
            again = Paraphraser(self.view, self.verbs, self.is_asked).of(meant.said, meant)
            yield from (it for it in again if not (it.speech and is_conditional))

    def _about_the_party(self, question: Phrase, so_far: Paraphrase) -> Paraphrases:
        """Only the referee knows what they have, and how they are."""
        return self._by(self.book.questions, question, so_far._replace(conditions=("aside",), deeds=0))

    def _addressed(self, address: speech.Address, so_far: Paraphrase) -> Paraphrases:
        said, foe = address.said, self.listener if self.listener and self.listener.wary else None
        if said and address.hearer is None and foe and self.book.threats.any_in(said):
            yield said_to(self.view, foe, said)  # `both of you` may be the enemy
        elif said and address.is_an_order:
            is_tagged = said[-3:] in TAGS  # `heal me, would you?` is `would you heal me?`
            yield from self._to_a_companion(address, (*said[-2:], *said[:-3]) if is_tagged else said, so_far)
        elif said and address.hearer:
            yield said_to(self.view, address.hearer, said)

    def _to_a_companion(self, address: speech.Address, said: Phrase, so_far: Paraphrase) -> Paraphrases:
        is_a_warning = self.book.warnings.any_in(said) and said[0] not in SHIFTING
        if address.hearer and (is_a_warning or self.book.courtesies.length_at(said) == len(said)):
            yield said_to(self.view, address.hearer, said)
        said = said[:-2] if said[2:] and said[-2:] in (("for", "me"), ("for", "us")) else said
        is_a_request = bool(self.book.requests.length_at(said)) and word_at(said, 1) not in ("we", "i")
        is_a_question = (speech.is_a_question(said) and not is_a_request) or (
            self.is_asked and (not said[1:] or "or" in said)
        )
        is_a_question |= said[:2] in (("tell", "me"), ("tell", "us")) and word_at(said, 2) in ("about", "of", "more")
        if not is_a_question:
            is_doubtful = so_far.is_doubtful or (self.is_asked and not is_a_request)
            yield from self.of(said, so_far._replace(order_to=address.name, is_doubtful=is_doubtful))
        elif (
            address.hearer
            and ("you" in said or said[0] == "any")
            and {"we", "i", "think", "reckon", "would"}.isdisjoint(said)
            and not asks_after(as_text(said))
        ):
            yield from self._about_the_party(tuple(address.name[0] if it == "you" else it for it in said), so_far)
        is_only_an_order = is_a_verb(self.verbs, said[0]) and said[0] != "i"
        is_talk = not is_only_an_order and (is_a_request or speech.is_talk(self.view, self.view.run.hero, said))
        hearer = address.hearer or next(iter(self.view.run.standing[1:]), None)
        if hearer and not so_far.depth and (is_a_question or self.is_asked or is_talk):
            yield said_to(self.view, hearer, said)

    def _asked_or_spoken(self, stage: Stage) -> Paraphrases:
        said, so_far = stage
        is_asking = speech.is_a_question(said) and so_far.depth <= 1
        is_a_bare_query = self.is_asked and not so_far.depth and not bare(said)[2:]
        if is_a_bare_query and self.listener and topic_fit(self.listener, as_text(said)) > 2:
            yield said_to(self.view, self.listener, said)  # as in `and the stairs?`
        if (
            is_asking
            and "if" not in said[:4]
            and not (said[:2] == ("which", "way") and self.listener and is_being_talked_to(self.view, self.listener))
            and any(it in OUR_AFFAIRS or self.view.is_a_companion((it,)) for it in said)
        ):
            yield from self._about_the_party(said, so_far)
        yield from plainly_spoken(self.view, stage)
        if is_asking or said[0] in SUPPOSING:
            whole = tuple("and" if word == JOINT else word for word in said)
            first = tuple(takewhile(lambda word: word not in ("and", ","), whole))
            is_twofold = speech.is_a_question(whole[len(first) + 1 :] or ("",))
            for question in (first, whole) if is_twofold else (whole,):
                yield from self._by(self.book.questions, question, so_far._replace(deeds=0))

    def _asks_for_the_same(self, deed: Phrase) -> bool:
        """As `try again` does, and `try the door again` if that was what was last tried."""
        is_tried_again = (
            deed[2:] and (deed[0], deed[-1]) == ("try", "again") and deed[-2] in words(self.view.memory.last)
        )
        length = self.book.repeating.length_at(deed)
        named = {
            word for word in bare(deed[length:]) if any(isinstance(it, Item) for _, it in self.view.matching((word,)))
        }
        is_at_something_else = not named <= {*words(self.view.memory.last)}
        return bool(is_tried_again or (length and not is_at_something_else))

    def _by_sayings(self, said: Phrase, so_far: Paraphrase) -> Paraphrases:
        is_only_a_phrase = (
            is_a_participle(self.verbs, said[0]) and "," in said and not so_far.depth
        )  # as in `keeping right, we go east`
        base, last = said if is_only_a_phrase else deeds.in_base_form(self.verbs, said), self.view.memory.last
        if last and not so_far.depth and self._asks_for_the_same(first_deeds(said)):
            care = tuple(word for word in first_deeds(said, 2) if word in MANNERS)
            spanned = so_far.deeds + (bool(care) and JOINT in said)
            yield so_far._replace(said=(last, *care) if care else ("again",), deeds=spanned, depth=1)
        for look in () if self.only_joined else deeds.light_verbs(self.view, self.verbs, first_deeds(said)):
            if look[0] in LOOKS and said[0] != "let":  # `take a look` takes nothing
                yield from self._by_another_verb(look, so_far)
        if so_far.order_to and not self.only_joined:
            yield from self._by(self.book.orders, base, so_far)
        for wording in dict.fromkeys([said, base]):
            yield from self._by(self.book.sayings, wording, so_far)

    def _told(self, address: speech.Address, so_far: Paraphrase) -> Paraphrase:
        """In `promise him we will, and go in`, the last deed is no part of what is said."""
        assert address.hearer
        spoken = first_deeds(address.said) or address.said
        rest = address.said[len(spoken) + 1 :]
        has_a_subject = word_at(rest, 0) in ("i", "we")
        verb, _ = self.verbs.leading(rest[has_a_subject:] or ("",))
        if verb and (has_a_subject or spoken[0] != "to") and not verb.traits.isdisjoint((Trait.TRAVELS, Trait.REVEALS)):
            return said_to(self.view, address.hearer, spoken)._replace(deeds=so_far.deeds)
        return said_to(self.view, address.hearer, address.said)

    def _reported(self, whole: Phrase, so_far: Paraphrase) -> Paraphrases:
        """Speech with a verb before it."""
        view, said = self.view, deeds.in_base_form(self.verbs, first_deeds(whole))
        if quoted := speech.quotation(view, self.verbs, said):
            hearer, quote = quoted
            yield said_to(view, hearer, quote)._replace(deeds=1) if hearer else so_far._replace(said=(said[0], *quote))
        is_a_claim = said[0] in STATING or (said[0] in CALLING and not {"that", ","}.isdisjoint(said[1:3]))
        if is_a_claim and said[3:] and said[-2] != "to" and self.listener and self.listener.wary:
            yield said_to(view, self.listener, whole[1:])
        if address := speech.told(view, whole):
            if address.is_an_order and address.said[:2] == ("not", "to"):
                yield so_far._replace(is_negated=True, deeds=0)
            elif address.hearer and not (is_ours(address.hearer) and address.said[0] in ("to", "for")):
                yield self._told(address, so_far)

    def _as_a_deed(self, whole: Phrase, so_far: Paraphrase) -> Paraphrases:
        verbs, said = self.verbs, deeds.in_base_form(self.verbs, first_deeds(whole))
        address = speech.told(self.view, whole)
        if speech.is_a_question(said) or (address and address.is_an_order and address.said[0] == "to"):
            return  # the phrasebook has had it
        is_past = said[0] != whole[0] and whole[0].endswith("ed")
        so_far = so_far._replace(is_doubtful=so_far.is_doubtful or is_past)
        for other in (*deeds.light_verbs(self.view, verbs, said), *deeds.other_verbs(verbs, said, only_longer=True)):
            yield from self._by_another_verb(other, so_far)
        yield from self._as_typed_or_trimmed(said, so_far)
        for other in deeds.other_verbs(verbs, said, only_longer=False):
            yield from self._by_another_verb(other, so_far)
        if is_english(said[0]) and said[1:3] in CROSSING and verbs.leading(said)[0] is None:  # as in `pole over to it`
            yield from self._as_typed_or_trimmed(("go", *said[2:]), so_far)
        goes_on = word_at(said, 1) in ("on", "back", "off")
        way = word_at(said, 1 + goes_on)
        if way in COMPASS and is_english(said[0]) and (goes_on or verbs.leading(said)[0] is None):
            yield so_far._replace(said=("go", way), is_a_guess=self.view.run.fight.on)  # as in `push on north`

    def _by_another_verb(self, said: Phrase, so_far: Paraphrase) -> Paraphrases:
        if (address := speech.told(self.view, said)) and address.hearer and not address.is_an_order:
            yield said_to(self.view, address.hearer, address.said)
        once_more = so_far._replace(depth=MOST_DEPTH - 1, is_second_hand=said[0] == "take")
        yield from self._by(self.book.sayings, said, once_more)
        yield from self._as_typed_or_trimmed(said, so_far)

    def _as_typed_or_trimmed(self, said: Phrase, so_far: Paraphrase) -> Paraphrases:
        verb, length = self.verbs.leading(said)
        begins_sentences = verb is not None and (Trait.BEGINS_SENTENCES in verb.traits or verb.name == "left")
        if begins_sentences and said[length + 1 :] and not any(map(str.isdigit, "".join(said))):
            return
        is_of_a_part = any(owner in (*OWNERS, OWNS) and part in self.book.parts for owner, part in pairwise(said))
        if not deeds.locates(self.verbs, said) and not is_of_a_part:
            takes_any_words = verb is not None and verb.has_slot("TEXT") and not begins_sentences
            yield so_far._replace(said=said, must_be_tight=not takes_any_words)
        is_about_the_game = verb is not None and Trait.ASIDE in verb.traits and bool(said[length:])
        if not is_about_the_game:
            if not {"but", "except"}.isdisjoint(said) and not {*EVERY}.isdisjoint(said):
                return  # an exception is never left out
            yield from self._trimmed(said, so_far)
        yield so_far._replace(said=said)

    def _trimmed(self, said: Phrase, so_far: Paraphrase) -> Paraphrases:
        verb, length = self.verbs.leading(said)
        rider = complement_of(self.view, self.verbs, said[length or 1 :]).rider
        is_a_caution = self.book.cautions.any_in(rider)
        is_barred = self.book.negations.any_in(rider) and not is_a_caution and rider[0] not in (*PURPOSES, "since")
        if is_a_caution and verb and verb.name == "go":
            said = (*said[:length], "quietly", *said[length:])
        for guess in deeds.trimmed(self.view, self.verbs, said):
            is_a_guess = guess.is_doubtful or ("without" in rider and not is_a_caution)
            yield so_far._replace(said=guess.said, missing=guess.missing, is_a_guess=is_a_guess, is_barred=is_barred)
