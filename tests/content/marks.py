"""Test files in which `‸` marks where a problem should be reported."""

from rushlight.loading import load_ruleset
from rushlight.workshop.proof.check import check_adventure


def hall(body, rest=""):
    """An adventure with these lines in its first room, and more at the top level or among the rooms."""
    lines = "".join(f"    {line}\n" for line in body.split("\n"))
    ending = "endings: {when: done, win: Done.}\non: {pray: {set: done}}\n"
    return f"title: Test\nrooms:\n  hall:\n{lines}{rest}\n{'' if 'endings:' in rest else ending}"


def write_marked(path, text):
    """Write the text without its mark, and return the mark's line and column."""
    before, _, after = text.partition("‸")
    path.write_text(before + after, "utf-8")
    return before.count("\n") + 1, len(before.rpartition("\n")[2]) + 1


def assert_only(problems, place, severity, words):
    assert [(it.place[1:], it.severity) for it in problems] == [(place, severity)], list(map(str, problems))
    assert words in problems[0].message, problems[0].message


def assert_reported(tmp_path, text, severity, words):
    place = write_marked(path := tmp_path / "crypt.yaml", text)
    assert_only(check_adventure(path, load_ruleset()).problems, place, severity, words)
