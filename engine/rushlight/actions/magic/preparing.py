"""Choosing the day's spells and prayers."""

import re
from collections import Counter

from rushlight.actions.handler import Cost, Steps, action
from rushlight.actions.magic.learning import learn, scroll_to_learn
from rushlight.content.rulebook import spell_slots
from rushlight.english.text import counted, listing, words
from rushlight.rules.spells import is_useless
from rushlight.world.action import Action
from rushlight.world.creatures import Creature
from rushlight.world.events import Refusal
from rushlight.world.run import Run

MOST_OFFERED = 4
INSTEAD = re.compile(r"(?i)\b(?:instead(?: of)?|in place of|rather than)\b")


def _within_reach(caster: Creature) -> list[str]:
    return [key for key, it in caster.known_spells.items() if it.level <= caster.level and not is_useless(caster, it)]


def offer_the_choice(run: Run) -> None:
    """As a run begins. It stays open until the party leaves the first room."""
    for member in run.members:
        member.may_prepare = True
    hero = run.hero
    if others := [it for it in _within_reach(hero) if it not in hero.book]:
        ready = listing([f"{name} ×{number}" if number > 1 else name for name, number in Counter(hero.book).items()])
        run.tell(
            "(You have {ready} prepared. Before you set out you may pick {others} instead, as in: prepare {example}. "
            "Type spells to read them.)",
            "aside",
            ready=ready or "nothing",
            others=listing(others, "or") if len(others) <= MOST_OFFERED else f"from {len(others)} others",
            example=others[0],
        )


def _read_list(caster: Creature, text: str) -> tuple[str, ...]:
    """The spells named in `heal, heal and bless` or `2 heal`."""
    known = caster.known_spells
    names = {" ".join(words(name)): key for key, it in known.items() for name in (key, it.many, *it.aliases)}
    pattern = re.compile(
        rf"(?:(\d{{1,2}}) (?:x )?)?\b({'|'.join(map(re.escape, sorted(names, key=len, reverse=True)))})\b( twice)?"
    )
    said = " ".join(words(text))
    if stray := [word for word in pattern.sub("", said).split() if word not in ("and", "a", "the")]:
        choices = listing(_within_reach(caster), "or")
        raise Refusal(
            '"{word}" is not one of them. {Caster} can prepare {choices}.',
            word=stray[0],
            caster=caster,
            choices=choices,
        )
    return tuple(
        names[name] for number, name, twice in pattern.findall(said) for _ in range(int(number or 1 + bool(twice)))
    )


def opens_with_a_spell(act: Action) -> bool:
    said = words(act.text)
    is_known = any(said[: len(words(name))] == words(name) for name in _within_reach(act.actor))
    return is_known or scroll_to_learn(act.actor.run, act) is not None


@action("prepare", cost=Cost.FREE)
def prepare(run: Run, act: Action) -> Steps:
    """`learn` is a word for it, so a spell that is still on its scroll is learnt."""
    if scroll := scroll_to_learn(run, act):
        yield from learn(run, act, scroll)
    else:
        _choose_for_the_day(run, act)


def _choose_for_the_day(run: Run, act: Action) -> None:
    """What is named comes first, and the rest is kept as far as it fits, unless it follows `instead of`.

    It takes effect at once at the start of a day, and otherwise after the next rest.
    """
    caster = act.actor
    if not caster.hero_class.casts:
        raise Refusal("{Actor} cast[s] no spells. For a companion who does, put their name first.", actor=caster)
    slots, spells = spell_slots(caster.hero_class, caster.level), caster.known_spells
    wanted, *unwanted = INSTEAD.split(act.text)
    book, given_up = _read_list(caster, wanted), _read_list(caster, " ".join(unwanted))
    if not book:
        raise Refusal(
            "Name all that you want in {slots}, from {choices}, as in: prepare {example}",
            choices=listing(_within_reach(caster)),
            slots=counted(slots, "slot"),
            example=", ".join(caster.book) or "light",
        )
    for name in book:
        if spells[name].level > caster.level:
            raise Refusal(
                "{Spell} is level {level}, which is above {actor's} level.",
                spell=name,
                level=spells[name].level,
                actor=caster,
            )
        if is_useless(caster, spells[name]):
            raise Refusal("With {actor's} scores, {spell} would do nothing.", actor=caster, spell=name)
    if (used := sum(spells[name].level for name in book)) > slots:
        raise Refusal(
            "{Actor} [has] {slots}, and those take {used}.", actor=caster, slots=counted(slots, "slot"), used=used
        )
    dropped = []
    for name in [name for name in caster.book if name not in (*book, *given_up)]:
        if used + spells[name].level <= slots:
            book, used = (*book, name), used + spells[name].level
        else:
            dropped.append(name)
    caster.book = book
    if (caster.may_prepare or run.clock == 0) and not run.fight.on:
        caster.spells, template = book, "{Actor} prepare[s] {book}"
    else:
        template = "After a rest begins a new day, {actor} will prepare {book}"
    template += " ({used} of {slots})." + (" That leaves no room for {dropped}." if dropped else "")
    lists = {
        "book": listing(book),
        "dropped": listing([f"another {it}" if it in book else it for it in dict.fromkeys(dropped)], "or"),
    }
    run.tell(template, actor=caster, used=used, slots=counted(slots, "slot"), **lists)
