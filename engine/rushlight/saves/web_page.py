"""Writes a recorded run as one web page that needs nothing else: the party's fate, the map and the story."""

from collections.abc import Iterator
from dataclasses import replace
from html import escape
from importlib.resources import files
from itertools import groupby

from rushlight.english.text import capital, counted, duration, listing, money, printable
from rushlight.narration.chart import chart_of
from rushlight.narration.map_svg import map_svg
from rushlight.narration.prose import Line
from rushlight.narration.rolls import is_visible, working
from rushlight.saves.chronicle import Chronicle, Entry
from rushlight.saves.comments import is_comment
from rushlight.saves.private_notes import NoteRemover
from rushlight.saves.save_file import FrameKind
from rushlight.world.creatures import Creature
from rushlight.world.events import Roll
from rushlight.world.facts import coins_held
from rushlight.world.places import Place, Site
from rushlight.world.run import Run

VERDICTS = {"won": "Won", "lost": "Lost", "dead": "Dead", "": "Still playing"}
HEAD = """<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
"""


class Html(str):
    """Markup. Any other text is escaped as it goes into a tag."""


def _joined(*parts: str) -> Html:
    return Html("".join(part if isinstance(part, Html) else escape(printable(part)) for part in parts))


def _tag(name: str, *parts: str, kind: str = "", anchor: str = "") -> Html:
    attributes = "".join(f' {key}="{escape(value)}"' for key, value in (("class", kind), ("id", anchor)) if value)
    return Html(f"<{name}{attributes}>{_joined(*parts)}</{name}>" + ("\n" if name not in ("span", "code", "b") else ""))


def _folded(summary: str, *parts: str, kind: str) -> Html:
    return _tag("details", _tag("summary", summary), *parts, kind=kind)


def _prose(lines: list[Line]) -> Iterator[Html]:
    for style, alike in groupby(lines, key=lambda it: it.style):
        if style in ("row", "map"):
            yield _tag("pre", "\n".join(it.text for it in alike), kind=style)
        else:
            yield from (_tag("p", it.text, kind=style) for it in alike)


def _roll(roll: Roll, has_ended: bool) -> Html:
    text = working(roll._replace(secret="") if has_ended else roll).rpartition(" (rules ")[0]
    label = "secret" if roll.secret == "all" else "secret target"
    return _tag("li", *([_tag("span", label, kind="secret")] if has_ended and roll.secret else []), text)


def _rolls(entry: Entry, has_ended: bool) -> Html:
    if not (rolls := [roll for roll in entry.rolls if has_ended or is_visible(roll)]):
        return Html()
    secrets = sum(not is_visible(roll) for roll in rolls)
    summary = counted(len(rolls), "roll") + (f", {secrets} secret" if secrets else "")
    return _folded(summary, _tag("ul", *(_roll(roll, has_ended) for roll in rolls)), kind="rolls")


def _told(entry: Entry, has_ended: bool, turn: int | None = None) -> Html:
    """One line of input and its answer. `turn` numbers it, if it is a turn that stands."""
    lines = [it for it in entry.lines if it.style != "tip" and not (it.style == "dice" and entry.rolls)]
    number = _tag("span", str(turn), kind="number") if turn else ""
    typed = _tag("p", number, entry.typed, kind="typed") if entry.typed else ""
    anchor = f"turn-{turn}" if turn else ""
    return _tag("article", typed, *_prose(lines), _rolls(entry, has_ended), anchor=anchor)


def _story(chronicle: Chronicle, has_ended: bool, notes: bool) -> Iterator[Html]:
    """What stands is told in full. Turns that were taken back, and lines that did nothing, are folded away."""
    standing, parts = set(chronicle.undoable), list[tuple[str, Entry, int | None]]()
    without_notes = NoteRemover().without_notes
    for index, kind in enumerate(chronicle.kinds):
        if kind in (FrameKind.OPENING, FrameKind.TURN, FrameKind.ASIDE):
            entry = chronicle.entry(index) if notes else without_notes(chronicle.entry(index))
            if is_comment(entry.typed) and not notes:
                continue
            if kind == FrameKind.TURN and index not in standing:
                parts.append(("undone", entry, None))
            elif kind != FrameKind.ASIDE or entry.actions:
                parts.append(("", entry, entry.summary[0] if kind == FrameKind.TURN else None))
            elif entry.typed:
                parts.append(("asides", entry, None))
    for fold, group in groupby(parts, key=lambda part: part[0]):
        entries = [(entry, turn) for _, entry, turn in group]
        told = [_told(entry, has_ended, turn) for entry, turn in entries]
        if fold == "undone":
            yield _folded(f"{counted(len(told), 'turn')} taken back", *told, kind="fold")
        elif fold:
            yield _folded(" · ".join(entry.typed[:60] for entry, _ in entries[:6]), *told, kind="fold")
        else:
            yield from told


def _fate(member: Creature) -> Html:
    how = ", ".join([f"{member.hp} of {member.max_hp} HP", *member.states, f"{member.xp} XP"])
    gear = [item.label for item in member.contents if not item.is_coin]
    gear += [money(coins_held(member))] if coins_held(member) else []
    return _tag(
        "div",
        _tag("h3", member.name),
        _tag("p", f"Level {member.level} {member.race} {member.class_name}", kind="aside"),
        _tag("p", f"{capital(member.epitaph or 'dead')}." if member.dead else how, kind="bad" * member.dead),
        _tag("p", f"{capital(listing(gear))}.", kind="gear") if gear else "",
        kind="card dead" if member.dead else "card",
    )


def _maps(run: Run) -> Iterator[Html]:
    """Each site that the party has been to, as far as it has seen it."""
    site = run.site
    yield _tag("figure", Html(map_svg(chart_of(run))))
    for other in dict.fromkeys((run.home, *run.ventures)):
        if other and other != site and run.get(Site, other).begun:
            mark = len(run.log)
            run.site = other
            run.room_id = run.place(run.adventure.start).id
            yield _tag("figure", Html(map_svg(replace(chart_of(run), here=""))))
            run.ledger.roll_back(mark)


def _tally(chronicle: Chronicle, run: Run) -> Html:
    rooms = sum(type(it) is Place and it.visited > 0 for it in run.ledger.values())
    figures = {"Turns": str(run.turn), "Time": duration(run.clock), "Rooms entered": str(rooms)}
    if undone := chronicle.kinds.count(FrameKind.UNDO):
        figures["Taken back"] = counted(undone, "turn")
    figures["Seed"] = run.seed
    return _tag("dl", *(_tag("div", _tag("dt", name), _tag("dd", value)) for name, value in figures.items()))


def page_of(chronicle: Chronicle, run: Run, notes: bool = False) -> str:
    """`run` is the chronicle's, as it ends. Secret rolls are shown only if it is over, and `notes` only if asked."""
    header, has_ended = chronicle.header, bool(run.outcome)
    title, hero = run.sites[header.site].title, str(header.hero["name"])
    party = [run.ledger[key] for key in dict.fromkeys((*run.party, *run.fallen))]
    verdict = _tag("span", VERDICTS.get(run.outcome, run.outcome), kind=f"badge {run.outcome}")
    secrets = "The run is over, so the referee's secret rolls are among them."
    if not has_ended:
        secrets = "The referee's secret rolls are left out until the run is over."
    body = _tag(
        "body",
        _tag(
            "header",
            _tag("p", f"{hero}'s run", kind="over"),
            _tag("h1", title),
            _tag("p", verdict, *(_tag("span", mark, kind="badge") for mark in header.marks)),
            _tally(chronicle, run),
            *(
                [_tag("p", f"{header.invitation} ", _tag("code", header.command), kind="again")]
                if header.command
                else []
            ),
        ),
        _tag(
            "main",
            _tag("section", _tag("h2", "The party"), _tag("div", *map(_fate, party), kind="party")),
            _tag("section", _tag("h2", "The map"), *_maps(run)),
            _tag(
                "section",
                _tag("h2", "The story"),
                _tag("p", f"Each turn's rolls are folded under it. {secrets}", kind="aside"),
                *_story(chronicle, has_ended, notes),
                kind="story",
            ),
        ),
        _tag("footer", "Refereed by Rushlight"),
    )
    style = Html((files(__package__) / "web_page.css").read_text(encoding="utf-8"))
    return f"{HEAD}{_tag('title', f'{title}: {hero}')}{_tag('style', style)}</head>\n{body}</html>\n"
