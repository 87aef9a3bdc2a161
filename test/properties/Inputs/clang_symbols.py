"""Prints Clang's mangled name for each overload that can be lowered.

    clang_symbols.py header|table CLANG [OPTION...]
"""

import re
import sys

import overloads
from check_overloads import UNSUPPORTED_PREFIXES, compile_calls


def main(declarations: str, *command: str) -> None:
    clang = [*command, *overloads.get_vendor_options(command)]
    names = [name for name in overloads.list_builtin_names(clang)
             if not name.startswith(UNSUPPORTED_PREFIXES)]
    clang += {"header": overloads.HEADER, "table": overloads.TABLE}[declarations]
    ir, _ = compile_calls(clang, overloads.list_overloads(clang, names))
    print("\n".join(re.findall(r"^declare [^@]*@(_Z\w+)", ir, re.MULTILINE)))


if __name__ == "__main__":
    main(*sys.argv[1:])
