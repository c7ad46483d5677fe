"""Within the limits, files of hostile shapes cost no more than their size: one whose cost grew as
the square would pass the cap many times over. The least --memory is enough for every engine."""

from functools import partial

from capped import Job, expect, report, run

N = 100000
LONG = "(;XG[stones:heap=1000000]"
PSQ = "Piskvorky 20x20\n"

RECORDS = {
    "one-line": LONG + ";B[1];W[1]" * N + ")",
    "deep-nesting": LONG + "(;B[1](;W[1]" * (N // 2) + ")(;W[2]))(;B[2])" * (N // 2) + ")",
    "empty-nesting": LONG + ";B[1]" + "(" * N + "(;)(;W[2])" + ")(;)" * N + ")",
    "variations": LONG + "(;B[1])" * N + ")",
    "games": "(;XG[jam];B[1])" * (N // 2),
    "foreign-games": "(;XG[jam])" + "(;GM[3];W[e4])" * (N // 2),
    "illegal-moves": LONG + ";B" + "[]" * N + ")",
    "properties": LONG + "".join(f"X{index}[]" for index in range(N)) + ")",
    "values": LONG + "".join(f"CR[{index}]" for index in range(N)) + ")",
    "comments-to-merge": LONG + ";C[a comment]" * N + ")",
    "one-comment": LONG + "C[" + "строка \\] \r\n" * (3 * N) + "])",
    "prose": "(; " * N + "-" + "abc[" * N + LONG + ")",
    "list": "game: stones:heap=1000000\n" + "".join(f"{index + 1}. 1! " for index in range(N)),
    "list-of-comments": "#\n" * (5 * N) + "game: jam\n" + "#\n" * (5 * N),
    "psq-long-line": PSQ + "1,1" + ",1" * (20 * N),
    "psq-commas": PSQ + ("1,1" + ", " * 40 + "x\n") * 3000,
}

HANDBOOKS = {
    "handbook-lines": "-> 1\n" * N,
    "handbook-long-line": "," * (20 * N) + "->" + " " * (20 * N) + "1",
    "handbook-comments": "# -> :\n" * (5 * N) + "-> 1",
}

SMALL_MEMORY = {
    "memory-gomoku": ["gomoku", "--moves", "h8 i9 i7"],
    "memory-unbounded": ["gomoku:size=unbounded", "--moves", "h8 i9 i7"],
    "memory-mnk": ["mnk:width=7,height=7,k=5"],
    "memory-generic": ["mnk:width=5,height=5,goal=misere"],
    "memory-determinant": ["determinant:size=4"],
    "memory-stones": ["stones:heap=99/99/99,last=loses"],
}

JOBS = {
    **{name: Job(["convert", "in", "-o", "a.sgf"], {"in": text}) for name, text in RECORDS.items()},
    **{
        name: Job(["verify", "stones:heap=1", "--strategy", "in"], {"in": text})
        for name, text in HANDBOOKS.items()
    },
    **{
        name: Job(["solve", *source, *"--best --memory 32 --threads 2 --time 0.5".split()], mib=160)
        for name, source in SMALL_MEMORY.items()
    },
    "engine-long-line": Job(["engine"], {"-": "INFO folder " + "x" * (100 * N)}, mib=160),
    "engine-lines": Job(["engine"], {"-": "START 15\n" + "PLAY 1,1\nTAKEBACK 1,1\n" * (N // 2)}),
}


def check(job: Job) -> None:
    outcome = run(job)
    expect(outcome.status == 0, "no answer", outcome)


report({name: partial(check, job) for name, job in JOBS.items()})
