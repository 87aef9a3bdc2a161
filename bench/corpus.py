"""The programs that the benchmarks compile: the project's own, and those in Debian's packages."""

import functools
import re
import subprocess
import tempfile
from dataclasses import dataclass
from pathlib import Path

import workloads
from harness import BenchmarkContext, BenchmarkError, run_command

OWN_SET = "own programs"
KERNEL_DIRECTORY = Path(__file__).with_name("kernels")

# Package -> (glob of its programs, build options).
DEBIAN_PACKAGES = {
    "darktable": ("usr/share/darktable/kernels/*.cl", ["-cl-std=CL1.2", "-cl-fast-relaxed-math"]),
    "piglit": ("usr/lib/*/piglit/tests/cl/program/execute/*.cl", ["-cl-std=CL1.2"]),
    "pocl-tests": ("usr/share/pocl-tests/**/*.cl", ["-cl-std=CL1.2"]),
    "ufo-filters-data": ("usr/share/ufo/*.cl", ["-cl-std=CL1.2"]),
}
BUILTIN_SYMBOL = re.compile(r"_Z|__|llvm\.|printf$")


@dataclass(frozen=True)
class Program:
    path: Path
    options: list[str]

    @property
    def arguments(self) -> list[str | Path]:
        return [*self.options, self.path]


def get_own_programs(context: BenchmarkContext) -> list[Program]:
    programs = [Program(path, ["-cl-std=CL1.2"]) for path in sorted(KERNEL_DIRECTORY.glob("*.cl"))]
    calls, scale_size = workloads.COMMON_CALLS, context.scale_size
    for name, source in [
        ("few-calls", workloads.generate_repeated_calls(calls, scale_size(4))),
        ("many-calls", workloads.generate_repeated_calls(calls, scale_size(24))),
        ("overloads", workloads.generate_distinct_overloads(scale_size(100))),
    ]:
        programs.append(Program(context.temporary_directory / f"{name}.cl", ["-cl-std=CL2.0"]))
        programs[-1].path.write_text(source)
    return programs


def unpack_package(context: BenchmarkContext, package: str) -> Path:
    """Returns a directory in the cache with the files of `package`, which is not installed."""
    directory = context.cache_directory / "packages" / package
    if not directory.exists():
        directory.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=directory.parent) as download_directory:
            run_command(["env", f"--chdir={download_directory}", "apt-get", "download", package])
            [archive] = Path(download_directory).glob("*.deb")
            run_command(["dpkg-deb", "--extract", archive, archive.with_name("files")])
            archive.with_name("files").rename(directory)
    return directory


def is_whole_program(context: BenchmarkContext, program: Program) -> bool:
    """Whether Clang accepts `program`, and it has a kernel and needs no other file."""
    ir = subprocess.run(
        [context.llvm_bin_directory / "clang", "--target=spir64", "-O1", "-S", "-emit-llvm",
         "-Xclang", "-disable-llvm-passes", "-o", "-", *program.arguments],
        capture_output=True, text=True, check=False).stdout
    imports = re.findall(r"^declare [^@]*@([^(]+)", ir, re.MULTILINE)
    return "spir_kernel" in ir and all(map(BUILTIN_SYMBOL.match, imports))


@functools.cache
def get_debian_programs(context: BenchmarkContext, package: str) -> list[Program]:
    pattern, options = DEBIAN_PACKAGES[package]
    files = [Program(path, options)
             for path in sorted(unpack_package(context, package).glob(pattern))]
    programs = [program for program in files if is_whole_program(context, program)]
    if not programs:
        raise BenchmarkError(f"the package {package} has no program that matches {pattern}")
    return programs


def read_program_list(program_list: Path) -> list[Program]:
    lines = [line.split("\t") for line in program_list.read_text().splitlines() if line]
    return [Program(program_list.parent / path, options) for path, *options in lines]


@functools.cache
def get_program_sets(context: BenchmarkContext) -> dict[str, list[Program]]:
    if context.program_lists:
        return {path.stem: read_program_list(path) for path in context.program_lists}
    return {OWN_SET: get_own_programs(context),
            **{package: get_debian_programs(context, package) for package in DEBIAN_PACKAGES}}
