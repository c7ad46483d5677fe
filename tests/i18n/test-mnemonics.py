"""No two labels that are in sight together share a mnemonic. Usage: test-mnemonics.py SOURCE RU.MO"""

import gettext
import pathlib
import re
import sys
from collections.abc import Iterator
from xml.etree import ElementTree

Label = tuple[str | None, str]  # a context and a message

ROOT = pathlib.Path(sys.argv[1])
# A page is made of the templates whose names begin alike; the bar of a strategy shows on every page.
PAGES = ("report-", "strategy-")
ON_EVERY_PAGE: list[Label] = [(None, "_Next Move to Answer")]
# A question is a run of labels in the C source, from the one that cancels.
QUESTIONS = ("files/document-guard.c", "files/recovery-offer.c")
CANCELS = ("_Cancel", "_Not Now")


def labels_of(elements: list[ElementTree.Element]) -> list[Label]:
    return [(element.get("context"), element.text or "") for element in elements]


def menu_groups(name: str, menu: ElementTree.Element) -> Iterator[tuple[str, list[Label]]]:
    entries = [entry for part in [menu, *menu.findall("section")] for entry in part
               if entry.tag in ("item", "submenu")]
    yield name, labels_of([label for entry in entries
                           for label in entry.findall("attribute[@name='label']")])
    for entry in entries:
        if entry.tag == "submenu":
            yield from menu_groups(f"a submenu of {name}", entry)


def groups() -> Iterator[tuple[str, list[Label]]]:
    windows = {page: list(ON_EVERY_PAGE) for page in PAGES}
    for path in sorted((ROOT / "ui").glob("*.ui")):
        tree = ElementTree.parse(path)
        for menu in tree.iter("menu"):
            yield from menu_groups(f"{menu.get('id')} in {path.name}", menu)
        window = next((page for page in PAGES if path.name.startswith(page)), path.name)
        windows.setdefault(window, []).extend(
            labels_of(tree.findall(".//property[@name='use-underline']/../property[@name='label']")))
    yield from windows.items()
    for name in QUESTIONS:
        labels = re.findall(r'_\("([^"]*_[^"]*)"\)', (ROOT / "src/app" / name).read_text())
        starts = [index for index, label in enumerate(labels) if label in CANCELS]
        assert starts, name
        for start in starts:
            yield f"a question in {name}", [(None, label) for label in labels[start:start + 3]]


def faults(labels: list[Label], language: gettext.NullTranslations) -> Iterator[str]:
    owners: dict[str, str] = {}
    for context, message in dict.fromkeys(labels):
        text = language.pgettext(context, message) if context else language.gettext(message)
        if mnemonic := re.search("_(.)", text):
            if (owner := owners.setdefault(mnemonic[1].lower(), text)) != text:
                yield f"“{text}” clashes with “{owner}”"
        elif "_" in message:
            yield f"“{text}” has lost its mnemonic"


def main() -> None:
    with open(sys.argv[2], "rb") as catalogue:
        languages = {"English": gettext.NullTranslations(),
                     "Russian": gettext.GNUTranslations(catalogue)}
    cases = [(f"{name}, in {title}", list(faults(labels, language)))
             for name, labels in groups() if any("_" in message for _, message in labels)
             for title, language in languages.items()]
    assert cases
    print(f"1..{len(cases)}")
    for number, (name, found) in enumerate(cases, 1):
        print("not ok" if found else "ok", number, "-", name, *found)


main()
