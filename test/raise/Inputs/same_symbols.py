"""Fails unless each function has the same callees and callee types in RAISED as in ORIGINAL.

    same_symbols.py ORIGINAL.ll RAISED.ll
"""

import sys
from pathlib import Path

import llvm_text


def get_typed_calls(path: str) -> dict[str, list[str]]:
    ir = Path(path).read_text()
    types = llvm_text.parse_declarations(ir)
    return {function: [f"{symbol}: {types[symbol]}" for symbol, _ in calls if symbol in types]
            for function, calls in llvm_text.parse_calls(ir).items()}


def main(original: str, raised: str) -> None:
    expected, actual = get_typed_calls(original), get_typed_calls(raised)
    failures = [f"{function} calls\n  {actual.get(function)}\ninstead of\n  {calls}"
                for function, calls in expected.items()
                if calls and actual.get(function) != calls]
    if failures or not any(expected.values()):
        sys.exit("\n".join(failures) or "no builtin is called")


if __name__ == "__main__":
    main(*sys.argv[1:])
