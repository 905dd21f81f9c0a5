"""Says which terminal of grammar/commands.lark the next words of a command can be."""

from collections.abc import Collection, Iterable
from functools import cache

from rushlight.actions.people.companions import STANDING_ORDERS
from rushlight.content.verbs import Trait, Verb, implied_verbs
from rushlight.content.ways import DIRECTION_WORDS
from rushlight.english.text import fold, words
from rushlight.parser import scope
from rushlight.parser.lexing import Lexer
from rushlight.parser.manner import MANNER_WORDS, MANNERS
from rushlight.parser.noun_lexer import EVERY, EXCEPT
from rushlight.parser.scope import SPLITTING_WORDS, Who
from rushlight.parser.shapes import Verbs
from rushlight.parser.tree import Form
from rushlight.parser.view import View
from rushlight.parser.words import JOINTS, MARKS, STOPS, Sort, as_typed, phrase_of, scan, with_names_whole
from rushlight.world.vocabulary import Phrase, bare

EVERYONE = ("everyone", "everybody", "all", "party", "companions", "others")
TELLING = ("tell", "ask", "order", "command", "get")
LETTING = ("have", "let")
GREETINGS = ("hello", "hi")
ASKING = frozenset(["how", "where", "what", "when", "which", "who", "why"])
BEFORE_A_TOPIC = frozenset([*ASKING, "whether", "if", "about"])
IN_NO_NAME = BEFORE_A_TOPIC | SPLITTING_WORDS - {"and"}
AFTER_TAKING = ("on", "to", "searching", "and", ",")
AFTER_A_LIST = ("to", "in", "into", "on", "from", "for")
LONGEST_NAME = 7


@cache
def _standing_orders() -> list[Phrase]:
    return sorted((words(way) for _, ways in STANDING_ORDERS.values() for way in ways), key=len, reverse=True)


class CommandLexer(Lexer):
    TERMINALS = (
        *("_AND_ALSO", "PAUSE", "_TO", "_BEFORE_A_VERB", "_BEFORE_A_THING", "FULL_STOP", "JOINT", "REST", "ANYTHING"),
        *("DEV_VERB", "QUESTION_WORD", "UNENDING_VERB", "GREEDY_VERB"),
        *("_TELL", "_LET", "EVERYONE", "COMPANION", "STRANGER", "STANDING_ORDER", "GREETING"),
        *("TAKING", "QUOTATION", "VERB", "DIRECTION", "SPOKEN_MANNER", "MANNER", "KNOWN_NAME"),
        *("ALL_AND_WHERE", "BUT", "SEPARATOR", "NAME", "WORD"),
    )

    def __init__(self, view: View, line: str, verbs: Verbs, verb: Verb | None = None) -> None:
        super().__init__(view)
        self.verbs = verbs
        self.verb = verb  # of the command, once it has been met
        found = scan(line, apart="=" if verbs.authors else "")
        said = frozenset(phrase_of(found))
        if len(found) > 2 and not (said.isdisjoint(SPLITTING_WORDS) and said.isdisjoint(MARKS)):
            names = self.ask(scope.awkward_names, said)
            found = with_names_whole(found, names) if names else found
        self.begin(found)

    # Looking ahead

    def _sort(self, ahead: int = 0) -> Sort:
        """The end of the line is a full stop."""
        at = self.at + ahead
        return self.words[at].sort if at < len(self.words) else Sort.FULL_STOP

    def _run_of(self, sorts: Collection[Sort], ahead: int = 0) -> int:
        length = 0
        while self.at + ahead + length < len(self.words) and self._sort(ahead + length) in sorts:
            length += 1
        return length

    def _run_until(self, sorts: Collection[Sort], ahead: int = 0) -> int:
        length = 0
        while self._sort(ahead + length) not in sorts:
            length += 1
        return length

    def _phrase(self, ahead: int, length: int) -> Phrase:
        return phrase_of(self.words[self.at + ahead : self.at + ahead + length])

    def _one_of(self, phrases: Iterable[Phrase], ahead: int = 0) -> int:
        at = self.at + ahead
        return next((len(it) for it in phrases if self.said[at : at + len(it)] == it), 0)

    def _goes_on(self, ahead: int) -> bool:
        """Whether there is a word there, or after the joints there."""
        return self.at + ahead + self._run_of(JOINTS, ahead) < len(self.words)

    def _leading(self, verbs: Verbs) -> tuple[Verb | None, int]:
        return verbs.leading(self.said[self.at :])

    # Between commands

    def pause_(self) -> int:
        return self._run_of(JOINTS)

    def full_stop_(self) -> int:
        return self._run_of(JOINTS) if self._sort() is Sort.FULL_STOP else 0

    def joint_(self) -> int:
        return self._run_of(JOINTS) if self._ends_the_command(0) else 0

    def _ends_the_command(self, ahead: int) -> bool:
        """A stop does. So does a comma or `and`, if a verb or an order to a companion follows."""
        if self._sort(ahead) not in JOINTS:
            return False
        ahead += self._run_of([Sort.SEPARATOR], ahead)
        if self._sort(ahead) in STOPS:
            return True
        if not self.word(ahead) or (self.verb and Trait.LISTING in self.verb.traits):
            return False
        if self.at + ahead + 1 < len(self.words) and self.ask(scope.is_a_companion, self.word(ahead)):
            return True
        return self.word(ahead) in self.verbs.every_first_word and not self._continues_a_list(ahead)

    def _continues_a_list(self, ahead: int) -> bool:
        if self.verb is None or not (self.verb.takes_lists or self.verb.has_slot("WARES")):
            return False
        phrase = self._phrase(ahead, self._run_until(JOINTS, ahead))
        end = next((at for at, word in enumerate(phrase) if word in AFTER_A_LIST), None)
        return self.ask(scope.can_be_listed, bare(phrase[:end]))

    def rest_(self) -> int:
        return len(self.words) - self.at

    # Free text

    def anything_(self) -> int:
        return self._run_until([Sort.FULL_STOP])

    def _gives_way(self, verb: Verb, length: int) -> bool:
        text = self.words[self.at + length :][: self._run_until([Sort.FULL_STOP], length)]
        phrase = bare(word.text for word in text if word.sort not in STOPS)
        if verb.name in self.verbs.borrowed and self.ask(scope.is_answered_by, verb, phrase):
            return True
        return bool(verb.unless) and self.ask(scope.gives_way, verb, phrase, fold(as_typed(text)))

    def _verb_of_text(self, trait: Trait) -> int:
        verb, length = self._leading(self.verbs)
        return length if verb and trait in verb.traits and not self._gives_way(verb, length) else 0

    def greedy_verb_(self) -> int:
        return self._verb_of_text(Trait.GREEDY)

    def unending_verb_(self) -> int:
        return self._verb_of_text(Trait.UNENDING)

    def dev_verb_(self) -> int:
        if not (authors := self.verbs.authors):
            return 0
        verb, length = self._leading(authors)
        if verb is None or not authors.fits(self.said[self.at : self.at + self.anything_()]):
            return 0
        return 0 if self._gives_way(verb, length) else length

    # Whom it is for

    def _marked_name(self, ahead: int, mark: str) -> int:
        """The length of what may be a name, if the mark ends it and a command follows."""
        if self._sort(ahead) in (Sort.QUOTED, Sort.SEPARATOR):
            return 0
        for length in range(1, min(LONGEST_NAME, self._run_until(STOPS, ahead)) + 1):
            if self.word(ahead + length) == mark:
                name = bare(self._phrase(ahead, length))
                is_a_name = name and name[-1] not in BEFORE_A_TOPIC and self._goes_on(ahead + length + 1)
                return length if is_a_name else 0
        return 0

    def _who(self, ahead: int, length: int) -> Who:
        return self.ask(scope.who_is, bare(self._phrase(ahead, length)))

    def _is_everyone(self, ahead: int, length: int) -> bool:
        return " ".join(bare(self._phrase(ahead, length))) in EVERYONE

    def _is_of_the_party(self, ahead: int, length: int) -> bool:
        return self._is_everyone(ahead, length) or self._who(ahead, length) is Who.COMPANION

    def _is_a_stranger(self, ahead: int, length: int) -> bool:
        """Or someone who is not here at all, if it reads as an order to them."""
        who = self._who(ahead, length)
        if who is not Who.NOTHING:
            return who is Who.STRANGER
        order = ahead + length + 1 + self._run_of(JOINTS, ahead + length + 1)
        return self.word(order) in self.verbs.starters and IN_NO_NAME.isdisjoint(bare(self._phrase(ahead, length)))

    def _is_unmarked_name(self, ahead: int) -> bool:
        """One word that is no verb needs no comma after it."""
        word = self.word(ahead)
        return word not in self.verbs.starters and word not in ("him", "her") and self._goes_on(ahead + 1)

    def _lengths_of_a_name(self) -> list[int]:
        """Each number of words here that could name whom the command is for."""
        if self.previous == "_LET":
            return [1]
        if self.previous == "_TELL":
            return [self._marked_name(0, "to")]
        return [length for length in (self._marked_name(0, ","), int(self._is_unmarked_name(0))) if length]

    def everyone_(self) -> int:
        return next((length for length in self._lengths_of_a_name() if self._is_everyone(0, length)), 0)

    def companion_(self) -> int:
        return next((length for length in self._lengths_of_a_name() if self._who(0, length) is Who.COMPANION), 0)

    def stranger_(self) -> int:
        was_told = self.previous == "_TELL"
        length = self._marked_name(0, "to" if was_told else ",")
        if not length or not self._is_a_stranger(0, length):
            return 0
        if not was_told and self.word() in self.verbs.starters and self._who(0, length) is Who.NOTHING:
            return 0  # `take lamp, go north`
        self.verb = implied_verbs()[Form.QUESTION]
        return length

    def and_also_(self) -> int:
        """It joins two companions' names: `and` does, and so does a comma if another joint follows."""
        length = self._run_of([Sort.SEPARATOR])
        if not length or not self.word(length) or not self._is_unmarked_name(length):
            return 0
        is_a_list = self.word(length - 1) == "and" or self._sort(length + 1) is Sort.SEPARATOR
        return length if is_a_list and self._who(length, 1) is Who.COMPANION else 0

    def tell_(self) -> int:
        length = self._marked_name(1, "to") if self.word() in TELLING else 0
        return int(length > 0 and (self._is_of_the_party(1, length) or self._is_a_stranger(1, length)))

    def to_(self) -> int:
        return int(self.word() == "to")

    def let_(self) -> int:
        return int(self.word() in LETTING and self.word(2) in self.verbs.starters and self._is_of_the_party(1, 1))

    # The head of a clause

    def question_word_(self) -> int:
        """`what happened to marit?` is put to whoever is here, and `how do i fight?` is about the game."""
        if self.word() not in ASKING or self.rest_() == 1 or self._leading(self.verbs)[1] > 1:
            return 0
        if "i" in self._phrase(0, self._run_until(STOPS)) or not self.ask(scope.has_a_listener):
            return 0
        self.verb = implied_verbs()[Form.QUESTION]
        return 1

    def greeting_(self) -> int:
        return int(self.word() in GREETINGS)

    def standing_order_(self) -> int:
        """One that is joined on belongs to it, unless it is a lone verb, such as `fight`, that the hero can do."""
        length = self._one_of(_standing_orders())
        while length and (joint := self._run_of([Sort.SEPARATOR], length)):
            if (another := self._one_of(_standing_orders(), length + joint)) < 2:
                break
            length += joint + another
        return length if length and self._ends_the_command(length) else 0

    def verb_(self) -> int:
        if self.words[self.at].text not in self.verbs.by_first_word:
            return 0
        self.verb, length = self._leading(self.verbs)
        return length or 1

    def direction_(self) -> int:
        return int(self.words[self.at].text in DIRECTION_WORDS)

    def known_name_(self) -> int:
        name = bare(self._phrase(0, self._run_until(JOINTS)))
        return int(bool(name) and self.ask(scope.begins_a_name, name[0]))

    # Manner

    def manner_(self) -> int:
        if self.verb and Trait.VERBATIM in self.verb.traits:
            return 0
        if self.word(1) in MANNER_WORDS and f"{self.word()} {self.word(1)}" in MANNERS:
            return 2
        return int(self.word() in MANNERS)

    def spoken_manner_(self) -> int:
        """The last word of `say friend carefully` may be part of a password, so it is said as well."""
        if not self.verb or Trait.VERBATIM not in self.verb.traits:
            return 0
        return int(self.word() in MANNERS and self._ends_the_command(1))

    def taking_(self) -> int:
        """As in `take 10 on altar`, and not as in `take 20 gold`."""
        if self.word() != "take" or f"take {self.word(1)}" not in MANNERS:
            return 0
        after = 2
        while self.word(after) in MANNERS:
            after += 1
        return 2 if self._sort(after) in STOPS or self.word(after) in AFTER_TAKING else 0

    def before_a_verb_(self) -> int:
        if self.word() not in AFTER_TAKING or self.word(1) not in self.verbs.starters:
            return 0
        is_a_thing = self._sort(2) in JOINTS or self.word(2) in MANNERS or self.word(1) in DIRECTION_WORDS
        return int(self.word() != "on" or not is_a_thing)

    def before_a_thing_(self) -> int:
        return int(self.word() in AFTER_TAKING and self._sort(1) not in JOINTS)

    # The complement

    def all_and_where_(self) -> int:
        return 2 if self.word() in EVERY and self.word(1) in AFTER_A_LIST else 0

    def but_(self) -> int:
        return int(self.word() in EXCEPT)

    def quotation_(self) -> int:
        return self._run_of([Sort.QUOTED])

    def name_(self) -> int:
        return self._run_of([Sort.NAMED])

    def separator_(self) -> int:
        return self._run_of([Sort.SEPARATOR])

    def word_(self) -> int:
        return int(self._sort() is Sort.PLAIN)
