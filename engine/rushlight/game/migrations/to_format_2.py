"""From save format 1, which 0.1.0 wrote."""

import re
import shlex

from rushlight.game.migrations.migration import Fields, Migration

FOLDERS = re.compile(r".*[/\\](?=[^/\\])", re.DOTALL)
PROBLEM_S_FOLDERS = re.compile(r"^.*[/\\](?=[^/\\\n]+:\d+:\d+: (?:error|warning): )", re.MULTILINE)


def _without_folders(options: list[str]) -> list[str]:
    """The adventure comes first, and the rules follow `--rules`."""
    return [
        FOLDERS.sub("", option).rstrip("/\\") if before in (None, "--rules", "--hero") else option
        for before, option in zip([None, *options], options, strict=False)
    ]


class ToFormat2(Migration):
    to = 2

    def header(self, header: Fields) -> Fields:
        return header | {"options": _without_folders(header["options"])}

    def text(self, shown: str) -> str:
        """An ending and `seed` gave the command that began the run, and `reload` named the files at fault."""
        if "/" not in shown and "\\" not in shown:
            return shown
        options = self.old_header["options"]
        return PROBLEM_S_FOLDERS.sub("", shown.replace(shlex.join(options), shlex.join(_without_folders(options))))
