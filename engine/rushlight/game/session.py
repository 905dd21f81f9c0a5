"""A run in play, with its record and its save: starting, resuming, undoing and closing turns."""

from collections.abc import Mapping
from itertools import islice
from pathlib import Path
from typing import Any, Self

from rushlight.content.adventure import Adventure
from rushlight.content.problems import ContentError
from rushlight.content.ruleset import HeroSheet
from rushlight.english.text import listing
from rushlight.game.reply import Reply, state_of
from rushlight.game.setup import DEFAULT_HERO, FIRST_ADVENTURE, Source, set_up
from rushlight.loading import DEFAULT_RULES
from rushlight.narration import field
from rushlight.narration.advice import tip
from rushlight.narration.prose import Line, line, narrate
from rushlight.parser.memory import Memory
from rushlight.referee import turns
from rushlight.saves.autosave import TORN, UPGRADING, Autosave
from rushlight.saves.chronicle import RULES_REVISION, Chronicle, Entry, StoredAction, read_chronicle
from rushlight.saves.player_state import PLAYER_RECORDS, PlayerState
from rushlight.saves.restoring import apply_checked, begin, close_turn, empty_run, restore, restore_save, stored
from rushlight.saves.save_file import FORMAT, FrameKind, SaveError, write_new
from rushlight.script.choices import choices_listed
from rushlight.world.action import Action
from rushlight.world.changes import reversal
from rushlight.world.events import Noun, Refusal, Roll, Tip, Told
from rushlight.world.luck import FAIR, Luck
from rushlight.world.perception import scene
from rushlight.world.places import Edition
from rushlight.world.records import Ledger
from rushlight.world.run import Run

DEV_COMMANDS = (
    "(For authors: reload, goto ROOM, spawn MONSTER, give ITEM, flags, flags NAME VALUE, trace, inspect NAME.)"
)
MARGINAL_STYLES = ("aside", "tip", "dice", "field", "warning")  # they go with an answer, and are not one


class Session:
    """All of a game but the reading of commands, which `Game` adds."""

    def __init__(self, chronicle: Chronicle, run: Run, player: Ledger, autosave: Autosave) -> None:
        self.map_width = 0  # how wide `map` may draw; at 0 it lists exits instead
        self.has_folders = True  # whether commands may use the player's saves, heroes and transcripts
        self.finished = False  # the player has asked to quit
        self.opening = Reply("done", ())
        self.autosave = autosave
        self._doubted: Action | None = None  # what the player has just been asked whether they are sure of
        self._take_up(chronicle, run, player)

    def _take_up(self, chronicle: Chronicle, run: Run, player: Ledger) -> None:
        self.chronicle, self.run, self._player_ledger = chronicle, run, player
        self.player: PlayerState = player["desk"]
        self.memory: Memory = player["memory"]
        self.rolls_so_far: list[Roll] = []  # of the line that is being played
        self._actions: list[StoredAction] = []
        self._lines: list[Line] = []
        self._stock_lines: list[Line] = []  # those of them that are stock replies
        self._called: Mapping[Noun, Noun] | None = None  # the player's own words for things, in this command

    @classmethod
    def new(
        cls,
        adventure: Source | Adventure = FIRST_ADVENTURE,
        *,
        seed: str | int | None = None,
        hero: Source | HeroSheet = DEFAULT_HERO,
        companions: int | None = None,
        rules: Source = DEFAULT_RULES,
        save: Source | bool = False,
        ironman: bool = False,
        dev: bool = False,
        luck: Luck = FAIR,
    ) -> Self:
        """Start a run. `save` is a new file to keep it in, or True for one in the player's saves folder."""
        header, sites = set_up(adventure, seed, hero, companions, rules, ironman=ironman, dev=dev)
        chronicle = Chronicle(header)
        run = empty_run(chronicle, sites[header.site].rules, luck)
        for site, definition in sites.items():
            run.sites[site] = definition
            chronicle.add(FrameKind.SITE, (site, definition.data))
        begin(run, header)
        game = cls(chronicle, run, Ledger(PLAYER_RECORDS), Autosave.new(save, header))
        game.opening = game._open()
        return game

    @classmethod
    def resume(cls, save: Source) -> Self:
        """Carry on a saved run: in the same file, or in a new one if it was saved by name."""
        chronicle, run, player, autosave, remarks = _open_save(Path(save), saving=True)
        game = cls(chronicle, run, player, autosave)
        game.opening = game._reopen(remarks)
        return game

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self.close()

    def close(self) -> Reply:
        """Let go of the save. The reply is empty, unless the run had to be saved again or could not be."""
        return Reply("done", self.autosave.close(self.chronicle))

    @property
    def state(self) -> dict[str, Any]:
        return state_of(self.run)

    @property
    def save_path(self) -> Path | None:
        """The file that holds all of the run so far, if there is one."""
        return self.autosave.path_if_current(self.chronicle)

    def _marks(self) -> str:
        return "".join(f", {mark}" for mark in self.chronicle.header.marks)

    def _open(self) -> Reply:
        run = self.run
        self._narrate(with_the_field=True)
        who = f"You are {run.hero.name}, a level {run.hero.level} {run.hero.stats.calling}"
        companions = listing([f"{it.name} the {it.stats.calling}" for it in run.members[1:]])
        who += f", with {companions}." if companions else "."
        at = next((at for at, it in enumerate(self._lines) if it.style == "room"), len(self._lines))
        self._lines.insert(at, line("aside", f"({who} Seed {run.seed}{self._marks()}. Type help for commands.)"))
        if self.chronicle.header.dev:
            self._lines.insert(at + 1, line("aside", DEV_COMMANDS))
        return self._record("", "done", FrameKind.OPENING)

    def _reopen(self, remarks: list[Line]) -> Reply:
        run = self.run
        where = f"Resumed at turn {run.turn}, as {run.hero.name}. Seed {run.seed}{self._marks()}."
        lines = [line("heading", run.adventure.title), *remarks, line("aside", f"({where})"), *narrate([scene(run)])]
        if run.outcome or run.fight.on:
            lines.append(line("bad", "This run is over." if run.outcome else "You are in the middle of a fight."))
        lines += field.report(run) if run.fight.on and not run.outcome else []
        lines += narrate([choices_listed(run)]) if run.conversation.offered else []
        if self.memory.asked:
            asking = (it for _, it in self.chronicle.entries(backwards=True) if it.status == "question")
            lines += [it for entry in islice(asking, 1) for it in entry.lines if it.style == "text"][-1:]
        return Reply("done", (*lines, *self.autosave.write(self.chronicle)))

    def load(self, path: Path) -> Reply:
        """Leave this run, which stays in its own save, for another."""
        if self.autosave.holds(path):
            raise SaveError("That is the run that you are playing. Use undo to go back in it.")
        chronicle, run, player, autosave, remarks = _open_save(path, saving=self.autosave.writer is not None)
        parting = self.close()
        self.autosave = autosave
        self._take_up(chronicle, run, player)
        return Reply("done", parting.lines + self._reopen(remarks).lines)

    def save_as(self, path: Path) -> None:
        """Keep this moment in a new file, which never changes."""
        write_new(path, self.chronicle.copy(named=True).frames())
        self.autosave.note_named_save(self.chronicle)

    def restart(self) -> Reply:
        """Begin again from the same seed, as a new run."""
        old = self.chronicle
        chronicle = Chronicle(old.header._replace(revision=RULES_REVISION, branched=False, continued=False))
        for site, records in old.editions.items():
            chronicle.add(FrameKind.SITE, old.bodies[records[self.run.get(Edition, site).number]])
        run = empty_run(chronicle, self.run.rules)
        begin(run, chronicle.header)
        parting = self.close()
        self.autosave = Autosave.new(self.autosave.writer is not None, chronicle.header)
        self._take_up(chronicle, run, Ledger(PLAYER_RECORDS))
        return Reply("done", parting.lines + self._open().lines)

    def take_back(self) -> str:
        """Undo the last turn that still stands, and return what was typed for it."""
        turn = self.chronicle.entry(self.chronicle.undoable[-1])
        changes = tuple(reversal(turn.changes))
        try:
            apply_checked(self.run, changes, self.chronicle)
        except SaveError:
            self._forget_the_turn()
            raise
        self.chronicle.add(FrameKind.UNDO, Entry("undo", "done", (), changes=changes, summary=self._summary()))
        return turn.typed

    def _forget_the_turn(self) -> None:
        """If a turn is cut short, as by Ctrl-C, go back to the last one that was recorded."""
        self._take_up(self.chronicle, *restore(self.chronicle, self.run.rules))

    def perform(self, action: Action) -> None:
        """Do an action as part of the line that is being played, and tell of it."""
        run, was_over, mark = self.run, self.run.outcome, len(self.run.log)
        try:
            turns.perform(run, action)
        except Refusal:
            if len(run.log) > mark:  # it was refused part of the way through, and what came first stands
                self._actions.append(stored(action))
            raise
        except ContentError:  # an expedition's adventure cannot be read
            run.ledger.roll_back(mark)
            run.events.clear()
            run.cues.clear()
            raise
        self._actions.append(stored(action))
        self._narrate(with_the_field=len(run.log) > mark or action.verb == "look")
        if self.run.outcome and not was_over:
            header = self.chronicle.header
            again = "" if header.ironman else " You can undo, or restart."
            self._lines.append(line("aside", f"(The end, on turn {self.run.turn + 1}{self._marks()}.{again})"))
            if header.command:
                self._lines.append(line("text", f"{header.invitation} {header.command}"))

    def _narrate(self, with_the_field: bool = False) -> None:
        events, player = self.run.events, self.player
        self._lines += narrate(events, player.brief, self._called)
        if with_the_field and self.run.fight.on and not self.run.outcome:
            self._lines += field.report(self.run)
        new_tip = ""
        for event in events:
            if type(event) is Roll:
                self.rolls_so_far.append(event)
            elif type(event) is Told and event.tone == "stock":
                self._stock_lines += narrate([event], called=self._called)
            elif type(event) is Tip and event.subject not in player.tips_seen:
                new_tip = event.subject
        if new_tip and player.tips_on and not self.run.outcome:
            player.tips_seen += (new_tip,)
            self._lines.append(tip(new_tip))
        events.clear()

    def _count_a_stock_reply(self) -> None:
        """If that is all that the line got."""
        stock, self._stock_lines = self._stock_lines, []
        if stock and all(it in stock or it.style in MARGINAL_STYLES for it in self._lines):
            self.player.stock_replies += 1

    def _summary(self) -> tuple[int, str, str, str]:
        run, room = self.run, self.run.room
        return (run.turn, run.hero.name, room.name if room.seen else "in the dark", run.outcome)

    def _pass_by(self, status: str) -> Reply:
        """Answer without making a record."""
        lines, self._lines = tuple(self._lines), []
        return Reply(status, lines + self.autosave.write(self.chronicle))

    def _record(self, typed: str, status: str, kind: FrameKind | None = None) -> Reply:
        """Close the turn: what it changed goes into the chronicle, and into the save."""
        run, chronicle = self.run, self.chronicle
        changes = close_turn(run, counts=kind is None)
        self._count_a_stock_reply()
        lines, rolls = tuple(self._lines), tuple(self.rolls_so_far)
        actions, player_changes = tuple(self._actions), tuple(self._player_ledger.close())
        entry = Entry(typed, status, lines, rolls, actions, tuple(changes), player_changes, self._summary())
        chronicle.add(kind or (FrameKind.TURN if changes else FrameKind.ASIDE), entry)
        self._lines, self._actions, self.rolls_so_far = [], [], []
        if chronicle.wants_a_snapshot:
            chronicle.add_snapshot(run.ledger.snapshot(), self._player_ledger.snapshot())
        return Reply(status, lines + self.autosave.write(chronicle), rolls)


def _open_save(path: Path, saving: bool) -> tuple[Chronicle, Run, Ledger, Autosave, list[Line]]:
    """A saved run, where it carries on, and anything that the player should be told about it."""
    saved, contents = read_chronicle(path)
    chronicle = saved.copy(named=False) if saved.header.named else saved
    run, player = restore_save(chronicle)
    autosave = Autosave.resume(path, saved.header, contents, saving)
    remarks = [line("bad", TORN)] if contents.fault else []
    if autosave.writer and not autosave.holds(path):
        remarks.append(line("aside", f"(That save stays as it is. Play carries on in {autosave.writer.path}.)"))
    elif autosave.writer and contents.format < FORMAT:
        remarks.append(line("aside", UPGRADING))
    return chronicle, run, player, autosave, remarks
