"""Posing a game of one's own."""

import driver


def own_game(app: driver.App) -> None:
    """Games leads to a game of one's own, whose rules are typed, solved and played"""
    app.press("ctrl+n")
    app.focus("Games")
    app.press(driver.PLACES["Your Own"])
    app.click("Write Your Own Rules", role=None)
    app.wait("Games to close", lambda: app.root.childCount == 1)
    app.focus(driver.MAIN_WINDOW)
    app.press("alt+4")
    app.tab_to("Text")
    app.press("space")
    app.tab_to("Rules")
    app.press("ctrl+a")
    app.type("start: n = 10")
    app.press("Return")
    app.type("move: n -= k for k in 1..3")
    app.find(".*10 wins for the player to move")
    app.press("alt+1")
    app.find("First player wins in 5 moves\n.*")


def discarded(app: driver.App) -> None:
    """Discarded rules do not come back"""
    driver.quit_cleanly(app)
    app.restart()
    app.focus("Determinant.* — Sarrus")


driver.run(own_game, discarded, uses_rules_editor=True)
