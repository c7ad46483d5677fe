"""The main uses of the program, with no pointer at all. The driver checks the spoken name of each
place that Tab reaches."""

import pathlib

import driver

BOARD, TREE = "Board", "Move tree"


def check_round_trip(app: driver.App, *wanted: str) -> None:
    forward = app.walk_around("Tab")
    ring = " | ".join(2 * [name for name in forward if name in wanted])
    assert " | ".join(wanted) in ring, forward
    backward = app.walk_around("shift+Tab")
    assert set(wanted) <= set(backward), backward


def choose_from_menu(app: driver.App, mnemonic: str) -> None:
    app.tab_to("Edit the game")
    app.move_focus("Return")
    app.press(mnemonic)


def board(app: driver.App) -> None:
    """Tab reaches the board, arrows and Enter make a wild move, and the focus stays on the cell"""
    app.open_game("tictactoe:marks=wild")
    app.find("All 18 moves proved")
    app.tab_to("Xa1: .*")
    app.press("Up", "Right", "Right", "Right")
    app.expect_focus("Ob2: First player wins.*")
    app.press("Return")
    app.expect_focus("b2, O: first player")


def tree(app: driver.App) -> None:
    """Tab enters the tree at the current move, and Enter goes to another"""
    app.tab_to("Move 1, Ob2: .*")
    app.press("Up", "Return")
    app.find("Ob2: .*", inside=BOARD)
    app.press("Escape")
    app.expect_focus("Explore")


def marks(app: driver.App) -> None:
    """A cell is marked by typing its name"""
    choose_from_menu(app, "k")
    app.find("Mark c3", inside=BOARD)
    app.type("c3")
    app.focus("• game.txt — Sarrus")
    app.press("Escape", "Escape")
    app.expect_focus("Explore")


def set_up(app: driver.App) -> None:
    """A position is set up, and removing a piece does not lose the focus"""
    choose_from_menu(app, "s")
    app.focus("Set Up a Position")
    app.tab_to("Xa1", "shift+Tab")
    app.press("Return")
    app.expect_focus("a1, X: first player")
    app.press("Up", "Return")
    app.tab_to("Remove Xa1")
    app.press("Return")
    app.expect_focus("Remove .a2")
    app.press("alt+d")
    app.focus(driver.MAIN_WINDOW)
    app.find("a2, .: first player", inside=BOARD)


def type_heaps(app: driver.App) -> None:
    """Heaps are set up by typing them, and a wrong one is refused in words"""
    app.open_game("stones:heap=3/4/5,take=any")
    choose_from_menu(app, "s")
    app.focus("Set Up a Position")
    app.type("1 9 2")
    app.find("Heap 2 holds at most 4.*")
    app.press("Return", "ctrl+a")
    app.type("1 4 2")
    app.press("Return")
    app.focus(driver.MAIN_WINDOW)
    app.find("All 7 moves proved")


def long_list(app: driver.App) -> None:
    """The arrows skip no row while the list scrolls"""
    app.open_game("stones:heap=40,take=any")
    app.find("All 40 moves proved")
    app.tab_to("Sort by “Move”")
    app.press("Return")
    app.tab_to("1: .*")
    for take in range(2, 41):
        app.press("Down")
        app.expect_focus(f"{take}: .*")


def end_of_game(app: driver.App) -> None:
    """When the last move empties the list, the page takes the focus"""
    app.press("Return")
    app.expect_focus("Explore")


def button(app: driver.App) -> None:
    """Space keeps pressing the button that Tab has reached"""
    app.tab_to("Hide Answers")
    app.press("space")
    app.find("Move 1, 40", inside=TREE)
    app.press("space")
    app.find("Move 1, 40: .*", inside=TREE)


def sample(app: driver.App) -> None:
    """A sample is opened and stepped through, and each verdict is there to be spoken"""
    app.open_game("determinant")
    app.tab_to("Games…", "shift+Tab")
    app.press("Return")
    app.focus("Games")
    app.press(driver.PLACES["Samples"])
    app.tab_to(".*Kvant article")
    app.press("Return")
    app.focus(".*Kvant article — Sarrus")
    app.press("Escape", "End", "Home", "Right", "Right", "Right", "Right")
    page = app.expect_focus("Explore")
    app.wait("the verdict", lambda: page.description.startswith("First player wins by 208"))
    app.find("All 25 moves proved")
    check_round_trip(app, "Edit the game", "To the start", "Games…", "Main menu")


def strategy(app: driver.App) -> None:
    """A strategy is tested, and its failure opened on the board"""
    app.press("alt+2")
    app.expect_focus("Strategy to test")
    app.press("alt+t")
    app.find("The strategy fails.*")
    check_round_trip(app, "Side", "Aim", "Test", "Repair", "Main menu")
    app.tab_to("3₅ 5₈ .*[?]")
    app.press("Return")
    app.expect_focus("Explore")
    app.find(".* turns a win .*", inside="Game")


def export(app: driver.App) -> None:
    """A preset is chosen, and the figure exported"""
    path = pathlib.Path.home() / "slide.png"
    app.press("alt+3")
    app.expect_focus("What to export")
    app.find(r"\d+ × \d+ mm")
    check_round_trip(app, "Slide", "Format", "Export…", "Main menu")
    app.tab_to("Slide")
    app.press("Return")
    app.find(r"160 × \d+ mm")
    app.press("alt+e")
    app.save_as("Export", path)
    assert path.read_bytes().startswith(b"\x89PNG")
    app.press("alt+1")


def dialogs(app: driver.App) -> None:
    """No dialog traps the focus, and Esc closes each"""
    for key, title, stops in [
        ("ctrl+g", "Play the Computer", ["I Play Second", "Perfect", "Cancel"]),
        ("ctrl+i", "Game Details", ["Title", "First player", "Second player", "Done"]),
    ]:
        app.press(key)
        app.focus(title)
        check_round_trip(app, *stops)
        app.close(title)


def manual(app: driver.App) -> None:
    """The arrows pass the headings of the manual's contents, and Enter opens a page"""
    app.press("F1")
    app.focus("Help")
    app.tab_to("Getting started")
    app.tab_to("Command line", "Down")
    app.press("Return")
    app.expect_focus("Page of the manual")
    app.close("Help")


def options(app: driver.App) -> None:
    """A game is started with other options"""
    app.open_game("determinant")
    app.press("ctrl+n")
    app.focus("Games")
    app.tab_to("Tic-tac-toe")
    app.tab_to("Rules and Options…")
    app.move_focus("Return")
    app.tab_to("Marks")
    app.move_focus("Return")
    app.move_focus("Down")
    app.press("Return")
    app.find("tictactoe:marks=wild")
    app.press("alt+s")
    app.focus(driver.MAIN_WINDOW)
    app.find("Ob2: .*", inside=BOARD)


driver.run(board, tree, marks, set_up, type_heaps, long_list, end_of_game, button, sample, strategy,
           export, dialogs, manual, options, uses_file_chooser=True)
