"""The game loop, and the public Python API: a line of text in, a reply out."""

from rushlight.content.problems import ContentError
from rushlight.content.verbs import Trait, verb_called, verb_names
from rushlight.english.text import fold, printable
from rushlight.game.meta import dev, saving
from rushlight.game.meta.registry import meta_commands
from rushlight.game.reply import Reply
from rushlight.game.session import Session
from rushlight.narration.prose import line
from rushlight.parser.canonical import command_for
from rushlight.parser.commands import Command
from rushlight.parser.dialogue import next_command
from rushlight.parser.memory import Question, Unreadable
from rushlight.saves.save_file import SaveError
from rushlight.world.action import Action, is_borrowed
from rushlight.world.events import Refusal

MAX_COMMAND = 2000
MOST_CHAINED = 200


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
            return self._record(typed, self._play(Command([action], [], typed, "")))
        except BaseException:
            self._forget_the_turn()
            raise

    def _next_command(self, text: str) -> Command:
        if doubted := self._doubted:
            self._doubted = None
            if (answer := verb_names().get(fold(text).strip(".!"))) in ("yes", "no"):
                return Command([doubted._replace(manner=(answer,))], [], text, "")
        command = dev.read(self.run, self.memory, text) if self.chronicle.header.dev else None
        return command or next_command(self.run, self.memory, text)

    def _play_line(self, typed: str) -> list[Reply]:
        """Play a chain of commands, as far as the first refusal, question or new danger."""
        replies: list[Reply] = []
        rest, status, danger = typed, "done", ""
        for _ in range(MOST_CHAINED):
            mark = len(self._player_ledger.log)
            try:
                command = self._next_command(rest)
            except (Question, Unreadable) as failure:
                status, rest = failure.status if isinstance(failure, Unreadable) else "question", failure.rest
                self._lines.append(line("text" if status == "question" else "refusal", failure.message))
                break
            action = command.actions[0]
            traits = () if is_borrowed(action) else verb_called(action.verb).traits
            if Trait.UNRECORDED in traits:
                self._player_ledger.roll_back(mark)
            if Trait.BETWEEN_TURNS in traits and typed != rest:
                replies.append(self._record(_before(rest, typed), status))
                typed = rest
            status, rest = self._play(command), command.rest
            if Trait.BETWEEN_TURNS in traits:
                is_recorded = Trait.UNRECORDED not in traits
                replies.append(self._record(_before(rest, typed), status) if is_recorded else self._pass_by(status))
                typed = rest
            if self.run.alarms and status == "done":
                danger = f", since {self.run.alarms[0]}"
            if not rest or status != "done" or danger or self.finished:
                break
        if rest:
            self._lines.append(line("aside", f'(Not done{danger}: "{rest[:200]}".)'))
        if replies and typed == rest and (not rest or self.finished or replies[-1].status != "done"):
            return [*replies, self._pass_by(status)]
        return [*replies, self._record(typed, status)]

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
            lines = meta_commands()[action.verb].answer(
                self, action
            )  # which may begin another run, with lines of its own
            self._lines += lines


def _before(rest: str, typed: str) -> str:
    """What a line says before the rest of it."""
    return typed.removesuffix(rest).rstrip(" .,;").removesuffix(" then").removesuffix(" and") if rest else typed
