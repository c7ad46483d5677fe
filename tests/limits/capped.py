"""Runs sarrus-cli under a cap on memory and on processor time, and reports checks as TAP.

The caps guard against runaway cost, and measure no speed: a sound run takes a small part of each.
A test is called with the program, the build's sanitizers, and perhaps the names of some checks.
"""

import os
import resource
import subprocess
import sys
import tempfile
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from pathlib import Path

PROGRAM = os.path.abspath(sys.argv[1])
HAS_ASAN = "address" in sys.argv[2]


@dataclass
class Job:
    """`files` are written to the folder where it runs; the one named "-" is its input."""

    arguments: list[str]
    files: dict[str, str] = field(default_factory=dict)
    mib: int = 512
    seconds: int = 30


@dataclass
class Outcome:
    status: int
    text: str  # the output, then the errors


def set_caps(job: Job) -> None:
    resource.setrlimit(resource.RLIMIT_CPU, (job.seconds, job.seconds))
    # AddressSanitizer maps terabytes, so it is given a cap of its own.
    if not HAS_ASAN:
        resource.setrlimit(resource.RLIMIT_DATA, (job.mib << 20, job.mib << 20))


def run(job: Job) -> Outcome:
    options = f"hard_rss_limit_mb={job.mib}:quarantine_size_mb=8:malloc_context_size=0"
    with tempfile.TemporaryDirectory() as folder:
        for name, text in job.files.items():
            Path(folder, name).write_text(text, encoding="utf-8")
        done = subprocess.run(
            [PROGRAM, *job.arguments],
            input=job.files.get("-", ""),
            capture_output=True,
            encoding="utf-8",
            cwd=folder,
            # The suppressions of known leaks need the stacks that are not recorded here.
            env={**os.environ, "ASAN_OPTIONS": options + ":detect_leaks=0"},
            preexec_fn=lambda: set_caps(job),
        )
    return Outcome(done.returncode, done.stdout + done.stderr)


def expect(holds: bool, what: str, outcome: Outcome) -> None:
    if not holds:
        raise AssertionError(f"{what}; got status {outcome.status} and: {outcome.text[-600:]}")


def report(checks: Mapping[str, Callable[[], None]]) -> None:
    names = sys.argv[3:] or list(checks)
    print(f"1..{len(names)}")
    for number, name in enumerate(names, 1):
        try:
            checks[name]()
            print(f"ok {number} {name}", flush=True)
        except AssertionError as failure:
            print(f"not ok {number} {name}\n# " + str(failure).replace("\n", "\n# "), flush=True)
