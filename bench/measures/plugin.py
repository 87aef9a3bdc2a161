"""Total CPU time of clang with the plugin, against clang without it."""

from collections.abc import Iterator

from harness import BenchmarkContext, Target, BenchmarkResult
from programs import get_backend_comparable_results

TARGET = Target("clang -fpass-plugin, CPU time", 0.9, is_speedup=False)


def run_benchmark(context: BenchmarkContext) -> Iterator[BenchmarkResult]:
    results = get_backend_comparable_results(context)
    measured, baseline = (sum(compilation.seconds[toolchain] for compilation in results)
                          for toolchain in ("plugin", "backend"))
    yield BenchmarkResult(TARGET, f"{len(results)} files", measured, baseline)
