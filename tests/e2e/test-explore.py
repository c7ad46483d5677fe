"""One sitting at the window: moves by mouse and keys, the tree, a sample, and the Report page."""

import re

import driver

BOARD, TREE = "Board", "Move tree"
ARTICLE_GAME = "3_5 5_8 1_2 4_6 6_4 7_7 2_9 8_1 9_3"


def expect_position(app: driver.App, moves: str) -> None:
    """The headline gives the verdict of the command line, and the right player's turn."""
    answer = driver.cli("solve", "determinant", "--moves", moves)
    verdict = re.search(r"^(\w+ player wins by \d+|Draw)", answer, re.MULTILINE)[0]
    count = len(moves.split())
    turn = "The game is over" if count == 9 else ("First", "Second")[count % 2] + " player to move"
    app.find(f"{verdict}\n{turn}.*")


def opening(app: driver.App) -> None:
    """The empty table is solved"""
    app.find("First player wins by 40\n.*First player to move.*")


def number_then_cell(app: driver.App) -> None:
    """A click on a number and then on a cell makes a move"""
    app.click("Number 3", inside=BOARD)
    app.click("3₅: Second player wins by 9", inside=BOARD)
    expect_position(app, "3_5")


def cell_then_number(app: driver.App) -> None:
    """A click on a cell and then on a number makes a move"""
    app.click("Cell 8", inside=BOARD)
    app.click("5₈: .*", inside=BOARD)
    expect_position(app, "3_5 5_8")


def typed_digits(app: driver.App) -> None:
    """Two digits make a move"""
    app.type("12")
    expect_position(app, "3_5 5_8 1_2")


def variation(app: driver.App) -> None:
    """Another move after a step back makes a variation"""
    app.press("Left")
    expect_position(app, "3_5 5_8")
    app.type("91")
    expect_position(app, "3_5 5_8 9_1")
    app.find("Move 3, .*9₁: .*", inside=TREE)
    app.find("Move 3, .*1₂: .*", inside=TREE)


def tree(app: driver.App) -> None:
    """A click in the tree goes to that move"""
    app.click("Move 3, .*1₂: .*", inside=TREE)
    expect_position(app, "3_5 5_8 1_2")
    app.find("Number 9", inside=BOARD)


def sample(app: driver.App) -> None:
    """The article's game opens at its start, and End goes to its end"""
    app.pick(".*Kvant article.*", "Samples")
    app.focus(".*Kvant article — Sarrus")
    expect_position(app, "")
    app.press("End")
    app.find("Move 9, .*9₃: .*", inside=TREE)
    expect_position(app, ARTICLE_GAME)


def report(app: driver.App) -> None:
    """The Report page draws its preview"""
    app.click("Report", role="page tab")
    app.find(r".*\d+ × \d+ mm.*")


driver.run(opening, number_then_cell, cell_then_number, typed_digits, variation, tree, sample, report)
