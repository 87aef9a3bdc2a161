"""Toolchains from OpenCL C to SPIR-V 1.4, the newest version that both runtimes load."""

import shutil
from collections.abc import Callable, Sequence
from pathlib import Path

from harness import BenchmarkContext, Command, require_path

# (options followed by the source path, output path) -> the commands to run.
Toolchain = Callable[[Sequence[str | Path], Path], list[Command]]

CLANG_OPTIONS = ["-c", "-w", "-O2", "-fno-crash-diagnostics"]


def make_ocl2spv_toolchain(context: BenchmarkContext, *extra_options: str) -> Toolchain:
    return lambda options, output_path: [
        [context.ocl2spv, "-w", "--spirv-version=1.4", *extra_options, *options, "-o", output_path]]


def make_backend_toolchain(context: BenchmarkContext, *extra_options: str) -> Toolchain:
    return lambda options, output_path: [
        [
            context.llvm_bin_directory / "clang",
            "--target=spirv64v1.4",
            *CLANG_OPTIONS,
            *extra_options,
            *options,
            "-o",
            output_path,
        ]
    ]


def make_plugin_toolchain(context: BenchmarkContext) -> Toolchain:
    return make_backend_toolchain(context, f"-fpass-plugin={context.plugin}")


def make_translator_toolchain(clang: Path, llvm_spirv: Path, *extra_options: str) -> Toolchain:
    return lambda options, output_path: [
        [
            clang,
            "--target=spir64",
            "-emit-llvm",
            *CLANG_OPTIONS,
            *options,
            "-o",
            f"{output_path}.bc",
        ],
        [llvm_spirv, "--spirv-max-version=1.4", *extra_options, f"{output_path}.bc", "-o",
         output_path],
    ]


def get_stock_toolchains(context: BenchmarkContext, extensions: str = "") -> dict[str, Toolchain]:
    """`extensions` is a value for --spirv-ext."""
    options = [f"--spirv-ext={extensions}"] if extensions else []
    toolchains = {
        "backend": make_backend_toolchain(context, *(f"-mllvm={option}" for option in options)),
        "translator-19": make_translator_toolchain(
            require_path(Path(shutil.which("clang-19") or "clang-19")),
            require_path(context.cache_directory / "translator-19/bin/llvm-spirv-19"),
            *options,
        ),
    }
    if llvm_spirv := shutil.which("llvm-spirv-22"):
        toolchains["translator-22"] = make_translator_toolchain(
            context.llvm_bin_directory / "clang", Path(llvm_spirv), *options
        )
    return toolchains
