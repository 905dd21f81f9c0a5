"""Checks an adventure's conditions, its counters, the values in its text, and the dice of its tables."""

from collections.abc import Callable
from contextlib import suppress
from difflib import get_close_matches

from rushlight.content.adventure import Adventure
from rushlight.content.catalogue import Report, suggest
from rushlight.content.conditions import Test, parse_condition, tests_in
from rushlight.content.effects import Passage, Script, Step, rows_by_result
from rushlight.content.language import NameOf, Watches
from rushlight.content.located import Location
from rushlight.content.quantities import ITS, OWNED, SHOWN, read_quantity
from rushlight.content.things import Attack
from rushlight.content.whereabouts import thing_and_place
from rushlight.dice.expression import Dice
from rushlight.english.text import fold, listing

TESTS_MEANT = {"has": "carrying", "have": "carrying", "holding": "carrying", "at": "in", "killed": "dead"}
MOST_RESULTS = 10_000
NEEDS_FORMAT_2 = 'put "format: 2" at the top of the file.'


class ExpressionChecks:
    def __init__(
        self,
        adventure: Adventure,
        flags: set[str],
        name: Callable[[Location, str, str], None],
        error: Report,
        warn: Report,
    ) -> None:
        """`flags` are those that are set, and `name` checks a name of any other kind."""
        self.adventure, self.flags, self.name, self.error, self.warn = adventure, flags, name, error, warn

    def condition(self, at: Location, text: str) -> None:
        try:
            tests = list(tests_in(self.adventure.condition(text)))
        except ValueError as fault:
            self.error(at, f"{fault}.")
            return
        for test in tests:
            kind = test.definition.refers_to
            if kind is NameOf.FLAG:
                self.reading(at, test.name)
                self._compared_with(at, test.other)
            elif kind:
                self.name(at, kind, test.name)
                if test.other:
                    self.name(at, NameOf.HOLDER, test.other)
            if at[-1] == "lit" and test.definition.watches is Watches.LIGHT:
                self.error(at, f'whether a room is lit cannot depend on "{test.kind}".')

    def _compared_with(self, at: Location, name: str) -> None:
        if name and self.adventure.quantity(name).is_a_flag and name not in self.flags:
            fault = f'a counter is compared with a whole number or another counter, and "{name}" is never set.'
            self.error(at, fault + self._advice_on_flag(name))
        elif name:
            self.reading(at, name)

    def reading(self, at: Location, name: str, is_shown: bool = False) -> None:
        """A name whose number is asked for."""
        quantity = self.adventure.quantity(name)
        if quantity.is_a_flag and name not in self.flags:
            advice = self._advice_on_flag(name)
            if is_shown:
                self.error(at, f'there is no flag or value "{name}".{advice} For a plain "<", write "<<".')
            elif at[-1] == "lit":  # it may well be a slip for yes or no
                self.error(
                    at, f'lit needs yes or no, not "{name}", or else a condition. That flag is never set.{advice}'
                )
            else:
                self.warn(at, f'the flag "{name}" is never set.{advice}')
        elif quantity.value and quantity.value.usually is None and not is_shown:
            self.error(at, f'"{name}" is words, and not a number. It can be shown in text, as <{name}>.')
        elif quantity.value and quantity.value.refers_to:
            thing, place = thing_and_place(self.adventure, quantity.name)
            self.name(at, quantity.value.refers_to, thing)
            if place:
                self.name(at, NameOf.HOLDER, place)
        elif quantity.value and quantity.owner not in ("", ITS, "hero", "actor"):
            self.name(at, NameOf.CREATURE, quantity.owner)
        elif not quantity.value:
            self.counter(at, name)

    def counter(self, at: Location, name: str) -> None:
        """One of a thing's own must be declared on that thing."""
        quantity, adventure = self.adventure.quantity(name), self.adventure
        if quantity.value and not quantity.value.change:
            self.error(at, f'"{name}" is a value of the game\'s, which cannot be set. For a flag, use another name.')
        elif quantity.value:
            self.reading(at, name)
        if quantity.value or not quantity.owner:
            return
        if quantity.owner == ITS and at[0] in (
            "tables",
            "conversations",
            "scripts",
        ):  # it is whoever's trigger led there
            return
        if quantity.owner == ITS and at[0] not in ("items", "monsters", "people"):
            self.error(at, f'"{name}" means nothing outside an item or a creature. Name its owner, as in "wand\'s".')
            return
        owner = str(at[1]) if quantity.owner == ITS else quantity.owner
        if not (kinds := adventure.kinds_called(owner)):
            advice = suggest(owner, {*adventure.file.items, *adventure.lairs})
            self.error(at, f'there is no item or creature "{owner}".{advice}')
        elif not any(quantity.name in kind.own_counters for kind in kinds):
            self.error(at, f'"{owner}" has no counter "{quantity.name}". Add it under its "counters".')

    def _advice_on_flag(self, name: str) -> str:
        """A test that is misspelt reads as a flag, and so does one that is newer than the file's format."""
        first, _, rest = name.partition(" ")
        if first in TESTS_MEANT and rest:
            return f' Did you mean "{TESTS_MEANT[first]} {rest}"?'
        if self._is_of_format_2(name):
            return f" To use the game's own meaning of that, {NEEDS_FORMAT_2}"
        language = self.adventure.language
        as_tests = [
            f"{test.key} {rest}".strip()
            for test in language.tests.values()
            if test.accepts(rest) and get_close_matches(first, [test.key])
        ]
        own = [f"{first} {it}" for it in self.adventure.counter_names if OWNED.fullmatch(name)]
        advice = suggest(name, {*self.flags, *as_tests, *language.values, *own} - {name})
        return advice if advice.endswith("?") else " Set it with an effect."

    def _is_of_format_2(self, name: str) -> bool:
        language = self.adventure.rules.language
        if self.adventure.language is language:
            return False
        with suppress(ValueError):
            test = parse_condition(name, language)
            if isinstance(test, Test) and test.definition.since > 1:
                return True
        return read_quantity(name, language.values, lambda _: False).value is not None

    def text(self, at: Location, text: str) -> None:
        for name in [fold(it) for it in SHOWN.findall(text) if it] if "<" in text else ():
            if self.adventure.file.format > 1:
                self.reading(at, name, is_shown=True)
            elif name in self.flags or self._is_of_format_2(name) or self.adventure.quantity(name).owner:
                self.warn(at, f"<{name}> is shown as it is written. To show its value, {NEEDS_FORMAT_2}")

    def attack(self, at: Location, attack: Attack) -> None:
        if attack.times and not attack.times.isdecimal():
            self.reading((*at, "times"), attack.times)

    def passage(self, at: Location, passage: Passage) -> None:
        for text in (passage.text, passage.else_, *passage.variants):
            self.text(at, text)
        if passage.variants and sum(map(bool, (passage.text, passage.sequence, passage.cycle, passage.shuffle))) > 1:
            self.error(at, 'a passage has one of "text", "sequence", "cycle" and "shuffle". Make a list of several.')

    def step(self, at: Location, step: Step) -> None:
        if any(SHOWN.search(it) for it in step.with_) and self.adventure.file.format > 1:
            self.error((*at, "with"), 'a "with" cannot show a value. For a number, write "if: number typed = NAME".')
        for key in ("clue", "record", "refuse"):
            self.text((*at, key), step.value_of(key) or "")
        for key in ("set", "add"):
            for name, amount in (step.value_of(key) or {}).items():
                if amount.name:
                    self.reading((*at, key, name), amount.name)
        if step.result and (at[0] != "tables" or at[3:]):
            self.error((*at, "result"), '"result" belongs on a row of a table.')
        if (roll := step.value_of("roll")) and (rows := self.adventure.file.tables.get(roll.table)):
            self._roll((*at, "roll"), roll.table, rows, roll.dice)

    def _roll(self, at: Location, table: str, rows: Script, dice: Dice | None) -> None:
        if dice is None:
            if any(row.result for row in rows):
                self.error(at, f'the rows of "{table}" have results. Write {{table: {table}, dice: ...}}.')
            return
        if dice.bounds[1] - dice.bounds[0] > MOST_RESULTS:
            self.error(at, f"that is over the limit of {MOST_RESULTS:,} results for a table's dice.")
            return
        by_result = rows_by_result(rows, dice)
        if missing := [str(it) for it in dice.results if it not in by_result]:
            self.error(at, f'"{table}" has no row for {listing(missing[:6], "or")} on {dice.text}.')
        elif len({*map(id, by_result.values())}) < len(rows):
            self.error(at, f'"{table}" has a row that {dice.text} can never give.')
