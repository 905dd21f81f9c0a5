"""Puts a question on the full screen: a menu worked by arrows or single keys, or a line to type."""

from prompt_toolkit.key_binding import KeyBindings, KeyPressEvent
from prompt_toolkit.layout import AnyContainer, ConditionalContainer, HSplit, Window

from rushlight.narration.map import columns_of
from rushlight.narration.prose import line
from rushlight.ui.asking import BACK, Enquiry
from rushlight.ui.gauges import Row, padded
from rushlight.ui.panes import MORE, Pane, StoryPane, bind, bind_scrolling, full_screen, key_hints, leave, one_row
from rushlight.ui.prompt import Prompt
from rushlight.ui.stage import columns, roomy
from rushlight.ui.story import Story
from rushlight.ui.wrapping import wrap

WIDEST_MENU = 92
KEY_COLUMNS = 7
MOST_ASKING_ROWS = 4


class _MenuPage:
    def __init__(self, question: Enquiry, *panes: AnyContainer) -> None:
        self.question = question
        self.answer: str | None = None
        self.keys = KeyBindings()
        self.app = full_screen(HSplit(panes), self.keys)
        bind(self.keys, "c-d", lambda: leave(self.app))

    def take(self, answer: str) -> None:
        self.answer = answer
        leave(self.app)


class _Menu(_MenuPage):
    def __init__(self, question: Enquiry) -> None:
        super().__init__(question, Window(Pane(self._rows)), one_row(self._hints))
        self.chosen = 0
        self._choices = [choice.key for choice in question.choices]
        bind(self.keys, "down tab", lambda: self._move(1))
        bind(self.keys, "up s-tab", lambda: self._move(-1))
        bind(self.keys, "c-m c-j", lambda: self.take(self._choices[self.chosen]))
        bind(self.keys, "escape", lambda: self.take(BACK), BACK in self._choices)
        self.keys.add("<any>")(self._press)

    def _move(self, step: int) -> None:
        self.chosen = (self.chosen + step) % len(self._choices)

    def _press(self, event: KeyPressEvent) -> None:
        if event.data.lower() in self._choices:
            self.take(event.data.lower())

    def _rows(self, width: int, height: int) -> list[Row]:
        inner = max(1, min(width - 2, WIDEST_MENU))
        rows: list[Row] = [[(it.style, text)] for it in self.question.lines for text in wrap(it, inner)] + [[]]
        labels = max(2, min(max(columns_of(it.label) for it in self.question.choices), inner - KEY_COLUMNS - 2))
        beside = inner - KEY_COLUMNS - labels - 2
        end_of_chosen = 0
        for at, (key, label, about) in enumerate(self.question.choices):
            chosen = at == self.chosen
            first, *rest = wrap(line("text", about if beside >= 16 else ""), max(1, beside))
            style = "" if chosen else "dim"
            start = [("typed", f"{'>' * chosen:1} {key:>2}  "), ("chosen" * chosen, f" {padded(label, labels)} ")]
            rows.append([*start, (style, f" {first}")])
            rows += [[(style, " " * (inner - beside) + text)] for text in rest]
            end_of_chosen = len(rows) if chosen else end_of_chosen
        margin = [("", " " * ((width - inner) // 2))]
        above: list[Row] = [[]] * ((height - len(rows)) // 3)
        return above + [margin + row for row in rows[max(0, end_of_chosen - height) :]]

    def _hints(self, width: int) -> Row:
        back = [("Esc", "back")] if BACK in self._choices else []
        return key_hints([("↑↓", "move"), ("Enter", "choose, or press its key"), *back, ("Ctrl-D", "quit")], width)


class _Form(_MenuPage):
    def __init__(self, question: Enquiry) -> None:
        self.story, self.prompt = Story(), Prompt(self._enter, self._complete)
        asked = Window(Pane(lambda width, _: self._asked(width)), height=lambda: len(self._asked(columns())))
        asking = ConditionalContainer(asked, roomy)
        super().__init__(question, Window(StoryPane(self.story)), asking, self.prompt.window, one_row(self._hints))
        self.story.tell(question.lines)
        self.prompt.bind(self.keys)
        bind_scrolling(self.keys, self.story)

    def _asked(self, width: int) -> list[Row]:
        rows = [[(it.style, f" {text}")] for it in self.question.asked for text in wrap(it, max(1, width - 2))]
        return rows[-MOST_ASKING_ROWS:]

    def _enter(self, typed: str) -> None:
        if not typed.strip() and self.story.has_more:
            self.story.turn_page(1)
        else:
            self.take(typed)

    def _complete(self, typed: str) -> list[tuple[str, int]]:
        return [(word, len(typed)) for word in self.question.words if word.lower().startswith(typed.lower())]

    def _hints(self, width: int) -> Row:
        if self.story.has_more:
            return MORE
        hints = [("Enter", "take the suggestion"), ("Tab", "complete"), ("PgUp", "scroll"), ("Ctrl-D", "quit")]
        return self.prompt.offers(width) or key_hints(hints, width)


def ask_on_screen(question: Enquiry) -> str:
    page = _Menu(question) if question.choices else _Form(question)
    page.app.run()
    if page.answer is None:
        raise EOFError
    return page.answer
