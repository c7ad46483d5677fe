"""From the Report page to a file on disk."""

import pathlib

import driver


def export(app):
    """The Report page exports a PDF through the file chooser"""
    path = pathlib.Path.home() / "exported.pdf"
    app.click("Report", role="page tab")
    app.click(".*Export…")
    app.save_as("Export", path)
    app.find("The file is exported")
    content = path.read_bytes()
    assert content.startswith(b"%PDF-") and content.rstrip().endswith(b"%%EOF")
    assert b"/FontFile" in content, "the file has no text"


driver.run(export, uses_file_chooser=True)
