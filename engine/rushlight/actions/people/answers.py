"""What those with no topics of the adventure's have to say: a companion, and a captive."""

from rushlight.actions.people.topics import EMPTY_WORDS, is_small_talk, ranked
from rushlight.dice.stream import Stream, pick
from rushlight.english.text import listing, with_article, words
from rushlight.rules.knowledge import learn_of
from rushlight.rules.monsters import stock
from rushlight.world.creatures import Creature
from rushlight.world.cues import Remark
from rushlight.world.perception import known_exits, monster_labels, snares_near

ASKS_ADVICE = frozenset(words("think plan advice idea should suggest reckon thought make next now opinion"))
OPEN_QUESTION = (
    EMPTY_WORDS | ASKS_ADVICE | {*words("ideas thoughts plans all two both go way first best things got thinks")}
)
PRAISE = [(it,) for it in words("well good nice thanks thank sorry")]
ASKING = frozenset(words("what who why how where when which whether if any")) | {
    *words("is are was were do does did have has can could will would should shall")
}


def answer_as_themselves(companion: Creature, text: str) -> None:
    run = companion.run
    sheet = run.rules.file.recruits[companion.voice]
    topics = ranked(sheet.topics, text, companion.name)
    said = words(text)
    asks_advice = any(word.removesuffix("s") in ASKS_ADVICE for word in said) and {*said} <= OPEN_QUESTION
    if topics:
        lines = sheet.topics[topics[0]]
    elif asks_advice and sheet.voice.get("advice"):
        lines = sheet.voice["advice"]
    elif (said[3:] or said[:1] in PRAISE) and not ASKING.intersection(said[:2]) and not is_small_talk(text):
        run.tell("{Who} nod[s].", who=companion)
        return
    else:
        lines = () if is_small_talk(text) else sheet.voice.get("shrug", ())
    if lines:
        line = pick(Stream(run.seed, "flavour", text, str(run.clock), str(run.turn)), lines)
        run.tell("{name}: {line}", name=companion.name, line=line)
        if asks_advice and not topics and run.progress.clues:
            run.tell("({name} reminds you: {clue})", "aside", name=companion.name, clue=run.progress.clues[-1])
    else:
        run.cue(Remark("talk" if companion.in_party else "join", companion))


def tell_what_lies_near(captive: Creature) -> None:
    """One that has given up tells who is next door, and of the traps that it knows to avoid."""
    run, facts = captive.run, []
    for doorway in known_exits(run.room):
        if there := [it for it in stock(doorway.beyond).monsters if it.will_fight]:
            facts.append(f"{listing(monster_labels(there))} by {doorway.noun.text}")
    for snare, at in list(snares_near(run)) if run.applies("knowledge") else ():
        if not snare.state:
            learn_of(run, snare.host)
            facts.append(f"{with_article(snare.name)} {'here' if at is run.room else f'at {at.noun.text}'}")
    if facts:
        run.tell("{Who} tell[s] you of {facts}.", "good", who=captive, facts=listing(facts))
    else:
        run.tell("{Who} can tell you nothing of use.", who=captive)
