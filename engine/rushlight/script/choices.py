"""A conversation's choices: which are on offer, showing them, and making one."""

from rushlight.script.running import Scope, run_script
from rushlight.script.triggers import Answer, first_fit
from rushlight.world.action import Action
from rushlight.world.context import Context
from rushlight.world.creatures import Creature
from rushlight.world.events import Listing
from rushlight.world.run import Run
from rushlight.world.wording import filled, recited

END = "end"  # as a node


def speaker_of(run: Run) -> Creature | None:
    speaker: Creature | None = run.ledger[key] if (key := run.conversation.speaker) else None
    return speaker


def enter_node(scope: Scope, name: str) -> None:
    """Its choices are shown once all that follows from the command has been told."""
    run = scope.run
    run.conversation.erase()
    if name == END:
        return
    scope.count_a_call()
    node = run.adventure.file.conversations[name]
    run.conversation.node = name
    if node.waits and run.at_home:
        run.unanswered = name
    run.conversation.speaker = scope.source.id if isinstance(scope.source, Creature) else ""
    run.say(recited(scope.context, node.say))
    run_script(scope, node.do)


def _can_go_on(run: Run) -> bool:
    """Someone hostile is listened to for as long as they hold their hand."""
    speaker = speaker_of(run)
    if run.fight.on or run.outcome or run.conversation.node not in run.adventure.file.conversations:
        return False
    return speaker is None or (speaker.is_here and speaker.able and speaker.alert != "asleep")


def on_offer(run: Run, traced: bool = False) -> dict[str, Answer]:
    """By the words that the player is shown."""
    if not run.conversation.node or not _can_go_on(run):
        return {}
    name, speaker, offers = run.conversation.node, speaker_of(run), {}
    context = Context(run, run.site, speaker)
    for label, entries in run.adventure.file.conversations[name].choices.items():
        # Its `with` is only more words that choose it.
        act = Action(label, run.hero, text=" ".join(it for entry in entries for it in entry.with_))
        if answer := first_fit(run, act, speaker, entries, f"{name}/{label}", owner="", traced=traced):
            offers[filled(context, label)] = answer
    return offers


def stop_waiting(run: Run) -> None:
    if run.unanswered == run.conversation.node:
        run.unanswered = ""


def offer_choices(run: Run) -> None:
    """After each command: list them if they are new, and end the talk if there are none."""
    talk = run.conversation
    talk.node = talk.node or run.unanswered
    offered = tuple(on_offer(run, traced=not talk.offered))
    if not offered:
        stop_waiting(run)
        talk.erase()
    elif offered != talk.offered:
        talk.offered = offered
        run.events.append(choices_listed(run))
        run.tip("choices")


def choices_listed(run: Run) -> Listing:
    return Listing("", tuple((f"{number}.", label) for number, label in enumerate(run.conversation.offered, 1)))
