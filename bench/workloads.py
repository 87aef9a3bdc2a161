"""Generates the OpenCL C 2.0 programs that the benchmarks compile."""

import itertools
from collections.abc import Iterator

KERNEL_COUNT = 400
OVERLOAD_COUNT = 2268

PARAMETERS = ("global float *data, global half *packed, global uint *counts, local float *tile, "
              "read_only pipe uint source, write_only pipe uint sink")

# {n} is the statement's number, which keeps the optimizer from merging calls.
CORE_FAMILIES = [
    "sum += vload4(id + {n}, data)",
    "vstore2(sum.xy, id + {n}, tile)",
    "sum.xyz += vload_half3(id + {n}, packed)",
    "vstorea_half4_rte(sum, id + {n}, packed)",
    "id += read_pipe(source, counts + {n})",
    "id += write_pipe(sink, counts + {n})",
    "id += get_pipe_max_packets(sink)",
    "commit_write_pipe(sink, reserve_write_pipe(sink, {n} + 1))",
    "id += to_local((float *)tile + id) != 0",
    "id += get_local_id(id % 3)",
    "barrier(CLK_LOCAL_MEM_FENCE | CLK_GLOBAL_MEM_FENCE)",
    "mem_fence(CLK_GLOBAL_MEM_FENCE)",
    "prefetch(data + id, {n} + 1)",
]
COMMON_CALLS = [
    "id += get_global_id(id % 3)",
    "sum += vload4(id + {n}, data)",
    "sum = fma(sum, sum.wzyx, sum.yxwz)",
    "sum.x = exp(sum.y)",
    "sum.y = rsqrt(sum.z)",
    "sum = fmin(sum, data[{n}])",
    "sum.z = length(sum)",
    "sum = mix(sum, sum.wzyx, 0.25f)",
    "id = min(id, counts[{n}])",
    "id += convert_uchar_sat(sum.w)",
    "sum = select(sum, sum.yzwx, isless(sum, sum.wzyx))",
    "id += atomic_inc(counts + {n})",
    "barrier(CLK_LOCAL_MEM_FENCE)",
]

WIDTHS = ["", "2", "3", "4", "8", "16"]
FLOATS = ["float", "double"]
INTEGERS = ["char", "uchar", "short", "ushort", "int", "uint", "long", "ulong"]
# Element types, number of operands, names.
ELEMENTWISE_BUILTINS = [
    (FLOATS, 1, "acos asin atan cbrt ceil cos cosh erf exp exp2 fabs floor log log2 rint round "
                "rsqrt sign sin sinh sqrt tan tanh trunc"),
    (FLOATS, 2, "atan2 copysign fdim fmax fmin fmod hypot pow remainder step"),
    (FLOATS, 3, "clamp fma mad mix smoothstep"),
    (INTEGERS, 1, "clz ctz popcount"),
    (INTEGERS, 2, "add_sat hadd max min mul_hi rhadd rotate sub_sat"),
    (INTEGERS, 3, "bitselect clamp mad_hi mad_sat"),
]


def generate_repeated_calls(
    statements: list[str], kernel_count: int, statement_count: int = 64
) -> str:
    """Returns `kernel_count` kernels of `statement_count` calls to a few builtins."""
    statement_cycle = itertools.cycle(statements)
    kernels = []
    for index in range(kernel_count):
        body = "".join(f"  {next(statement_cycle).format(n=n)};\n" for n in range(statement_count))
        kernels.append(f"kernel void repeated{index}({PARAMETERS}) {{\n"
                       f"  uint id = *counts;\n  float4 sum = *data;\n{body}"
                       "  *counts = id;\n  *(global float4 *)data = sum;\n}\n")
    return "".join(kernels)


def enumerate_overloads() -> Iterator[tuple[str, str, str]]:
    """Yields a result type, an operand type, and a call on the elements of `in`."""
    for width in WIDTHS:
        for elements, arity, names in ELEMENTWISE_BUILTINS:
            operands = ", ".join(f"in[{index}]" for index in range(arity))
            for element, name in itertools.product(elements, names.split()):
                yield element + width, element + width, f"{name}({operands})"
        for target, source in itertools.permutations(INTEGERS + FLOATS, 2):
            for suffix in ["", "_sat" if target in INTEGERS else "_rtz"]:
                yield target + width, source + width, f"convert_{target}{width}{suffix}(*in)"


def generate_distinct_overloads(overload_count: int) -> str:
    """Returns one kernel for each of `overload_count` evenly sampled overloads."""
    all_overloads = list(enumerate_overloads())
    overload_count = min(overload_count, len(all_overloads))
    overloads = [
        all_overloads[index * len(all_overloads) // overload_count]
        for index in range(overload_count)
    ]
    return "".join(f"kernel void distinct{index}(global {result} *out, global {operand} *in) "
                   f"{{ *out = {call}; }}\n"
                   for index, (result, operand, call) in enumerate(overloads))


def generate_table(element_count: int) -> str:
    """Returns a kernel that indexes a constant table of `element_count` distinct values."""
    # Multiplication by an odd number permutes the 32-bit integers.
    values = "".join(f"{index * 0x9E3779B1 % 2**32}u,\n" for index in range(element_count))
    return (f"constant uint table[] = {{{values}}};\n"
            "kernel void look_up(global uint *data) { *data = table[*data]; }\n")
