"""Compiles whole programs with every toolchain, and caches the results for all benchmarks."""

import functools
import statistics
from dataclasses import dataclass

import toolchains
from corpus import Program, get_program_sets
from harness import BenchmarkContext, BenchmarkError, Target, BenchmarkResult, measure_cpu_seconds


@dataclass(frozen=True)
class CompilationResult:
    """CPU time and output size, keyed by each toolchain that compiles the program."""

    program: Program
    seconds: dict[str, float]
    size: dict[str, int]


def compile_with_all_toolchains(context: BenchmarkContext, program: Program) -> CompilationResult:
    stock_toolchains = toolchains.get_stock_toolchains(context)
    remaining_toolchains = {
        "ocl2spv": toolchains.make_ocl2spv_toolchain(context),
        "plugin": toolchains.make_plugin_toolchain(context),
        **stock_toolchains,
    }
    compilation, output_path = (
        CompilationResult(program, {}, {}),
        context.temporary_directory / "program.spv",
    )
    failures = []
    for round_index in range(context.round_count):
        # A toolchain is faster after one that loaded the same libraries, so alternate the order.
        for name, toolchain in list(remaining_toolchains.items())[::-1 if round_index % 2 else 1]:
            try:
                seconds = measure_cpu_seconds(*toolchain(program.arguments, output_path))
            except BenchmarkError as error:
                del remaining_toolchains[name]
                if name not in stock_toolchains:
                    failures.append(f"{program.path}, with {name}: {error}")
                continue
            compilation.seconds[name] = min(seconds, compilation.seconds.get(name, seconds))
            compilation.size[name] = output_path.stat().st_size
    # Excluding a program that only OCLLower fails to compile would bias the result.
    if failures and remaining_toolchains.keys() & stock_toolchains.keys():
        raise BenchmarkError(failures[0])
    return compilation


@functools.cache
def compile_program_sets(context: BenchmarkContext) -> dict[str, list[CompilationResult]]:
    """Returns the results by program set name."""
    return {name: [compile_with_all_toolchains(context, program) for program in programs]
            for name, programs in get_program_sets(context).items()}


def get_backend_comparable_results(context: BenchmarkContext) -> list[CompilationResult]:
    """Returns the results of the programs, in all sets, that stock Clang compiles."""
    results = [compilation for programs in compile_program_sets(context).values()
               for compilation in programs if "backend" in compilation.seconds]
    if not results:
        raise BenchmarkError("stock Clang compiles no program")
    return results


def compute_mean_result(
    target: Target, name: str, pairs: list[tuple[float, float]], unit: str = "s"
) -> BenchmarkResult:
    """Returns the geometric means of the (measured, baseline) `pairs`.

    Their ratio equals the geometric mean of the ratios.
    """
    if not pairs:
        raise BenchmarkError(f"no stock toolchain compiles any program in {name}")
    measured, baseline = map(statistics.geometric_mean, zip(*pairs))
    return BenchmarkResult(target, f"{name}, {len(pairs)} files", measured, baseline, unit)
