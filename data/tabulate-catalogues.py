"""Writes the compiled catalogues as C, for language.c, which says why gettext will not do.

Usage: tabulate-catalogues.py CATALOGUES.h LANGUAGE-WORDS.h [CODE/LC_MESSAGES/FILE.mo...]
"""

import pathlib
import re
import struct
import sys

OWN_NAME = b"name of this language\x04English"


def read_messages(path: pathlib.Path) -> dict[bytes, list[bytes]]:
    """The forms of each translation under its original, the singular if there are two."""
    data = path.read_bytes()
    count, originals, translations = struct.unpack_from("=3I", data, 8)

    def strings(table: int, row: int) -> list[bytes]:
        length, start = struct.unpack_from("=2I", data, table + 8 * row)
        return data[start:start + length].split(b"\0")

    return {strings(originals, row)[0]: strings(translations, row) for row in range(count)}


def quote(text: bytes) -> str:
    return '"' + re.sub(rb'[^ -~]|["\\?]', lambda odd: b"\\%03o" % ord(odd[0]), text).decode() + '"'


def main(catalogues: str, language_words: str, *paths: str) -> None:
    lines, languages, words = [], ['{"en"}'], ['{"en", "English"}']
    for index, path in enumerate(map(pathlib.Path, paths)):
        code, messages = path.parts[-3].encode(), read_messages(path)
        # The header states the rule as an expression of C.
        rule = re.search(rb"\bplural *=([^;\n]+)", messages[b""][0])
        lines.append("static guint plural_%d(gulong n) { return %s; }"
                     % (index, rule[1].decode() if rule else "n != 1"))
        lines.append(f"static const Message messages_{index}[] = {{")
        for key, forms in sorted(messages.items()):
            lines.append("  {%s, %s, %d}," % (quote(key), quote(b"\0".join(forms)), len(forms)))
        lines.append("};")
        languages.append(f"{{{quote(code)}, plural_{index}, messages_{index}, {len(messages)}}}")
        words.append(f"{{{quote(code)}, {quote(messages.get(OWN_NAME, [code])[0])}}}")
    lines.append("static const Language languages[] = {%s};\n" % ", ".join(languages))
    pathlib.Path(catalogues).write_text("\n".join(lines))
    pathlib.Path(language_words).write_text("#define LANGUAGE_WORDS %s\n" % ", ".join(words))


main(*sys.argv[1:])
