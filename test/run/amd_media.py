# REQUIRES: pocl || intel-runtime
# RUN: %run-cases %s %t -- %to-spirv -I %build-dir/include
"""cl_amd_media_ops and cl_amd_media_ops2.

Where the specifications write abs(x - y) for unsigned operands, the difference does not wrap.
"""

import itertools
import math
from functools import partial

from harness.case import Variable
from harness.cltypes import FLOAT, INT, UINT, ULONG
from harness.values import (
    ITEM_COUNT,
    get_edge_values,
    include_extension_header,
    make_call_case,
    split_chunks,
)

PACKED_BYTES = [0, 0xFFFFFFFF, 0x00FF00FF, 0xFF00FF00, 0x80017FFE, 0x01000180]
PACKED_LONGS = [0, ULONG.max, 0x00FF80017FFE0100, 0xFFFE00017FFF8000, 0x0123456789ABCDEF]
BIT_COUNTS = [0, 1, 15, 16, 31, 32, 33, UINT.max]


def split_fields(value, field_bits=8):
    """Returns the fields of the low 32 bits of `value`, least significant first."""
    return [value >> shift & (1 << field_bits) - 1 for shift in range(0, 32, field_bits)]


def join_fields(fields, field_bits=8):
    return sum(field % (1 << field_bits) << index * field_bits
               for index, field in enumerate(fields))


def align_bits(high, low, shift):
    return (high << 32 | low) >> shift % 32


def average_bytes(a, b, rounding):
    return join_fields((x + y + carry % 2) // 2
                       for x, y, carry in zip(*map(split_fields, (a, b, rounding))))


def sum_differences(a, b, accumulator, field_bits=8):
    pairs = zip(split_fields(a, field_bits), split_fields(b, field_bits))
    return accumulator + sum(abs(x - y) for x, y in pairs)


def sum_masked_differences(a, b, accumulator):
    return accumulator + sum(abs(x - y) for x, y in zip(split_fields(a), split_fields(b)) if y)


def sum_window_differences(sum_function, a, b, accumulators):
    """Applies `sum_function` to the 4-byte windows of `a` at byte offsets 0 to 3."""
    return join_fields((sum_function(a >> 8 * index, b, accumulators >> 16 * index)
                        for index in range(4)), 16)


def extract_field(value_type, value, offset, width):
    offset, width = offset % 32, width % 32
    if width == 0:
        return 0
    if offset + width >= 32:
        return value >> offset
    return value_type.wrap(value << 32 - offset - width) >> 32 - width


def select_sorted(index, *operands):
    """The result for a NaN operand is unspecified."""
    return None if any(map(math.isnan, operands)) else sorted(operands)[index]


def get_lanewise_builtins():
    """Yields the name, scalar result type, scalar operand types, reference and operand pools."""
    for name, reference, last_pool in (
        ("bitalign", align_bits, BIT_COUNTS),
        ("bytealign", lambda a, b, c: align_bits(a, b, c % 4 * 8), [0, 1, 2, 3, 4, UINT.max]),
        ("lerp", average_bytes, PACKED_BYTES),
        ("sad", sum_differences, PACKED_BYTES),
        ("sadhi", lambda a, b, c: c + (sum_differences(a, b, 0) << 16), PACKED_BYTES),
        ("msad", sum_masked_differences, PACKED_BYTES),
        ("sadw", partial(sum_differences, field_bits=16), PACKED_BYTES),
        ("sadd", partial(sum_differences, field_bits=32), PACKED_BYTES),
    ):
        yield name, UINT, [UINT] * 3, reference, [PACKED_BYTES, PACKED_BYTES, last_pool]
    for index in range(4):
        yield (f"unpack{index}", FLOAT, [UINT],
               lambda a, index=index: float(split_fields(a)[index]), [PACKED_BYTES])
    for name, sum_function in (("qsad", sum_differences), ("mqsad", sum_masked_differences)):
        yield (name, ULONG, [ULONG, UINT, ULONG], partial(sum_window_differences, sum_function),
               [PACKED_LONGS, PACKED_BYTES, PACKED_LONGS])
    yield "bfm", UINT, [UINT] * 2, lambda a, b: (1 << a % 32) - 1 << b % 32, [BIT_COUNTS] * 2
    for value_type in (INT, UINT):
        pool = [value_type.wrap(bits) for bits in (0xFFFFFFFF, 0x80017FFE, 0x7FFE8001)]
        yield ("bfe", value_type, [value_type, UINT, UINT], partial(extract_field, value_type),
               [pool, BIT_COUNTS, BIT_COUNTS])
    for value_type in (INT, UINT, FLOAT):
        for index, name in enumerate(("min3", "median3", "max3")):
            yield (name, value_type, [value_type] * 3, partial(select_sorted, index),
                   [get_edge_values(value_type)] * 3)


def make_pack_case(values):
    """The conversion to uint is defined only for operands in (-1, 2 ** 32)."""
    lanes = [0.0, -0.0, -0.75, 0.5, 1.5, 254.75, 255.0, 255.5, 256.0, 257.0, 2.0 ** 24 - 1,
             2.0 ** 31, 2.0 ** 32 - 256]
    lanes *= 4  # The length is odd, so each edge value occurs in each lane.
    lanes += [values.random.randrange(4096) / 4 for _ in range(4 * ITEM_COUNT - len(lanes))]
    expected = [join_fields(map(int, vector)) for vector in split_chunks(lanes, 4)]
    return make_call_case("amd_pack", Variable("r", UINT, None, expected),
                          [Variable("a", FLOAT * 4, lanes)])


def make_sad4_case(values):
    """Pairs equal lanes. The specification's one term that pairs s1 with s0 is a typo."""
    a, b, c = values.generate_operands([UINT * 4, UINT * 4, UINT], [PACKED_BYTES] * 3)
    sums = list(map(sum_differences, a.initial_values, b.initial_values, itertools.repeat(0)))
    expected = list(map(sum, split_chunks(sums, 4), c.initial_values))
    return make_call_case("amd_sad4", Variable("r", UINT, None, expected), [a, b, c])


def generate_cases(values):
    lane_counts = itertools.cycle((2, 3, 4, 8, 16))
    for name, result_type, types, reference, pools in get_lanewise_builtins():
        for lane_count in (1, next(lane_counts)):
            case = values.make_lanewise_case(
                f"amd_{name}", result_type * lane_count,
                [operand_type * lane_count for operand_type in types], reference, pools)
            case.variables[-1].ignore_zero_sign = not name.startswith("unpack")
            yield include_extension_header(case)
    yield include_extension_header(make_pack_case(values))
    yield include_extension_header(make_sad4_case(values))
