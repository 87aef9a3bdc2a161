"""Peak memory of ocl2spv against stock Clang's, on the program that is worst for ocl2spv."""

from collections.abc import Iterator

import toolchains
from corpus import Program
from harness import BenchmarkContext, Target, BenchmarkResult
from programs import get_backend_comparable_results

TARGET = Target("ocl2spv, peak memory", 1, is_speedup=False)


def compare_peak_memory(context: BenchmarkContext, program: Program) -> BenchmarkResult:
    measured, baseline = (
        context.measure_peak_bytes(
            *toolchain(program.arguments, context.temporary_directory / "program.spv")
        )
        for toolchain in (
            toolchains.make_ocl2spv_toolchain(context),
            toolchains.make_backend_toolchain(context),
        )
    )
    return BenchmarkResult(TARGET, program.path.name, measured, baseline, "B")


def run_benchmark(context: BenchmarkContext) -> Iterator[BenchmarkResult]:
    yield max((compare_peak_memory(context, compilation.program)
               for compilation in get_backend_comparable_results(context)),
              key=lambda result: result.ratio)
