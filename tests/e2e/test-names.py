"""What a screen reader hears: values in every game, and a real name on every control."""

import json
import re

import driver

SUBSCRIPTS = str.maketrans({chr(0x2080 + digit): f"_{digit}" for digit in range(10)})
VERDICTS = {"first": "First player wins", "second": "Second player wins", "draw": "Draw"}
VALUE = "player wins|Draw|Unknown|Computing|m = |mistake"
# The game, its moves, what is typed then, and what the board calls a place that is taken.
POSITIONS = [
    ("determinant", "3_5 5_8 1_2", "4", "Cell 8, 5: second player"),
    ("tictactoe:marks=wild", "Ob2", "", "b2, O: first player"),
    ("fifteen", "5", "", "5: first player"),
    ("words", "HEAR", "", "HEAR: first player"),
    ("jam", "5 2", "", "2: second player"),
    ("mnk:width=4,height=3,k=3", "b2", "", "b2, X: first player"),
    ("gomoku:size=6", "a1 a6 b1 b6 c1 c6 d1 d6", "", "a6: second player, move 2"),
    ("stones", "1", "", None),
    ("own", "(4,5)", "", None),
]


def names_in(app: driver.App, view: str) -> list[str]:
    return [target.name for target in app.panel(view)]


def expected_verdicts(spec: str, moves: str) -> dict[str, str]:
    answer = json.loads(driver.cli("solve", spec, "--moves", moves, "--json"))
    return {move["move"]: VERDICTS.get(move["winner"], "") for move in answer["moves"]}


def speaks_values(names: list[str], verdicts: dict[str, str]) -> set[str]:
    """The moves among these names, if each has the command line's verdict."""
    pairs = [name.translate(SUBSCRIPTS).partition(": ") for name in names]
    moves = {move: value for move, _, value in pairs if move in verdicts}
    is_right = all(re.match(VALUE, value.removeprefix("First ").removeprefix("Second "))
                   and value.startswith(verdicts[move]) for move, value in moves.items())
    return set(moves) if is_right else set()


def check_game(app: driver.App, spec: str, moves: str, typed: str, taken: str | None) -> None:
    verdicts = expected_verdicts(spec, moves)
    app.open_game(spec, moves)
    app.type(typed)
    app.panels["Explore"] = app.panel("Every move").parent
    offered = {move for move in verdicts if move.startswith(typed)}
    app.wait(f"{spec}: the board", lambda: speaks_values(names_in(app, "Board"), verdicts) == offered)
    app.wait(f"{spec}: the list", lambda: (rows := names_in(app, "List of moves"))
             and len(speaks_values(rows, verdicts)) == len(rows))
    app.wait(f"{spec}: the tree", lambda: (nodes := names_in(app, "Move tree"))
             and all(re.search(VALUE, node) for node in nodes))
    assert taken is None or taken in names_in(app, "Board"), taken

    app.press("ctrl+h")
    app.wait(f"{spec}: no values", lambda: not any(
        re.search(VALUE, widget.name) for widget in driver.walk(app.panel("Explore"))))
    assert not re.search(VALUE, app.panel("Explore").description)
    spoken = {name.translate(SUBSCRIPTS).partition("\n")[0] for name in names_in(app, "Board")}
    assert offered <= spoken, spoken


def games(app: driver.App) -> None:
    """In every game, cells, moves and nodes speak their values, and none with answers hidden"""
    listed = set(re.findall(r"^(\w+):", driver.cli("games"), re.MULTILINE))
    assert listed == {spec.partition(":")[0] for spec, *_ in POSITIONS}
    for position in POSITIONS:
        check_game(app, *position)


def controls(app: driver.App) -> None:
    """The controls that only some games have, and the items of the menus, have names"""
    for spec, control in [("gomoku:size=9", "Zoom in"), ("stones", "Let Me Guess"),
                          ("jam", "Equivalent Game")]:
        app.open_game(spec)
        if spec == "stones":
            app.press("alt+4")
        app.find(control)
        assert control in app.walk_around()
    app.move_focus("F10")
    assert "Keyboard Shortcuts" in app.walk_around("Down")
    app.press("Escape")


driver.run(games, controls)
