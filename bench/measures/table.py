"""CPU time and peak memory of ocl2spv on a large constant table, against --emit-llvm on it."""

from collections.abc import Iterator

from harness import (
    BenchmarkContext,
    BenchmarkResult,
    Command,
    Target,
    compute_paired_medians,
    measure_cpu_seconds,
)
from workloads import generate_table

TIME_TARGET = Target("Large table, time", 2, is_speedup=False)
MEMORY_TARGET = Target("Large table, memory", 2, is_speedup=False)
RUNS_PER_ROUND = 3


def run_benchmark(context: BenchmarkContext) -> Iterator[BenchmarkResult]:
    element_count = context.scale_size(1_000_000)
    source = context.temporary_directory / "table.cl"
    source.write_text(generate_table(element_count))
    command: Command = [context.ocl2spv, source, "-o", source.with_suffix(".out")]
    baseline_command = [*command, "--emit-llvm"]
    case = f"{element_count:,} elements"
    # A minimum would favor the shorter run, which more often meets no other load.
    pairs = [(measure_cpu_seconds(command), measure_cpu_seconds(baseline_command))
             for _ in range(RUNS_PER_ROUND * context.round_count)]
    measured, baseline = compute_paired_medians(*zip(*pairs))
    yield BenchmarkResult(TIME_TARGET, case, measured, baseline)
    yield BenchmarkResult(MEMORY_TARGET, case, context.measure_peak_bytes(command),
                          context.measure_peak_bytes(baseline_command), "B")
