"""Growth of ocl2spv's CPU time and peak memory, without validation, on 10 times the input."""

from collections.abc import Callable, Iterator

from harness import BenchmarkContext, BenchmarkResult, Command, Target, measure_cpu_seconds
from workloads import (
    COMMON_CALLS,
    OVERLOAD_COUNT,
    generate_distinct_overloads,
    generate_repeated_calls,
    generate_table,
)

TIME_TARGET = Target("Ten times the input, time", 20, is_speedup=False)
MEMORY_TARGET = Target("Ten times the input, memory", 20, is_speedup=False)
# The resolution of the measurements.
MIN_SECONDS, MIN_BYTES = 1e-3, 2**21

# Name -> (smaller size, source generator). Kernels contain complete cycles of the statements.
WORKLOADS: dict[str, tuple[int, Callable[[int], str]]] = {
    "kernels": (200, lambda size: generate_repeated_calls(COMMON_CALLS, size, len(COMMON_CALLS))),
    "calls": (75, lambda size: generate_repeated_calls(COMMON_CALLS, 1, size * len(COMMON_CALLS))),
    "overloads": (OVERLOAD_COUNT // 10, generate_distinct_overloads),
    "table": (50_000, generate_table),
}


def make_command(context: BenchmarkContext, name: str, source_text: str) -> Command:
    source = context.temporary_directory / f"scaling-{name}.cl"
    source.write_text(source_text)
    return [context.ocl2spv, "--no-validate", "-cl-std=CL2.0", source, "-o",
            source.with_suffix(".spv")]


def run_benchmark(context: BenchmarkContext) -> Iterator[BenchmarkResult]:
    # Starting the compiler would hide any growth.
    empty_command = make_command(context, "empty", "kernel void empty() {}")
    for name, (size, generate) in WORKLOADS.items():
        # The number of overloads is fixed, so no workload scales above 1.
        size = min(size, context.scale_size(size))
        small_command = make_command(context, "small", generate(size))
        large_command = make_command(context, "large", generate(10 * size))
        empty, small, large = context.measure_minimum(
            lambda: measure_cpu_seconds(empty_command),
            lambda: measure_cpu_seconds(small_command),
            lambda: measure_cpu_seconds(large_command),
        )
        yield BenchmarkResult(TIME_TARGET, name, large - empty, max(small - empty, MIN_SECONDS))
        empty, small, large = map(context.measure_peak_bytes,
                                  [empty_command, small_command, large_command])
        yield BenchmarkResult(MEMORY_TARGET, name, large - empty, max(small - empty, MIN_BYTES),
                              "B")
