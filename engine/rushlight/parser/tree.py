"""What a command is made of, before any of its words is looked for in the world."""

from enum import StrEnum
from typing import NamedTuple

from rushlight.parser.words import Words, as_typed, scan
from rushlight.world.vocabulary import Phrase

PLACING = ("in", "on", "to", "into", "onto", "under", "behind")


class Form(StrEnum):
    """The forms of sentence. `implied_by`, in grammar/verbs.yaml, gives a verb to those that name none."""

    DEED = "deed"  # open the door
    FREE_TEXT = "free text"  # roll 2d6
    AUTHORS = "author's"  # spawn goblin
    DIRECTION = "direction"  # north
    QUOTATION = "quotation"  # "friend"
    MENTION = "mention"  # altar
    SPELL = "spell"  # bless bram: a mention that turns out to be of a spell
    HEALING = "healing"  # heal bram: that, from someone who lacks the prayer
    CARE = "care"  # take 10 on the altar
    STANDING_ORDER = "standing order"  # bram, hang back
    QUESTION = "question"  # what happened?, or anything said to a stranger
    GREETING = "greeting"  # monk, hello


class Clause(NamedTuple):
    """What is to be done or said."""

    form: Form
    words: Words  # the verb, if it has one, and all that follows but for the next two
    manners: tuple[str, ...] = ()
    trailing: Words = ()  # an exception that comes after the second object


class Sentence(NamedTuple):
    """The first command of a line."""

    clause: Clause
    hearers: tuple[Words, ...] = ()  # the name of each one that it is addressed to
    to_everyone: bool = False
    typed: str = ""
    start: int = 0  # of `typed`, in its line
    joint: str = ""  # what lies between it and the rest
    rest: str = ""

    def for_the_first_hearer(self) -> "Sentence":
        """An order to several is the same order to each in turn, so the others join the rest of the line."""
        order = self.typed[self.hearers[-1][-1].end - self.start :]
        first, *others = (as_typed(name) + order for name in self.hearers)
        rest = ". ".join(others) + (self.joint + self.rest if self.rest else "")
        return self._replace(hearers=self.hearers[:1], typed=first, joint=". ", rest=rest)


class Hole(NamedTuple):
    """Where in a sentence an object is missing."""

    words_after: int = 0
    preposition: str = ""  # that the answer needs before it, as in `give rope` and `bram`


class Unfinished(NamedTuple):
    """A sentence that a question has been asked about."""

    sentence: Sentence
    hole: Hole

    def filled(self, answer: Sentence) -> Sentence:
        """The whole sentence, followed by whatever followed the answer."""
        asked, clause, given = self.sentence, self.sentence.clause, answer.clause
        whole = asked._replace(joint=answer.joint, rest=answer.rest)
        if clause.form is Form.QUESTION:  # it lacks only someone to be put to
            return whole._replace(hearers=(given.words,), typed=f"{answer.typed}, {asked.typed}")
        at = max(1, len(clause.words) - self.hole.words_after)
        before, after, preposition = clause.words[:at], clause.words[at:], self.hole.preposition
        end_of_head = start_of_tail = before[-1].end - asked.start if before else len(asked.typed)
        if has_own_preposition(given):
            preposition = ""
            if before[1:] and before[-1].text in ("in", "to"):
                before, end_of_head = before[:-1], before[-2].end - asked.start
        typed = " ".join(filter(None, [asked.typed[:end_of_head], preposition, answer.typed]))
        words = before + scan(preposition) + given.words + after
        clause = clause._replace(words=words, manners=clause.manners + given.manners, trailing=given.trailing)
        return whole._replace(clause=clause, typed=typed + asked.typed[start_of_tail:])


def has_own_preposition(answer: Clause) -> bool:
    return len(answer.words) > 1 and answer.words[0].text in PLACING


class NounPhrase(NamedTuple):
    """One thing, or one kind of thing. All its `words` may yet be a name, as `10 ft pole` is."""

    words: Phrase
    name: Phrase = ()  # its words, less the count, ordinal or `all`
    number: int = 0  # how many
    place: int = 0  # in a row of things alike, from 1; the last is -1
    pronoun: str = ""
    is_every: bool = False
    is_treasure: bool = False
    owner: Phrase = ()
    owned: "NounPhrase | None" = None


class Objects(NamedTuple):
    """A list, and its exceptions."""

    wanted: tuple[NounPhrase, ...]
    spared: tuple[NounPhrase, ...] = ()
