"""Reads the manifest, which is the one JSON file beside this script, and makes copies of it."""

import argparse
import json
import pathlib
import re
import sys
from collections.abc import Callable
from typing import Any

FOLDER = pathlib.Path(__file__).resolve().parent

Json = dict[str, Any]


def file_name(manifest: Json) -> str:
    return manifest["id"] + ".json"


def read() -> Json:
    paths = sorted(FOLDER.glob("*.json"))
    if len(paths) != 1:
        sys.exit(f"{FOLDER} must hold one manifest, and has {len(paths)} JSON files")
    manifest = json.loads(paths[0].read_text(encoding="utf-8"))
    if paths[0].name != file_name(manifest):
        sys.exit(f"{paths[0]} must be named after its id: {file_name(manifest)}")
    return manifest


def write(manifest: Json, folder: pathlib.Path) -> None:
    if folder.resolve() == FOLDER:
        sys.exit(f"A copy in {folder} would replace the manifest itself. Name another folder.")
    path = folder / file_name(manifest)
    try:
        folder.mkdir(parents=True, exist_ok=True)
        path.write_text(json.dumps(manifest, indent=2) + "\n", encoding="utf-8")
    except OSError as error:
        sys.exit(f"Cannot write {path}: {error.strerror}")
    print(path)


def module(manifest: Json, name: str) -> Json:
    return next(module for module in manifest["modules"] if module["name"] == name)


def get(manifest: Json, arguments: argparse.Namespace) -> None:
    print(manifest[arguments.key])


def copy(manifest: Json, arguments: argparse.Namespace) -> None:
    for source in module(manifest, "sarrus")["sources"]:
        source["path"] = str((FOLDER / source["path"]).resolve())
    if arguments.no_appstream:
        manifest["appstream-compose"] = False
    if arguments.fonts:
        module(manifest, "pt-serif")["sources"] = [
            {"type": "file", "path": font} for font in arguments.fonts]
    write(manifest, arguments.folder)


def pin(manifest: Json, arguments: argparse.Namespace) -> None:
    sarrus = module(manifest, "sarrus")
    sarrus["sources"] = [{"type": "git", "url": arguments.url, "commit": arguments.commit}]
    for option in ("homepage", "screenshots"):
        if address := getattr(arguments, option):
            sarrus["config-opts"].append(f"-D{option}={address}")
    write(manifest, arguments.folder)


def matching(pattern: str, what: str) -> Callable[[str], str]:
    def check(text: str) -> str:
        if not re.fullmatch(pattern, text):
            raise argparse.ArgumentTypeError(f'"{text}" is not {what}')
        return text

    return check


def parse_arguments() -> argparse.Namespace:
    # Flathub's linter takes no other kind of address for a repository.
    address = matching(r"https?://[^\s/]\S*", "an http or https address")
    parser = argparse.ArgumentParser(description=__doc__)
    commands = parser.add_subparsers(required=True, metavar="COMMAND")

    command = commands.add_parser("get", help="print one of its values")
    command.set_defaults(run=get)
    command.add_argument("key")

    command = commands.add_parser("copy", help="write a copy that builds this checkout")
    command.set_defaults(run=copy)
    command.add_argument("folder", type=pathlib.Path)
    command.add_argument("--no-appstream", action="store_true")
    command.add_argument("--fonts", nargs="+", metavar="FILE")

    command = commands.add_parser("pin", help="write a copy that builds a published commit")
    command.set_defaults(run=pin)
    command.add_argument("url", type=address)
    command.add_argument("commit", type=matching("[0-9a-f]{40}", "all 40 digits of a commit"))
    command.add_argument("folder", type=pathlib.Path)
    command.add_argument("--homepage", type=address, metavar="URL")
    command.add_argument("--screenshots", type=address, metavar="URL")
    return parser.parse_args()


def main() -> None:
    arguments = parse_arguments()
    arguments.run(read(), arguments)


main()
