"""Fails unless calls resolve to the same symbols with ocl2spv's declarations as with Clang's.

    compare_declarations.py RUN-FRONTEND CLANG -m32|-m64 [OPTION...]

The calls are one to each overload in Clang's table, and variants of those in which one argument
needs an implicit conversion. A call that Clang's declarations reject may be accepted, since
builtins.def has more overloads.
"""

import re
import site
import subprocess
import sys
from collections.abc import Iterator, Sequence
from pathlib import Path

site.addsitedir(str(Path(__file__).parents[2] / "builtins" / "Inputs"))

import overloads  # noqa: E402

Call = tuple[str, tuple[str, ...]]

PRAGMA = "#pragma OPENCL EXTENSION cl_khr_fp16 : enable\n"
SCALARS = ["char", "ushort", "int", "uint", "long", "half", "float", "double"]
NUMBER = re.compile(r"(u?(?:char|short|int|long)|half|float|double|size_t)(\d*)")
# Families in which one member stands for the others.
REPETITIVE_NAME = re.compile(r"convert_(?!(int|float)4?$)|v(load|store)\w*(2|3|8|16|_rt.)$")


def get_convertible_types(type_name: str) -> list[str]:
    if "*" in type_name:
        pointee = re.sub(r"__(global|local|private|constant)|\bconst\b|volatile", "", type_name)
        return [f"{space} {pointee.strip()}"
                for space in ["", "global", "local", "private", "constant", "const global"]]
    if number := NUMBER.fullmatch(type_name):
        return [number[1], "int"] if number[2] else SCALARS
    return ["int"] if type_name.startswith(("memory_", "enum")) else []


def generate_calls(overload: overloads.Overload) -> Iterator[Call]:
    name, parameters = overload.name, overload.parameters
    yield name, parameters
    if REPETITIVE_NAME.match(name) or any(
            re.fullmatch(r"[a-z]+(3|8|16)", parameter) for parameter in parameters):
        return
    for index, parameter in enumerate(parameters):
        for type_name in get_convertible_types(parameter):
            yield name, (*parameters[:index], type_name, *parameters[index + 1:])


def run_frontend(command: Sequence[str], calls: Sequence[Call]) -> subprocess.CompletedProcess[str]:
    source = "".join(overloads.Overload(name, "void", parameters).format_caller(f"call_{index}")
                     for index, (name, parameters) in enumerate(calls))
    return subprocess.run(command, input=PRAGMA + source, text=True, capture_output=True,
                          check=False)


def resolve_calls(command: Sequence[str], calls: Sequence[Call]) -> dict[Call, str]:
    """Returns the result type and the symbol for each call that compiles."""
    process = run_frontend(command, calls)
    if lines := set(map(int, re.findall(r"^input\.cl:(\d+):\d+: error", process.stderr, re.M))):
        calls = [call for line, call in enumerate(calls, 2) if line not in lines]
        process = run_frontend(command, calls)
    if process.returncode != 0:
        sys.exit(process.stderr)
    bodies = process.stdout.split("\ndefine ")[1:]
    callee = re.compile(r"call spir_func ([^@]*@(?!__translate_sampler)\w+)")
    return {call: callee.search(body)[1] for call, body in zip(calls, bodies, strict=True)}


def main(frontend: str, clang: str, width: str, *options: str) -> None:
    clang_command = [clang, f"--target=spirv{width.removeprefix('-m')}", *options]
    names = overloads.list_builtin_names(clang_command)
    # The vendors' builtins follow their specifications where Clang's table differs.
    names = [name for name in names if not name.startswith(("amd_", "arm_", "intel_"))]
    calls = sorted({call for overload in
                    overloads.list_overloads([*clang_command, *overloads.TABLE], names)
                    for call in generate_calls(overload)})
    arguments = [width, "-w", "--spirv-ext=all", *options]
    expected = resolve_calls([frontend, "clang", *arguments], calls)
    actual = resolve_calls([frontend, "table", *arguments], list(expected))
    if failures := [f"{name}({', '.join(types)}): expected {symbol}, "
                    f"got {actual.get((name, types))}"
                    for (name, types), symbol in expected.items()
                    if actual.get((name, types)) != symbol]:
        sys.exit("\n".join(failures))
    print(f"{len(expected)} calls resolve to the same symbols")


if __name__ == "__main__":
    main(*sys.argv[1:])
