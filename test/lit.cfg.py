"""Configures the lit suite: its substitutions and the features that tests can require."""

import os
import shlex
import site
from pathlib import Path

test_directory = Path(__file__).resolve().parent
site.addsitedir(str(test_directory / "support"))

import lit_format  # noqa: E402
import optional_tools  # noqa: E402

build_directory = Path(config.build_dir)
llvm_bin_directory = Path(config.llvm_tools_dir)

config.name = "OCLLower"
config.suffixes = [".cl", ".clcpp", ".ll", ".test"]
config.excludes = ["Inputs", "support"]
config.test_source_root = str(test_directory)
config.test_exec_root = str(build_directory / "test")
config.test_format = lit_format.ShellTest()

config.environment["PATH"] = os.pathsep.join([str(llvm_bin_directory), config.environment["PATH"]])
config.environment["PYTHONDONTWRITEBYTECODE"] = "1"
for name in ["HOME", "XDG_CACHE_HOME", "OCLLOWER_CACHE"]:
    if name in os.environ:
        config.environment[name] = os.environ[name]

# Whether Clang and llc can use the writer. With LLVM 19, only the library has it.
has_writer = "SPIRV" in config.llvm_targets and config.llvm_major >= 22
translator = optional_tools.find_translator(config.llvm_major)
translator_19 = optional_tools.find_translator(19)
spirv_tools = optional_tools.find_spirv_tools()
pocl = optional_tools.find_runtime("pocl", config.python)
intel = optional_tools.find_runtime("intel", config.python)
oldest_cmake = optional_tools.find_program("cmake-3.21", "cmake", is_path_searched=False)

config.available_features.add(f"llvm-{config.llvm_major}")
if has_writer:
    config.available_features.add("writer")
if config.has_tools:
    config.available_features.add("tools")
elif has_writer and "require-tools" in lit_config.params:
    lit_config.fatal("ocl2spv is not built: configure with -DOCLLOWER_BUILD_TOOLS=ON")
if build_directory.resolve() == test_directory.parent / ("build" if has_writer else "build-19"):
    config.available_features.add("built-by-scripts")

for feature, tool, is_required in [
    ("translator", translator, not has_writer),
    ("translator-19", translator_19, True),
    ("spirv-tools", spirv_tools, True),
    ("pocl", pocl, True),
    ("intel-runtime", intel, True),
    ("opencl-headers", optional_tools.find_opencl_headers(), config.has_tools),
    ("groff", optional_tools.find_system_program("groff"), config.has_tools),
    ("gdb", optional_tools.find_system_program("gdb"), config.has_tools),
    ("make", optional_tools.find_system_program("make"), config.has_tools),
    ("meson", optional_tools.find_system_program("meson"), config.has_tools),
    ("csmith", optional_tools.find_csmith(), True),
    ("gcc-12", optional_tools.find_system_program("g++-12"), True),
    ("cmake-3.21", oldest_cmake, True),
    ("git", optional_tools.find_system_program("git"), True),
    ("dpkg", optional_tools.find_system_program("dpkg-shlibdeps"), True),
]:
    if not tool.error:
        config.available_features.add(feature)
    elif is_required:
        is_strict = "require-tools" in lit_config.params
        report = lit_config.fatal if is_strict else lit_config.warning
        report(f"the tests that require '{feature}' cannot run: {tool.error}")

plugin = build_directory / "lib" / "OCLLower.so"
to_spirv = [
    test_directory.parent / "scripts" / "lib" / "to-spirv",
    llvm_bin_directory / "clang",
    plugin,
]
commands = {
    "%clang": [llvm_bin_directory / "clang"],
    "%opt": [llvm_bin_directory / "opt"],
    "%llc": [llvm_bin_directory / "llc"],
    "%plugin": [plugin],
    "%ocl2spv": [build_directory / "bin" / "ocl2spv"],
    "%libocl2spv": [build_directory / "lib" / "libocl2spv.so"],
    "%cxx": [config.cxx_compiler],
    "%python": [config.python],
    "%cmake-3.21": [oldest_cmake.path],
    "%cmake": [config.cmake],
    "%cpack": [Path(config.cmake).with_name("cpack")],
    "%build-dir": [build_directory],
    "%source-dir": [test_directory.parent],
    "%llvm-dir": [config.llvm_cmake_dir],
    "%llvm-include-dir": [config.llvm_include_dir],
    "%llvm-major": [config.llvm_major],
    "%translator-19": [translator_19.path],
    "%llvm-spirv": [translator.path],
    "%spirv-val": [spirv_tools.path / "spirv-val"],
    "%spirv-dis": [spirv_tools.path / "spirv-dis"],
    "%spirv-as": [spirv_tools.path / "spirv-as"],
    "%spirv-link": [spirv_tools.path / "spirv-link"],
    "%to-spirv": [*to_spirv, "writer" if has_writer else translator.path],
    "%example-kernel": [test_directory.parent / "examples" / "pipes-and-enqueue.cl"],
    "%check-example": [test_directory / "support" / "check-example", spirv_tools.path],
    "%run-kernel": [config.python, test_directory / "support" / "run_kernel.py"],
    "%on-pocl": optional_tools.get_runtime_command_prefix(pocl),
    "%on-intel": optional_tools.get_runtime_command_prefix(intel),
}
for name, arguments in commands.items():
    config.substitutions.append((name, shlex.join(map(str, arguments))))

# `%check-values MODULE INT...` runs the kernel `k` on a buffer of the ints, and compares the result
# with the test's VALUES line. Without a runtime, the test's other checks still run.
runtime = "%on-pocl" if intel.error else "%on-intel"
check_values = f"{shlex.quote(str(test_directory / 'support' / 'check-values'))} %s {runtime}"
config.substitutions.insert(
    0, ("%check-values", "true" if pocl.error and intel.error else f"{check_values} %run-kernel"))
