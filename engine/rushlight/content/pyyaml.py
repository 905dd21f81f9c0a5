"""PyYAML's quick loader and dumper, or the plain ones where it was built without libyaml."""

from pathlib import Path
from typing import Any

import yaml


class PlainLoader(yaml.BaseLoader):
    """Takes a question mark inside `{ }` or `[ ]` as text, as libyaml and the YAML standard do."""

    def scan_plain(self) -> Any:
        peek: Any = super().peek
        vars(self)["peek"] = lambda index=0: peek(index).replace("?", "x")
        try:
            return super().scan_plain()
        finally:
            del vars(self)["peek"]


LOADER = getattr(yaml, "CBaseLoader", PlainLoader)
DUMPER = getattr(yaml, "CDumper", yaml.Dumper)


def load_own(path: Path) -> Any:
    """One of the program's own files, with every scalar as text."""
    return yaml.load(path.read_bytes(), LOADER)
