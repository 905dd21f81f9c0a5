"""From save format 1, which 0.1.0 wrote."""

import re
import shlex

from rushlight.saves.migrations.migration import Fields, Migration

FOLDERS = re.compile(r".*[/\\](?=[^/\\])", re.DOTALL)
PROBLEM_S_FOLDERS = re.compile(r"^.*[/\\](?=[^/\\\n]+:\d+:\d+: (?:error|warning): )", re.MULTILINE)


def _without_folders(options: list[str]) -> list[str]:
    """The adventure comes first, and the rules follow `--rules`."""
    return [
        FOLDERS.sub("", option).rstrip("/\\") if before in (None, "--rules", "--hero") else option
        for before, option in zip([None, *options], options, strict=False)
    ]


# The Colony's odd jobs paid without end, to anyone who banked the wages.
OLD_WORK = {
    "if": "not carrying 5 gp",
    "say": "You dig postholes for the fence from dawn to dusk. Supper is thrown in.",
    "give": "2 gp",
    "time": "1 day",
}
NEW_WORK = [
    {
        "if": "owning 5 gp",
        "say": "The Warden keeps the odd jobs for those with less than five gold to their name, banked or not.",
    },
    {
        "if": "days worked >= 3 and not xp won",
        "say": "The fence has all the posts it needs. The Warden will find you more when you have done something out "
        "there.",
    },
    {"do": {"if": "xp won", "clear": ["xp won", "days worked"]}, "add": "days worked"}
    | {key: OLD_WORK[key] for key in ("say", "give", "time")},
]
LIGHT_SPELL = 600


class ToFormat2(Migration):
    to = 2

    def header(self, header: Fields) -> Fields:
        return header | {"options": _without_folders(header["options"])}

    def adventure(self, data: Fields) -> Fields:
        match data:
            case {"title": "The Colony", "on": {"work": [paid, _]} as triggers} if paid == OLD_WORK:
                return data | {"on": {**triggers, "work": NEW_WORK}}
        return data

    def record(self, kind: str, fields: Fields) -> Fields:
        if kind == "item":  # format 1 did not say whose a recruit's gear was, so it is whoever has it
            kept = {name: value for name, value in fields.items() if name != "issued"}
            return kept | {"issued_to": (fields["holder"] or "nobody") if fields["issued"] else ""}
        if kind == "pc":
            return fields | {"has_served": fields["xp"] > 0, "glow_from": max(0, fields["glow_until"] - LIGHT_SPELL)}
        return fields

    def text(self, shown: str) -> str:
        """An ending and `seed` gave the command that began the run, and `reload` named the files at fault."""
        if "/" not in shown and "\\" not in shown:
            return shown
        options = self.old_header["options"]
        shown = PROBLEM_S_FOLDERS.sub("", shown.replace(shlex.join(options), shlex.join(_without_folders(options))))
        folders = FOLDERS.match(self.old_header.get("source") or "")
        return shown.replace(f'"{folders[0]}', '"') if folders else shown
