"""Reads a line by the grammar if that is plainly right, and otherwise as the likeliest command that it may mean."""

from contextlib import suppress

from rushlight.actions.rulings.cases import Case, case_for
from rushlight.content.effects import effect_keys
from rushlight.content.verbs import Trait
from rushlight.english.text import words
from rushlight.parser.canonical import command_for
from rushlight.parser.commands import Command
from rushlight.parser.memory import SURE, Question, Stopped, Unreadable, blank_memory
from rushlight.parser.met import Met
from rushlight.parser.plain.improvising import FINDING_OUT, Plan, is_vague
from rushlight.parser.plain.meanings import Standing, is_weighty
from rushlight.parser.plain.mentions import Role
from rushlight.parser.plain.paraphrases import SUBJECTS, Paraphrase
from rushlight.parser.plain.phrasebook import JOINT, phrasebook
from rushlight.parser.plain.readings import Reading, Readings, by_the_grammar
from rushlight.parser.plain.speech import hearer_here, is_a_question, is_talk, speech, told, vocative
from rushlight.parser.plain.utterance import as_text, utterance_of
from rushlight.parser.typos import mended
from rushlight.script.triggers import find_answer
from rushlight.world.action import Action
from rushlight.world.creatures import is_ours, is_stranger
from rushlight.world.things import Thing
from rushlight.world.vocabulary import Phrase

NEGATED = "Very well: nobody does that. What do you do?"
UNKNOWABLE = "That is more than you can tell from here. You could examine or search something, or ask the oracle."
ABOUT_THE_GAME = (("how", "do", "i"), ("how", "can", "i"), ("how", "to", "play"))
PURPOSES = ("so", "to", "because", "before", "while")
GETTING_READY = ("take", "wield", "approach", "wait", "examine")
BARRIERS = ("barricaded", "corded", "oiled")
SHORT_PLAN = 8  # words; in one so short, a thing that is not here is the point
CONDITIONALS = ("if", "unless", "when", "or")
CHATTY = frozenset(["my", "our", "your", "his", "their", "its"])


def _is_plainly_right(command: Command) -> bool:
    """A question mark, or more of the same sentence, may change what it means."""
    act = command.actions[0]
    if not command.is_tight or act.has(Trait.UNENDING):
        return command.is_tight
    is_alone = "?" not in command.joint and (not command.rest or "." in command.joint or ";" in command.joint)
    return is_alone and (act.has(Trait.ASIDE) or CHATTY.isdisjoint(command.typed.lower().split()))


def _as_a_deed(readings: Readings) -> Standing:
    """A remark at the end of a sentence is not meant for anyone."""
    is_a_remark = readings.best and readings.best.paraphrase.speech and readings.best.paraphrase.is_a_guess
    return Standing.NOTHING if is_a_remark else readings.standing


def _changes_the_scene(act: Action) -> bool:
    """Whether what follows it can be read only once it is done."""
    if act.verb in ("light", "douse") and act.actor.run.room.spec.lit:
        return False
    return (
        act.has(Trait.REVEALS)
        or act.has(Trait.TRAVELS)
        or act.has(Trait.ASIDE)
        or find_answer(act.actor.run, act) is not None
    )


class Understanding:
    """Of the first sentence of a line. Each method raises Unreadable or Question where it cannot go on."""

    def __init__(self, met: Met, line: str, literal: Command | Stopped, is_sure: bool) -> None:
        self.met, self.view, self.line, self.literal, self.is_sure = met, met.view, line, literal, is_sure
        self.utterance = utterance_of(met.view, met.verbs, line)
        self.said = self.utterance.said
        self._later: dict[int, Readings] | None = None
        self.deeds = [tuple(it.split("\n")) for it in "\n".join(self.said).split(f"\n{JOINT}\n")]

    def _is_literal(self) -> bool:
        """Whether the grammar has read the first deed beyond doubt."""
        if not isinstance(self.literal, Command) or self.said[:1] == ("i",):
            return False
        if self.literal.rest and not self.utterance.rests[0]:  # as in `get him, bram`
            return False
        is_tight = self.literal.is_tight and (
            CHATTY.isdisjoint(self.said) or self.literal.actions[0].has(Trait.AT_ONCE)
        )
        return is_tight or find_answer(self.met.run, self.literal.actions[0]) is not None

    def command(self) -> Command:
        if not self.said:
            return self._mended(None)
        if self._is_only_a_cry():
            with suppress(Unreadable):
                return understand(self.met, self.utterance.rests[-1], self.is_sure)
        is_literal = self._is_literal()
        readings = Readings(self.view, self.met.verbs, self.said, self.utterance.is_asked, only_joined=is_literal)
        if readings.halted:
            paraphrase, question = readings.halted
            if question and len(self.said) >= SHORT_PLAN and (plan := self._as_a_plan(readings)):
                return self._allowed(plan.paraphrase, plan.command)
            stop = question or Unreadable("refused", NEGATED)
            stop.rest = self._rest(paraphrase)
            raise stop
        best = readings.best
        if (
            self.said[:3] in ABOUT_THE_GAME
            and isinstance(self.literal, Command)
            and not (best and best.paraphrase.depth)
        ):
            return self.literal
        is_found = best is not None and best.standing is Standing.ANSWERED and (best.paraphrase.depth or self.said[3:])
        if isinstance(self.literal, Question) and self.said[0] not in SUBJECTS and not is_found and len(self.said) < 6:
            raise self.literal
        if best is None and isinstance(self.literal, Command) and self.said[0] != "i":
            if is_literal or not is_a_question(self.said):
                return self._allowed(Paraphrase(), self.literal)
        if (bluff := self._as_a_bluff(readings)) and bluff.speech:
            return self._allowed(bluff, Command([bluff.speech], [], ""))
        if plan := self._as_a_plan(readings):
            return self._allowed(plan.paraphrase, plan.command)
        if (best is None or best.standing is Standing.NOTHING) and (later := self._after_a_flourish(readings)):
            return later
        if best is None:
            return self._mended(readings)
        return self._allowed(self._without_flourishes(best), best.command)

    def _is_only_a_cry(self) -> bool:
        """As `oi, you!` and `run!` are, when another sentence says the rest."""
        book, rest = phrasebook(), self.utterance.rests[-1]
        is_called_out = self.line.removesuffix(rest).rstrip().endswith("!") and bool(rest)
        return is_called_out and all(
            word in book.cries or word in book.openers or word in (",", JOINT) for word in self.said
        )

    def _rest(self, paraphrase: Paraphrase) -> str:
        rests = self.utterance.rests
        return rests[min(paraphrase.deeds, len(rests)) - 1]

    def _later_deeds(self, best: Reading | None) -> dict[int, Readings]:
        """Those that come after the first in the sentence, as far as they can be read yet."""
        act, first = (best.command.actions[0], best.paraphrase.deeds) if best else (None, 1)
        if self._later is None:
            self._later, memory = {}, blank_memory()
            memory.person = self.view.memory.person
            memory.it = (act.thing.id, act.thing.name) if act and act.thing else ()
            view = self.view.afresh(memory)
            for number in range(first, len(self.deeds)) if first else ():
                if act and _changes_the_scene(act):
                    break
                self._later[number] = readings = Readings(view, self.met.verbs, self.deeds[number])
                act = readings.best.command.actions[0] if readings.best else act
        return self._later

    def _as_a_bluff(self, readings: Readings) -> Paraphrase | None:
        """What is called out in front of an enemy is the point of the sentence, unless the rest does something to them."""
        quoted, hearer = tuple(word for word in self.said if word[0] == '"'), hearer_here(self.view)
        if not quoted or hearer is None or not hearer.wary:
            return None
        act = readings.best.command.actions[0] if readings.best and readings.standing is Standing.ANSWERED else None
        case = case_for(act) if act and act.verb not in ("shout", "cry") else None
        if act and (
            find_answer(self.met.run, act) or is_stranger(act.thing) or is_stranger(act.other) or (case and case.victim)
        ):
            return None
        return Paraphrase(speech=speech(self.view, hearer, quoted), deeds=0)

    def _as_a_plan(self, readings: Readings) -> Reading | None:
        """The whole sentence as one improvisation, if some part of it would otherwise come to little."""
        best, stages = readings.best, readings.paraphraser.last_stage
        if stages is None or (best and (best.paraphrase.speech or not best.paraphrase.deeds)):
            return None
        said, paraphrase = stages
        said = said[: said.index("while")] if "while" in said else said
        plan, later = Plan(self.view, self.met.verbs, said), self._later_deeds(best)
        if (
            not plan.is_sensible
            or not plan.is_elaborate
            or is_a_question(said)
            or any(map(self._is_negated, self.deeds))
        ):
            return None
        hearer = self.view.person_called(paraphrase.order_to) if paraphrase.order_to else None
        act = Action("", hearer if is_ours(hearer) else self.view.actor, manner=("together",) * ("together" in said))
        about = self._left_undone(plan, best, later)
        if best and readings.standing is Standing.ANSWERED and not about:
            case = (
                plan.for_its_purpose(act)
                if self._is_only_handiwork([best, *(it.best for it in later.values())])
                else None
            )
        elif (case := plan.best(act, about)) and is_vague(case):
            case = plan.for_its_purpose(act) or (case if self._is_worth_a_roll(plan, case, readings, about) else None)
        if case is None:
            return None
        typed = self.line.removesuffix(self.utterance.rests[-1]).strip()
        return Reading(paraphrase._replace(deeds=0, ruling=case.name), Command([case.act], [], typed))

    def _is_only_handiwork(self, deeds: list[Reading | None]) -> bool:
        """Whether they are rulings on things, which do nothing to anyone and leave nobody better off."""
        cases = [case for it in deeds if it and (case := case_for(it.command.actions[0]))]
        outcomes = [case.row.success for case in cases]
        has_a_point = any(
            it.actor or it.then or it.target == "burning" or effect_keys(it.do) - {"noise"} for it in outcomes
        )
        is_a_barrier = any(it.target in BARRIERS[:2] for it in outcomes)
        return bool(cases) and not (has_a_point or is_a_barrier or any(case.victim for case in cases))

    def _left_undone(self, plan: Plan, best: Reading | None, later: dict[int, Readings]) -> list[Thing]:
        """The things that a plan is about, and that its deeds would do nothing with if they were done one by one."""
        weak = [
            number
            for number, it in later.items()
            if _as_a_deed(it) < Standing.ANSWERED and self.deeds[number][0] not in FINDING_OUT
        ]
        about = [it for number in weak for it in plan.things_in(number, anew=not plan.purpose)]
        acts = [
            it.command.actions[0]
            for it in (best, *(it.best for it in later.values()))
            if it and it.standing is Standing.ANSWERED
        ]
        cases = [case for act in acts if (case := case_for(act))]
        is_at_grips = any(is_stranger(it) for act in acts for it in (act.thing, act.other)) or any(
            it.victim for it in cases
        )
        if is_at_grips:
            return [it for it in about if not is_stranger(it)]
        is_only_on_a_thing = any(not (it.row.success.actor or it.row.success.target in BARRIERS) for it in cases)
        enemies = [it.piece.thing for it in plan.mentions if "enemy" in it.piece.traits and it.role is not Role.ASIDE]
        return about + enemies * is_only_on_a_thing

    def _is_worth_a_roll(self, plan: Plan, case: Case, readings: Readings, about: list[Thing]) -> bool:
        """Whether a ruling that any plan would get is better than its deeds, one by one."""
        if (readings.missing and len(self.said) < SHORT_PLAN) or (0 not in plan.verbs and len(plan.mentions) < 2):
            return False
        if readings.halted and not plan.purpose:
            return False
        if case.victim in about:
            return True
        deeds = [it for it in (readings, *self._later_deeds(readings.best).values())]
        telling = [
            _as_a_deed(it)
            for it in deeds
            if not (deeds[1:] and it.best and it.best.command.actions[0].verb in GETTING_READY)
        ]
        enough = Standing.ANSWERED if plan.purpose else Standing.SLIGHT
        return telling != [Standing.NO] and all(it < enough for it in telling)

    def _is_negated(self, deed: Phrase) -> bool:
        end = next((at for at, word in enumerate(deed) if word in PURPOSES), len(deed))
        return phrasebook().negations.any_in(deed[:end]) and not phrasebook().cautions.any_in(deed)

    def _after_a_flourish(self, readings: Readings) -> Command | None:
        """A first deed that names nothing and does nothing is passed over, as `grit my teeth` is."""
        rest, book = self.utterance.rests[0], phrasebook()
        plan = Plan(self.view, self.met.verbs, self.said)
        is_idle = self.deeds[1:] and self.said[0] in SUBJECTS and plan.is_sound and not readings.missing
        is_idle = is_idle and (
            not plan.things_in(0)
            or any(it.standing is Standing.ANSWERED for it in self._later_deeds(readings.best).values())
        )
        if not rest or not is_idle or book.doubts.any_in(self.said) or book.doubtful_openers.any_in(self.said):
            return None
        return understand(self.met, rest, self.is_sure)

    def _without_flourishes(self, best: Reading) -> Paraphrase:
        """Likewise for those that come after the deed. After a standing order, more of the same is one."""
        paraphrase, plan = best.paraphrase, Plan(self.view, self.met.verbs, self.said) if self.deeds[1:] else None
        for number, readings in self._later_deeds(best).items():
            is_more_of_the_order = (
                best.command.actions[0].verb == "orders"
                and self.deeds[number][0] not in SUBJECTS
                and not vocative(self.view, self.deeds[number])
            )
            assert plan
            is_idle = (
                _as_a_deed(readings) < Standing.ANSWERED
                and not plan.things_in(number)
                and plan.is_sound
                and not readings.missing
            )
            if not is_idle and not is_more_of_the_order:
                break
            paraphrase = paraphrase._replace(deeds=number + 1)
        return paraphrase

    def _is_doubtful(self, paraphrase: Paraphrase, act: Action) -> bool:
        """A doubt within a purpose is none about the deed, and nor is one in what is said aloud."""
        if paraphrase.is_doubtful or paraphrase.is_a_guess:
            return True
        is_spoken = act.has(Trait.WORDED) and act.has(Trait.HANDS_OFF) and not act.has(Trait.RISKY)
        if is_spoken or (
            act.verb in ("feign", "lie", "disguise") and self.said[:4].count("be") == 1 and "pretend" in self.said[:2]
        ):
            return False
        said = self.said
        purpose = next((at for at, word in enumerate(said) if word in PURPOSES and at > 3), len(said))
        asks_whether = any(word in ("see", "check", "test") for word in said[purpose:])
        is_conditional = (
            not asks_whether and any(word in CONDITIONALS for word in said[purpose:]) and said[purpose] != "so"
        )
        return (
            (self.utterance.is_asked and not paraphrase.order_to)
            or is_conditional
            or phrasebook().doubts.any_in(said[: purpose + 1])
        )

    def _turns_on_a_friend(self, act: Action) -> bool:
        """Violence to someone peaceable is never read into a sentence that does not name them."""
        victims = [it for it in (act.thing, act.other) if is_stranger(it) and not it.wary and not it.dead]
        is_named = any(
            not it.vocabulary.nouns.isdisjoint((*self.said, "")) or {"him", "her"} & {*self.said} for it in victims
        )
        return bool(victims) and not is_named and not act.has(Trait.FOR_THE_LIVING) and not act.has(Trait.SWAYS)

    def _with_what_follows(self, command: Command) -> Command:
        """Further sentences are more of the same speech, until one is a deed or is for someone else."""
        act, verbs = command.actions[0], self.met.verbs
        while command.rest and (more := utterance_of(self.view, verbs, command.rest)).said and act.thing:
            best = Readings(self.view, verbs, more.said, more.is_asked).best
            is_for_them = (
                best is None
                or (best.paraphrase.speech or best.command.actions[0]).thing is act.thing
                and (best.paraphrase.speech or is_a_question(more.said))
            )
            if not is_for_them or not is_talk(self.view, self.view.actor, more.said):
                break
            act = speech(self.view, act.thing, (*words(act.text), *more.said))
            command = command._replace(actions=[act], rest=more.rests[-1])
        return command

    def _allowed(self, paraphrase: Paraphrase, command: Command) -> Command:
        """The command, with its reading said aloud; or a question, if there is any doubt about a weighty one."""
        act = command.actions[0]
        is_reworded = command.actions != getattr(self.literal, "actions", None)
        if command is not self.literal:
            rest = ". ".join(filter(None, [command.rest, self._rest(paraphrase)]))
            command = command._replace(joint=" " * bool(rest), rest=rest)
        is_musing = (
            self.said[:1] == ("i",)
            and not told(self.view, self.said[1:] or self.said)
            and "you" not in self.said
            and phrasebook().doubts.any_in(self.said)
        )
        if (
            paraphrase.speech
            and (paraphrase.is_doubtful or is_musing)
            and act.has(Trait.SWAYS)
            and "talk" not in self.said
        ):
            raise Unreadable("refused", "Say it to them, or say what you do.")
        if paraphrase.speech:
            command = self._with_what_follows(command)
            command = command._replace(typed=self.line.removesuffix(command.rest).strip())
            act = command.actions[0]
            reading = command_for(act._replace(text=""))
            return command._replace(asides=[f"(taking that as: {reading})"] * act.has(Trait.SWAYS))
        is_doubtful = self._is_doubtful(paraphrase, act) or (is_reworded and self._turns_on_a_friend(act))
        leaves_more = (
            is_doubtful and not paraphrase.is_a_guess and 0 < paraphrase.deeds < len(self.deeds)
        )  # which would lose the doubt
        reading = f'one stunt, "{paraphrase.ruling}"' if paraphrase.ruling else command.typed
        if not self.is_sure and (
            leaves_more
            or (is_doubtful and is_weighty(act))
            or (paraphrase.is_barred and (is_weighty(act) or command.actions[1:]))
        ):
            question = Question(f"Do you mean this: {reading}? Say yes, or give another command.", SURE, (SURE,))
            question.typed, question.rest = command.typed, command.rest
            raise question
        return command._replace(asides=[f"(taking that as: {reading})", *command.asides]) if is_reworded else command

    def _most_telling(self, readings: Readings | None) -> tuple[Paraphrase, Stopped]:
        """A thing that is not here; else a missing object; else what the grammar made of the bare sentence."""
        direct = [it for it in readings.failures if not it[0].depth] if readings else []
        holes = [it for it in direct if isinstance(it[1], Question)]
        paraphrase, failure = (readings and readings.missing) or next(iter(holes or direct[-1:]), (Paraphrase(), None))
        is_the_line_itself = not paraphrase.missing and as_text(self.said).startswith(paraphrase.text)
        if isinstance(self.literal, Stopped) and (failure is None or is_the_line_itself):
            return Paraphrase(), self.literal
        failure = failure or Unreadable("unknown", "Say what you do, as in: I search the room.")
        failure.rest = self._rest(paraphrase)
        return paraphrase, failure

    def _mended(self, readings: Readings | None) -> Command:
        """A typo is corrected if that is safe. Otherwise the most telling failure is raised."""
        paraphrase, failure = self._most_telling(readings)
        names_one_thing = self.said[:2] in (("what", "is"), ("where", "is"), ("who", "is")) and len(self.said) <= 4
        if self.said and is_a_question(self.said) and not isinstance(failure, Question) and not names_one_thing:
            failure = Unreadable("refused", UNKNOWABLE)
            failure.rest = self.utterance.rests[-1]
        if not isinstance(failure, Unreadable):
            raise failure
        command = mended(self.met, paraphrase.text if paraphrase.said else self.line, failure)
        if not paraphrase.said:
            self.literal = command
        return self._allowed(paraphrase, command)


def understand(met: Met, line: str, is_sure: bool = False) -> Command:
    """The first command of a line. With `is_sure`, no doubt is asked about. Raises Unreadable or Question."""
    literal = by_the_grammar(met.view, met.verbs, line)
    if isinstance(literal, Command) and _is_plainly_right(literal):
        return literal
    if (
        isinstance(literal, Question)
        and literal.choices
        and not literal.rest
        and len(line.split()) < 5
        and "?" not in line
    ):
        raise literal
    return Understanding(met, line, literal, is_sure).command()
