"""Tries the installed Flatpak: its permissions, its programs, and files through the portals.

Usage: try-flatpak.py SARRUS SARRUS-CLI ID, where the first two start the programs in the sandbox.
"""

import pathlib
import re
import subprocess
import sys
import time

import driver
import installed
from installed import output_of

ID = sys.argv[3]
HOME = pathlib.Path.home()
FOLDER = HOME / "Documents"  # no run is granted this one
DRAFTS = HOME / ".var/app" / ID / ".local/state/sarrus/drafts"
PERMISSIONS = {"shared": {"ipc"}, "sockets": {"wayland", "fallback-x11"}, "devices": {"dri"},
               "persistent": {".local/state"}}


def is_gone(title: str) -> bool:
    """xdotool also fails, but not in silence, when any window vanishes during its search."""
    search = subprocess.run(["xdotool", "search", "--onlyvisible", "--name", f"^{title}$"],
                            capture_output=True, check=False)
    return search.returncode != 0 and not search.stderr


class SandboxedApp(driver.App):
    """The sandbox has process ids of its own, and file choosers belong to the portal."""

    def start(self) -> None:
        self.root = self.wait("the window", lambda: [
            app for app in self.desktop
            if app is not None and "portal" not in app.name and app.childCount])[0]
        self.root.set_cache_mask(driver.pyatspi.cache.NONE)
        self.focus(".* — .*")

    def restart(self, *files: str) -> None:
        self.process.kill()
        self.process.wait()
        # Until the old one has left the bus, a new one would only hand over to it.
        deadline = time.monotonic() + driver.PATIENCE
        while "true" in output_of("gdbus", "call", "--session", "-d", "org.freedesktop.DBus", "-o",
                                  "/", "-m", "org.freedesktop.DBus.NameHasOwner", ID):
            assert time.monotonic() < deadline, "the program does not end"
            time.sleep(0.05)
        super().restart(*files)

    def focus(self, title: str) -> None:
        self.window = self.wait(title, lambda: driver.xdotool(
            "search", "--onlyvisible", "--name", f"^{title}$").split())[-1]
        driver.xdotool("windowfocus", "--sync", self.window)

    def portal_dialog(self, title: str) -> driver.Widget:
        self.focus(title)

        def dialogs() -> list[driver.Widget]:
            portals = [app for app in self.desktop if app is not None and "portal" in app.name]
            for portal in portals:
                # Otherwise a widget that was once seen hidden may be remembered so.
                portal.set_cache_mask(driver.pyatspi.cache.NONE)
            return [window for portal in portals for window in portal
                    if window is not None and window.name == title]

        return self.wait(f"“{title}” from the portal", dialogs)[0]

    def choose(self, title: str, path: str) -> None:
        dialog = self.portal_dialog(title)

        def ask_for_field() -> None:
            # Among the recent files it accepts no typed name. Ctrl+L alone would also hide a field
            # that is shown; after Alt+Home it always shows one.
            driver.xdotool("windowfocus", "--sync", self.window)
            self.press("alt+Home", "ctrl+l")

        def advance() -> bool:
            """Goes by what the chooser shows now, so a step that had no effect is repeated."""
            if is_gone(title):
                return True
            widgets = [widget for widget in driver.walk(dialog)
                       if widget.getState().contains(driver.pyatspi.STATE_SHOWING)]
            fields = [widget for widget in widgets if widget.getRoleName() == "text"]
            buttons = [widget for widget in widgets if widget.getRoleName() == driver.BUTTON
                       and driver.is_named(widget, "_?(Save|Open|Export|Select)")]
            if not buttons:
                return False  # it is closing, and keys would reach the program
            if not fields:
                ask_for_field()
            elif driver.text_of(fields[0]) != path:
                fields[0].queryEditableText().setTextContents(path)
            else:
                buttons[0].queryAction().doAction(0)
            return False

        ask_for_field()
        self.wait(f"“{title}” to take the name and close", advance)
        self.focus(".* — Sarrus")


def in_sandbox(program: str, *arguments: str) -> subprocess.CompletedProcess[str]:
    return subprocess.run(["flatpak", "run", f"--command={program}", ID, *arguments],
                          capture_output=True, text=True, check=False)


def permissions(app: SandboxedApp) -> None:
    """It asks for a display, a graphics card and its own state, and nothing else"""
    lines = output_of("flatpak", "info", "--show-permissions", ID).split()
    assert [line for line in lines if line.startswith("[")] == ["[Context]"], lines
    found = {key: set(values.strip(";").split(";"))
             for key, values in (line.split("=") for line in lines[1:])}
    found["sockets"].discard("x11")  # how fallback-x11 is spelt for old versions of Flatpak
    assert found == PERMISSIONS, found


def no_network(app: SandboxedApp) -> None:
    """The sandbox has no network"""
    assert re.findall(r"(\S+):", in_sandbox("cat", "/proc/net/dev").stdout) == ["lo"]


def no_files(app: SandboxedApp) -> None:
    """A folder that is not granted cannot be read, and a file that would vanish is refused"""
    FOLDER.mkdir()
    (FOLDER / "theirs.txt").write_text("game: tictactoe\nb2 a1\n")
    assert in_sandbox("sarrus-cli", "info", str(FOLDER / "theirs.txt")).returncode == 2
    for path in ("lost.pdf", "/tmp/lost.pdf", "/run/lost.pdf"):
        refusal = in_sandbox("sarrus-cli", "export", "tictactoe", "-o", path)
        assert refusal.returncode == 2 and "--filesystem" in refusal.stderr, refusal


def exported(app: SandboxedApp) -> None:
    """The desktop gets the launcher, the icons and the MIME types"""
    share = pathlib.Path(output_of("flatpak", "info", "--show-location", ID).strip(), "export/share")
    names = {path.name for path in share.rglob("*")}
    assert {ID + ending for ending in (".desktop", ".svg", "-symbolic.svg", ".xml")} <= names, names


def export_pdf(app: SandboxedApp) -> None:
    """The window exports the sample as a PDF through the portal"""
    path = FOLDER / "figure.pdf"
    app.click("Report", role="page tab")
    app.click(".*Export…")
    app.choose("Export", str(path))
    app.wait("the file", path.exists)
    assert set("123456789") <= set(output_of("pdftotext", path, "-")), "the cells are not numbered"


def export_all(app: SandboxedApp) -> None:
    """A diagram of every position goes to a folder chosen through the portal"""
    folder = FOLDER / "diagrams"
    folder.mkdir()
    app.find(".*Export…", driver.BUTTON)
    app.click("More ways to export", role=None)
    app.press("Return")
    app.choose("Choose a Folder for the Diagrams", str(folder))
    app.wait("the diagrams", lambda: len(list(folder.rglob("*.pdf"))) >= 10)


def print_dialog(app: SandboxedApp) -> None:
    """Printing asks the portal"""
    app.click("Print…")
    app.portal_dialog("Print")
    app.press("Escape")
    app.wait("the dialog to close", lambda: is_gone("Print"))
    app.focus(".* — Sarrus")


def open_and_save(app: SandboxedApp) -> None:
    """A file is opened through the portal, saved under a new name, and saved again"""
    path = FOLDER / "lesson.sgf"
    app.restart()
    app.press("ctrl+o")
    app.choose("Open", str(FOLDER / "theirs.txt"))
    app.focus("theirs.txt — Sarrus")
    app.press("ctrl+shift+s")
    app.choose("Save As", str(path))
    app.focus("lesson.sgf — Sarrus")
    before = path.read_text()
    app.type("c3")
    app.focus("• lesson.sgf — Sarrus")
    app.press("ctrl+s")
    app.focus("lesson.sgf — Sarrus")
    assert path.read_text() != before
    assert not list(FOLDER.glob(".*")), "a temporary file is left"


def recover(app: SandboxedApp) -> None:
    """A draft outlives the sandbox, and is saved to the file that the portal once granted"""
    before = (FOLDER / "lesson.sgf").read_text()
    app.wait("the old draft to go", lambda: not list(DRAFTS.glob("*.draft")))
    app.type("a3")
    app.wait("a draft", lambda: list(DRAFTS.glob("*.draft")))
    app.restart()
    app.answer("Restore Unsaved Work.", "Restore")
    app.focus("• lesson.sgf — Sarrus")
    app.press("ctrl+s")
    app.focus("lesson.sgf — Sarrus")
    assert (FOLDER / "lesson.sgf").read_text() != before


def recent(app: SandboxedApp) -> None:
    """A recent file opens after a restart"""
    app.wait("the draft to go", lambda: not list(DRAFTS.glob("*.draft")))
    app.restart()
    app.pick("Wild")
    app.pick("lesson.sgf", "Recent")
    app.focus("lesson.sgf — Sarrus")


driver.App = SandboxedApp
driver.run(permissions, no_network, no_files, exported, *installed.STEPS,
           export_pdf, export_all, print_dialog, open_and_save, recover, recent)
