"""Kernel run time with OCLLower against the best stock toolchain, on two runtimes."""

import json
import sys
from collections.abc import Iterator
from pathlib import Path

import toolchains
from corpus import KERNEL_DIRECTORY
from harness import (
    BenchmarkContext,
    BenchmarkError,
    Target,
    BenchmarkResult,
    require_path,
    run_command,
)

TARGET = Target("Kernel run time", 1.03, is_speedup=False)
RUNTIMES = {"pocl": "PoCL", "intel": "Intel"}
# A launch takes milliseconds, so repeating it is cheap.
LAUNCHES_PER_ROUND = 48


def measure_kernel_times(
    context: BenchmarkContext, runtime: str, kernel: str, modules: list[Path]
) -> dict[str, float]:
    """Returns the time of each module that the runtime builds, by file stem."""
    prefix = context.cache_directory / runtime
    times: dict[str, float] = json.loads(run_command(
        [sys.executable, "-B", KERNEL_DIRECTORY.with_name("launch.py"), kernel, str(context.scale),
         str(context.round_count * LAUNCHES_PER_ROUND), *modules],
        {"OCL_ICD_VENDORS": str(require_path(prefix / "etc/OpenCL/vendors")),
         "LD_LIBRARY_PATH": str(prefix / "lib"),
         "POCL_CACHE_DIR": str(context.temporary_directory / "pocl"), "PYOPENCL_NO_CACHE": "1"}))
    return times


def run_benchmark(context: BenchmarkContext) -> Iterator[BenchmarkResult]:
    stock_toolchains = toolchains.get_stock_toolchains(context)
    tested_toolchains = {
        "ocl2spv": toolchains.make_ocl2spv_toolchain(context),
        "ocl2spv -O3": toolchains.make_ocl2spv_toolchain(context, "-O3"),
        "plugin": toolchains.make_plugin_toolchain(context),
    }
    for source in sorted(KERNEL_DIRECTORY.glob("*.cl")):
        modules = []
        for name, toolchain in (stock_toolchains | tested_toolchains).items():
            modules.append(context.temporary_directory / f"{name}.spv")
            for command in toolchain(["-cl-std=CL1.2", source], modules[-1]):
                run_command(command)
        for runtime, label in RUNTIMES.items():
            times = measure_kernel_times(context, runtime, source.stem, modules)
            baseline_times = [times[name] for name in stock_toolchains if name in times]
            if not baseline_times or tested_toolchains.keys() - times.keys():
                raise BenchmarkError(f"{label} builds {source.name} only from: {', '.join(times)}")
            for name in tested_toolchains:
                yield BenchmarkResult(TARGET, f"{source.stem}, {label}, {name}", times[name],
                                      min(baseline_times))
