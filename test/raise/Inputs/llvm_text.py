"""Parses the declarations and calls in textual LLVM IR."""

import re

# ocl-raise must match Clang's types and signext/zeroext, but not these optional attributes.
OPTIONAL_ATTRIBUTES = re.compile(r" ?\b(dso_local|noundef|dead_on_unwind|writable|align \d+)\b")


def parse_declarations(ir: str) -> dict[str, str]:
    """Maps each declared symbol to its calling convention and type."""
    matches = re.finditer(r"^declare (?:!\w+ !\d+ )*([^@]*)@([\w.]+)(\(.*\))", ir, re.MULTILINE)
    return {m[2]: OPTIONAL_ATTRIBUTES.sub("", m[1] + m[3]).strip()
            for m in matches if not m[2].startswith("llvm.")}


def parse_calls(ir: str) -> dict[str, list[tuple[str, str]]]:
    """Maps each defined function to the callee and arguments of each of its calls."""
    bodies = re.finditer(r"^define [^@]*@([\w.]+)[^\n]*\n(.*?)^}", ir, re.MULTILINE | re.DOTALL)
    return {m[1]: re.findall(r"call [^@\n]*@(?!llvm\.)([\w.]+)\((.*)\)", m[2]) for m in bodies}
