"""The YAML examples of the tutorial and the reference pages."""

import re
from pathlib import Path

DOCS = Path(__file__).parents[2] / "docs"


def blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```", (DOCS / page).read_text("utf-8"), re.MULTILINE | re.DOTALL)


EXAMPLES = {
    f"{page} {number}": text
    for page in ("tutorial.md", "format.md", "checking.md", "campaigns.md")
    for number, text in enumerate(blocks(page, "yaml"), 1)
}
