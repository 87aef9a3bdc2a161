"""The builtins and programs that give no valid SPIR-V, against the best stock toolchain's."""

import itertools
import os
import re
import tempfile
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import overloads
import toolchains
from corpus import DEBIAN_PACKAGES, Program, get_debian_programs
from harness import BenchmarkContext, BenchmarkError, BenchmarkResult, Target, run_command

BUILTINS_TARGET = Target("Builtins that fail", 0, is_speedup=False)
PROGRAMS_TARGET = Target("Programs that fail", 0, is_speedup=False)
VENDOR_PREFIXES = ("amd_", "arm_", "intel_")
# Those that Khronos's builtins need. Every toolchain rejects their instructions by default.
SPIRV_EXTENSIONS = ",".join(f"+SPV_{name}" for name in """
    KHR_bit_instructions KHR_integer_dot_product KHR_shader_clock KHR_subgroup_rotate
    EXT_shader_atomic_float_add EXT_shader_atomic_float_min_max
    EXT_shader_atomic_float16_add""".split())


def writes_mip_level(overload: overloads.Overload) -> bool:
    """spirv-val rejects that operand, although the OpenCL environment allows it."""
    return overload.name.startswith("write_image") and len(overload.parameters) == 4


def generate_builtin_programs(context: BenchmarkContext) -> list[Program]:
    """Returns a program for each builtin of OpenCL C 2.0, which calls each of its overloads."""
    clang = [str(context.llvm_bin_directory / "clang"), "--target=spir64", "-cl-std=CL2.0"]
    # A cluster size must be a constant, and the callers pass run-time arguments.
    names = [name for name in overloads.list_builtin_names(clang)
             if not name.startswith((*VENDOR_PREFIXES, "sub_group_clustered_"))]
    programs = []
    for name, group in itertools.groupby(
        overloads.list_overloads([*clang, *overloads.TABLE], names), lambda overload: overload.name
    ):
        programs.append(Program(context.temporary_directory / f"{name}.cl", ["-cl-std=CL2.0"]))
        programs[-1].path.write_text(overloads.generate_callers(
            overload for overload in group if not writes_mip_level(overload)))
    return programs


def gives_valid_module(
    context: BenchmarkContext, toolchain: toolchains.Toolchain, program: Program
) -> bool:
    """A builtin that stays an import passes the validator, but no driver defines it."""
    tools = context.cache_directory / "spirv-tools" / "bin"
    with tempfile.TemporaryDirectory() as directory:
        module = Path(directory, "module.spv")
        try:
            for command in toolchain(program.arguments, module):
                run_command(command)
            run_command([tools / "spirv-val", module])
        except BenchmarkError:
            return False
        return not re.search(r'LinkageAttributes "(?!__spirv_BuiltIn)[^"]*" Import',
                             run_command([tools / "spirv-dis", module]))


def count_failures(
    context: BenchmarkContext, target: Target, programs: list[Program], *ocl2spv_options: str
) -> BenchmarkResult:
    def count_for(toolchain: toolchains.Toolchain) -> int:
        with ThreadPoolExecutor(len(os.sched_getaffinity(0))) as pool:
            return sum(pool.map(
                lambda program: not gives_valid_module(context, toolchain, program), programs))

    stock_counts = {name: count_for(toolchain) for name, toolchain
                    in toolchains.get_stock_toolchains(context, SPIRV_EXTENSIONS).items()}
    details = ", ".join(f"{name} {count}" for name, count in stock_counts.items())
    measured = count_for(toolchains.make_ocl2spv_toolchain(
        context, f"--spirv-ext={SPIRV_EXTENSIONS}", *ocl2spv_options))
    return BenchmarkResult(target, f"of {len(programs)}; {details}", measured,
                           min(stock_counts.values()), "count")


def run_benchmark(context: BenchmarkContext) -> Iterator[BenchmarkResult]:
    # The callers of the builtins are not kernels, so -c keeps them.
    yield count_failures(context, BUILTINS_TARGET, generate_builtin_programs(context), "-c")
    yield count_failures(context, PROGRAMS_TARGET, [
        program for package in DEBIAN_PACKAGES for program in get_debian_programs(context, package)
    ])
