"""What `it`, `him`, `her` and `them` mean: what they last meant, if that is still here, and otherwise whoever is."""

from rushlight.content.values import CLOSE
from rushlight.content.verbs import Trait, Verb, verb_called
from rushlight.english.text import words
from rushlight.parser.memory import Unreadable
from rushlight.parser.view import View
from rushlight.parser.wants import is_scripted, is_wanted
from rushlight.rules.positions import distance
from rushlight.rules.ranks import is_engaged
from rushlight.rules.targets import likeliest_foe
from rushlight.world.creatures import Creature, is_ours, is_stranger
from rushlight.world.items import Item
from rushlight.world.perception import loose_items
from rushlight.world.places import Backdrop, Fixture
from rushlight.world.things import Thing

VIOLENT = words("break force disarm trip grapple blind burn prod knock")  # in a fight these are not for a friend


def _last_meant(view: View) -> list[Thing]:
    same_name = [it for it in view.things if (it.name,) == view.memory.it[1:]]
    return [it for it in same_name if it.id == view.memory.it[0]] or same_name[:1]


def _is_gear(view: View, meant: list[Thing]) -> bool:
    return all(isinstance(it, Item) and it.holder in view.run.party for it in meant)


def _is_stale(view: View, meant: list[Thing]) -> bool:
    """Gear that the last command had nothing to do with is less in mind than what is in the room."""
    last = words(view.memory.last)
    return bool(meant) and _is_gear(view, meant) and "it" not in last and meant[0].vocabulary.every.isdisjoint(last)


def _as_it_now_is(view: View, verb: Verb) -> list[Thing]:
    """It may be a word of the prose, or a feature that has become an item."""
    meant, memory = _last_meant(view), view.memory
    if memory.it and memory.it[0].startswith(Backdrop.prefix) and memory.it[1].split()[-1] in view.prose_words:
        meant = [view.run.get(Backdrop, memory.it[1])]
    is_taken_from = verb.wants == "carried" and not any(isinstance(it, Item | Creature) for it in meant)
    if memory.it and (is_taken_from or not meant):
        items: list[Thing] = [it for it in view.things if isinstance(it, Item) and (it.is_makeshift or not meant)]
        meant = [fit.thing for fit in view.matching(words(memory.it[1])[-1:], items)][:1] or meant
    return meant


def _is_the_foe_at_hand(view: View, meant: list[Thing]) -> bool:
    """One that was named a while ago gives way to one that has come within reach."""
    foes, last = [it for it in meant if is_stranger(it)], words(view.memory.last)
    is_in_mind = any(distance(view.actor, it) <= CLOSE or not it.vocabulary.every.isdisjoint(last) for it in foes)
    return is_in_mind or (bool(foes) and not is_engaged(view.actor))


def _more_to_the_point(view: View, verb: Verb, meant: list[Thing]) -> list[Thing]:
    """What the verb is plainly for, when what was last meant is not; or nothing."""
    if view.run.fight.on and verb.name in ("attack", "cut") and not _is_the_foe_at_hand(view, meant):
        return [*filter(None, [likeliest_foe(view.actor)])]
    if Trait.FETCHES in verb.traits and view.memory.last and _is_stale(view, meant):
        return [] if loose_items(view.run)[1:] else [*loose_items(view.run)]
    if verb.wants == "shut" and verb.name != "open" and view.memory.last and _is_gear(view, meant):
        shut = [it for it in view.things if is_wanted(verb, it)]
        lids: list[Thing] = [it for it in shut if isinstance(it, Fixture)]
        return shut if len(shut) == 1 else lids[:1]
    if _is_stale(view, meant) and (verb.wants in ("foe", "person", "") or verb.name == "tie"):
        return [*filter(None, [next((it for it in view.creatures if it.wary), None)])]
    return []


def _it(view: View, verb: Verb, first_object: bool) -> list[Thing]:
    meant, last = _as_it_now_is(view, verb), words(view.memory.last)
    meant = _more_to_the_point(view, verb, meant) or meant
    is_in_mind = "it" in last[2:] or any(is_stranger(it) or not it.vocabulary.every.isdisjoint(last) for it in meant)
    if verb.name == "attack" and not view.creatures and not is_in_mind:
        raise Unreadable("refused", "There is no enemy here now.")
    if first_object and meant and isinstance(box := meant[0], Fixture) and box.is_open and not is_wanted(verb, box):
        inside: list[Thing] = [it for it in box.contents if is_wanted(verb, it)]  # `open the desk and read it`
        return inside if len(inside) == 1 and not is_scripted(verb, box) else meant
    return meant


def _him_or_her(view: View) -> list[Thing]:
    """A feature may be a person, or a statue of one."""
    person = [it for it in view.things if it.id == view.memory.person]
    for feature in (it for it in _last_meant(view) if isinstance(it, Fixture) and not view.creatures):
        is_like_one = (
            is_scripted(verb_called("talk"), feature) or view.run.rules.lexicon.entry(feature.name).group == "statues"
        )
        if not person or (is_like_one and getattr(person[0], "dead", False)):
            return [feature]
    return person


def _them(view: View, word: str) -> list[Thing]:
    if view.memory.them and word in ("them", "those"):
        return [it for it in view.things if it.id in view.memory.them]
    return [it for it in _last_meant(view) if it.noun.plural or word != "them" or not view.creatures]


def _worst_hurt(view: View) -> list[Thing]:
    friends = [it for it in view.run.members if it is not view.actor and not it.dead]
    return [*sorted(friends, key=lambda it: it.hp / it.max_hp)[:1]]


def meant_by(view: View, word: str, verb: Verb, first_object: bool) -> list[Thing]:
    """Raises Unreadable if there is no telling."""
    is_a_person = word in ("him", "her")
    meant = _it(view, verb, first_object) if word == "it" else _him_or_her(view) if is_a_person else _them(view, word)
    is_urgent = verb.wants in ("friend", "fallen") and (view.run.fight.on or any(it.dying for it in view.run.members))
    if is_urgent and not any(map(is_ours, meant)):
        meant = _worst_hurt(view) or meant
    if is_a_person and view.run.fight.on and verb.name in VIOLENT and all(map(is_ours, meant)):
        meant = [*filter(None, [likeliest_foe(view.actor)])]
    if verb.wants == "foe" and view.creatures and (view.run.fight.on or word == "them"):
        meant = [it for it in meant if it in view.creatures]
    if meant := meant or [*view.creatures[: None if word == "them" else 1]]:
        return meant
    others = [it for it in view.things if is_scripted(verb, it) or (isinstance(it, Creature) and it.dead)]
    if is_a_person and len(others) == 1:
        return others
    raise Unreadable("refused", f'It is not clear what "{word}" means just now. Use its name.')
