"""Gives a power to whatever a map calls magical, by the words that it uses."""

from rushlight.dungeons.draft import Draft
from rushlight.dungeons.maps import prose
from rushlight.dungeons.tables import Data, import_tables, suits
from rushlight.loading import load_ruleset


def marvel(draft: Draft, effect: str, cause: str) -> Data:
    """The triggers of a magical fixture: what its words say, or something else where they say what we cannot do."""
    tables = import_tables()
    verbs = (prose.entry_for(tables["causes"], cause) or tables["causes"][-1])["verbs"]
    if not (wonder := prose.entry_for(tables["wonders"], effect)):
        wonder = draft.draw(tables["spare wonders"])
        draft.lose("These marvels have another effect than the map's", f'"{effect}"')
    entry = draft.fill(wonder["do"])
    return dict.fromkeys(verbs.split(", "), [entry, draft.fill(tables["spent"])] if "once" in entry else entry)


def _form(name: str, like: str) -> Data:
    forms, gear = import_tables()["forms"], load_ruleset().items.get(like)
    if gear and gear.damage and not prose.entry_for([forms["wand"]], name):
        return dict(forms["weapon"])
    if gear and (gear.ac or gear.ac_bonus):
        return dict(forms["armor"])
    return prose.entry_for(list(forms.values()), name) or forms["wand"]


def enchanted(draft: Draft, name: str, description: str) -> Data:
    """An item's keys. Its name gives it a form, such as a potion or a ring, and its description a power."""
    powers, like = import_tables()["powers"], prose.our_item(name)
    power = prose.entry_for(powers, description) or draft.pick([it for it in powers if suits(it, draft.level)])
    form = _form(name, like)
    words = {key: text for key, text in power.items() if isinstance(text, str)}
    item: Data = draft.fill(form["item"], **words)
    if "$condition" in str(form["item"]):
        draft.take_in({"conditions": draft.fill({words["condition"]: import_tables()["gifts"][words["condition"]]})})
    if like and "is gear" in form:
        item = {"like": like} | item
    if "cursed" in prose.words_of(description) and item.keys().isdisjoint(("drink", "spell")):
        item["cursed"] = True
    return item | {"text": f"{prose.sentence(description)} {item['text']}"}
