"""Time in the writer and in the reader, against the translator's, on modules in memory."""

import statistics
from collections.abc import Iterator
from pathlib import Path

from corpus import get_debian_programs
from harness import BenchmarkContext, BenchmarkResult, Target, require_path, run_command

TARGETS = {
    ".bc": Target("Writer", 5, is_speedup=True),
    ".spv": Target("Reader", 5, is_speedup=True),
}
PROGRAM_COUNT = 8


def measure_translation(context: BenchmarkContext, module: Path) -> list[float]:
    """Returns the minimum seconds of OCLLower and of the translator."""
    command = [context.build_directory / "bin" / "ocllower-time-translation",
               require_path(context.translator), module]
    rounds = [map(float, run_command(command).split()) for _ in range(context.round_count)]
    return [min(column) for column in zip(*rounds)]


def run_benchmark(context: BenchmarkContext) -> Iterator[BenchmarkResult]:
    programs = sorted(get_debian_programs(context, "darktable"),
                      key=lambda program: program.path.stat().st_size)[-PROGRAM_COUNT:]
    for suffix, target in TARGETS.items():
        module = context.temporary_directory / f"translation{suffix}"
        output_options = ["--emit-llvm"] if suffix == ".bc" else []
        times = []
        for program in programs:
            run_command([context.ocl2spv, "-w", *output_options, *program.arguments, "-o", module])
            times.append(measure_translation(context, module))
        measured, baseline = map(statistics.geometric_mean, zip(*times))
        yield BenchmarkResult(target, f"darktable, {len(programs)} files", measured, baseline)
