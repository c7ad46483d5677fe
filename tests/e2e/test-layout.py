"""The keys of a Russian keyboard, sent by their codes: with no Latin layout, and beside one."""

import subprocess

import driver

# X's codes of the rows of a PC keyboard, by what the keys type in English.
CODES = {key: first + place
         for first, row in [(10, "1234567890-="), (24, "qwertyuiop"), (38, "asdfghjkl"), (52, "zxcvbnm")]
         for place, key in enumerate(row)}
TREE = "Move tree"


def strike(app: driver.App, keys: str, held: str = "") -> None:
    app.press(*(f"{held}{CODES[key]}" for key in keys))


def control(app: driver.App, keys: str, held: str = "") -> None:
    strike(app, keys, "ctrl+" + held)


def write_comment(app: driver.App) -> driver.Widget:
    app.press("F2")
    return app.expect_focus("Comment")


def typing(app: driver.App) -> None:
    app.open_game("gomoku")
    strike(app, "h8h1j1")
    app.press("Return", "Escape")
    app.find("Move 3, .*j1.*", inside=TREE)
    app.find("h1: second player, move 2", inside="Board")
    stone = lambda: driver.extents(app.find("h8: .*", inside="Board"))[2]
    control(app, "0")
    size = stone()
    control(app, "=", "shift+")
    app.wait("Ctrl++", lambda: stone() > size)
    control(app, "-")
    app.wait("Ctrl+−", lambda: stone() == size)

    app.open_game("words:lang=ru")
    strike(app, "cjr")
    app.find("Move 1, .*сок.*", inside=TREE)
    comment = write_comment(app)
    strike(app, "ghbdtn")
    app.wait("Russian letters", lambda: driver.text_of(comment) == "привет")


def copying(app: driver.App) -> None:
    app.open_game("determinant", "3_5 5_8 1_2 4_6")
    for held, text in [("shift+", "3₅"), ("alt+", "$3_5"), ("", "3_5 5_8 1_2 4_6")]:
        control(app, "c", held)
        comment = write_comment(app)
        control(app, "av")
        app.wait(text, lambda: driver.text_of(comment).startswith(text))
        app.press("Escape")
    app.press("Home")
    app.find("Number 3", inside="Board")
    control(app, "v")
    app.find("Cell 6, 4: second player", inside="Board")


def editing(app: driver.App) -> None:
    def has_best_line() -> bool:
        return any(node.name.startswith("Move 9") for node in app.panel(TREE))

    app.find("All 25 moves proved")
    for keys, held, is_there in [("b", "", True), ("z", "", False), ("y", "", True),
                                 ("z", "", False), ("z", "shift+", True), ("z", "", False)]:
        control(app, keys, held)
        app.wait(f"Ctrl+{held}{keys}", lambda: has_best_line() == is_there)
    app.press("Home")
    strike(app, "91")
    top = lambda name: driver.extents(app.find(f"Move 1, .*{name}.*", inside=TREE))[1]
    assert top("9₁") > top("3₅")
    control(app, "m")
    app.wait("Ctrl+M", lambda: top("9₁") < top("3₅"))
    control(app, "h")
    app.find("Move 1, 9₁", inside=TREE)


def windows(app: driver.App) -> None:
    for key, held, title in [("n", "", "Games"), ("g", "", "Play the Computer"),
                             ("i", "", "Game Details"), ("7", "shift+", "Keyboard Shortcuts"),
                             ("o", "", "Open.*"), ("s", "", "Save As"), ("s", "shift+", "Save As")]:
        control(app, key, held)
        app.close(title)
    control(app, "n", "shift+")
    app.focus("Determinant — Sarrus")
    control(app, "w")
    app.wait("Ctrl+W", lambda: app.root.childCount == 1)
    app.focus(driver.MAIN_WINDOW)
    control(app, "e")
    app.find(r"\d+ × \d+ mm")
    control(app, "p")
    app.close("Print")
    control(app, "q")
    app.close("Save Changes.")


def alone(app: driver.App) -> None:
    """With the Russian layout alone, moves can be typed and every Ctrl shortcut works"""
    subprocess.run(["setxkbmap", "ru"], check=True)
    for part in (typing, copying, editing, windows):
        part(app)


def beside_english(app: driver.App) -> None:
    """With English as a second layout, they work with Shift and Alt too"""
    subprocess.run(["setxkbmap", "ru,us"], check=True)
    copying(app)
    subprocess.run(["setxkbmap", "us"], check=True)
    app.open_game("stones")


driver.run(alone, beside_english, uses_file_chooser=True)
