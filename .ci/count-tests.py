"""Prints "N passed, N failed" for Meson's testlog.json, counting each TAP subtest.

Usage: count-tests.py LOG. The exit status is 1 if anything failed or nothing ran.
"""

import collections
import json
import pathlib
import re
import sys


def count_program(program):
    counts = collections.Counter()
    for line in (program.get("stdout") or "").splitlines():
        if re.match(r"(not )?ok\b.*# *(SKIP|TODO)", line, re.IGNORECASE):
            counts["skipped"] += 1
        elif re.match(r"ok\b", line):
            counts["passed"] += 1
        elif re.match(r"not ok\b", line):
            counts["failed"] += 1
    if program["result"] not in ("OK", "SKIP", "EXPECTEDFAIL"):
        # A crash, a time-out or a leak found at exit leaves no "not ok" line.
        counts["failed"] = max(counts["failed"], 1)
    elif not counts:
        counts["skipped" if program["result"] == "SKIP" else "passed"] = 1
    return counts


def main():
    log = pathlib.Path(sys.argv[1])
    lines = log.read_text(encoding="utf-8").split("\n") if log.exists() else []
    total = sum((count_program(json.loads(line)) for line in lines if line), collections.Counter())
    if not total:
        total["failed"] = 1  # the build
    skipped = f", {total['skipped']} skipped" if total["skipped"] else ""
    print(f"{total['passed']} passed, {total['failed']} failed{skipped}")
    return 1 if total["failed"] else 0


if __name__ == "__main__":
    sys.exit(main())
