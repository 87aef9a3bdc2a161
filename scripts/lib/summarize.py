"""Summarizes lit's JSON reports: why tests were skipped, then one line of counts."""

import argparse
import json
import sys
from collections import Counter
from pathlib import Path
from typing import NamedTuple

PASSED = {"PASS", "FLAKYPASS", "XFAIL"}
NOT_SELECTED = {"EXCLUDED", "SKIPPED"}


class Result(NamedTuple):
    name: str
    code: str
    output: str


def read_report(report: Path) -> list[Result]:
    if not report.exists():
        print(f"no test ran: {report} is missing")
        return [Result(str(report), "UNRESOLVED", "")]
    tests = json.loads(report.read_text())["tests"]
    return [Result(test["name"], test["code"], test.get("output", "")) for test in tests]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("reports", nargs="+", type=Path)
    parser.add_argument("--require-all", action="store_true",
                        help="count a test that ran in none of the reports as failed")
    parser.add_argument("--other-failures", type=int, default=0, help="of checks outside lit")
    options = parser.parse_args()

    results = [result for report in options.reports for result in read_report(report)
               if result.code not in NOT_SELECTED]
    skipped = [result for result in results if result.code == "UNSUPPORTED"]
    ran = [result for result in results if result.code != "UNSUPPORTED"]
    passed = sum(result.code in PASSED for result in ran)
    failed = len(ran) - passed + options.other_failures

    for reason, count in Counter(result.output.strip() for result in skipped).most_common():
        print(f"{count} unsupported: {reason}")
    if options.require_all:
        for name in sorted({result.name for result in skipped} - {result.name for result in ran}):
            print(f"never ran: {name}")
            failed += 1
    print(f"{passed} passed, {failed} failed")
    return 1 if failed else 0


if __name__ == "__main__":
    sys.exit(main())
