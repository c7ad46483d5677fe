"""From the Report page to a file on disk."""

import itertools
import os
import pathlib

import driver


def export(app: driver.App) -> None:
    """The Report page exports a PDF through the file chooser"""
    path = pathlib.Path.home() / "exported.pdf"
    app.click("Report", role="page tab")
    app.click(".*Export…")
    app.save_as("Export", path)
    content = path.read_bytes()
    assert content.startswith(b"%PDF-") and content.rstrip().endswith(b"%%EOF")
    assert b"/FontFile" in content, "the file has no text"


def preset(app: driver.App) -> None:
    """A preset changes the preview, and the file"""
    path = pathlib.Path.home() / "slide.png"
    app.click("Slide", role=None)
    app.find(r"160 × \d+ mm")
    app.click(".*Export…")
    app.save_as("Export", path)
    assert path.read_bytes().startswith(b"\x89PNG")


def copy(app: driver.App) -> None:
    """Ctrl+C puts the figure on the clipboard"""

    def is_copied() -> bool:
        # The note is near the top of the tree, and is gone before all of the tree can be read.
        app.press("ctrl+c")
        top = itertools.islice(driver.walk(app.root), 100)
        return any(widget.name == "Copied to the clipboard" for widget in top)

    app.wait("the note", is_copied)


def remembered(app: driver.App) -> None:
    """The options are there again after a restart"""
    settings = pathlib.Path(os.environ["XDG_CONFIG_HOME"], "glib-2.0/settings/keyfile")
    app.wait("the settings", lambda: settings.exists() and "width': <'160'>" in settings.read_text())
    app.restart()
    app.click("Report", role="page tab")
    app.find(r"160 × \d+ mm")


driver.run(export, preset, copy, remembered, uses_file_chooser=True)
