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


def by_hand(app: driver.App) -> None:
    """Pieces of a written board are dragged, clicked and typed, and a repetition is marked"""
    app.open_game("own:board: x../..o | first: x. -> .x turned | second: o. -> .o turned")
    app.press("alt+1")
    app.drag("a2: first player.*", "a2.b2.*", inside="Board")
    app.click("c1: second player.*", inside="Board")
    app.click("c1.b1.*", inside="Board")
    app.find("b1: second player", inside="Board")
    app.type("b2-a2")
    app.type("b1-c1")
    app.find("The position repeats.*")


driver.run(own_game, discarded, by_hand, uses_rules_editor=True)
