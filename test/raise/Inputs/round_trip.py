"""Fails unless each overload that Clang declares round-trips to itself or to an equivalent.

    round_trip.py header|table 1.2|2.0 PLUGIN OPT CLANG [OPTION...]

The directory of overloads.py must be on PYTHONPATH.
"""

import re
import subprocess
import sys

import llvm_text
import overloads
from check_overloads import UNSUPPORTED_PREFIXES
from equivalents import RULES, Call

# Name prefixes of the builtins that are expanded to portable IR, which has no inverse.
EXPANDED_PREFIXES = ("amd_", "arm_")


def run_command(command: list[str], source: str) -> str:
    process = subprocess.run(command, input=source, text=True, capture_output=True, check=False)
    if process.returncode:
        sys.exit(process.stderr)
    return process.stdout


class Clang:
    """The symbols that Clang emits, with their types and the overloads they encode."""

    def __init__(self, command: list[str]) -> None:
        macros = run_command([*command, "-E", "-dM", "-x", "cl", "-"], "")
        self.intptr = "long" if "__POINTER_WIDTH__ 64" in macros else "int"
        self.types: dict[str, str] = {}
        self.overloads_by_symbol: dict[str, set[Call]] = {}

    def normalize_overload(self, overload: overloads.Overload) -> Call:
        """Returns `overload` as a Call with a canonical name for each parameter type."""
        types = (re.sub("intptr_t|ptrdiff_t", self.intptr, p.removeprefix("enum "))
                 for p in overload.parameters)
        return Call(overload.name, tuple(" ".join(p.split()) for p in types))

    def compile(self, command: list[str], callees: list[overloads.Overload]) -> str:
        ir = run_command([*command, "-w", "-O0", "-Xclang", "-disable-O0-optnone", "-S",
                          "-emit-llvm", "-fno-discard-value-names", "-o", "-", "-x", "cl", "-"],
                         overloads.generate_callers(callees))
        self.types.update(llvm_text.parse_declarations(ir))
        calls = llvm_text.parse_calls(ir)
        for index, overload in enumerate(callees):
            for symbol, _ in calls[f"call_{index}"]:
                call = self.normalize_overload(overload)
                self.overloads_by_symbol.setdefault(symbol, set()).add(call)
        return ir

    def matches_calls(self, symbols: list[str], calls: list[Call]) -> bool:
        return len(symbols) == len(calls) and all(
            call in self.overloads_by_symbol.get(symbol, ())
            for symbol, call in zip(symbols, calls))


def preserves_argument_order(arguments: str) -> bool:
    """Returns whether each forwarded parameter %aN is argument N of the call."""
    values = [name for name in re.findall(r"(\S+)(?:, |$)", re.sub(r"\(.*?\)", "", arguments))
              if name not in ("%tmp", "%agg.result")]
    return all(value == f"%a{index}" for index, value in enumerate(values)
               if re.fullmatch(r"%a\d", value))


def main(declarations: str, standard: str, plugin: str, opt: str, *command: str) -> None:
    base_command = [*command, *overloads.get_vendor_options(command)]
    header = [*base_command, *overloads.HEADER]
    clang_command = {"header": header, "table": [*base_command, *overloads.TABLE]}[declarations]
    names = overloads.list_builtin_names(base_command)
    all_overloads = [o for o in overloads.list_overloads(clang_command, names)
                     if not o.name.startswith(UNSUPPORTED_PREFIXES + EXPANDED_PREFIXES)]

    clang = Clang(base_command)
    if declarations == "table" and standard != "1.2":
        # The table declares a stored half as atomic_half; ocl-raise emits the header's symbol.
        clang.compile(header, overloads.list_overloads(header, ["atomic_store_explicit"]))
    raised_ir = run_command([opt, f"-load-pass-plugin={plugin}", "-S",
                             f"-passes=function(mem2reg),ocl-lower,ocl-raise<std={standard}>"],
                            clang.compile(clang_command, all_overloads))

    failures = [f"Clang does not emit {symbol} as {actual_type}"
                for symbol, actual_type in llvm_text.parse_declarations(raised_ir).items()
                if clang.types.get(symbol) != actual_type]
    calls = llvm_text.parse_calls(raised_ir)
    identical_count = 0
    for index, overload in enumerate(all_overloads):
        raised_calls = calls[f"call_{index}"]
        symbols = [symbol for symbol, _ in raised_calls]
        original = clang.normalize_overload(overload)
        if clang.matches_calls(symbols, [original]):
            identical_count += 1
            if not preserves_argument_order(raised_calls[0][1]):
                failures.append(f"{original} has reordered arguments: {raised_calls[0][1]}")
            continue
        equivalents = (rule(original) for rule in RULES[standard])
        if not any(e is not None and clang.matches_calls(symbols, e) for e in equivalents):
            failures.append(f"{original} round-trips to {symbols}")
    if failures:
        sys.exit("\n".join(failures))
    print(f"{identical_count} identical, {len(all_overloads) - identical_count} equivalent")


if __name__ == "__main__":
    main(*sys.argv[1:])
