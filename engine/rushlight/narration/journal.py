"""The journal: clues, a campaign's dated record, the oracle's answers and the player's notes, shown or as Markdown."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from rushlight.english.text import capital
from rushlight.narration.prose import Line, line, table
from rushlight.rules import annals, board
from rushlight.rules.annals import Annal
from rushlight.world.places import Site
from rushlight.world.run import Run
from rushlight.world.wording import wording

NOTES_HEADING = "Your notes"
LATEST_SHOWN = 8
MARKUP = re.compile(r"[\\`*_\[\]<>#|~&!$]|^[-+=]|(?<=\d)[.)](?= )|:(?=//)|(?<=www)\.|@")

Answers = Sequence[tuple[int, str, str]]  # when, the question and the answer


class Chapter(NamedTuple):
    """From one setting out to the next, or what came before the first."""

    site: str
    entries: list[tuple[str, str]]  # each with its date


def _sentence(annal: Annal) -> str:
    return f"We {annal.text}." if annal.sort == annals.DEED else annal.text


def _chapters(run: Run, answers: Answers) -> list[Chapter]:
    """An expedition from before the record was kept has only its outcome."""
    asked = [
        Annal(clock, annals.NEWS, f"{capital(question)}{':' * question[-1].isalnum()} {answer}")
        for clock, question, answer in answers
    ]
    record = sorted([*annals.annals(run), *asked], key=lambda it: it.clock)
    recorded = {it.text for it in record if it.sort == annals.OUT}
    earlier = [run.get(Site, site) for site in run.ventures if site not in recorded]
    chapters = [Chapter(it.key[0], [("Earlier", f"{capital(it.outcome or 'begun')}.")]) for it in earlier if it.begun]
    chapters.append(Chapter(run.home or run.site, []))
    for annal in record:
        if annal.sort == annals.OUT:
            chapters.append(Chapter(annal.text, []))
        else:
            chapters[-1].entries.extend((annals.date(run, annal.clock), it) for it in _sentence(annal).split("\n"))
    return [it for it in chapters if it.entries]


def _title(run: Run, site: str) -> str:
    return run.sites[site].title


def _pages(run: Run) -> dict[str, Sequence[str]]:
    """This site's clues, or its intro until there are some. At home, those of unfinished expeditions too."""
    known = (*run.ventures, *board.open_sites(run).values()) if run.at_home else ()
    unfinished = [site for site in known if not (it := run.get(Site, site)).outcome and (it.begun or it.clues)]
    return {
        _title(run, site): run.get(Site, site).clues or wording(run, run.sites[site].file.intro, site).splitlines()[:1]
        for site in (*unfinished, run.site)
    }


def _notes(notes: Sequence[str]) -> list[Line]:
    return table(NOTES_HEADING, ((f"- {it}",) for it in notes)) if notes else []


def journal(run: Run, notes: Sequence[str], answers: Answers) -> list[Line]:
    lines = [it for title, clues in _pages(run).items() if clues for it in table(title, ((f"- {it}",) for it in clues))]
    entries = [entry for chapter in _chapters(run, answers) for entry in chapter.entries]
    if entries and (run.at_home or answers):
        lines += table("Lately", entries[-LATEST_SHOWN:])
        lines.append(line("aside", "(For all of it, type journal all, or export journal.)"))
    return lines + _notes(notes) or [line("text", "Nothing is written yet. To add to it, type: note and your words.")]


def whole_record(run: Run, notes: Sequence[str], answers: Answers) -> list[Line]:
    lines = [it for chapter in _chapters(run, answers) for it in table(_title(run, chapter.site), chapter.entries)]
    return lines + _notes(notes) or [line("text", "Nothing is dated yet. Type journal for your clues.")]


def _escaped(text: str) -> str:
    """So that nobody's words become markup, a link or HTML."""
    return MARKUP.sub(lambda found: f"\\{found[0]}", " ".join(text.split()))


def _section(level: int, title: str, points: Sequence[str]) -> list[str]:
    return [f"{'#' * level} {_escaped(title)}", "\n".join(f"- {it}" for it in points)] if points else []


def as_markdown(run: Run, notes: Sequence[str], answers: Answers) -> str:
    home, chapters = run.home or run.site, _chapters(run, answers)
    parts = [f"# {_escaped(_title(run, home))}: a journal"]
    for at, (site, entries) in enumerate(chapters):
        parts += _section(2, _title(run, site), [f"**{_escaped(date)}.** {_escaped(text)}" for date, text in entries])
        if site != home and all(it.site != site for it in chapters[at + 1 :]):
            parts += _section(3, "Clues", [*map(_escaped, run.get(Site, site).clues)])
    parts += _section(2, "Clues", [*map(_escaped, run.get(Site, home).clues)])
    parts += _section(2, "Notes", [*map(_escaped, notes)])
    return "\n\n".join(parts) + "\n"
