"""What those with no topics of the adventure's have to say: a companion, and a captive."""

from collections.abc import Sequence

from rushlight.actions.people.topics import EMPTY_WORDS, is_inquiry, is_small_talk, ranked, stems_of, touches_on
from rushlight.english.text import listing, with_article, words
from rushlight.rules import annals
from rushlight.rules.knowledge import learn_of
from rushlight.rules.loyalty import want_of
from rushlight.rules.monsters import stock
from rushlight.rules.voices import say_one_of
from rushlight.script.candidates import mentions
from rushlight.world.creatures import Creature
from rushlight.world.cues import Remark
from rushlight.world.perception import known_exits, known_monsters, monster_labels, snares_near
from rushlight.world.sight import can_see

ASKS_ADVICE = frozenset(words("think would plan advice idea should suggest reckon thought make next now opinion"))
OPEN_QUESTION = (
    EMPTY_WORDS
    | ASKS_ADVICE
    | {*words("ideas thoughts plans all two both go way first best things got thinks left right try on from so far")}
)
WARNINGS = [(it,) for it in words("keep be watch mind look take")]
RECALLS = "{Who} keep[s] coming back to this: {clue}"
PRAISE = [(it,) for it in words("well good nice thanks thank sorry careful")]
WELFARE = (
    "holding up",
    "how are you",
    "you all right",
    "you alright",
    "you ok",
    "you okay",
    "you hurt",
    "you feeling",
    "you feel",
)


def asks_after(text: str) -> bool:
    """Whether it asks how they are."""
    return any(mentions(text, it) for it in WELFARE) and {"about", "for", "with"}.isdisjoint(words(text))


def _tell_how_they_are(companion: Creature) -> None:
    how = "[is] unhurt" if companion.hp == companion.max_hp else "[is] hurt, but can go on"
    how = "[is] badly hurt, and could do with healing or a rest" if companion.at_half_hp else how
    state = ", ".join([f"{companion.hp}/{companion.max_hp} HP", *companion.states])
    companion.run.tell("{Who} " + how + ". ({state}.)", who=companion, state=state)


def _counsel(companion: Creature) -> str:
    """What anyone could see for themselves, as the rest of a sentence; or nothing."""
    run = companion.run
    if not can_see(companion):
        return "would like a light before anything else"
    if any(it.at_half_hp for it in run.members):
        return "is for seeing to the wounded before you go on"
    if any(it.spec.topics and not it.wary for it in known_monsters(run)):
        return "would hear all that there is to be heard here, and then leave the choice to you"
    untried = next((it for it in known_exits(run.room) if not it.beyond.visited), None)
    return f"is for trying {untried.noun.text}, where you have not been" if untried else ""


def _advise(companion: Creature, lines: Sequence[str]) -> None:
    """Their maxims are for when there is an enemy about, or nothing better to say."""
    run = companion.run
    if not any(it.wary for it in known_monsters(run)) and (counsel := _counsel(companion)):
        run.tell("{Who} {counsel}.", who=companion, counsel=counsel)
    elif run.progress.clues and not run.foes:
        run.tell(RECALLS, who=companion, clue=run.progress.clues[-1])
        return
    elif lines:
        say_one_of(companion, lines)
    if run.progress.clues:
        run.tell("({name} reminds you: {clue})", "aside", name=companion.name, clue=run.progress.clues[-1])


def answer_as_themselves(companion: Creature, text: str) -> None:
    run, said = companion.run, words(text)
    sheet = run.rules.file.recruits[companion.voice]
    asks_advice = any(word.removesuffix("s") in ASKS_ADVICE for word in said) and {*said} <= OPEN_QUESTION
    asks_advice = asks_advice or mentions(text, "any ideas") or (mentions(text, "should we") and "or" not in said)
    want = want_of(companion)
    is_about_it = want is not None and touches_on(f"{want.text} want wish hope dream", text)
    if want and is_about_it and companion.content and want.since:
        say_one_of(companion, [want.since])
    elif want and is_about_it and not companion.content and not ranked(sheet.topics, text, companion.name):
        run.tell("{Who} still want[s] {want}. {past}", who=companion, want=want.text, past=want.past)
    elif any(mentions(text, it.name) for it in run.bodies) and sheet.voice.get("grief"):
        say_one_of(companion, sheet.voice["grief"])
    elif asks_after(text):
        for topic in ranked(sheet.topics, "how are you", companion.name)[:1]:
            say_one_of(companion, sheet.topics[topic])
        _tell_how_they_are(companion)
    elif asks_advice:
        _advise(companion, sheet.voice.get("advice", ()))
    elif said[:1] in WARNINGS:
        run.tell("{Who} nod[s].", who=companion)
    elif topics := ranked(sheet.topics, f"{text} choose" if "or" in said else text, companion.name):
        say_one_of(companion, sheet.topics[topics[0]])
    elif is_small_talk(text) or not sheet.voice.get("shrug"):
        run.cue(Remark("talk" if companion.in_party else "join", companion))
    elif is_inquiry(text) and (
        clues := [it for it in run.progress.clues[1:] if "make of" in text or touches_on(it, text) > 1]
    ):
        run.tell(RECALLS, who=companion, clue=max(reversed(clues), key=lambda it: touches_on(it, text)))
    elif said[:1] in PRAISE or not is_inquiry(text):
        run.tell("{Who} nod[s].", "stock", who=companion)
    else:
        say_one_of(companion, sheet.voice["shrug"])


def tell_what_is_said(neighbour: Creature, text: str) -> bool:
    """Anyone at the base knows what its journal says of a name. Returns whether it says anything."""
    run, asked = neighbour.run, stems_of(text)
    for annal in reversed(annals.annals(run)) if run.at_home else ():
        names = stems_of(" ".join(word for word in annal.text.split() if word[0].isupper()))
        if annal.sort in (annals.DEED, annals.FATE) and asked & names:
            told = f"you {annal.text}" if annal.sort == annals.DEED else annal.text.removesuffix(".")
            run.tell("{Who} know[s] only what everybody does: that {told}.", who=neighbour, told=told)
            return True
    return False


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
        run.tell("{Who} can tell you nothing of use.", "stock", who=captive)
