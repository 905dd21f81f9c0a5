"""How well some words fit a topic. Any of them may."""

from collections.abc import Iterable

from rushlight.english.dictionary import is_english
from rushlight.english.plurals import singular_forms
from rushlight.english.text import words
from rushlight.script.candidates import mentions

THEMSELVES = ("yourself", "you", "himself", "herself", "itself", "themselves")
ABOUT_THEMSELVES = (
    "who are you",
    "your name",
    "your business",
    "what are you doing",
    "what do you do",
    "who he is",
    "who she is",
    "her name",
    "his name",
    *(f"about {it}" for it in THEMSELVES[2:]),
    "yourself",
)
SMALL_WORDS = frozenset(["the", "a", "an", "of", "my", "your", "her", "his", "their", "its", "about", "that", "this"])
# An author may list one of these in a topic, but it says little of what a whole sentence is about.
EMPTY_WORDS = SMALL_WORDS.union(
    words(
        "what who why how where when which is are was were do does did have has can could will would i we you he she"
    ),
    words(
        "it they him them me us to in on at for with and or if there here any know tell come one some be been not no "
        "out back make get own so room"
    ),
)
# To ask about one of these is to ask about any that the speaker has a topic for.
KINDRED = [
    frozenset(words(it))
    for it in (
        "hurt wound wounded injured injury pain bleeding walk ankle leg arm foot sick ill",
        "reward pay payment paid fee money bounty wage",
        "happened happen crash accident attack attacked ambush story",
        "danger dangerous monster creature enemy threat guard",
        "way route path road direction map",
        "treasure loot gold riches hoard valuable",
        "leader boss chief master captain",
        "trap snare hazard",
        "advice help hint",
        "choice option advice",
    )
]
IDIOMS = {
    "pull yourself together": "courage",
    "who did": "happened",
    "did this": "happened",
    "went wrong": "happened",
    "in it for": "reward",
    "in charge": "leader",
    "lies to the": "ahead",
    "further on": "ahead",
    "further down": "ahead",
    "other way": "choice",
    "another way": "choice",
    "should we do": "advice",
    "would you do": "advice",
    "can we help": "help",
    "can we do": "advice",
    "do you need": "help",
} | {
    f"{may} {we} {have}": "borrow" for may in ("may", "can") for we in ("i", "we") for have in ("have", "take", "keep")
}
ASKING_FOR = frozenset(
    words("find reach please anything something think mean need want going thing things much many more else just like"),
) | {
    *words("room place been with from into were will have well good help thank thanks yourself really about then than")
}
FOR_THE_SUBJECT = 3  # what is named first is what is asked about
OPENING_QUESTIONS = ("my name", "is wrong", "the matter", "the trouble", "the problem", "happened here", "going on")
FOR_MORE = ("me more", "us more", "anything else", "what else", "any advice", "should know", "need to know")
ASKING_WHAT = frozenset(words("what who why how where when which whether"))
ASKING = ASKING_WHAT | {
    *words("may might mind if any is are was were do does did have has can could will would should shall")
}
WHAT_LIES_ABOUT = frozenset(
    words("north south east west up down ahead beyond next near way door stair below wait lie place dungeon else")
) | {*words("trap danger dangerous monster guard enemy other friend many more everything talk")}
SMALL_TALK = frozenset(words("hello hi hey hail greetings morning evening day met excuse pardon"))


def stems_of(text: str) -> set[str]:
    said = {*words(text)} - EMPTY_WORDS
    endings = (word.removesuffix(ending) for word in said for ending in ("ing", "ed") if word[5:])
    return said.union(endings, *map(singular_forms, said))


def closeness(text: str, key: str) -> int:
    """0 for not at all, and 1 for an empty word. A whole phrase counts for more than one of its words."""
    asked, for_phrases = stems_of(text), 0
    for_words: dict[frozenset[str], int] = {}  # a word counts once, however many of the phrases have it
    for phrase in key.split(","):
        own, length = stems_of(phrase), len(words(phrase))
        if mentions(text, phrase):
            says_something = bool(own) or words(phrase) == words(text)
            for_phrases += 2 + length if says_something else 1
        elif shared := frozenset(own & asked):
            for_words[shared] = max(for_words.get(shared, 0), 3 if length == 1 else 2)
    return for_phrases + sum(for_words.values())


def _the_point_of(text: str, speaker: str) -> list[str]:
    """What may be all that is asked, likeliest first: an idiom's meaning, the last question, and all but their name."""
    said = words(text)
    said = said[1:] if said[2:] and said[0] in words(speaker) else said
    last = max((at for at, word in enumerate(said) if word in ASKING_WHAT and said[at + 2 :]), default=0)
    ends = ((meant, " ".join(said).partition(idiom)) for idiom, meant in IDIOMS.items())
    meanings = [meant for meant, (_, idiom, rest) in ends if idiom and "your" not in rest]
    return [*meanings, *[" ".join(said[last:])] * (last > 2), " ".join(said)]


def ranked(keys: Iterable[str], text: str, speaker: str) -> list[str]:
    """The topics that the words fit, best first."""
    keys = list(keys)
    *points, whole = _the_point_of(text, speaker)
    sure = (
        key
        for it in points
        for key in _ranked(keys, it, speaker)
        if closeness(it, key) > 1 + (it not in IDIOMS.values())
    )
    return list(dict.fromkeys([*sure, *_ranked(keys, whole, speaker)]))


def _ranked(keys: list[str], text: str, speaker: str) -> list[str]:
    is_personal = text in THEMSELVES or any(mentions(text, it) for it in ABOUT_THEMSELVES)
    texts = [text, f"{speaker} {' '.join(THEMSELVES)}"] if is_personal else [text]
    fits = {key: sum(closeness(it, key) for it in texts) for key in keys}
    fitting = [*filter(fits.__getitem__, fits)]
    subject = next(
        (word for word in words(text) if word not in EMPTY_WORDS and any(closeness(word, key) > 2 for key in fitting)),
        "",
    )
    return sorted(fitting, key=lambda key: -fits[key] - FOR_THE_SUBJECT * (closeness(subject, key) > 2))


def akin(keys: Iterable[str], text: str) -> list[str]:
    """The topics that the words are about, though they use none of the topic's own. A lawsuit is a suit."""
    asked = {meant for it, meant in IDIOMS.items() if mentions(text, it)} or stems_of(text)
    tails = {word[at:] for word in asked for at in range(3, len(word) - 3) if is_english(word[:at])}
    asked = asked.union(tails, *(it for it in KINDRED if it & asked))
    return [key for key in keys if asked & stems_of(key)]


def touches_on(answer: str, text: str) -> int:
    """How many of a question's weightier words an answer has, if it has most of them."""
    asked = {word for word in words(text) if word[3:]} - EMPTY_WORDS - ASKING_FOR
    told = stems_of(answer)
    shared = sum(not told.isdisjoint(stems_of(word)) for word in asked)
    return shared if 2 * shared >= len(asked) else 0


def is_small_talk(text: str) -> bool:
    """A greeting, or a question about who they are, which their own greeting answers as well as anything."""
    return not SMALL_TALK.isdisjoint(words(text)[:2]) or any(
        mentions(text, it) for it in (*ABOUT_THEMSELVES, *OPENING_QUESTIONS)
    )


def is_inquiry(text: str) -> bool:
    """Whether it asks, or names a subject, and does not just tell them something."""
    said = words(text)
    if said[:1] in (("i",), ("we",)):
        said = said[2:]
    elif not said[3:]:
        return True
    return not {"about", "tell"}.isdisjoint(said) or not ASKING.isdisjoint(said[:1]) or not ASKING_WHAT.isdisjoint(said)


def is_a_reply(key: str) -> bool:
    """Whether a topic is only for a yes or a no."""
    return key.partition(",")[0].lower() in ("yes", "no")


def asks_the_way(text: str) -> bool:
    """Whether it asks what lies about, or nothing in particular."""
    return not stems_of(text).isdisjoint(WHAT_LIES_ABOUT) or not stems_of(text) - ASKING_FOR
