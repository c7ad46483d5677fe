"""Reads the manifest for the scripts beside it.

Usage: manifest.py get KEY                print one of its values
       manifest.py copy [--no-appstream] [--fonts FILE...]
                                          print a copy that builds from any folder
"""

import argparse
import json
import pathlib
from typing import Any

FOLDER = pathlib.Path(__file__).resolve().parent


def adapt(manifest: dict[str, Any], no_appstream: bool, fonts: list[str] | None) -> None:
    modules = {module["name"]: module for module in manifest["modules"]}
    for source in modules["sarrus"]["sources"]:
        source["path"] = str((FOLDER / source["path"]).resolve())
    if no_appstream:
        manifest["appstream-compose"] = False
    if fonts:
        modules["pt-serif"]["sources"] = [{"type": "file", "path": font} for font in fonts]


def main() -> None:
    parser = argparse.ArgumentParser(usage=__doc__)
    parser.add_argument("command", choices=["get", "copy"])
    parser.add_argument("key", nargs="?")
    parser.add_argument("--no-appstream", action="store_true")
    parser.add_argument("--fonts", nargs="+")
    arguments = parser.parse_args()
    manifest = json.loads((FOLDER / "sarrus.json").read_text())
    if arguments.command == "get":
        print(manifest[arguments.key])
    else:
        adapt(manifest, arguments.no_appstream, arguments.fonts)
        print(json.dumps(manifest, indent=2))


main()
