"""--time and --memory hold on positions with millions of moves: a command stays inside them, or
refuses at once and names the option."""

from functools import partial

from capped import Job, expect, report, run

HEAPS = "stones:heap=1000000/1000000/1000000,take=any"
MISTAKES = "1_1 " * 3000
SMALL = ["--memory", "48", "--threads", "1"]
# The cap counts address space, or else the sanitizer's own memory too.
CAP = 96


def small(*arguments: str) -> Job:
    return Job([*arguments, *SMALL], mib=CAP)


def drawn(kind: str, *options: str) -> Job:
    return Job(["export", HEAPS, "--kind", kind, *options, "-o", "a.pdf", *SMALL])


def many_games(*arguments: str) -> Job:
    game = "(;GM[1000]XG[tictactoe];B[b2];W[a1];B[c3];W[a3];B[a2];W[c2];B[b1];W[b3])\n"
    return Job([*arguments, *SMALL], {"games.sgf": game * 50000}, mib=CAP)


# Each with the exit status, and words of the answer.
CASES = {
    "solve": (small("solve", HEAPS), 2, "takes 115 MiB of memory, and 24 MiB are left"),
    "solve-json": (small("solve", HEAPS, "--json"), 2, "--memory allows more"),
    "solve-best": (small("solve", HEAPS, "--best"), 0, "First player wins"),
    "solve-within": (
        small("solve", "stones:heap=600000,take=any"),
        0,
        "599960 more moves are left out",
    ),
    "annotate": (small("annotate", HEAPS, "--moves", "1_1"), 0, "answers 999999₁ and wins"),
    "annotate-time": (
        Job(["annotate", HEAPS, "--moves", MISTAKES, "--time", "0.5"]),
        0,
        "Time ran out",
    ),
    "one-of-many": (many_games("solve", "games.sgf", "--game", "49999"), 0, "Draw"),
    "past-the-last": (many_games("solve", "games.sgf", "--game", "50001"), 2, "from 1 to 50000"),
    "all-of-many": (many_games("annotate", "games.sgf", "-o", "a.sgf"), 2, "--memory allows more"),
    "stats": (small("stats", HEAPS), 0, "Memory ran out"),
    "table": (small("table", HEAPS), 0, "Period 1"),
    "verify": (small("verify", HEAPS, "--strategy", "nim-sum"), 0, "Memory ran out"),
    "repair": (small("repair", HEAPS, "--strategy", "nim-sum", "-o", "a"), 0, "Memory ran out"),
    "table-export": (drawn("table"), 2, "--memory allows more"),
    "tree-export": (drawn("tree"), 2, "--memory allows more"),
    "report-export": (drawn("report"), 2, "--memory allows more"),
    "diagram-export": (drawn("diagram", "--values"), 2, "--memory allows more"),
}


def check(job: Job, status: int, words: str) -> None:
    outcome = run(job)
    expect(outcome.status == status and words in outcome.text, f"no “{words}”", outcome)


report({name: partial(check, *case) for name, case in CASES.items()})
