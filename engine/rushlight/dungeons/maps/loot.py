"""Makes items of the things that a map leaves lying about."""

from rushlight.dungeons import stocking
from rushlight.dungeons.draft import Draft
from rushlight.dungeons.maps import magic, prose
from rushlight.dungeons.tables import Data


def is_magical(description: str) -> bool:
    """A `rod of frost`, a `+1 dagger` and a `weird, humming helm` are. A `flask of oil` is not."""
    words = prose.words_of(description)
    is_named_for_a_power = "of" in words and words[words.index("of") - 1] not in prose.word_list("measures")
    return "+" in description or is_named_for_a_power or not prose.word_list("magic words").isdisjoint(words)


def item(draft: Draft, name: str, text: str, value: str = "", small: bool = False, magical: bool = False) -> str:
    """Something to take: our own item of that name, or one that works like ours, a magical one, or a treasure."""
    like = "" if value else prose.our_item(name)
    if not value and prose.is_gear(name) and not magical:
        return name
    if like and prose.is_taken(name) and not magical:
        return like
    if prose.is_taken(name):
        name = f"{'enchanted' if magical else 'fine'} {name}"
    made: Data = {"text": prose.sentence(text)}
    if magical:
        made = magic.enchanted(draft, name, text) | {"value": stocking.worth(draft)}
    elif like:
        made["like"] = like
    else:
        made["value"] = value or stocking.worth(draft)
    if "like" not in made and (small or name.split()[-1] in prose.word_list("small things")):
        made["slots"] = 0
    if name.endswith("s") and not name.endswith("ss") and " of " not in name:
        made |= {"article": "some", "plural": name}
    elif name.endswith(("mail", "armor")):
        made["article"] = "some"
    return draft.define("items", {name: made})
