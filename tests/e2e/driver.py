"""Drives the real program from outside: AT-SPI finds widgets by name, and xdotool clicks and types.

A test is a list of steps for run(), and is started as: with-display python3 TEST SARRUS SARRUS-CLI
Names are regular expressions that must match the whole accessible name.
"""

import os
import re
import subprocess
import sys
import time
import traceback

# Warnings are fatal in the program only: libatspi warns here if it asks before GTK is ready.
PROGRAM_ENVIRONMENT = {key: value for key, value in os.environ.items() if key != "GTK_A11Y"}
os.environ.pop("G_DEBUG", None)

import pyatspi
from gi.repository import GLib

PATIENCE = 60  # seconds; only a failing test waits this long
BUTTON = "push button"


def xdotool(*arguments):
    command = ["xdotool", *map(str, arguments)]
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout


def cli(*arguments):
    command = [sys.argv[2], *arguments]
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout


def walk(root):
    """Breadth first, so that a panel is found without reading every target of the others."""
    queue = [root]
    for widget in queue:
        if widget is not None:
            yield widget
            queue.extend(widget)


def extents(widget):
    return tuple(widget.queryComponent().getExtents(pyatspi.WINDOW_COORDS))


def text_of(widget):
    text = widget.queryText()
    return text.getText(0, text.characterCount)  # GTK 4.8 does not take -1 for the end


class App:
    def __init__(self):
        self.desktop = pyatspi.Registry.getDesktop(0)
        self.launch()

    def launch(self, *files):
        self.process = subprocess.Popen([sys.argv[1], *files], env=PROGRAM_ENVIRONMENT,
                                        stdout=sys.stderr)
        self.root = None
        self.panels = {}

    def restart(self, *files):
        """Kills the program, if it still runs, and starts it again."""
        self.process.kill()
        self.process.wait()
        self.launch(*files)
        self.start()

    def run_again(self, *files):
        subprocess.run([sys.argv[1], *files], env=PROGRAM_ENVIRONMENT, check=True, timeout=PATIENCE)

    def wait(self, what, probe):
        """Returns the first true answer of `probe`."""
        deadline = time.monotonic() + PATIENCE
        while time.monotonic() < deadline:
            assert self.process.poll() is None, f"the program ended with {self.process.returncode}"
            while GLib.MainContext.default().iteration(False):
                pass
            try:
                if answer := probe():
                    return answer
            except (GLib.Error, LookupError, subprocess.CalledProcessError):
                pass  # a widget or a window went away while it was being read
            time.sleep(0.05)
        raise AssertionError(f"gave up waiting for {what}")

    def start(self):
        self.root = self.wait("the window", lambda: [
            app for app in self.desktop
            if app is not None and app.get_process_id() == self.process.pid and app.childCount])[0]
        self.root.set_cache_mask(pyatspi.cache.NONE)
        self.focus(".* — .*")

    def focus(self, title):
        """Sends keys and clicks to this window. There is no window manager to do it."""
        self.window = self.wait(title, lambda: xdotool(
            "search", "--all", "--onlyvisible", "--pid", self.process.pid, "--name", f"^{title}$"
        ).split())[-1]
        xdotool("windowfocus", "--sync", self.window)

    def find(self, name, role=None, inside=None):
        if inside and inside not in self.panels:
            self.panels[inside] = self.find(inside)

        def probe():
            for widget in walk(self.panels[inside] if inside else self.root):
                if re.fullmatch(name, widget.name, re.DOTALL) and role in (None, widget.getRoleName()):
                    return [widget]  # a widget without children is false
            return None

        return self.wait(f"“{name}”", probe)[0]

    def click(self, name, role=BUTTON, inside=None):
        boxes = [None]

        def settled():
            # A widget has its name before it has its place.
            widget = self.find(name, role, inside)
            boxes.append(extents(widget))
            usable = widget.getState().contains(pyatspi.STATE_SENSITIVE)
            return usable and boxes[-1] == boxes[-2] and boxes[-1][2] > 0

        self.wait(f"a place for “{name}”", settled)
        x, y, width, height = boxes[-1]
        xdotool("mousemove", "--window", self.window, x + width // 2, y + height // 2, "click", 1)

    def press(self, *keys):
        xdotool("key", *keys)

    def type(self, text):
        xdotool("type", "--", text)

    def answer(self, title, button):
        """Presses a button of a question."""
        self.focus(title)
        self.panels[title] = self.wait(title, lambda: [
            window for window in self.root if re.fullmatch(title, window.name)])[0]
        self.click(f".*{button}", inside=title)
        del self.panels[title]

    def save_as(self, title, path):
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
        self.focus(".*Sarrus")


def quit_cleanly(app):
    """Ctrl+Q ends the program cleanly, after a question if there is unsaved work"""
    app.focus(".*Sarrus")
    unsaved = xdotool("getwindowname", app.window).startswith("•")
    app.press("ctrl+q")
    if unsaved:
        app.answer("Save Changes.", "Discard")
    assert app.process.wait(PATIENCE) == 0


def run(*steps, uses_file_chooser=False):
    """Prints TAP, naming each step by its docstring. Steps build on each other: a failure ends it."""
    if uses_file_chooser:
        # GTK's chooser leaks, and the short stacks that LeakSanitizer records end inside GLib, so a
        # suppression would hide our own leaks too. Keep such tests short.
        PROGRAM_ENVIRONMENT["LSAN_OPTIONS"] = os.environ.get("LSAN_OPTIONS", "") + ":detect_leaks=0"
    steps = (*steps, quit_cleanly)
    print(f"1..{len(steps)}", flush=True)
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
