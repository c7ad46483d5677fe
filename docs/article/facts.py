"""Turns the answers of sarrus-cli --json into the definitions that \\fact quotes.

A fact is named by its file and its way through the JSON, as in game/moves/6-4/margin.
"""

import json
import re
import sys
from pathlib import Path


def name_of(index, item):
    """An item of a list goes by its key and subject, by its move, or else by its place."""
    words = [item.get(key) for key in ("key", "subject", "move")] if isinstance(item, dict) else []
    return "-".join(filter(None, words)) or str(index)


def define(name, value):
    if isinstance(value, dict):
        for key, part in value.items():
            define(f"{name}/{key}", part)
    elif isinstance(value, list):
        for index, item in enumerate(value):
            define(f"{name}/{name_of(index, item)}", item)
    elif type(value) is int or re.fullmatch(r"[\d_/]+", str(value)):
        formula = f"{value:,}".replace(",", "{,}") if type(value) is int else value
        print(rf"\setfact{{{name.replace('_', '-')}}}{{{formula}}}")


for path in map(Path, sys.argv[1:]):
    define(path.stem, json.loads(path.read_text(encoding="utf-8")))
