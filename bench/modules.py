"""Compiles a workload to bitcode and runs passes on it."""

import hashlib
from pathlib import Path

from harness import BenchmarkContext, Command, BenchmarkError


def compile_to_bitcode(context: BenchmarkContext, source: str) -> Path:
    """Caches the bitcode by source hash, since Clang is much slower than the passes."""
    module = (
        context.temporary_directory
        / f"{hashlib.sha256(source.encode()).hexdigest()[:16]}.bc"
    )
    if not module.exists():
        module.with_suffix(".cl").write_text(source)
        context.run_llvm_tool(
            "clang",
            "--target=spir64",
            "-cl-std=CL2.0",
            "-O1",
            "-c",
            "-emit-llvm",
            module.with_suffix(".cl"),
            "-o",
            module,
        )
    return module


def make_opt_command(
    context: BenchmarkContext, plugin: Path, pipeline: str, module: Path
) -> Command:
    return [
        context.llvm_bin_directory / "opt",
        f"-load-pass-plugin={plugin}",
        f"-passes={pipeline}",
        module,
        "-disable-verify",
        "-disable-output",
    ]


def run_passes(context: BenchmarkContext, pipeline: str, module: Path) -> Path:
    result = module.with_suffix(f".{pipeline}.bc")
    context.run_llvm_tool("opt", f"-load-pass-plugin={context.plugin}", f"-passes={pipeline}",
                          module, "-o", result)
    return result


def check_all_builtins_converted(context: BenchmarkContext, module: Path, *, lowered: bool) -> None:
    """A pass that skips part of the work would look faster than it is."""
    undefined_symbols = context.run_llvm_tool(
        "llvm-nm", "--undefined-only", "--format=just-symbols", module
    )
    unconverted_names = [
        name for name in undefined_symbols.split() if ("__spirv_" in name) != lowered
    ]
    if unconverted_names:
        raise BenchmarkError(
            f"{len(unconverted_names)} builtins were not converted, "
            f"including {unconverted_names[0]}"
        )
