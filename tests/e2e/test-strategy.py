"""The Strategy page: a test, its counterexample on the board, and a repair."""

import driver


def openings(app: driver.App) -> None:
    """On the empty table Test offers the openings"""
    app.click("Strategy", role="page tab")
    app.click("_?Test")
    app.find("First player wins by 14 with best play")
    app.click("Explore", role="page tab")


def verdict(app: driver.App) -> None:
    """Strategy 71 fails from 3_5 5_8, and the page says so"""
    app.type("3558")
    app.click("Strategy", role="page tab")
    app.click(".*Test")
    app.find("The strategy fails: of [0-9,]+ games it loses .*")


def counterexample(app: driver.App) -> None:
    """A click on a failure opens it on the board, with a comment"""
    app.click("3₅ 5₈ .*[?].*", role="list item", inside="Failures")
    app.find(".* turns a win .* Better is .*", inside="Game")


def repair(app: driver.App) -> None:
    """The result is still there, and Repair makes a handbook that holds"""
    app.click("Strategy", role="page tab")
    app.click(".*Repair")
    app.find("The repair adds [0-9,]+ exceptions?[.] The strategy always wins.*")
    app.find("3₅ 5₈.* → .*", inside="Handbook lines")


def printed(app: driver.App) -> None:
    """The handbook goes to the Report page as a document"""
    app.click("Print or Export Handbook…")
    app.find("([0-9]+ pages, )?210 × 297 mm")


driver.run(openings, verdict, counterexample, repair, printed)
