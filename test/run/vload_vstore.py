# REQUIRES: pocl || intel-runtime
# RUN: %run-cases %s %t -- %to-spirv
"""vload and vstore in every address space, including the half variants and their rounding."""

import itertools
import math

import numpy

from harness.case import Case, ConstantBuffer, Grid, Variable
from harness.cltypes import DOUBLE, FLOAT, FLOATS, HALF, INTEGERS, ROUNDING_MODES, USHORT

ITEM_COUNT = 48
GRID = Grid((ITEM_COUNT,), (1,))
WIDTHS = (2, 3, 4, 8, 16)
WRITABLE_ADDRESS_SPACES = ("global", "local", "private", "generic")


def encode_half(value):
    return int(numpy.float16(value).view(numpy.uint16))


def get_half_edge_values(value_type):
    """Returns rounding ties and adjacent values: near 1, denormal, and at overflow."""
    min_denormal = HALF.get_ulp(0)
    ties = (1 + 2.0 ** -11, 1 + 3 * 2.0 ** -11, min_denormal / 2, 1.5 * min_denormal, 65520.0)
    magnitudes = [
        tie + ulp_offset * value_type.get_ulp(tie) for tie in ties for ulp_offset in (-1, 0, 1)
    ]
    magnitudes += [0.0, 1.0, HALF.max, value_type.max, math.inf]
    return magnitudes + [-magnitude for magnitude in magnitudes]


def wrap_memory_access(address_space, storage_type, stride, statement, copy_back):
    """Wraps `statement` so that `p` and `offset` address this work-item's `stride` elements.

    `offset` is never zero, so that incorrect scaling of it is detected.
    """
    if address_space in ("global", "generic", "constant"):
        return f"{address_space} {storage_type} *p = data; size_t offset = i + 1; {statement}"
    declaration = "local {0} *p = scratch;" if address_space == "local" else \
        "{0} storage[32] __attribute__((aligned(128))); private {0} *p = storage;"
    loop_header = f"for (int n = 0; n < {stride}; ++n)"
    buffer_element, global_element = f"p[{stride} + n]", f"data[{stride} * (i + 1) + n]"
    return "\n  ".join(
        [
            declaration.format(storage_type),
            "size_t offset = 1;",
            f"{loop_header} {buffer_element} = {global_element};",
            statement,
            f"{loop_header} {global_element} = {buffer_element};" * copy_back,
        ]
    )


def make_load_case(name, result_type, storage_type, address_space, stride, data, decoded_values):
    pointee = "half" if "half" in name else storage_type
    code = wrap_memory_access(
        address_space,
        storage_type,
        stride,
        f"r = {name}(offset, ({address_space} {pointee} *)p);",
        False,
    )
    expected = [
        decoded_values[stride * (i + 1) + n]
        for i in range(ITEM_COUNT)
        for n in range(result_type.lane_count)
    ]
    variables, parameters = [Variable("r", result_type, None, expected)], []
    if address_space == "constant":
        constants = ConstantBuffer(numpy.array(data, storage_type.dtype).tobytes())
        parameters.append((f"constant {storage_type} *data", constants))
    else:
        variables.append(Variable("data", storage_type, data, is_shared=True))
    return Case(f"{name}({address_space} {pointee} *)", code, variables, GRID, parameters)


def make_store_case(name, operand_type, storage_type, address_space, stride, inputs, stored_values):
    pointee = "half" if "half" in name else storage_type
    code = wrap_memory_access(
        address_space,
        storage_type,
        stride,
        f"{name}(a, offset, ({address_space} {pointee} *)p);",
        True,
    )
    initial_data = [77] * stride * (ITEM_COUNT + 2)
    expected_data = list(initial_data)
    for i in range(ITEM_COUNT):
        padding = [None] * (stride - operand_type.lane_count)  # of an aligned half3
        expected_data[stride * (i + 1):stride * (i + 2)] = \
            stored_values[operand_type.lane_count * i:operand_type.lane_count * (i + 1)] + padding
    return Case(
        f"{name}({operand_type}, {address_space} {pointee} *)",
        code,
        [
            Variable("a", operand_type, inputs),
            Variable("data", storage_type, initial_data, expected_data, is_shared=True),
        ],
        GRID,
    )


def get_half_variants():
    """Yields (function name suffix, lane count, stride in half elements)."""
    yield "_half", 1, 1
    for lane_count in WIDTHS:
        yield f"_half{lane_count}", lane_count, lane_count
        yield f"a_half{lane_count}", lane_count, (HALF * lane_count).stride


def generate_cases(values):
    load_spaces, store_spaces = (
        itertools.cycle((*WRITABLE_ADDRESS_SPACES, "constant")),
        itertools.cycle(WRITABLE_ADDRESS_SPACES),
    )
    for value_type in (*INTEGERS, *FLOATS):
        next(load_spaces)  # otherwise each of the 5 widths always gets the same address space
        for lane_count in WIDTHS:
            data = values.generate_values(value_type, lane_count * (ITEM_COUNT + 1))
            inputs = data[lane_count:]
            yield make_load_case(
                f"vload{lane_count}",
                value_type * lane_count,
                value_type,
                next(load_spaces),
                lane_count,
                data,
                data,
            )
            yield make_store_case(
                f"vstore{lane_count}",
                value_type * lane_count,
                value_type,
                next(store_spaces),
                lane_count,
                inputs,
                inputs,
            )

    for suffix, lane_count, stride in get_half_variants():
        halves = [0.0] * stride + [-0.0, HALF.get_ulp(0), -HALF.max, math.inf, math.nan]
        halves += values.generate_values(HALF, stride * ITEM_COUNT)
        for address_space in (*WRITABLE_ADDRESS_SPACES, "constant"):
            yield make_load_case(
                f"vload{suffix}",
                FLOAT * lane_count,
                USHORT,
                address_space,
                stride,
                list(map(encode_half, halves)),
                halves,
            )
        next(store_spaces)
        for value_type, mode in itertools.product((FLOAT, DOUBLE), ("", *ROUNDING_MODES)):
            inputs = (
                get_half_edge_values(value_type)
                + values.generate_values(value_type, lane_count * ITEM_COUNT)
            )[: lane_count * ITEM_COUNT]
            stored_values = [encode_half(HALF.round(value, mode or "rte")) for value in inputs]
            yield make_store_case(
                f"vstore{suffix}{mode and '_'}{mode}",
                value_type * lane_count,
                USHORT,
                next(store_spaces),
                stride,
                inputs,
                stored_values,
            )
