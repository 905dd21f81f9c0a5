"""Starting a conversation, and making one of its choices."""

from rushlight.actions.handler import Cost, action
from rushlight.script.choices import enter_node, on_offer, stop_waiting
from rushlight.script.running import Scope
from rushlight.script.triggers import run_answer
from rushlight.world.action import Action
from rushlight.world.creatures import Creature
from rushlight.world.events import Refusal
from rushlight.world.run import Run


def converse(run: Run, act: Action, speaker: Creature) -> bool:
    """Returns whether they have a conversation. One that is under way stays where it is, and is listed again."""
    if run.conversation.speaker == speaker.id:
        run.conversation.offered = ()
        return True
    if not speaker.spec.conversation or speaker.site != run.site:
        return False
    enter_node(Scope(act.actor, run.site, source=speaker, act=act), speaker.spec.conversation)
    return True


@action("choose", cost=Cost.FREE)
def choose(run: Run, act: Action) -> None:
    """Like all talk, it takes no time. The same node is offered again, unless the choice leads on."""
    if (answer := on_offer(run).get(act.text)) is None:
        raise Refusal("That is no longer one of your choices.")
    run.tell("({choice})", "aside", choice=act.text)
    run.conversation.offered = ()
    stop_waiting(run)
    run_answer(run, act, answer)
