"""Each limit of docs/limits.md is tried at its number and one past it."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from capped import Job, expect, report, run

PAGE = (Path(__file__).parents[2] / "docs" / "limits.md").read_text(encoding="utf-8")
ANSWERED, REFUSED = 0, 2
UNBOUNDED = "gomoku:size=unbounded"


@dataclass
class Limit:
    row: str  # how its row of the page begins
    most: int
    job: Callable[[int], Job]
    status: int = REFUSED  # past the limit
    words: str = ""  # said past the limit and not before; by default, its number

    def check(self) -> None:
        rows = [row for row in PAGE.splitlines() if row.startswith("| " + self.row)]
        if not any(re.search(rf"(?<![\d,]){self.most:,}(?!,?\d)", row) for row in rows):
            raise AssertionError(f"docs/limits.md has no row “{self.row}” with {self.most:,}")
        within, past = run(self.job(self.most)), run(self.job(self.most + 1))
        expect(within.status == ANSWERED, "no answer at the limit", within)
        if self.status == ANSWERED:
            expect(self.words not in within.text, "cut short at the limit", within)
        words = self.words or str(self.most)
        expect(past.status == self.status and words in past.text, f"no “{words}” past it", past)


def spec(text: str, moves: str = "") -> Job:
    return Job(["convert", text, "--moves", moves, "-o", "out.sgf"])


def record(text: str, mib: int = 512) -> Job:
    return Job(["info", "in.sgf"], {"in.sgf": text}, mib, seconds=120)


def export(source: str, options: str, ending: str = "tex", text: str = "", mib: int = 64) -> Job:
    arguments = ["export", source, *options.split(), "--memory", str(mib), "--threads", "1"]
    return Job([*arguments, "-o", "out." + ending], {"in": text}, 1024, seconds=240)


def handbook(game: str, text: str) -> Job:
    return export(game, "--kind table --table handbook --strategy in", "csv", text)


def solve(options: str) -> Job:
    return Job(["solve", "stones", *options.split()])


def numbers(count: int) -> str:
    return "/".join(str(number) for number in range(1, count + 1))


def far_apart(count: int) -> str:
    return " ".join(f"({2 * index},0)" for index in range(count))


def one_comment(size: int) -> str:
    return "(;XG[jam]C[".ljust(size - 2, "x") + "])"


def long_game(moves: int) -> str:
    return f"game: stones:heap={moves},take=1\n" + "1 " * moves


def fan(moves: int) -> str:
    variations = "".join(f"(;B[{take + 1}])" for take in range(moves))
    return f"(;XG[stones:heap={moves},take=any]{variations})"


def move_table(rows: int) -> Job:
    return export(f"stones:heap={rows},take=any", "--kind table --table moves --no-merge", "svg")


def listing(moves: int) -> Job:
    lines, rest = divmod(moves, 1000)
    text = ("1 " * 1000 + "-> 1\n") * lines + "1 " * rest + "-> 1"
    return handbook("stones:heap=2000,take=1", text)


def answering(size: int) -> Job:
    command = f"while read moves; do printf '%{size}s\\n' 1; done"
    return Job(["verify", "stones:heap=1", "--strategy-command", command])


LIMITS = {
    "spec": Limit("A spec", 8192, lambda n: spec("jam:".ljust(n))),
    "move": Limit("The name of a move", 256, lambda n: spec("stones", "1".zfill(n))),
    "table": Limit("Determinant", 4, lambda n: spec(f"determinant:size={n}")),
    "number": Limit("Determinant", 99, lambda n: spec(f"determinant:size=2,numbers=1/2/3/{n}")),
    "mnk": Limit("`mnk`", 26, lambda n: spec(f"mnk:width={n},height={n}")),
    "gomoku": Limit("Five in a row", 26, lambda n: spec(f"gomoku:size={n}")),
    "stones": Limit("The unbounded board", 1000, lambda n: spec(UNBOUNDED, far_apart(n))),
    "cell": Limit("The unbounded board", 9999, lambda n: spec(UNBOUNDED, f"({n},-{n})")),
    "heaps": Limit("Heaps", 10, lambda n: spec("stones:heap=" + numbers(n))),
    "heap": Limit("Heaps", 1000000, lambda n: spec(f"stones:heap={n}")),
    "takes": Limit("Takes", 1000, lambda n: spec("stones:take=" + numbers(n))),
    "take": Limit("Takes", 1000000, lambda n: spec(f"stones:take={n}")),
    "nim": Limit(
        "Stones in all",
        3000000,
        lambda n: spec(f"stones:take=any,heap=1000000/1000000/1000000/{n - 3000000}"),
    ),
    "file": Limit(
        "A record or a handbook", 64, lambda n: record(one_comment((64 << 20) + n - 64), 1024)
    ),
    "games": Limit("Games", 1000000, lambda n: record("(;XG[jam])" + "(;GM[3])" * (n - 1), 1024)),
    "nodes": Limit("Moves of an", 5000000, lambda n: record(f"(;XG[jam])(;GM[3]{';' * (n - 2)})")),
    "psq": Limit("A Piskvork file", 4000, lambda n: record("Piskvorky 9x9\n" + "1,1\n" * (n - 1))),
    "rec": Limit("A Piskvork file", 4000, lambda n: record("a\nb\n" + "1,1\n" * (n - 2))),
    "rif": Limit(
        "Elements of a renju.net file",
        1000000,
        lambda n: record(f"<database><games><game/>{'<a/>' * (n - 3)}</games></database>"),
    ),
    "picture": Limit(
        "A picture of the board", 26, lambda n: record(f"game: {UNBOUNDED}\n" + ("." * n + "\n") * n)
    ),
    "psq-board": Limit("Five in a row", 26, lambda n: record(f"Piskvorky {n}x{n}")),
    "unbounded-moves": Limit(
        "Moves on the unbounded board",
        200000,
        lambda n: record(f"(;XG[{UNBOUNDED}]{'(;B[hh])' * (n - 3)})", 2048),
    ),
    "specs": Limit(
        "Different specs",
        10000,
        lambda n: record("".join(f"(;XG[stones:heap={heap}])" for heap in range(n))),
        ANSWERED,
        "is 10000",
    ),
    "warnings": Limit(
        "Warnings", 20, lambda n: record(f"(;XG[jam]{'(;B[0])' * n})"), ANSWERED, "1 more warning"
    ),
    "handbook-moves": Limit("Moves listed", 4000000, listing),
    "handbook-set-up": Limit(
        "The set-up of a handbook",
        1000,
        lambda n: handbook("stones:heap=2000", f"set-up: {'1 ' * n}/ / first\n-> 1"),
    ),
    "handbook-entries": Limit(
        "Entries of a handbook", 10000, lambda n: handbook(UNBOUNDED, "-> h8\n" * n)
    ),
    "answer": Limit("An answer", 1024, answering),
    "engine-line": Limit(
        "A line to the engine",
        1024,
        lambda n: Job(["engine"], {"-": "START 15".rjust(n)}),
        ANSWERED,
        "ERROR",
    ),
    "threads": Limit("`--threads`", 256, lambda n: Job(["stats", "stones", "--threads", str(n)])),
    "memory": Limit("`--memory`", 32, lambda n: solve(f"--memory {2 * 32 - n}")),
    "width": Limit("`--width`", 400, lambda n: export("jam", f"--width {n}")),
    "dpi": Limit("`--dpi`", 2400, lambda n: export("jam", f"--width 30 --dpi {n}", "png")),
    "caption": Limit("`--caption-text`", 511, lambda n: export("jam", "--caption-text " + "i" * n)),
    "depth": Limit("`--depth`", 99, lambda n: export("stones:heap=3", f"--kind tree --depth {n}")),
    "columns": Limit(
        "`--columns`", 12, lambda n: export("jam", f"--kind sequence --width 400 --columns {n}")
    ),
    "problems": Limit("`--count`", 100, lambda n: export("jam", f"--kind worksheet --count {n}")),
    "sequence": Limit(
        "Boards of a sequence",
        60,
        lambda n: export("in", f"--kind sequence --width 400 --plies 1-{n}", text=long_game(70)),
    ),
    "tree": Limit(
        "Moves of a tree",
        3000,
        lambda n: export("in", "--kind tree --tree record --nodes names", "pdf", fan(n)),
    ),
    "all": Limit(
        "Diagrams of `--all`",
        2000,
        lambda n: export("in", "--all", text=long_game(n - 1), mib=256),
    ),
    # The last two cannot be met exactly, so they are tried some percent to either side.
    "png": Limit(
        "A PNG",
        64,
        lambda n: export("tictactoe", f"--width 400 --dpi {645 if n == 64 else 655}", "png"),
    ),
    "sheet": Limit("One sheet", 4, lambda n: move_table(1680 if n == 4 else 1780), words="4000 mm"),
}

report({name: limit.check for name, limit in LIMITS.items()})
