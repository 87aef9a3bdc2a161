"""Benchmarks OCLLower against its baselines and prints a Markdown table."""

import argparse
import importlib
import os
import pkgutil
import sys
import tempfile
from pathlib import Path

import chart
import measures
import report
from harness import BenchmarkContext, BenchmarkError, BenchmarkResult

BENCHMARK_NAMES = sorted(module.name for module in pkgutil.iter_modules(measures.__path__))
PERFORMANCE_PAGE = Path(__file__).resolve().parents[1] / "docs" / "performance.md"


def get_cache_directory() -> Path:
    user_cache = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache")
    return Path(os.environ.get("OCLLOWER_CACHE") or user_cache / "ocllower").resolve()


def parse_options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("benchmarks", nargs="*", metavar="BENCHMARK",
                        help=f"any of {', '.join(BENCHMARK_NAMES)} (default: all)")
    parser.add_argument("--rounds", type=int, default=3, help="timed runs per case (default: 3)")
    parser.add_argument("--scale", type=float, default=1, help="size of workloads (default: 1)")
    parser.add_argument("--programs", type=Path, action="append", default=[], metavar="FILE",
                        help="a set of programs to compile instead of the built-in ones: on each "
                             "line a path and its options, with tabs between; may be repeated")
    parser.add_argument("--chart", type=Path, metavar="FILE", help="also write an SVG chart")
    parser.add_argument("--update-docs", action="store_true",
                        help="put the table and the chart into docs/performance.md")
    tools = parser.add_argument_group("tools, which scripts/bench supplies")
    tools.add_argument("--llvm-bin", type=Path, required=True, help="directory of clang and opt")
    tools.add_argument("--build", type=Path, required=True, help="OCLLower's build directory")
    tools.add_argument("--translator", type=Path, required=True, help="libLLVMSPIRVLib.so")
    options = parser.parse_intermixed_args()
    if unknown_names := set(options.benchmarks) - set(BENCHMARK_NAMES):
        parser.error(f"unknown benchmark: {', '.join(sorted(unknown_names))}")
    if options.rounds < 1 or options.scale <= 0:
        parser.error("--rounds and --scale must be positive")
    if options.update_docs and options.benchmarks:
        parser.error("--update-docs cannot be combined with a list of benchmarks")
    for program_list in options.programs:
        if not program_list.is_file():
            parser.error(f"no such file: {program_list}")
    return options


def run_benchmarks(
    context: BenchmarkContext, names: list[str]
) -> tuple[list[BenchmarkResult], bool]:
    """Prints results as they arrive. A failed benchmark does not stop the others."""
    results, all_succeeded = [], True
    print(report.HEADER, flush=True)
    for name in names:
        try:
            benchmark_results = list(
                importlib.import_module(f"measures.{name}").run_benchmark(context)
            )
        except BenchmarkError as error:
            print(f"{name}: {error}", file=sys.stderr)
            all_succeeded = False
            continue
        print(report.format_table_rows(benchmark_results), flush=True)
        results += benchmark_results
    return results, all_succeeded


def update_docs(context: BenchmarkContext, results: list[BenchmarkResult]) -> None:
    version = context.run_llvm_tool("clang", "-dumpversion").strip()
    chart_path = PERFORMANCE_PAGE.with_suffix(".svg")
    report.update_page(
        PERFORMANCE_PAGE,
        chart_path,
        f"Measured on {report.describe_hardware()} with LLVM {version}, "
        f"at `--rounds {context.round_count} --scale {context.scale:g}`.",
        results,
    )
    chart_path.write_text(chart.render_chart(results))


def main() -> None:
    options = parse_options()
    with tempfile.TemporaryDirectory() as temporary_directory:
        context = BenchmarkContext(
            options.llvm_bin,
            options.build.resolve(),
            options.translator,
            get_cache_directory(),
            tuple(options.programs),
            Path(temporary_directory),
            options.rounds,
            options.scale,
        )
        results, all_succeeded = run_benchmarks(context, options.benchmarks or BENCHMARK_NAMES)
    if options.chart:
        options.chart.write_text(chart.render_chart(results))
    if not all_succeeded:
        sys.exit("some benchmarks failed" + options.update_docs * ", so the docs are unchanged")
    if options.update_docs:
        try:
            update_docs(context, results)
        except BenchmarkError as error:
            sys.exit(str(error))


if __name__ == "__main__":
    main()
