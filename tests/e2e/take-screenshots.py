"""Takes the pictures in data/screenshots, which the README, the manual and the metainfo show."""

import pathlib
import subprocess

import driver

DATA = pathlib.Path(__file__).resolve().parents[2] / "data"
FRAME = 5  # without a compositor, GTK draws this border in place of a shadow


def capture(app: driver.App, name: str) -> None:
    """Waits for the picture to hold still."""
    command = ["convert", f"x:{app.window}", "-shave", f"{FRAME}x{FRAME}", "+repage", "-strip",
               "-define", "png:exclude-chunks=date,time", "png24:-"]
    pictures: list[bytes] = []

    def is_still() -> bool:
        pictures.append(subprocess.run(command, check=True, stdout=subprocess.PIPE).stdout)
        return len(pictures) > 4 and len(set(pictures[-4:])) == 1

    app.wait("a still picture", is_still)
    (DATA / "screenshots" / f"{name}.png").write_bytes(pictures[-1])


def point_away(app: driver.App) -> None:
    driver.xdotool("mousemove", "--window", app.window, 1, 1)


def show_article(app: driver.App, language: str, name: str) -> None:
    driver.PROGRAM_ENVIRONMENT["LANGUAGE"] = language
    app.restart(str(DATA / "samples" / language / "10-kvant-article.sgf"))
    app.press("End", "Home", "Right", "Right", "Right", "Right")
    app.type("6")
    app.find("6₄: .*", inside="Board" if language == "en" else "Доска")
    point_away(app)
    capture(app, name)


def explore(app: driver.App) -> None:
    """The article's game, with 6 chosen"""
    show_article(app, "ru", "explore-ru")
    show_article(app, "en", "explore")


def report(app: driver.App) -> None:
    """A diagram for an article"""
    app.press("Escape")
    app.click("Report", role="page tab")
    app.click("Article", role=None)
    app.find(r"70 × \d+ mm")
    point_away(app)
    capture(app, "report")


def five_in_a_row(app: driver.App) -> None:
    """A forced win"""
    app.restart(str(DATA / "samples" / "en" / "42-long-win.sgf"))
    app.press(*["Right"] * 8)
    app.find("First player wins.*")
    app.press("Escape")
    capture(app, "five-in-a-row")


def strategy(app: driver.App) -> None:
    """Strategy 71 from 7 in the first cell"""
    app.open_game("determinant", "7_1")
    app.click("Strategy", role="page tab")
    app.click(".*Test")
    app.find("The strategy fails.*")
    point_away(app)
    capture(app, "strategy")


def map_of_starts(app: driver.App) -> None:
    """The losing squares of Wythoff's game"""
    app.restart(str(DATA / "samples" / "en" / "53-wythoff.sgf"))
    app.find("Show Answer")
    app.press("ctrl+h")
    app.click("Map", role="page tab")
    app.find("It has a move to.*")
    app.find("13 positions on this map")
    point_away(app)
    capture(app, "map")


def in_russian(app: driver.App) -> None:
    """The Strategy and Report pages, for the Russian manual"""
    driver.PROGRAM_ENVIRONMENT["LANGUAGE"] = "ru"
    app.open_game("determinant", "7_1")
    app.click("Стратегия", role="page tab")
    app.click(".*Проверить")
    app.find("Стратегия не работает.*")
    point_away(app)
    capture(app, "strategy-ru")
    app.restart(str(DATA / "samples" / "ru" / "10-kvant-article.sgf"))
    app.press("End", "Home", "Right", "Right", "Right", "Right")
    app.click("Отчёт", role="page tab")
    app.click("Статья", role=None)
    app.find(r"70 × \d+ мм")
    point_away(app)
    capture(app, "report-ru")
    driver.PROGRAM_ENVIRONMENT["LANGUAGE"] = "en"
    app.restart()


driver.run(explore, report, five_in_a_row, map_of_starts, strategy, in_russian)
