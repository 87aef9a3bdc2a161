"""Formats benchmark results as a Markdown table and inserts it into the documentation."""

import os
import platform
import re
from pathlib import Path

from harness import BenchmarkError, Target, BenchmarkResult

HEADER = "| Benchmark | Case | OCLLower | Baseline | Ratio | Target | Met |\n" + "|---" * 7 + "|"
START_MARKER, END_MARKER = "<!-- results -->", "<!-- end of results -->"


def format_number(value: float) -> str:
    return f"{value:.0f}" if value >= 100 else f"{value:.1f}" if value >= 10 else f"{value:.2f}"


def format_quantity(value: float, unit: str) -> str:
    if unit == "count":
        return f"{value:.0f}"
    if unit == "s":
        return f"{format_number(1000 * value)} ms"
    return (
        f"{format_number(value / 2**20)} MiB"
        if value >= 2**20
        else f"{format_number(value / 2**10)} KiB"
    )


def format_target(target: Target) -> str:
    return f"{'≥' if target.is_speedup else '≤'} {target.bound:g}x"


def group_by_target(results: list[BenchmarkResult]) -> dict[Target, list[BenchmarkResult]]:
    return {
        result.target: [other for other in results if other.target == result.target]
        for result in results
    }


def select_worst_results(results: list[BenchmarkResult]) -> list[BenchmarkResult]:
    return [min(group, key=lambda result: result.margin)
            for group in group_by_target(results).values()]


def format_table_rows(results: list[BenchmarkResult]) -> str:
    return "\n".join(
        f"| {'' if index else target.title} | {result.case} "
        f"| {format_quantity(result.measured, result.unit)} "
        f"| {format_quantity(result.baseline, result.unit)} "
        f"| {format_number(result.ratio)}x | {format_target(target)} "
        f"| {'yes' if result.margin >= 1 else '**no**'} |"
        for target, group in group_by_target(results).items()
        for index, result in enumerate(group)
    )


def describe_hardware() -> str:
    model = re.search(r"model name\s*: (.*)", Path("/proc/cpuinfo").read_text())
    return f"{len(os.sched_getaffinity(0))} cores of {model[1] if model else platform.machine()}"


def update_page(page: Path, chart: Path, conditions: str, results: list[BenchmarkResult]) -> None:
    prefix, _, rest = page.read_text().partition(START_MARKER)
    _, end_marker, suffix = rest.partition(END_MARKER)
    if not end_marker:
        raise BenchmarkError(f"{page} has no {START_MARKER} followed by {END_MARKER}")
    page.write_text(f"{prefix}{START_MARKER}\n\n{conditions}\n\n"
                    f"![The worst case of each measure against its target]({chart.name})\n\n"
                    f"{HEADER}\n{format_table_rows(select_worst_results(results))}\n\n"
                    f"{END_MARKER}{suffix}")
