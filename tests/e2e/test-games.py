"""Choosing games in the gallery, and playing a disguise beside the game that it hides."""

import driver


def variant(app: driver.App) -> None:
    """One click starts a named variant, and one click makes a wild move"""
    app.pick("Wild")
    app.find("First player wins in 7 moves\n.*")
    app.click("Ob2: .*", inside="Board")
    app.find("First player wins in 6 moves\n.*")


def disguise(app: driver.App) -> None:
    """A click on the second board makes the move on both"""
    app.pick("Fifteen")
    app.click("5: Draw", inside="Board")
    app.click("Equivalent Game.*", role=None)
    app.click("b3: .*", inside="Board of the equivalent game")
    app.find("Move 2, a mistake, 7: First player wins.*", inside="Move tree")


def keyboard(app: driver.App) -> None:
    """A comment is written, a game played and a hint asked for with keys alone"""
    app.pick("Tic-tac-toe.*")
    app.press("F2")
    app.type("b2 is strong")
    app.press("ctrl+b", "Escape")
    app.find("b2 is strong")
    app.press("ctrl+g")
    app.focus("Play the Computer")
    app.press("Return")
    app.focus(driver.MAIN_WINDOW)
    app.find("You play first.")
    app.press("F3")
    app.find("You can hold a draw.")
    app.type("b2")
    app.panels.clear()
    app.find("Move 2, .*", inside="Move tree")


driver.run(variant, disguise, keyboard)
