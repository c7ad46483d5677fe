"""The frame: Games, the panels, Preferences, and what comes back after a restart."""

import os
import pathlib

import driver

FILE = pathlib.Path.home() / "R&D <1>.txt"  # a name that is not markup
SETTINGS = pathlib.Path(os.environ["XDG_CONFIG_HOME"], "glib-2.0/settings/keyfile")


def come_back(app: driver.App, *files: pathlib.Path) -> None:
    driver.quit_cleanly(app)
    app.restart(*files)


def board_width(app: driver.App) -> int:
    return driver.extents(app.panel("Board"))[2]


def window_width(app: driver.App) -> int:
    return int(driver.xdotool("getwindowgeometry", "--shell", app.window).split("WIDTH=")[1].split()[0])


def panels(app: driver.App) -> None:
    """The header's buttons and their keys give a panel's room to the board, and take it back"""
    width = app.wait("the board", lambda: board_width(app))
    for name, key in [("Left panel", "F9"), ("Right panel", "shift+F9")]:
        app.click(name, role=None)
        app.wait("more room", lambda: board_width(app) > width)
        app.press(key)
        app.wait("the same room", lambda: board_width(app) == width)


def preferences(app: driver.App) -> None:
    """Preferences are saved as they are changed"""
    app.press("ctrl+comma")
    app.focus("Preferences")
    app.expect_focus("Seconds to Think")
    app.press("Up")
    app.tab_to("Stones on Lines")
    app.press("space")
    app.wait("the settings", lambda: {"seconds=6", "stones=true"}
             <= set(SETTINGS.read_text().splitlines()))
    app.close("Preferences")


def sample(app: driver.App) -> None:
    """A sample comes back at the same move, in a window of the same size"""
    app.pick(".*Kvant article", "Samples")
    app.press("Right")
    app.find("Cell 5, 3: first player", inside="Board")
    driver.xdotool("windowsize", "--sync", app.window, 1000, 700)
    app.wait("the new size", lambda: driver.extents(app.root[0])[2] <= 1000)
    come_back(app)
    app.focus("[^•]*Kvant article — Sarrus")
    app.find("Cell 5, 3: first player", inside="Board")
    assert window_width(app) == 1000


def file(app: driver.App) -> None:
    """A file that is named comes before the last record, and is then the last and a recent one"""
    FILE.write_text("game: tictactoe\nb2 a1\n")
    come_back(app, FILE)
    app.focus("R&D <1>.txt — Sarrus")
    come_back(app)
    app.focus("R&D <1>.txt — Sarrus")
    app.pick("Wild")
    app.pick(FILE.name, "Recent")
    app.focus("R&D <1>.txt — Sarrus")


def gone(app: driver.App) -> None:
    """If the last file has gone, the window says so and starts afresh"""
    FILE.unlink()
    come_back(app)
    app.find("“R&D <1>.txt” could not be opened again")
    app.focus("Determinant.* — Sarrus")


def narrow(app: driver.App) -> None:
    """In a narrow window the pages are switched at the bottom"""
    driver.xdotool("windowsize", "--sync", app.window, 480, 800)
    app.wait("the bar", lambda: driver.extents(app.find("Report", role="page tab"))[1] > 700)
    assert window_width(app) == 480


driver.run(panels, preferences, sample, file, gone, narrow)
