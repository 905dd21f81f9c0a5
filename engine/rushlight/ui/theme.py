"""The screen's colours. They are the terminal's own, so they suit a dark or a light one, and none is the only sign."""

from prompt_toolkit.styles import Style

STYLE = Style.from_dict(
    {
        "heading": "bold underline",
        "banner": "bold",
        "room": "bold",
        "typed": "bold ansicyan",
        "good": "ansigreen",
        "bad": "ansired",
        "creatures": "bold",
        "refusal": "ansimagenta",
        "warning": "bold ansiyellow",
        "field": "ansicyan",
        "tip": "italic",
        "aside": "dim",
        "dice": "dim",
        "dim": "dim",
        "key": "bold",
        "chosen": "reverse",
        "bar": "reverse",
        "alarm": "bold ansired",
        "gauge": "ansicyan",
        "wood": "ansiyellow",
        "flame": "bold ansibrightred",
        "hurt": "ansiyellow",
        "map.here": "bold reverse",
        "map.door": "bold",
        "map.stairs": "bold",
        "map.unexplored": "bold ansicyan",
    }
)
