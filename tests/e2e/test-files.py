"""Work reaches the disk and comes back: saving, reopening, closing, and recovery after a kill."""

import os
import pathlib

import driver

FILE = pathlib.Path.home() / "lesson"  # without an ending, and none may be added
DRAFTS = pathlib.Path(os.environ["XDG_STATE_HOME"]) / "sarrus" / "drafts"
SAVED, UNSAVED = "lesson — Sarrus", "• lesson — Sarrus"


def expect_move(app: driver.App, number: int, name: str) -> None:
    app.panels.clear()
    app.find(f"Move {number}, .*{name}: .*")


def drafts() -> list[pathlib.Path]:
    return list(DRAFTS.glob("*.draft"))


def undo_new_game(app: driver.App) -> None:
    """A new game clears mere moves without a question, and Undo brings them back"""
    app.type("35")
    app.focus("• Determinant.* — Sarrus")
    app.pick("Wild")
    app.focus("[^•]* — Sarrus")
    app.click("_?Undo( Undo)?")
    app.focus("• Determinant.* — Sarrus")
    expect_move(app, 1, "3₅")


def save(app: driver.App) -> None:
    """Ctrl+S asks for a file, writes exactly that one, and removes the draft"""
    app.wait("a draft", drafts)
    app.press("ctrl+s")
    app.save_as("Save As", FILE)
    app.focus(SAVED)
    app.wait("the draft to go", lambda: not drafts())


def closing_asks(app: driver.App) -> None:
    """Closing asks; Cancel stays, and Save writes before the program ends"""
    app.type("58")
    app.focus(UNSAVED)
    app.press("ctrl+w")
    app.answer("Save Changes.", "Cancel")
    app.focus(UNSAVED)
    app.press("ctrl+q")
    app.answer("Save Changes.", "Save")
    assert app.process.wait(driver.PATIENCE) == 0


def reopen(app: driver.App) -> None:
    """sarrus FILE opens it, and a second run opens its files in the first"""
    app.restart(FILE)
    app.focus(SAVED)
    expect_move(app, 2, "5₈")
    other = FILE.with_name("moves.txt")
    other.write_text("game: tictactoe\nb2 a1\n")
    app.run_again(FILE, other)
    app.focus("moves.txt — Sarrus")
    assert app.root.childCount == 2
    app.press("ctrl+w")
    app.wait("one window", lambda: app.root.childCount == 1)
    app.focus(SAVED)


def recover(app: driver.App) -> None:
    """After a kill the work is offered until it is restored, with its file"""
    app.type("91")
    app.wait("a draft", drafts)
    app.restart()
    app.answer("Restore Unsaved Work.", "Not Now")
    app.restart()
    app.answer("Restore Unsaved Work.", "Restore")
    app.focus(UNSAVED)
    expect_move(app, 1, "9₁")


def changed_outside(app: driver.App) -> None:
    """A file that another program has changed is overwritten only on request"""
    FILE.write_text("theirs")
    app.press("ctrl+s")
    app.focus("The File Has Changed")
    assert FILE.read_text() == "theirs"
    app.answer("The File Has Changed", "Overwrite")
    app.focus(SAVED)
    assert FILE.read_text().startswith("(;")
    app.wait("the draft to go", lambda: not drafts())


driver.run(undo_new_game, save, closing_asks, reopen, recover, changed_outside,
           uses_file_chooser=True)
