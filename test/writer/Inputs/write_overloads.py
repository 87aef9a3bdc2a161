"""Fails unless the calls of all supported overloads compile to valid and complete SPIR-V.

    write_overloads.py OUTPUT SPIRV_VAL SPIRV_DIS PLUGIN CLANG [OPTION...]
"""

import re
import subprocess
import sys

import overloads
from check_overloads import UNSUPPORTED_PREFIXES


def has_lod_operand(overload: overloads.Overload) -> bool:
    """spirv-val rejects mipmap writes; lower/mipmap-writes.cl covers them."""
    return overload.name.startswith("write_image") and len(overload.parameters) == 4


def main(output: str, validator: str, disassembler: str, plugin: str, *command: str) -> None:
    clang = [*command, *overloads.get_vendor_options(command)]
    names = [name for name in overloads.list_builtin_names(clang)
             if not name.startswith(UNSUPPORTED_PREFIXES)]
    clang += overloads.HEADER
    callees = [o for o in overloads.list_overloads(clang, names) if not has_lod_operand(o)]

    # A cluster size must be a constant.
    source = re.sub(r"(clustered_\w+\(.*)a\d\)", r"\g<1>4)", overloads.generate_callers(callees))
    subprocess.run([*clang, f"-fpass-plugin={plugin}", "-w", "-c", "-o", output, "-x", "cl", "-"],
                   input=source, text=True, check=True)
    subprocess.run([validator, output], check=True)
    assembly = subprocess.check_output([disassembler, "--raw-id", output], text=True)
    if imports := re.findall(r'LinkageAttributes "(.*)" Import', assembly):
        sys.exit("unexpected imports: " + ", ".join(imports))
    exports = re.findall(r'"call_\d+" Export', assembly)
    if len(exports) != len(callees):
        sys.exit(f"expected {len(callees)} functions, but the module exports {len(exports)}")
    print(f"{len(callees)} overloads are valid")


if __name__ == "__main__":
    main(*sys.argv[1:])
