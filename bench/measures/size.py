"""Size of ocl2spv's SPIR-V, against that of stock Clang with the backend."""

from collections.abc import Iterator

from corpus import OWN_SET
from harness import BenchmarkContext, Target, BenchmarkResult
from programs import compile_program_sets, compute_mean_result

OWN_TARGET = Target("Module size", 0.5, is_speedup=False)
OTHER_TARGET = Target("Module size, other projects", 0.5, is_speedup=False)


def run_benchmark(context: BenchmarkContext) -> Iterator[BenchmarkResult]:
    pairs_by_target: dict[Target, list[tuple[float, float]]] = {}
    for name, results in compile_program_sets(context).items():
        pairs_by_target.setdefault(OWN_TARGET if name == OWN_SET else OTHER_TARGET, []).extend(
            (compilation.size["ocl2spv"], compilation.size["backend"])
            for compilation in results if "backend" in compilation.size)
    for target, pairs in pairs_by_target.items():
        yield compute_mean_result(target, OWN_SET if target == OWN_TARGET else "all sets", pairs,
                                  "B")
