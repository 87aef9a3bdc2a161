"""Finds the tools that some tests need and that are not part of LLVM."""

import os
import re
import shutil
import subprocess
from pathlib import Path
from typing import NamedTuple

INSTALL_HINT = "scripts/test installs it from conda-forge if micromamba is on PATH"
# Older validators reject instructions that some builtins need.
MINIMUM_SPIRV_TOOLS_YEAR = 2025


class Tool(NamedTuple):
    path: Path
    error: str = ""


def get_cache_directory() -> Path:
    """Returns the directory in which scripts/test stores its conda environments."""
    user_cache = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache")
    return Path(os.environ.get("OCLLOWER_CACHE") or user_cache / "ocllower")


def find_program(environment: str, name: str, is_path_searched: bool = True) -> Tool:
    program_path = shutil.which(name, path=get_cache_directory() / environment / "bin")
    if not program_path and is_path_searched:
        program_path = shutil.which(name)
    if not program_path:
        return Tool(Path(name), f"{name} is missing; {INSTALL_HINT}")
    return Tool(Path(program_path))


def find_system_program(name: str) -> Tool:
    program_path = shutil.which(name)
    return Tool(Path(program_path)) if program_path else Tool(Path(name), f"{name} is not on PATH")


def find_opencl_headers() -> Tool:
    header = Path("/usr/include/CL/cl.h")
    return Tool(header, "" if header.exists() else "CL/cl.h is missing (ocl-icd-opencl-dev)")


def find_csmith() -> Tool:
    if not Path("/usr/include/csmith/safe_math.h").exists():
        return Tool(Path("csmith"), "csmith/safe_math.h is missing (libcsmith-dev)")
    return find_system_program("csmith")


def find_translator(llvm_major: int) -> Tool:
    return find_program(f"translator-{llvm_major}", f"llvm-spirv-{llvm_major}")


def find_spirv_tools() -> Tool:
    """Finds the directory that contains spirv-val, spirv-dis and spirv-as."""
    validator, error = find_program("spirv-tools", "spirv-val")
    if not error:
        version = subprocess.run([validator, "--version"], capture_output=True, text=True)
        year = re.search(r"SPIRV-Tools v?(\d{4})\.", version.stdout)
        if not year or int(year[1]) < MINIMUM_SPIRV_TOOLS_YEAR:
            error = f"spirv-val {MINIMUM_SPIRV_TOOLS_YEAR}.1 or later is missing; {INSTALL_HINT}"
    return Tool(validator.parent, error)


def find_runtime(environment: str, python: str) -> Tool:
    """Finds the installation prefix of an OpenCL runtime, and checks for PyOpenCL."""
    prefix = get_cache_directory() / environment
    if not any(prefix.glob("etc/OpenCL/vendors/*.icd")):
        return Tool(prefix, f"there is no OpenCL runtime in {prefix}; {INSTALL_HINT}")
    probe = "import importlib.util as u; exit(not u.find_spec('pyopencl'))"
    if subprocess.run([python, "-c", probe]).returncode:
        return Tool(prefix, f"{python} has no PyOpenCL (Debian: python3-pyopencl)")
    return Tool(prefix)


def get_runtime_command_prefix(tool: Tool) -> list[str]:
    """Returns a command prefix that makes `tool` the only visible OpenCL runtime."""
    return [
        "env",
        f"OCL_ICD_VENDORS={tool.path}/etc/OpenCL/vendors",
        f"LD_LIBRARY_PATH={tool.path}/lib",
        "POCL_KERNEL_CACHE=0",
        "PYOPENCL_NO_CACHE=1",
    ]
