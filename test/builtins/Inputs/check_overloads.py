"""Fails unless the plugin lowers or rejects each overload that Clang declares.

    check_overloads.py header|table PLUGIN CLANG [OPTION...]
"""

import re
import subprocess
import sys

import overloads

# Name prefixes of the builtins that have no SPIR-V equivalent.
UNSUPPORTED_PREFIXES = ("intel_sub_group_avc_", "intel_sub_group_ime_")
EXPECTED_IMPORT = re.compile(r"(_Z\d+)?__spirv_|llvm\.")


def compile_calls(clang: list[str], callees: list[overloads.Overload]) -> tuple[str, str]:
    """Returns the IR and the diagnostics."""
    command = [*clang, "-w", "-ferror-limit=0", "-fno-caret-diagnostics", "-gline-tables-only",
               "-S", "-emit-llvm", "-o", "-", "-x", "cl", "-"]
    process = subprocess.run(command, input=overloads.generate_callers(callees), text=True,
                             capture_output=True, check=False)
    return process.stdout, process.stderr


def check_lowered(clang: list[str], callees: list[overloads.Overload]) -> list[str]:
    ir, errors = compile_calls(clang, callees)
    if len(re.findall(r"^define ", ir, re.MULTILINE)) != len(callees):
        return ["the calls do not compile:", errors]
    imports = re.findall(r"^declare [^@]*@([^(]+)", ir, re.MULTILINE)
    return [f"not lowered: {name}" for name in imports if not EXPECTED_IMPORT.match(name)]


def check_rejected(clang: list[str], callees: list[overloads.Overload]) -> list[str]:
    errors = compile_calls(clang, callees)[1]
    rejections = set(re.findall(r":(\d+):\d+: error: '(\w+)' cannot be lowered", errors))
    first_line = overloads.PRAGMAS.count("\n") + 1
    failures = [f"not rejected: {overload}" for line, overload in enumerate(callees, first_line)
                if (str(line), overload.name) not in rejections]
    return [*failures, errors] if failures else []


def main(declarations: str, plugin: str, *command: str) -> None:
    clang = [*command, *overloads.get_vendor_options(command)]
    names = overloads.list_builtin_names(clang)
    clang += {"header": overloads.HEADER, "table": overloads.TABLE}[declarations]
    all_overloads = overloads.list_overloads(clang, names)
    unsupported = [o for o in all_overloads if o.name.startswith(UNSUPPORTED_PREFIXES)]
    supported = [o for o in all_overloads if not o.name.startswith(UNSUPPORTED_PREFIXES)]

    clang.append(f"-fpass-plugin={plugin}")
    if failures := check_lowered(clang, supported) + check_rejected(clang, unsupported):
        sys.exit("\n".join(failures))
    print(f"{len(supported)} lowered, {len(unsupported)} rejected")


if __name__ == "__main__":
    main(*sys.argv[1:])
