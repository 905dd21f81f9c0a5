"""Reads one command at a time from a line: who is to do it, in what manner, and which of its readings fits."""

from functools import lru_cache
from typing import NamedTuple

from rushlight.actions.action import Action
from rushlight.actions.party import STANDING_ORDERS
from rushlight.content.text import listing, words
from rushlight.content.verbs import verb_table
from rushlight.content.ways import DIRECTION_WORDS
from rushlight.parser.memory import Memory, Question, Unreadable
from rushlight.parser.nouns import Nouns
from rushlight.parser.shapes import GRAMMAR_WORDS, MOST_WORDS, Grammar, Reading, grammar_with
from rushlight.parser.slots import fill
from rushlight.parser.tokens import (
    COMMA,
    Token,
    Tokens,
    end_of_command,
    is_joint,
    keep_names_whole,
    text_of,
    tokenize,
    trimmed,
)
from rushlight.parser.vocabulary import bare, near_words
from rushlight.rules.checks import CAREFULLY, THOROUGHLY
from rushlight.world.creatures import Character, Monster
from rushlight.world.places import Doorway
from rushlight.world.run import Run
from rushlight.world.things import Thing

MANNERS: dict[tuple[str, ...], str] = {
    **dict.fromkeys([("carefully",), ("cautiously",), ("take", "10"), ("taking", "10"), ("take", "ten")], CAREFULLY),
    **dict.fromkeys([("thoroughly",), ("take", "20"), ("taking", "20"), ("take", "twenty")], THOROUGHLY),
    **{
        (word, attribute): attribute[:3]
        for word in ("with", "using")
        for attribute in ("wis", "int", "wisdom", "intelligence")
    },
    ("together",): "together",
    **dict.fromkeys([(word,) for word in ("please", "gently", "quickly", "slowly", "closely", "firmly", "now")], ""),
}
MANNER_WORDS = frozenset(key[-1] for key in MANNERS)
PREAMBLES = (("i", "want", "to"), ("try", "to"), ("lets",), ("i", "will"), ("can", "i"), ("attempt", "to"))
EVERYONE = ("everyone", "everybody", "all", "party", "companions")
ORDERING = ("tell", "ask", "order", "command", "have", "get")
STANDING_PHRASES = frozenset(words(way) for _, ways in STANDING_ORDERS.values() for way in ways)


class Command(NamedTuple):
    actions: list[Action]
    asides: list[str]  # what was inferred or corrected, to be said aloud
    typed: str
    rest: str


def grammar_of(run: Run) -> Grammar:
    """With the verbs of each adventure that the party has been to, since it may carry their things."""
    adventures = [run.sites[site] for site in (run.site, *run.ventures)]
    return grammar_with(tuple((it.verb(name), more or ()) for it in adventures for name, more in it.file.verbs.items()))


@lru_cache(maxsize=8192)
def _awkward(names: tuple[str, ...]) -> tuple[tuple[str, ...], ...]:
    """The names that grammar could split."""
    marked = ((name, words(name)) for name in names)
    return tuple(
        said
        for name, said in marked
        if said[1:] and ({*name} & {*".,;:!?"} or {*said} & (GRAMMAR_WORDS | MANNER_WORDS))
    )


def _without_manner(tokens: Tokens, grammar: Grammar) -> tuple[Tokens, tuple[str, ...]]:
    """Take out `carefully` and the like. `take 20` is a manner unless a noun follows it, as in `take 20 gold`."""
    kept: list[Token] = []
    manner: list[str] = []
    at = 0
    while at < len(tokens):
        said = tuple(token.word if not token.fixed else "" for token in tokens[at : at + 3])
        key = next((key for key in (said[:2], said[:1]) if key in MANNERS), ())
        leading = not kept and said[0] == "take"
        if not key or (leading and said[2:] and said[2] not in ("on", "to", "and", COMMA, "searching", "search")):
            kept.append(tokens[at])
            at += 1
            continue
        manner.append(MANNERS[key])
        at += len(key) + (leading and said[2:] != ("search",))
        if leading and (
            at >= len(tokens)
            or (
                said[2] in ("on", "searching")
                and (tokens[at].word not in grammar.by_first_word or at + 1 == len(tokens))
            )
        ):
            kept.append(tokens[0]._replace(word="search"))
    while kept and is_joint(kept[-1]):
        kept.pop()
    return tuple(kept) or tokens, tuple(filter(None, manner))


class _Reader:
    """Reads the first command of a line."""

    def __init__(self, run: Run, memory: Memory, line: str, settled: dict[str, str]) -> None:
        self.run, self.line, self.grammar = run, line, grammar_of(run)
        self.nouns = Nouns(run, memory, run.hero, settled)
        self.asides: list[str] = []
        self.everyone = False
        self.start, self.end, self.rest = 0, len(line), ""

    def read(self) -> Command:
        line, tokens = self.line, trimmed(tokenize(self.line))
        if not tokens:
            raise Unreadable("unknown", "Type a command, such as look or north, or help.")
        self.start = tokens[0].start
        leading = self.grammar.leading_verbs(tuple(token.word for token in tokens[:5]))
        verb, length = leading[0] if leading else (None, 0)
        if verb and "greedy" in verb.traits and not self._is_first_aid(tokens):
            text = line[tokens[length - 1].end :].strip()
            if not (text.startswith((".", ";", "then ")) and text[1:2] in (" ", "h")):
                text, stop, after = text.partition(". ") if verb.name not in ("note", "oracle") else (text, "", "")
                return Command(
                    [Action(verb.name, self.run.hero, text=text)], [], line.removesuffix(stop + after), after
                )
        if len(tokens) > 2:
            names = [name for thing in self.nouns.things for name in _awkward(thing.names)]
            tokens = keep_names_whole(line, tokens, [*names, ("flint", "and", "steel")])
            tokens = self._after_addressee(tokens)
        end = self._end(tokens)
        rest = trimmed(tokens[end:])
        self.end, self.rest = tokens[end - 1].end, line[rest[0].start :] if rest else ""
        actions = self._actions(tokens[:end])
        return Command(actions, self.asides, line[self.start : self.end], self.rest)

    def _is_first_aid(self, tokens: Tokens) -> bool:
        """`help bram` and `save bram` are about Bram while he is dying."""
        said = tuple(token.word for token in tokens[1:])
        return any(member.dying and words(member.name) == said for member in self.run.members)

    def _end(self, tokens: Tokens) -> int:
        if len(tokens) < 3:
            return len(tokens) - is_joint(tokens[-1])
        leading = self.grammar.leading_verbs(tuple(token.word for token in tokens[:5]))
        runs_on = bool(leading) and "listing" in leading[0][0].traits
        starters = self.grammar.starters | {words(it.name)[0] for it in self.run.members[1:] if words(it.name)}
        start = 3 if tokens[0].word == "take" and tokens[1].word in ("10", "20") and tokens[2].word != "." else 0
        while (end := start + end_of_command(tokens[start:], starters, runs_on)) < len(tokens) and tokens[
            end
        ].word != ".":
            # In `take rope and spike` the word after the joint is a noun, although it could be a verb.
            after = trimmed(tokens[end:])
            phrase = bare(
                token.word for token in after[: next((n for n, it in enumerate(after) if is_joint(it)), None)]
            )
            lists = any("THINGS" in "".join(verb.shapes) or verb.name == "buy" for verb, _ in leading[:1])
            known = self.run.rules.item_names
            nouns = (
                [it for _, it in self.nouns.matching(phrase, self.nouns.things) if not isinstance(it, Doorway)]
                if phrase
                else []
            )
            if not (lists and (nouns or " ".join(phrase) in known) and phrase != ("light",)):
                break
            start = end + 1
        return end

    def _after_addressee(self, tokens: Tokens) -> Tokens:
        """Take `bram,` or `tell bram to` off the front, and make Bram the actor."""
        said = [token.word for token in tokens]
        for preamble in PREAMBLES:
            if tuple(said[: len(preamble)]) == preamble and said[len(preamble) :]:
                return self._after_addressee(tokens[len(preamble) :])
        ordering = said[0] in ORDERING
        mark = "to" if ordering else COMMA
        split = said.index(mark) if mark in said[1:8] else 1
        name, rest = bare(said[ordering:split]), trimmed(tokens[split + (said[split:][:1] == [mark]) :])
        if not name or not rest or (said[0] in self.grammar.starters and not ordering and said[split] != COMMA):
            return tokens
        if name[0] in EVERYONE and not name[1:]:
            self.everyone = True
            return rest
        people: list[Thing] = [it for it in self.nouns.things if isinstance(it, Character | Monster)]
        person = next((it for _, it in self.nouns.matching(name, people)), None)
        if isinstance(person, Character) and person.id in self.run.party:
            self.nouns.actor = person
            return rest
        if person and said[split] == mark:
            lead = [tokens[0]._replace(word="ask"), *tokens[ordering:split], tokens[split]._replace(word="about")]
            return (
                (*lead, *rest)
                if rest[0].word not in ("hello", "hi")
                else (tokens[0]._replace(word="talk"), *tokens[ordering:split])
            )
        return tokens

    def _actions(self, tokens: Tokens) -> list[Action]:
        actor, manner = self.nouns.actor, ("together",) * self.everyone
        if len(tokens) > MOST_WORDS:
            raise Unreadable("unknown", f"That is over the limit of {MOST_WORDS} words in one command.")
        if (self.everyone or not actor.is_hero) and tuple(token.word for token in tokens) in STANDING_PHRASES:
            return [Action("orders", actor, text=text_of(self.line, tokens))]
        if tokens[0].word not in ("say", "answer") and any(token.word in MANNER_WORDS for token in tokens):
            tokens, more = _without_manner(tokens, self.grammar)
            manner += more
        actions = self._understand(tokens)
        careful = manner and "careful" in getattr(verb_table().get(actions[0].verb), "traits", ())
        return [act._replace(manner=manner) for act in actions] if careful else actions

    def _understand(self, tokens: Tokens) -> list[Action]:
        said = tuple(token.word for token in tokens)
        if said[0] in DIRECTION_WORDS and said[0] not in self.grammar.by_first_word:
            tokens, said = (tokens[0]._replace(word="go"), *tokens), ("go", *said)
        readings = self.grammar.readings(
            tuple("\0" + it.word if it.fixed and at else it.word for at, it in enumerate(tokens))
        )
        try:
            return self._first_that_fits(readings, tokens)
        except Unreadable as failure:
            if alone := self._without_a_verb(tokens):
                return alone
            if readings:
                raise failure from None
        if leading := self.grammar.leading_verbs(said):
            word = said[leading[0][1] :][:1] or said[-1:]
            raise Unreadable(
                "unknown",
                f'"{" ".join(said[: leading[0][1]])}" is understood, but not with "{word[0]}" after it.',
                word[0],
            )
        raise Unreadable(
            "unknown", f'"{said[0][:40]}" is not a verb that Rushlight knows. Type help for some that are.', said[0]
        )

    def _first_that_fits(self, readings: tuple[Reading, ...], tokens: Tokens) -> list[Action]:
        """Real things are tried in every reading before words from the prose are, and free text comes last."""
        failure = None
        free = [
            it
            for it in readings
            if readings[0] is not it
            and any(slot == "TEXT" for slot, _, _ in it.spans)
            and it.verb.name not in ("steal", "ask", "say")
        ]
        bound = [it for it in readings if it not in free] if free else readings
        for self.nouns.loosely, group in ((False, bound), (True, bound), (True, free)):
            for reading in group:
                asides: list[str] = []
                try:
                    actions = fill(reading, self.line, tokens, self.nouns, asides)
                except Unreadable as fault:
                    failure = failure or fault
                    continue
                if actions and (
                    actions[0].thing is not actions[0].other or actions[0].thing is None or reading is group[-1]
                ):
                    self.asides += asides
                    return actions
        raise failure or Unreadable("refused", "You can't do that to a thing with itself.")

    def _without_a_verb(self, tokens: Tokens) -> list[Action]:
        """A bare noun examines it, an exit's name goes that way, and a spell's name casts it."""
        nouns, actor = self.nouns, self.nouns.actor
        phrase = bare(token.word for token in tokens)
        nouns.loosely = False
        if phrase and (found := nouns.matching(phrase, nouns.things)):
            thing = nouns.choose(phrase, found, verb_table()["examine"], True)
            return [
                Action(
                    "go" if isinstance(thing, Doorway) and phrase == words(thing.way.name) else "examine", actor, thing
                )
            ]
        if any(
            words(name) == phrase[: len(words(name))]
            for name, it in self.run.rules.spells.items()
            if it.kind != "power"
        ):
            tokens = (tokens[0]._replace(word="cast"), *tokens)
            return self._first_that_fits(self.grammar.readings(tuple(token.word for token in tokens)), tokens)
        return []


def _mended(run: Run, memory: Memory, reader: _Reader, failure: Unreadable, token: Token) -> Command:
    """Correct a typo that has one safe reading. Otherwise suggest, and leave the word for `oops`."""
    line, first = reader.line, failure.status == "unknown"
    known = reader.nouns.known_words() | ({*reader.grammar.starters} if first else {*DIRECTION_WORDS, *GRAMMAR_WORDS})
    known |= {word for name in run.rules.spells for word in words(name)} if "spell" in failure.message else set()
    # A real thing that is not here is no typo.
    real = failure.word in run.rules.item_names or failure.word in run.rules.monsters
    near = [] if real and not first else near_words(failure.word, known)
    readings: dict[tuple[Action, ...], tuple[str, Command]] = {}
    unsure = []
    for word in near:
        try:
            command = _Reader(run, memory, line[: token.start] + word + line[token.end :], reader.nouns.settled).read()
            readings.setdefault(tuple(command.actions), (word, command))
        except Question:
            unsure.append(word)
        except Unreadable:
            continue
    if len(readings) == 1 and not unsure:
        ((word, command),) = readings.values()
        if "risky" not in getattr(verb_table().get(command.actions[0].verb), "traits", ()):
            return command._replace(asides=[f'(taking "{line[token.start : token.end]}" as "{word}")', *command.asides])
    memory.mistyped = (line, token.start, token.end)
    if suggestions := [word for word, _ in readings.values()] + unsure or near[:1] * first:
        quoted = listing([f'"{word}"' for word in suggestions[:3]], "or")
        failure.message = f"{failure.message.removesuffix(' Type help for some that are.')} Did you mean {quoted}?"
    raise failure


def read_command(run: Run, memory: Memory, line: str, settled: dict[str, str]) -> Command:
    """The line's first command. Raises Unreadable, or Question after noting what was asked."""
    reader = _Reader(run, memory, line, settled)
    try:
        return reader.read()
    except Question as question:
        question.rest = reader.rest
        memory.asked = f"{line[reader.start : reader.end]} {question.joint}".strip()
        memory.phrase, memory.choices, memory.settled = question.phrase, question.choices, tuple(settled.items())
        raise
    except Unreadable as failure:
        failure.rest = reader.rest
        token = next((token for token in tokenize(line) if token.word == failure.word), None)
        if token is None:
            raise
        return _mended(run, memory, reader, failure, token)
