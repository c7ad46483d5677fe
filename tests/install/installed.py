"""Steps for driver.run() that any installed copy must pass, with nothing of the source at hand."""

import pathlib
import subprocess
import sys

import driver

RECORD = "(;FF[4]GM[1000]XG[determinant]GN[Проверка кодировки]C[Первый игрок выигрывает];B[3_5])"


def output_of(*command: str | pathlib.Path, given: bytes = b"") -> str:
    return subprocess.run(command, input=given, check=True, stdout=subprocess.PIPE).stdout.decode()


def solve(app: driver.App) -> None:
    """sarrus-cli solves"""
    answer = driver.cli("solve", "determinant", "--json")
    assert '"winner":"first"' in answer and '"margin":40' in answer, answer


def certificate(app: driver.App) -> None:
    """The installed certificates are found, and hold"""
    for game in ("gomoku", "gomoku:rule=exact", "gomoku:size=unbounded"):
        answer = driver.cli("solve", game, "--best", "--json")
        assert '"winner":"first"' in answer, answer


def engine(app: driver.App) -> None:
    """pbrain-sarrus makes a move"""
    program = pathlib.Path(sys.argv[2]).with_name("pbrain-sarrus")
    assert output_of(program, given=b"START 15\nBEGIN\nEND\n").split() == ["OK", "7,7"]


def guess_encoding(app: driver.App) -> None:
    """uchardet is found: a record in KOI8-R is read"""
    saved = output_of(sys.argv[2], "convert", "-", "-o", "-", given=RECORD.encode("koi8-r"))
    assert "Первый игрок выигрывает" in saved, saved


def export_report(app: driver.App) -> None:
    """sarrus-cli exports a PDF in Russian, set in PT Serif"""
    driver.cli("export", "determinant", "--moves", "3_5 5_8", "--kind", "report", "--lang", "ru",
               "--font", "serif", "-o", "report.pdf")
    assert "Определитель" in output_of("pdftotext", "report.pdf", "-")
    assert "PTSerif" in output_of("pdffonts", "report.pdf")


def russian(app: driver.App) -> None:
    """The command line and the window speak Russian"""
    assert "Команды:" in output_of("env", "LANGUAGE=ru", sys.argv[2], "--help")
    driver.PROGRAM_ENVIRONMENT["LANGUAGE"] = "ru"
    app.restart()
    app.find("Доска")
    del driver.PROGRAM_ENVIRONMENT["LANGUAGE"]
    app.restart()


def manual(app: driver.App) -> None:
    """F1 opens the manual"""
    app.press("F1")
    app.focus(".*Help")
    app.find(".*Getting started.*")
    app.press("ctrl+w")
    app.wait("one window", lambda: app.root.childCount == 1)
    app.focus(".* — Sarrus")


def sample(app: driver.App) -> None:
    """A sample opens, and is solved"""
    app.pick(".*Kvant article.*", "Samples")
    app.focus(".*Kvant article — Sarrus")
    app.find("First player wins by 40.*")


STEPS = (solve, certificate, engine, guess_encoding, export_report, russian, manual, sample)
