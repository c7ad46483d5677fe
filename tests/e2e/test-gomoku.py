"""Five in a row on the unbounded board: moving about it, and a proof."""

import driver


def start(app: driver.App) -> None:
    """The gallery starts the unbounded game, and a click makes a move"""
    app.pick("Unbounded")
    app.press("Escape")  # reading hundreds of cells is slow while the solver has the cores
    app.click("h8: .*", inside="Board")
    app.press("Escape")
    app.find("h8: first player, move 1", inside="Board")


def pan(app: driver.App) -> None:
    """Keys pan to cells beyond the letters, and a drag makes no move"""
    app.press("alt+Left", "alt+Left", "alt+Down", "alt+Down")
    app.click(r"\(−1,0\): .*", inside="Board")
    app.press("Escape")
    x, y, width, _ = driver.extents(app.find("h8: .*", inside="Board"))
    driver.xdotool("mousemove", "--window", app.window, x + 2 * width, y + width // 2, "mousedown", 1,
                   "mousemove_relative", "--", -width, 0, "mousemove_relative", "--", -width, 0,
                   "mouseup", 1)
    app.wait("the drag", lambda: driver.extents(app.find("h8: .*", inside="Board"))[0] < x)
    app.press("ctrl+0")


def prove(app: driver.App) -> None:
    """Typed moves make a win, and its proof opens in the tree"""
    app.type("i8o15j9a15j10c3j8")
    app.find("First player wins.*\nSecond player to move.*")
    app.find("j8: first player, move 9", inside="Board")
    app.click("Show Proof.*")
    app.find("Move 10, .*First player wins.*", inside="Move tree")


driver.run(start, pan, prove)
