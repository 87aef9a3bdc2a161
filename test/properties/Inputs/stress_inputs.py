"""Prints a stress input with one very large dimension, such as name length or nesting depth.

    stress_inputs.py KIND SIZE

KIND selects the function generate_KIND.
"""

import string
import sys

TRIPLE = 'target triple = "spirv64"\n'


def _generate_call_module(symbol: str) -> str:
    return TRIPLE + f"""
declare spir_func float @{symbol}(float)
define spir_kernel void @k(ptr addrspace(1) %out, float %x) {{
  %y = call spir_func float @{symbol}(float %x)
  store float %y, ptr addrspace(1) %out
  ret void
}}"""


def _generate_argument_module(types: list[str]) -> str:
    outer_type = f"%t{len(types)}"
    return TRIPLE + "%t0 = type { i32 }\n" + "".join(types) + f"""
declare spir_func void @take({outer_type})
define spir_kernel void @k(ptr addrspace(1) %in) {{
  %x = load {outer_type}, ptr addrspace(1) %in, align 4
  call spir_func void @take({outer_type} %x)
  ret void
}}"""


def generate_long_symbol(size: int) -> str:
    return _generate_call_module("_Z3sin" + "f" * size)


def generate_nested_symbol(size: int) -> str:
    return _generate_call_module("_Z3sin" + "P" * size + "f")


def generate_nested_friendly_symbol(size: int) -> str:
    return _generate_call_module("_Z15__spirv_ocl_sin" + "P" * size + "f")


def generate_doubling_symbol(size: int) -> str:
    """Returns a variadic function whose parameter N is a template over parameter N - 1, twice."""
    digits = string.digits + string.ascii_uppercase
    substitutions = [f"S{digits[n // 36].strip('0')}{digits[n % 36]}_" for n in range(size - 1)]
    parameters = "".join(f"S_I{previous}{previous}E" for previous in substitutions)
    return TRIPLE + f"define void @_Z1f1XIiiE{parameters}(...) {{ ret void }}"


def generate_nested_type(size: int) -> str:
    return _generate_argument_module([f"%t{n + 1} = type {{ %t{n} }}\n" for n in range(size - 1)])


def generate_doubling_type(size: int) -> str:
    return _generate_argument_module(
        [f"%t{n + 1} = type {{ %t{n}, %t{n} }}\n" for n in range(size - 1)])


def generate_kernel_name(size: int) -> str:
    return f"kernel void {'k' * size}(global int *out) {{ *out = 1; }}"


def generate_nested_struct(size: int) -> str:
    types = "".join(f"typedef struct {{ t{n} x; }} t{n + 1};\n" for n in range(size))
    return f"typedef int t0;\n{types}kernel void k(global t{size} *p) {{ p[0] = p[1]; }}"


def generate_nested_brackets(size: int) -> str:
    return f"kernel void k(global int *out) {{ *out = {'(' * size}1{')' * size}; }}"


def generate_nested_includes(size: int) -> str:
    return f"""
#if __INCLUDE_LEVEL__ < {size}
#include __FILE__
#else
kernel void k(global int *out) {{ *out = 1; }}
#endif"""


if __name__ == "__main__":
    print(globals()[f"generate_{sys.argv[1]}"](int(sys.argv[2])))
