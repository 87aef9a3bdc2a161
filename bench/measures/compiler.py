"""CPU time of ocl2spv, including validation, against the fastest stock toolchain per file."""

from collections.abc import Iterator

import toolchains
from harness import BenchmarkContext, Target, BenchmarkResult
from programs import compute_mean_result, compile_program_sets

TARGET = Target("ocl2spv, CPU time", 3, is_speedup=True)


def run_benchmark(context: BenchmarkContext) -> Iterator[BenchmarkResult]:
    stock_toolchains = toolchains.get_stock_toolchains(context).keys()
    for name, programs in compile_program_sets(context).items():
        pairs = [
            (
                compilation.seconds["ocl2spv"],
                min(compilation.seconds[toolchain] for toolchain in successful_toolchains),
            )
            for compilation in programs
            if (successful_toolchains := stock_toolchains & compilation.seconds.keys())
        ]
        yield compute_mean_result(TARGET, name, pairs)
