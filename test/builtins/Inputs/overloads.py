"""Lists the overloads of OpenCL C builtins that Clang declares, and generates calls to them.

Clang has two sets of declarations: the header opencl-c.h, and the table behind
-fdeclare-opencl-builtins. The table is in no AST until a name is looked up. A call that matches
no overload records all candidates in the AST, so one invalid call per name lists them all.
"""

import json
import re
import subprocess
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

HEADER = ["-cl-no-stdinc", "-include", "opencl-c.h"]
TABLE = ["-cl-no-stdinc", "-Xclang", "-finclude-default-header",
         "-Xclang", "-fdeclare-opencl-builtins"]

PRAGMAS = "".join(
    f"#pragma OPENCL EXTENSION {name} : enable\n"
    for name in ["cl_khr_fp16", "cl_khr_fp64", "cl_intel_device_side_avc_motion_estimation"])


@dataclass(frozen=True, order=True)
class Overload:
    name: str
    result: str
    parameters: tuple[str, ...]

    def format_caller(self, function: str) -> str:
        """Returns a one-line definition of `function` that forwards its arguments."""
        names = [f"a{index}" for index in range(len(self.parameters))]
        parameters = ", ".join(map(" ".join, zip(self.parameters, names))) or "void"
        call = f"{self.name}({', '.join(names)});"
        if self.result == "void":
            return f"void {function}({parameters}) {{ {call} }}\n"
        return f"{self.result} {function}({parameters}) {{ return {call} }}\n"


def generate_callers(overloads: Iterable[Overload]) -> str:
    """Returns a source file in which the function call_N calls overloads[N]."""
    return PRAGMAS + "".join(o.format_caller(f"call_{index}") for index, o in enumerate(overloads))


def _run_clang(command: Sequence[str], source: str = "") -> str:
    return subprocess.run([*command, "-x", "cl", "-"], input=source, text=True,
                          capture_output=True, check=False).stdout


def get_vendor_options(clang: Sequence[str]) -> list[str]:
    """Returns -D options for the vendor extensions in opencl-c.h that the target disables."""
    resource_directory = Path(_run_clang([*clang, "-print-resource-dir"]).strip())
    header = (resource_directory / "include" / "opencl-c.h").read_text()
    extensions = set(re.findall(r"defined ?\((cl_(?:amd|arm|intel)_\w+)\)", header))
    defined_macros = set(re.findall(r"#define (\w+)", _run_clang([*clang, "-E", "-dM"])))
    return [f"-D{name}" for name in sorted(extensions - defined_macros)]


def list_builtin_names(clang: Sequence[str]) -> list[str]:
    """Returns the names in opencl-c.h, plus scalar forms that only the table may declare."""
    dump = _run_clang([*clang, *HEADER, "-fsyntax-only", "-Xclang", "-ast-dump"])
    names = set(re.findall(r"^[|`]-FunctionDecl [^']* (\w+) '", dump, re.MULTILINE))
    return sorted(names | {re.sub(r"(?<=half)\d+", "", name) for name in names})


def _to_source_type(type_text: str, lanes: str) -> str:
    """Converts a type from Clang's AST dump to OpenCL C source syntax."""
    type_text = re.sub(r"unsigned (char|short|int|long)", r"u\1", type_text)
    type_text = re.sub(r"\b(u?(char|short|int|long)|half|float|double)\b", rf"\g<1>{lanes}",
                       type_text)
    # The table declares one by-value parameter as atomic; callers pass the non-atomic type.
    type_text = re.sub(r"_Atomic\((\w+)\)", r"atomic_\1" if "*" in type_text else r"\1", type_text)
    type_text = re.sub(r"__(size_t|ptrdiff_t)", r"\1", type_text)
    # Both are the default address space in these positions; OpenCL C 1.x has no __generic.
    return re.sub(r"__generic|__private(?![^*]*\*)", "", type_text).strip()


def _parse_overload(name: str, type_text: str) -> Overload:
    # A vector's width is printed last: for a result, after the parameters.
    type_text = re.sub(r" __attribute__\(\(ext_vector_type\((\d+)\)\)\)", r"@\1", type_text)
    parts = re.fullmatch(r"([^(]+)\((.*)\)(?:@(\d+))?", type_text)
    if not parts:
        raise ValueError(f"cannot parse the type of {name}: {type_text}")
    parameters = [p.partition("@") for p in parts[2].split(", ") if p not in ("void", "...")]
    return Overload(name, _to_source_type(parts[1], parts[3] or ""),
                    tuple(_to_source_type(text, lanes) for text, _, lanes in parameters))


def _find_candidates(node: dict[str, Any]) -> Iterator[Overload]:
    for declaration in [*node.get("lookups", []), node.get("referencedDecl", {})]:
        if declaration.get("kind") == "FunctionDecl":
            yield _parse_overload(declaration["name"], declaration["type"]["qualType"])
    for child in node.get("inner", []):
        yield from _find_candidates(child)


def list_overloads(clang: Sequence[str], names: Iterable[str]) -> list[Overload]:
    """Returns the overloads of `names`. The `clang` command must include HEADER or TABLE."""
    calls = "".join(f"{name}(s, s, s, s, s, s, s, s, s, s);\n" for name in names)
    source = f"{PRAGMAS}void overload_probe(void) {{ struct {{ int i; }} s;\n{calls}}}"
    dump = _run_clang([*clang, "-fsyntax-only", "-ferror-limit=0", "-fno-spell-checking",
                       "-fshow-overloads=best", "-fno-caret-diagnostics", "-Xclang",
                       "-ast-dump=json", "-Xclang", "-ast-dump-filter=overload_probe"], source)
    return sorted(set(_find_candidates(json.loads(dump))))
