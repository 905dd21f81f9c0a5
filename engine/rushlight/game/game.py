"""The game loop, and the public Python API: a line of text in, a reply out."""

from itertools import islice

from rushlight.content.problems import ContentError
from rushlight.content.verbs import Trait, verb_names
from rushlight.english.text import fold, printable
from rushlight.game.chain import Chain
from rushlight.game.meta import saving
from rushlight.game.meta.registry import meta_commands
from rushlight.game.reply import Reply
from rushlight.game.session import Session
from rushlight.narration.prose import line
from rushlight.parser.canonical import command_for
from rushlight.parser.commands import Command
from rushlight.parser.dialogue import next_command
from rushlight.parser.memory import Question, Unreadable
from rushlight.saves.comments import is_comment
from rushlight.saves.save_file import SaveError
from rushlight.world.action import STEPPING_BACK, Action, is_borrowed
from rushlight.world.events import AlreadySo, Refusal

MAX_COMMAND = 2000
MOST_CHAINED = 200
MOST_RECALLED = 40


class Game(Session):
    """One run. Make it with `Game.new` or `Game.resume`, and play it with `do`."""

    def do(self, typed: str) -> Reply:
        """Play one line of input. It is saved before the reply is returned."""
        if len(typed) > MAX_COMMAND:
            return Reply(
                "refused", (line("refusal", f"That is over the limit of {MAX_COMMAND:,} characters in a command."),)
            )
        typed = printable(typed.lstrip("\ufeff").strip().replace("\n", " "))
        try:
            replies = [self._keep_comment(typed)] if is_comment(typed) else self._play_line(typed)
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

    def _keep_comment(self, typed: str) -> Reply:
        """The parser never sees it, so `again`, `oops` and any question stay as they were."""
        self._lines.append(line("aside", "(Your comment is kept for the author.)"))
        return self._record(typed, "done")

    def _next_command(self, text: str) -> Command:
        if doubted := self._doubted:
            self._doubted = None
            if (answer := verb_names().get(fold(text).strip(".!"))) in ("yes", "no"):
                return Command([doubted._replace(manner=(answer,))], [], text)
        return next_command(self.run, self.memory, text, self.chronicle.header.dev, self.story_lately)

    def story_lately(self) -> list[str]:
        """What the player has been shown in the last few dozen replies, and so may be reminded of."""
        replies = (entry.lines for _, entry in self.chronicle.entries(backwards=True) if not is_comment(entry.typed))
        return [it.text for lines in (self._lines, *islice(replies, MOST_RECALLED)) for it in lines]

    def _play_line(self, typed: str) -> list[Reply]:
        """Play a chain of commands, as far as the first refusal, question or new danger.

        The line is one turn, unless a command such as `undo` or `save` stands between two parts of it.
        """
        replies: list[Reply] = []
        chain, status, danger = Chain(typed), "done", ""
        for _ in range(MOST_CHAINED):
            status = self._play_next(chain, replies)
            if status == "done" and chain.is_broken_off(self.run):
                danger = f", since {self.run.alarms[0]}"
            if not chain.rest or status != "done" or danger or self.finished:
                break
        if chain.rest and (not danger or chain.is_rest_worth_a_word):
            self._lines.append(line("aside", f'(Not done{danger}: "{chain.rest[:200]}".)'))
        replies.append(self._record(chain.turn, status) if chain.is_in_a_turn else self._pass_by(status))
        return replies

    def _play_next(self, chain: Chain, replies: list[Reply]) -> str:
        """Play the chain's next command, and return its status. Any turn that it closes is added to the replies."""
        mark = len(self._player_ledger.log)
        try:
            command = self._next_command(chain.rest)
        except (Question, Unreadable) as stop:
            is_passed_over = chain.can_pass_over(stop)
            chain.pass_over("", stop.rest)
            if is_passed_over:
                self.memory.forget_question()
                return "done"
            self._lines.append(line("refusal" if isinstance(stop, Unreadable) else "text", stop.message))
            return stop.status if isinstance(stop, Unreadable) else "question"
        command = self._with_its_move(command)
        action = command.actions[0]
        if is_borrowed(action) or not action.has(Trait.BETWEEN_TURNS):
            return self._play(command) if chain.take_up(command, self._lines) else "done"
        is_recorded = not action.has(Trait.UNRECORDED)
        if not is_recorded:
            self._player_ledger.roll_back(mark)
        if chain.is_in_a_turn:
            replies.append(self._record(chain.end_turn(), "done"))
        chain.pass_over(command.joint, command.rest)
        status, typed = self._play(command), chain.end_turn()
        replies.append(self._record(typed, status) if is_recorded else self._pass_by(status))
        return status

    def _with_its_move(self, command: Command) -> Command:
        """`attack and step back` is one turn, whose move comes after its action."""
        action = command.actions[0]
        is_a_turn = action.verb in ("attack", "shoot", "throw", "cast") or action.has(Trait.RULED)
        if not (command.rest and self.run.fight.on and is_a_turn and action.actor.is_hero):
            return command
        mark = len(self._player_ledger.log)
        try:
            after = self._next_command(command.rest)
        except (Question, Unreadable):
            return command
        finally:
            self._player_ledger.roll_back(mark)
        if after.actions[0].verb != "withdraw" or after.actions[0].actor is not action.actor:
            return command
        stepping = action._replace(manner=(*action.manner, STEPPING_BACK))
        return command._replace(actions=[stepping], rest=after.rest, joint=after.joint)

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
