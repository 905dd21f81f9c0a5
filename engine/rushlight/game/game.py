"""The game loop, and the public Python API: a line of text in, a reply out."""

from itertools import islice

from rushlight.content.problems import ContentError
from rushlight.content.verbs import Trait, verb_names
from rushlight.english.text import fold, printable, words
from rushlight.game.meta import saving
from rushlight.game.meta.registry import meta_commands
from rushlight.game.reply import Reply
from rushlight.game.session import Session
from rushlight.narration.prose import line
from rushlight.parser.canonical import command_for
from rushlight.parser.commands import Command
from rushlight.parser.dialogue import next_command
from rushlight.parser.memory import Question, Unreadable
from rushlight.parser.plain.meanings import adds_nothing
from rushlight.saves.save_file import SaveError
from rushlight.script.triggers import find_answer
from rushlight.world.action import HEARD, Action, is_borrowed
from rushlight.world.events import AlreadySo, Refusal
from rushlight.world.perception import present_fixtures
from rushlight.world.places import Backdrop, Fixture
from rushlight.world.things import Item

MAX_COMMAND = 2000
MOST_CHAINED = 200
BLOWS = frozenset(["swing", "hit", "strike", "slash", "stab", "hack"])
SPEAKING = frozenset(["say", "shout", "call", "tell", "greet", "hail", "show", "offer"])
LOOKS = ("examine", "look in", "size up")
MOST_RECALLED = 40


class _Chain:
    """How far a line has been played."""

    def __init__(self, typed: str) -> None:
        self.rest = typed  # what is still to be read
        self.turn = typed  # the line, from the first command that is in no recorded turn
        self.is_in_a_turn = False  # whether any such command has been read
        self.point: Action | None = None  # what has just been done, if its sentence goes on
        self.last: Action | None = None
        self._joint = ""

    def pass_over(self, joint: str, rest: str) -> None:
        self._joint, self.rest, self.is_in_a_turn = joint, rest, True

    @property
    def goes_on_to_speak(self) -> bool:
        """As `go in and call out to them` does, which expects company."""
        is_one_sentence = bool(self.rest) and not self.turn.removesuffix(self.rest).rstrip().endswith((".", ";", "!"))
        return (
            is_one_sentence
            and bool(self.last and self.last.has(Trait.TRAVELS))
            and not SPEAKING.isdisjoint(words(self.rest)[:1])
        )

    def end_turn(self) -> str:
        """What was typed for the commands that have been read since the last turn."""
        typed = self.turn.removesuffix(self._joint + self.rest) if self.rest else self.turn
        self.turn, self.is_in_a_turn = self.rest, False
        return typed


class Game(Session):
    """One run. Make it with `Game.new` or `Game.resume`, and play it with `do`."""

    def do(self, typed: str) -> Reply:
        """Play one line of input. It is saved before the reply is returned."""
        if len(typed) > MAX_COMMAND:
            return Reply(
                "refused", (line("refusal", f"That is over the limit of {MAX_COMMAND:,} characters in a command."),)
            )
        try:
            replies = self._play_line(printable(typed.lstrip("\ufeff").strip().replace("\n", " ")))
        except BaseException:
            self._forget_the_turn()
            raise
        if len(replies) == 1:
            return replies[0]
        lines = tuple(it for reply in replies for it in reply.lines)
        return Reply(replies[-1].status, lines, tuple(roll for reply in replies for roll in reply.all_rolls))

    def act(self, action: Action) -> Reply:
        """Play an action that needs no parsing, as a bot does. It is recorded under its canonical command."""
        typed = command_for(action)
        try:
            return self._record(typed, self._play(Command([action], [], typed)))
        except BaseException:
            self._forget_the_turn()
            raise

    def _next_command(self, text: str) -> Command:
        if doubted := self._doubted:
            self._doubted = None
            if (answer := verb_names().get(fold(text).strip(".!"))) in ("yes", "no"):
                return Command([doubted._replace(manner=(answer,))], [], text)
        return next_command(self.run, self.memory, text, self.chronicle.header.dev, self.story_lately)

    def story_lately(self) -> list[str]:
        """What the player has been shown in the last few dozen replies, and so may be reminded of."""
        entries = islice(self.chronicle.entries(backwards=True), MOST_RECALLED)
        return [it.text for lines in (self._lines, *(entry.lines for _, entry in entries)) for it in lines]

    def _play_line(self, typed: str) -> list[Reply]:
        """Play a chain of commands, as far as the first refusal, question or new danger.

        The line is one turn, unless a command such as `undo` or `save` stands between two parts of it.
        """
        replies: list[Reply] = []
        chain, status, danger = _Chain(typed), "done", ""
        for _ in range(MOST_CHAINED):
            status = self._play_next(chain, replies)
            if (
                self.run.alarms
                and status == "done"
                and not (chain.goes_on_to_speak or self._is_only_a_friend(chain.last))
            ):
                danger = f", since {self.run.alarms[0]}"
            if not chain.rest or status != "done" or danger or self.finished:
                break
        is_the_same_blow = danger and chain.last and chain.last.verb == "attack" and BLOWS & {*words(chain.rest)[:2]}
        if chain.rest and not is_the_same_blow:
            self._lines.append(line("aside", f'(Not done{danger}: "{chain.rest[:200]}".)'))
        replies.append(self._record(chain.turn, status) if chain.is_in_a_turn else self._pass_by(status))
        return replies

    def _is_only_a_friend(self, deed: Action | None) -> bool:
        """One whom a deed has brought on the scene is no reason to break off."""
        is_on_a_feature = deed is not None and isinstance(deed.thing, Fixture) and not deed.has(Trait.TRAVELS)
        return is_on_a_feature and bool(self.run.room.monsters) and not any(it.wary for it in self.run.room.monsters)

    def _play_next(self, chain: _Chain, replies: list[Reply]) -> str:
        """Play the chain's next command, and return its status. Any turn that it closes is added to the replies."""
        mark = len(self._player_ledger.log)
        try:
            command = self._next_command(chain.rest)
        except Question as question:
            self._lines.append(line("text", question.message))
            chain.pass_over("", question.rest)
            return "question"
        except Unreadable as failure:
            if (failure.is_chatter and (chain.last or failure.rest)) or self._has_done_with(chain.last, failure.word):
                chain.pass_over("", failure.rest)
                return "done"
            self._lines.append(line("refusal", failure.message))
            chain.pass_over("", failure.rest)
            return failure.status
        action = command.actions[0]
        if is_borrowed(action) or not action.has(Trait.BETWEEN_TURNS):
            chain.pass_over(command.joint, command.rest)
            is_needless = chain.point is not None and adds_nothing(action, chain.point)
            is_needless |= chain.last is not None and self._says_it_again(command, chain.last)
            chain.last = action
            chain.point = action if command.goes_on or action.verb == "flee" else None
            return "done" if is_needless else self._play(command)
        is_recorded = not action.has(Trait.UNRECORDED)
        if not is_recorded:
            self._player_ledger.roll_back(mark)
        if chain.is_in_a_turn:
            replies.append(self._record(chain.end_turn(), "done"))
        chain.pass_over(command.joint, command.rest)
        status, typed = self._play(command), chain.end_turn()
        replies.append(self._record(typed, status) if is_recorded else self._pass_by(status))
        return status

    def _has_done_with(self, deed: Action | None, word: str) -> bool:
        """Whether a word names the feature that a deed has just made away with."""
        thing = deed.thing if deed else None
        return isinstance(thing, Fixture) and word in thing.vocabulary.every and thing not in present_fixtures(self.run)

    def _says_it_again(self, command: Command, last: Action) -> bool:
        """As `Here is your dinner. I hand it over.` does, and `light a torch and look around`."""
        action = command.actions[0]
        if action.verb == "look":
            return last.verb in ("light", "look") and any(it.style == "room" for it in self._lines)
        if action.verb == "ask" and last.verb == "ask" and HEARD in action.manner:
            return True
        if action.verb == "stabilize" and isinstance(last.thing, Fixture) and command.asides:
            return last.thing not in present_fixtures(self.run)
        if action.verb == "examine" and isinstance(action.thing, Backdrop) and command.asides:
            return last.has(Trait.GLANCE)
        if (
            action.verb in LOOKS
            and last.verb in LOOKS
            and action.thing is last.thing
            and (action.verb == "examine" or (isinstance(action.thing, Item) and bool(command.asides)))
        ):
            return find_answer(self.run, action) is None
        is_the_same = action[:4] == last[:4] and (action.verb in ("give", "wield") or action.has(Trait.ASIDE))
        return is_the_same and bool(command.asides) and not action.text

    def _play(self, command: Command) -> str:
        """Do each action of a command. One refusal in a list, as in `take all`, does not stop the rest."""
        run, status, self._called = self.run, "refused", command.called
        for text in command.asides:
            self._lines.append(line("aside", text))
        for action in command.actions:
            if action.thing is not None and getattr(action.thing, "count", 1) == 0:
                continue  # it has joined another stack
            try:
                self._try(action)
                status = "done"
            except Refusal as refusal:
                if isinstance(refusal, AlreadySo) and command.rest:
                    status = "done"
                run.events.insert(0, refusal.told)
                self._narrate()
            except SaveError as error:
                self._lines.append(line("refusal", str(error)))
            except OSError as error:
                problem = f"{error.filename or 'The file'} could not be written: {error.strerror}."
                self._lines.append(line("refusal", problem))
            except ContentError as error:
                self._lines += [line("refusal", str(problem.without_folders())) for problem in error.problems]
            except saving.Doubt as doubt:
                self._lines.append(line("text", str(doubt)))
                self._doubted, status = action, "question"
            if run.alarms or (run.fight.on and len(command.actions) > 1 and status == "done"):
                break
        return status

    def _try(self, action: Action) -> None:
        if action.verb not in meta_commands() or is_borrowed(action):
            self.perform(action)
        elif action.has(Trait.USES_FILES) and not self.has_folders:
            raise Refusal("A test reads and writes none of a player's files.")
        else:
            answer = meta_commands()[action.verb].answer
            lines = answer(self, action)  # which may begin another run, with lines of its own
            self._lines += lines
