"""Wall-clock time of ocl2spv --output-dir on two cores, against one."""

import os
import time
from collections.abc import Iterator

from harness import BenchmarkContext, BenchmarkError, Target, BenchmarkResult, run_command
from workloads import COMMON_CALLS, generate_repeated_calls

TARGET = Target("--output-dir, 2 cores against 1", 1.8, is_speedup=True)
FILE_COUNT = 48


def run_benchmark(context: BenchmarkContext) -> Iterator[BenchmarkResult]:
    cores = [str(core) for core in sorted(os.sched_getaffinity(0))]
    if len(cores) < 2:
        raise BenchmarkError("this benchmark requires at least 2 cores")
    sources = [
        context.temporary_directory / f"batch{index}.cl"
        for index in range(2 * context.scale_size(FILE_COUNT // 2))
    ]
    for index, source in enumerate(sources):
        source.write_text(generate_repeated_calls(COMMON_CALLS, 1 + index % 4))

    def measure_seconds(core_count: int) -> float:
        start = time.perf_counter()
        run_command(
            [
                "taskset",
                "--cpu-list",
                ",".join(cores[:core_count]),
                context.ocl2spv,
                "-cl-std=CL2.0",
                f"--output-dir={context.temporary_directory / 'batch'}",
                *sources,
            ]
        )
        return time.perf_counter() - start

    two_core_seconds, one_core_seconds = context.measure_minimum(
        lambda: measure_seconds(2), lambda: measure_seconds(1)
    )
    yield BenchmarkResult(TARGET, f"{len(sources)} files", two_core_seconds, one_core_seconds)
