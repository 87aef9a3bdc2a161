"""Time in ocl-lower, against the translator's ocl-to-spirv, both inside opt."""

from collections.abc import Iterator

from harness import BenchmarkContext, Target, BenchmarkResult, require_path
from modules import run_passes, compile_to_bitcode, make_opt_command, check_all_builtins_converted
from workloads import (
    COMMON_CALLS,
    CORE_FAMILIES,
    KERNEL_COUNT,
    OVERLOAD_COUNT,
    generate_distinct_overloads,
    generate_repeated_calls,
)

CALLS_TARGET = Target("ocl-lower, many calls", 20, is_speedup=True)
DECLARATIONS_TARGET = Target("ocl-lower, many declarations", 12, is_speedup=True)


def run_benchmark(context: BenchmarkContext) -> Iterator[BenchmarkResult]:
    for target, name, source in [
        (
            CALLS_TARGET,
            "core families",
            generate_repeated_calls(CORE_FAMILIES, context.scale_size(KERNEL_COUNT)),
        ),
        (
            CALLS_TARGET,
            "common calls",
            generate_repeated_calls(COMMON_CALLS, context.scale_size(KERNEL_COUNT)),
        ),
        (
            DECLARATIONS_TARGET,
            "distinct overloads",
            generate_distinct_overloads(context.scale_size(OVERLOAD_COUNT)),
        ),
    ]:
        module = compile_to_bitcode(context, source)
        check_all_builtins_converted(
            context, run_passes(context, "ocl-lower", module), lowered=True
        )
        plugin_command = make_opt_command(context, context.plugin, "ocl-lower", module)
        # ocl-to-spirv does nothing without the metadata that process-metadata adds.
        baseline_command = make_opt_command(
            context, require_path(context.translator), "process-metadata,ocl-to-spirv", module
        )
        measured_seconds, baseline_seconds = context.measure_minimum(
            lambda: context.record_time_trace(plugin_command)("LowerPass"),
            lambda: context.record_time_trace(baseline_command)("OCLToSPIRVPass"),
        )
        yield BenchmarkResult(target, name, measured_seconds, baseline_seconds)
