"""Wall-clock time of a ten-line kernel through the C API in a warm process, against clang."""

import ctypes
import statistics
import time
from collections.abc import Callable, Iterator
from ctypes import c_char_p, c_size_t, c_void_p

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

TARGET = Target("C API, ten-line kernel", 8, is_speedup=True)
SOURCE = KERNEL_DIRECTORY / "stencil.cl"
CALLS_PER_ROUND = 8
# A delay lets the worker prefork for the next call, as it can between a driver's calls.
DELAYS = {"back to back": 0.0, "50 ms apart": 0.05}


class SourceFile(ctypes.Structure):
    _fields_ = [("name", c_char_p), ("data", c_char_p), ("size", c_size_t)]


def load_library(context: BenchmarkContext) -> ctypes.CDLL:
    library = ctypes.CDLL(str(require_path(context.build_directory / "lib" / "libocl2spv.so")))
    library.ocl2spv_create.restype = library.ocl2spv_compile.restype = c_void_p
    library.ocl2spv_result_log.restype = c_char_p
    return library


def measure_median_seconds(function: Callable[[], object], delay_seconds: float) -> float:
    times = []
    for _ in range(1 + CALLS_PER_ROUND):
        time.sleep(delay_seconds)
        start = time.perf_counter()
        function()
        times.append(time.perf_counter() - start)
    # Discard the first call: the other measurement's run acts as a delay before it.
    return statistics.median(times[1:])


def run_benchmark(context: BenchmarkContext) -> Iterator[BenchmarkResult]:
    library, source_text = load_library(context), SOURCE.read_bytes()
    compiler = c_void_p(library.ocl2spv_create(bytes(context.ocl2spv)))
    [clang] = toolchains.make_backend_toolchain(context)(
        ["-cl-std=CL1.2", SOURCE], context.temporary_directory / "program.spv"
    )

    def compile_in_memory() -> None:
        result = c_void_p(
            library.ocl2spv_compile(
                compiler,
                ctypes.byref(SourceFile(SOURCE.name.encode(), source_text, len(source_text))),
                c_size_t(1),
                None,
                c_size_t(0),
                b"-cl-std=CL1.2 --spirv-version=1.4",
            )
        )
        try:
            if not library.ocl2spv_result_succeeded(result):
                raise BenchmarkError(library.ocl2spv_result_log(result).decode())
        finally:
            library.ocl2spv_result_destroy(result)

    try:
        for name, delay_seconds in DELAYS.items():
            measured, baseline = context.measure_minimum(
                lambda: measure_median_seconds(compile_in_memory, delay_seconds),
                lambda: measure_median_seconds(lambda: run_command(clang), delay_seconds),
            )
            yield BenchmarkResult(TARGET, name, measured, baseline)
    finally:
        library.ocl2spv_destroy(compiler)
