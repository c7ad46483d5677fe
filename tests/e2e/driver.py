"""Drives the real program from outside: AT-SPI finds widgets by name, and xdotool clicks and types.

A test is a list of steps for run(), and is started as: with-display python3 TEST SARRUS SARRUS-CLI
Names are regular expressions that must match the whole accessible name.
"""

import os
import pathlib
import re
import shutil
import subprocess
import sys
import time
import traceback
from collections.abc import Callable, Iterator
from typing import Any

# Warnings are fatal in the program only: libatspi warns here if it asks before GTK is ready.
PROGRAM_ENVIRONMENT = {key: value for key, value in os.environ.items() if key != "GTK_A11Y"}
# Settings outlive a restart in a file of the private folder, as they do in the Flatpak.
PROGRAM_ENVIRONMENT["GSETTINGS_BACKEND"] = "keyfile"
os.environ.pop("G_DEBUG", None)

import pyatspi
from gi.repository import GLib

PATIENCE = 60  # seconds; only a failing test waits this long
BUTTON = "push button"
MAIN_WINDOW = ".* — Sarrus"  # a tooltip is a window too, and is called just Sarrus
PLACES = {"Your Own": "alt+y", "Samples": "alt+m", "Recent": "alt+r"}
MOST_TAB_STOPS = 80
TYPE_NAME = r"\b(Gtk|Adw|Sarrus)[A-Z]"

Widget = Any  # pyatspi has no types


def xdotool(*arguments: object) -> str:
    command = ["xdotool", *map(str, arguments)]
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout


def cli(*arguments: str) -> str:
    command = [sys.argv[2], *arguments]
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout


def walk(root: Widget) -> Iterator[Widget]:
    """Breadth first, so that a panel is found without reading every target of the others."""
    queue = [root]
    for widget in queue:
        if widget is not None:
            yield widget
            queue.extend(widget)


def extents(widget: Widget) -> tuple[int, ...]:
    return tuple(widget.queryComponent().getExtents(pyatspi.WINDOW_COORDS))


def text_of(widget: Widget) -> str:
    text = widget.queryText()
    return text.getText(0, text.characterCount)  # GTK 4.8 does not take -1 for the end


def is_named(widget: Widget, name: str) -> bool:
    return re.fullmatch(name, widget.name, re.DOTALL) is not None


def write_settings() -> None:
    """No real printer is asked for. GTK 4.8 leaks when it looks for recent files that are too old."""
    folder = pathlib.Path(os.environ["XDG_CONFIG_HOME"], "gtk-4.0")
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "settings.ini").write_text(
        "[Settings]\ngtk-print-backends=file\ngtk-recent-files-max-age=-1\n")


class App:
    def __init__(self) -> None:
        pyatspi.setTimeout(PATIENCE * 1000, PATIENCE * 1000)  # a busy program answers late
        self.desktop = pyatspi.Registry.getDesktop(0)
        self.focus_trail: list[Widget] = []
        pyatspi.Registry.registerEventListener(self.note_focus, "object:state-changed:focused")
        self.launch()

    def note_focus(self, event: Any) -> None:
        if event.detail1:
            self.focus_trail.append(event.source)

    def launch(self, *files: str | pathlib.Path) -> None:
        self.process = subprocess.Popen([sys.argv[1], *files], env=PROGRAM_ENVIRONMENT,
                                        stdout=sys.stderr)
        self.root = None
        self.panels: dict[str, Widget] = {}
        self.well_spoken: list[Widget] = []

    def restart(self, *files: str | pathlib.Path) -> None:
        """Kills the program, if it still runs, and starts it again."""
        self.process.kill()
        self.process.wait()
        self.launch(*files)
        self.start()

    def open_game(self, spec: str, moves: str = "") -> None:
        """Starts afresh at the end of these moves, with no draft to be offered."""
        path = pathlib.Path.home() / "game.txt"
        path.write_text(f"game: {spec}\n{moves}\n")
        self.process.kill()
        self.process.wait()
        shutil.rmtree(pathlib.Path(os.environ["XDG_STATE_HOME"], "sarrus"), ignore_errors=True)
        self.restart(path)
        self.focus("game.txt — .*")
        self.press("End")

    def pick(self, name: str, place: str | None = None) -> None:
        """Clicks a card or a row of the Games dialog: among the games, or in another place."""
        self.press("ctrl+n")
        self.focus("Games")
        if place:
            self.press(PLACES[place])
        self.click(name, role="list item" if place == "Recent" else BUTTON)
        self.wait("Games to close", lambda: self.root.childCount == 1)
        self.focus(MAIN_WINDOW)

    def run_again(self, *files: str | pathlib.Path) -> None:
        subprocess.run([sys.argv[1], *files], env=PROGRAM_ENVIRONMENT, check=True, timeout=PATIENCE)

    def wait(self, what: str, probe: Callable[[], Any]) -> Any:
        """Returns the first true answer of `probe`."""
        deadline = time.monotonic() + PATIENCE
        while time.monotonic() < deadline:
            assert self.process.poll() is None, f"the program ended with {self.process.returncode}"
            while GLib.MainContext.default().iteration(False):
                pass
            try:
                if answer := probe():
                    return answer
            except (GLib.Error, LookupError, NotImplementedError, ValueError,
                    subprocess.CalledProcessError):
                pass  # a widget or a window went away while it was being read
            time.sleep(0.05)
        raise AssertionError(f"gave up waiting for {what}")

    def start(self) -> None:
        self.root = self.wait("the window", lambda: [
            app for app in self.desktop
            if app is not None and app.get_process_id() == self.process.pid and app.childCount])[0]
        self.root.set_cache_mask(pyatspi.cache.NONE)
        self.focus(".* — .*")

    def focus(self, title: str) -> None:
        """Sends keys and clicks to this window. There is no window manager to do it."""
        self.window = self.wait(title, lambda: xdotool(
            "search", "--all", "--onlyvisible", "--pid", self.process.pid, "--name", f"^{title}$"
        ).split())[-1]
        xdotool("windowfocus", "--sync", self.window)

    def panel(self, name: str) -> Widget:
        if name not in self.panels:
            self.panels[name] = self.find(name)
        return self.panels[name]

    def find(self, name: str, role: str | None = None, inside: str | None = None) -> Widget:
        top = self.panel(inside) if inside else self.root

        def probe() -> list[Widget] | None:
            for widget in walk(top):
                if is_named(widget, name) and role in (None, widget.getRoleName()):
                    return [widget]  # a widget without children is false
            return None

        return self.wait(f"“{name}”", probe)[0]

    def point(self, name: str, role: str | None = BUTTON, inside: str | None = None) -> None:
        boxes = [None]

        def settled() -> bool:
            # A widget has its name before it has its place.
            widget = self.find(name, role, inside)
            boxes.append(extents(widget))
            usable = widget.getState().contains(pyatspi.STATE_SENSITIVE)
            return usable and boxes[-1] == boxes[-2] and boxes[-1][2] > 0

        self.wait(f"a place for “{name}”", settled)
        x, y, width, height = boxes[-1]
        # Newer GTK subtracts the window's border where it should add it.
        border = max(0, -extents(self.root[0])[0])
        x, y = x + 2 * border + width // 2, y + 2 * border + height // 2
        xdotool("mousemove", "--window", self.window, x, y)

    def click(self, name: str, role: str | None = BUTTON, inside: str | None = None) -> None:
        self.point(name, role, inside)
        xdotool("click", 1)

    def drag(self, name: str, goal: str, inside: str) -> None:
        """The goal is looked for while the button is down."""
        self.point(name, inside=inside)
        xdotool("mousedown", 1)
        self.point(goal, inside=inside)
        xdotool("mouseup", 1)

    def press(self, *keys: str) -> None:
        xdotool("key", *keys)

    def type(self, text: str) -> None:
        xdotool("type", "--", text)

    def expect_focus(self, name: str) -> Widget:
        self.wait(f"the focus on “{name}”",
                  lambda: self.focus_trail and is_named(self.focus_trail[-1], name))
        return self.focus_trail[-1]

    def move_focus(self, key: str) -> Widget:
        """Presses a key that must move the focus, and returns where a screen reader sees it go."""
        self.root.name  # the answer comes after all that the program has already announced
        self.wait("earlier events", lambda: True)
        known = len(self.focus_trail)
        self.press(key)
        widget = self.wait(f"{key} to move the focus", lambda: self.focus_trail[known:])[-1]
        self.check_speech(widget)
        return widget

    def check_speech(self, widget: Widget) -> None:
        """A screen reader says the name of what has the focus, and of the panels around it."""
        name = widget.name
        assert name, f"a {widget.getRoleName()} has no name"
        assert not re.fullmatch(r"(.*[^\W\d]{2}.*) \1", name.replace("_", "")), f"said twice: {name}"
        while widget is not None and widget not in self.well_spoken:
            assert not re.search(TYPE_NAME, widget.name), f"{widget.name} is said for {name}"
            self.well_spoken.append(widget)
            widget = widget.parent

    def walk_around(self, key: str = "Tab") -> list[str]:
        """The names of the stops of a key, from the next one until it comes again."""
        stops = [self.move_focus(key)]
        while (stop := self.move_focus(key)) != stops[0]:
            stops.append(stop)
            assert len(stops) < MOST_TAB_STOPS, [stop.name for stop in stops]
        return [stop.name for stop in stops]

    def tab_to(self, name: str, key: str = "Tab") -> Widget:
        for _ in range(MOST_TAB_STOPS):
            if is_named(widget := self.move_focus(key), name):
                return widget
        raise AssertionError(f"{key} does not lead to “{name}”")

    def close(self, title: str) -> None:
        """Leaves a dialog with Esc."""
        self.focus(title)
        self.wait(title, lambda: self.root.childCount > 1)
        self.press("Escape")
        self.wait(f"{title} to close", lambda: self.root.childCount == 1)
        self.focus(MAIN_WINDOW)

    def answer(self, title: str, button: str) -> None:
        """Presses a button of a question."""
        self.focus(title)
        self.panels[title] = self.wait(title, lambda: [
            window for window in self.root if re.fullmatch(title, window.name)])[0]
        self.click(f".*{button}", inside=title)
        del self.panels[title]

    def save_as(self, title: str, path: pathlib.Path) -> None:
        """Answers the file chooser."""
        self.focus(title)
        chooser = self.wait("the file chooser", lambda: [
            window for window in self.root if window.name == title])[0]
        entry = self.wait("the name's field", lambda: [
            widget for widget in walk(chooser)
            if widget.getRoleName() == "text" and text_of(widget)])[0]
        self.press("ctrl+a")
        self.type(str(path))
        self.wait("the typed name", lambda: text_of(entry) == str(path))
        self.press("Return")
        self.wait("the file", path.exists)
        self.focus(MAIN_WINDOW)


def quit_cleanly(app: App) -> None:
    """Ctrl+Q ends the program cleanly, after a question if there is unsaved work"""
    app.focus(MAIN_WINDOW)
    unsaved = xdotool("getwindowname", app.window).startswith("•")
    app.press("ctrl+q")
    if unsaved:
        app.answer("Save Changes.", "Discard")
    assert app.process.wait(PATIENCE) == 0


def run(*steps: Callable[[App], None], uses_file_chooser: bool = False,
        uses_rules_editor: bool = False) -> None:
    """Prints TAP, naming each step by its docstring. Steps build on each other: a failure ends it."""
    if uses_file_chooser or uses_rules_editor:
        # GTK's chooser leaks, and the short stacks that LeakSanitizer records end inside GLib, so a
        # suppression would hide our own leaks too. The same goes for the table of quarks that GLib
        # drops on purpose once GtkSourceView has filled it. Keep such tests short.
        PROGRAM_ENVIRONMENT["LSAN_OPTIONS"] = os.environ.get("LSAN_OPTIONS", "") + ":detect_leaks=0"
    steps = (*steps, quit_cleanly)
    print(f"1..{len(steps)}", flush=True)
    write_settings()
    app = App()
    try:
        app.start()
        for number, step in enumerate(steps, 1):
            try:
                step(app)
            except Exception:
                traceback.print_exc()
                print(f"not ok {number} - {step.__doc__}")
                if app.process.poll() is None:
                    shown = [(w.getRoleName(), w.name) for w in walk(app.root) if w.name]
                    print("On screen:", shown, file=sys.stderr)
                sys.exit(1)
            print(f"ok {number} - {step.__doc__}", flush=True)
    finally:
        app.process.kill()
        app.process.wait()
