"""Time in ocl-raise, against the translator's spirv-to-ocl20, both inside opt."""

from collections.abc import Iterator

from harness import BenchmarkContext, Target, BenchmarkResult, require_path
from modules import run_passes, compile_to_bitcode, make_opt_command, check_all_builtins_converted
from workloads import COMMON_CALLS, KERNEL_COUNT, generate_repeated_calls

TARGET = Target("ocl-raise", 10, is_speedup=True)


def run_benchmark(context: BenchmarkContext) -> Iterator[BenchmarkResult]:
    source = generate_repeated_calls(COMMON_CALLS, context.scale_size(KERNEL_COUNT))
    module = run_passes(context, "ocl-lower", compile_to_bitcode(context, source))
    check_all_builtins_converted(context, run_passes(context, "ocl-raise", module), lowered=False)
    plugin_command = make_opt_command(context, context.plugin, "ocl-raise", module)
    baseline_command = make_opt_command(
        context, require_path(context.translator), "spirv-to-ocl20", module
    )
    measured_seconds, baseline_seconds = context.measure_minimum(
        lambda: context.record_time_trace(plugin_command)("RaisePass"),
        lambda: context.record_time_trace(baseline_command)("SPIRVToOCL20Pass"),
    )
    yield BenchmarkResult(TARGET, "common calls, lowered", measured_seconds, baseline_seconds)
