"""Runs the compiler under test and the OpenCL runtimes as subprocesses."""

import os
import pickle
import re
import struct
import subprocess
import sys
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from .program import Program

# Intel's runtime needs this for SPIR-V too, for atomics on generic pointers.
CL_STD_OPTION = "-cl-std=CL3.0"
TIMEOUT_SECONDS = 300
OP_DECORATE, LINKAGE_ATTRIBUTES, IMPORT = 71, 41, 1


class ToolError(Exception):
    """The compiler or a runtime failed, timed out or produced an unusable module."""


@dataclass
class RunResult:
    memory: bytes
    output_lines: list[str]


def run_command(tool_name: str, command: Sequence[str], output_directory: Path) -> str:
    environment = dict(os.environ, XDG_CACHE_HOME=str(output_directory / "cache"),
                       PYTHONPATH=str(Path(__file__).parents[1]),
                       PYOPENCL_NO_CACHE="1", OPENBLAS_NUM_THREADS="1")
    try:
        process = subprocess.run(command, capture_output=True, text=True,
                                 errors="replace", env=environment,
                                 timeout=TIMEOUT_SECONDS)
    except subprocess.TimeoutExpired:
        raise ToolError(f"{tool_name} timed out after {TIMEOUT_SECONDS} s") from None
    if process.returncode:
        lines = process.stderr.splitlines()
        error_lines = [line for line in lines if re.search("(?i)error|undef|not find", line)]
        raise ToolError(f"{tool_name} exited with status {process.returncode}: "
                        + "\n  ".join((error_lines or lines)[:6]))
    return process.stdout


def find_imported_functions(module: bytes) -> list[str]:
    words = struct.unpack(f"<{len(module) // 4}I", module)
    names, offset = [], 5
    while offset < len(words):
        end = offset + max(words[offset] >> 16, 1)
        if words[offset] & 0xFFFF == OP_DECORATE and \
                (words[offset + 2], words[end - 1]) == (LINKAGE_ATTRIBUTES, IMPORT):
            names.append(module[4 * offset + 12:4 * end].split(b"\0")[0].decode())
        offset = end
    return [name for name in names if not name.startswith("__spirv_BuiltIn")]


def compile_to_spirv(command: Sequence[str], program: Program,
                     stem: Path) -> bytes:
    source, output = stem.with_suffix(program.suffix), stem.with_suffix(".spv")
    source.write_text(program.source)
    output.unlink(missing_ok=True)
    run_command("the compiler", [*command, CL_STD_OPTION, "-DTO_SPIRV", str(source),
                                 "-o", str(output)], stem.parent)
    module = output.read_bytes()
    # A runtime would resolve imports from its own library and hide a missing lowering.
    if imports := find_imported_functions(module):
        raise ToolError(f"the module imports {', '.join(imports[:6])}")
    return module


def run_program(prefix: Sequence[str], code: bytes | str, program: Program,
                output_directory: Path) -> RunResult:
    """Runs `code`: a SPIR-V module, or source for the runtime's own compiler."""
    job_path, memory_path = output_directory / "job.pickle", output_directory / "memory.bin"
    job_path.write_bytes(pickle.dumps(
        (code, [CL_STD_OPTION], program.launches, program.memory)))
    stdout = run_command("the runtime", [*prefix, sys.executable, "-B", "-m",
                                         "harness.device", str(job_path), str(memory_path)],
                         output_directory)
    return RunResult(memory_path.read_bytes(), stdout.splitlines())
