"""The seed catalogue: what some seeds give. After a change that is meant, write it again, and read the difference.

python -m tests.dungeons.catalogue
"""

import json
from hashlib import sha256
from pathlib import Path

from rushlight.dungeons.casting import cast
from rushlight.dungeons.generate import generate
from rushlight.dungeons.tables import listed, story_table

CATALOGUE = Path(__file__).with_name("catalogue.txt")
SEEDS = [(str(seed), 15, 1 + seed % 10) for seed in range(32)] + [("owl", 6, 1), ("heron", 30, 7)]


def structure_of(seed):
    casting = cast(seed, 1)
    return story_table(casting.theme, casting.visit)["situation"]["structure"]


def _room_line(name, room):
    placed = [it for key in ("people", "monsters") for it in listed(room.get(key, []))]
    who = [it if isinstance(it, str) else f"{it.get('count', 1)} {it['kind']}" for it in placed]
    return f"  {name}: {', '.join([*who, *listed(room.get('items', []))])}".rstrip(": ")


def entry(seed, rooms, level):
    """The digest is of the whole adventure, so that any change shows. The rest says what sort of change it is."""
    data = generate(seed, rooms, level)
    digest = sha256(json.dumps(data).encode()).hexdigest()[:12]
    heading = f"seed {seed}, {rooms} rooms, level {level}: {data['title']} [{digest}]"
    return "\n".join([heading, *(_room_line(name, room) for name, room in data["rooms"].items())])


if __name__ == "__main__":
    CATALOGUE.write_text("\n\n".join(entry(*it) for it in SEEDS) + "\n", encoding="utf-8")
