# REQUIRES: intel-runtime
# RUN: %run-cases %s %t -- %to-spirv
"""Integer dot product, extended bit operations, the kernel clock and bfloat16."""

import itertools
import math

import numpy

from harness.case import INTEL_ONLY, SINGLE_ITEM_GRID, Case, Variable
from harness.cltypes import CHAR, FLOAT, INT, INTEGERS, UCHAR, UINT, USHORT
from harness.values import (
    ITEM_COUNT,
    make_call_case,
    include_full_header,
    split_chunks,
    broadcast_lanes,
)


def make_dot_product_cases(values, left_type, right_type):
    result_type = UINT if left_type == right_type == UCHAR else INT
    a, b, c = values.generate_operands([left_type * 4, right_type * 4, result_type])
    sums = [sum(x * y for x, y in zip(*pair))
            for pair in zip(split_chunks(a.initial_values, 4), split_chunks(b.initial_values, 4))]
    saturated_sums = [
        result_type.saturate(total + accumulator)
        for total, accumulator in zip(sums, c.initial_values)
    ]
    packed_operands = [
        Variable(v.name, UINT, numpy.array(v.initial_values, v.type.dtype).view("<u4").tolist())
        for v in (a, b)
    ]
    signs = "".join("u" if value_type == UCHAR else "s" for value_type in (left_type, right_type))
    for suffix, pair in (("", [a, b]), (f"_4x8packed_{signs}_{result_type}", packed_operands)):
        yield make_call_case(
            f"dot{suffix}", Variable("r", result_type, None, sums), pair, INTEL_ONLY
        )
        yield make_call_case(
            f"dot_acc_sat{suffix}",
            Variable("r", result_type, None, saturated_sums),
            [*pair, c],
            INTEL_ONLY,
        )


def make_bit_operation_cases(values, value_type):
    def insert_field(base, bits, offset, count):
        mask = (1 << count) - 1 << offset
        return base & ~mask | bits << offset & mask

    def extract_field(base, offset, count):
        return base >> offset & (1 << count) - 1

    def extract_signed_field(base, offset, count):
        field = extract_field(base, offset, count)
        return field - (field >> count - 1 << count) if count else 0

    offsets = [0, 0, value_type.bits - 1] + [
        values.random.randrange(value_type.bits) for _ in range(ITEM_COUNT - 3)
    ]
    counts = [0, value_type.bits, 1] + [
        values.random.randint(0, value_type.bits - offset) for offset in offsets[3:]
    ]
    field = [Variable("offset", UINT, offsets), Variable("count", UINT, counts)]
    a, b = values.generate_operands([value_type, value_type])
    for name, result_type, operands, reference in (
        ("bitfield_insert", value_type, [a, b, *field], insert_field),
        ("bitfield_extract_signed", value_type.signed, [a, *field], extract_signed_field),
        ("bitfield_extract_unsigned", value_type.unsigned, [a, *field], extract_field),
        (
            "bit_reverse",
            value_type,
            [a],
            lambda x: int(f"{value_type.unsigned.wrap(x):0{value_type.bits}b}"[::-1], 2),
        ),
    ):
        expected = list(
            map(
                reference,
                *(broadcast_lanes(operand, value_type.lane_count) for operand in operands),
            )
        )
        yield make_call_case(name, Variable("r", result_type, None, expected), operands, INTEL_ONLY)


def make_clock_case(scope):
    """The ulong and uint2 variants must read the same monotonic counter."""
    return Case(f"clock_read_{scope}", f"""
  ulong before = clock_read_{scope}();
  uint2 halves = clock_read_hilo_{scope}();
  ulong between = upsample(halves.hi, halves.lo), after = clock_read_{scope}();
  r = before != 0 && before <= between && between <= after;""",
                [Variable("r", INT, None, [1])], SINGLE_ITEM_GRID, runtimes=INTEL_ONLY)


def make_bfloat16_cases(values, lane_count):
    def convert_to_bfloat16(value):
        if math.isnan(value) or 0 < abs(value) < FLOAT.min_normal:
            return None
        bits = int(numpy.float32(value).view(numpy.uint32))
        return bits + 0x7FFF + (bits >> 16 & 1) >> 16

    def convert_from_bfloat16(bits):
        return float(numpy.uint32(bits << 16).view(numpy.float32)) if bits & 0x7F80 else None

    float_type, bits = FLOAT * lane_count, USHORT * lane_count
    name = f"bfloat16{float_type.width}"
    ties = [1 + 2.0 ** -8, 1 + 3 * 2.0 ** -8, -0.0, math.inf, FLOAT.max]
    for builtin, result_type, operand, reference, pools in (
        (f"intel_convert_{name}_as_{bits}", bits, float_type, convert_to_bfloat16, [ties]),
        (f"intel_convert_as_{name}_{float_type}", float_type, bits, convert_from_bfloat16, ()),
    ):
        yield include_full_header(
            values.make_lanewise_case(
                builtin, result_type, [operand], reference, pools, INTEL_ONLY
            ),
            f"{result_type} {builtin}({operand})",
        )


def generate_cases(values):
    for left_type, right_type in itertools.product((CHAR, UCHAR), repeat=2):
        yield from make_dot_product_cases(values, left_type, right_type)
    for value_type, lane_count in zip(INTEGERS, itertools.cycle((3, 4, 2))):
        yield from make_bit_operation_cases(values, value_type)
        yield from make_bit_operation_cases(values, value_type * lane_count)
    yield from map(make_clock_case, ("device", "work_group", "sub_group"))
    for lane_count in (1, 3, 8):
        yield from make_bfloat16_cases(values, lane_count)
