# REQUIRES: pocl || intel-runtime
# RUN: %run-cases %s %t -- %to-spirv
"""The integer functions, for every type, as scalars and as vectors."""

import functools
import itertools

from harness.cltypes import INT, INTEGERS, UINT, Type


def to_unsigned(value_type, value):
    return value_type.unsigned.wrap(value)


def rotate_left(value_type, a, b):
    return (
        to_unsigned(value_type, a) << b % value_type.bits
        | to_unsigned(value_type, a) >> value_type.bits - b % value_type.bits
    )


def compute_clamp(value_type, a, low, high):
    return min(max(a, low), high) if low <= high else None


def fits_in_24_bits(value_type, value):
    return value_type.min >> 8 <= value <= value_type.max >> 8


def compute_mad24(value_type, a, b, c=0):
    return a * b + c if fits_in_24_bits(value_type, a) and fits_in_24_bits(value_type, b) else None


# Builtin name -> (operand count, reference function for one lane).
FUNCTIONS = {
    "abs": (1, lambda value_type, a: abs(a)),
    "abs_diff": (2, lambda value_type, a, b: abs(a - b)),
    "add_sat": (2, lambda value_type, a, b: value_type.saturate(a + b)),
    "hadd": (2, lambda value_type, a, b: a + b >> 1),
    "rhadd": (2, lambda value_type, a, b: a + b + 1 >> 1),
    "clamp": (3, compute_clamp),
    "clz": (1, lambda value_type, a: value_type.bits - to_unsigned(value_type, a).bit_length()),
    "ctz": (1, lambda value_type, a: (a & -a).bit_length() - 1 if a else value_type.bits),
    "mad_hi": (3, lambda value_type, a, b, c: (a * b >> value_type.bits) + c),
    "mad_sat": (3, lambda value_type, a, b, c: value_type.saturate(a * b + c)),
    "max": (2, lambda value_type, a, b: max(a, b)),
    "min": (2, lambda value_type, a, b: min(a, b)),
    "mul_hi": (2, lambda value_type, a, b: a * b >> value_type.bits),
    "rotate": (2, rotate_left),
    "sub_sat": (2, lambda value_type, a, b: value_type.saturate(a - b)),
    "popcount": (1, lambda value_type, a: to_unsigned(value_type, a).bit_count()),
}


def generate_cases(values):
    widths = itertools.cycle((3, 4, 2, 3, 8, 2, 16))
    for value_type in INTEGERS:
        for name, (operand_count, function) in FUNCTIONS.items():
            reference = functools.partial(function, value_type)
            for operand_type in (value_type, value_type * next(widths)):
                result_type = operand_type.unsigned if name.startswith("abs") else operand_type
                yield values.make_lanewise_case(
                    name, result_type, [operand_type] * operand_count, reference
                )
            if name in ("min", "max", "clamp"):
                yield values.make_lanewise_case(
                    name,
                    value_type * 3,
                    [value_type * 3] + [value_type] * (operand_count - 1),
                    reference,
                )
        for lane_count in (1, 3) if value_type.size < 8 else ():
            yield values.make_lanewise_case(
                "upsample",
                Type(value_type.kind, 2 * value_type.size, lane_count),
                [value_type * lane_count, value_type.unsigned * lane_count],
                lambda high, low: high << value_type.bits | low,
            )
    for value_type, lane_count in itertools.product((INT, UINT), (1, 3)):
        pool = [0, 1, 3, value_type.max >> 8, value_type.min >> 8, (value_type.min >> 8) + 5]
        for name, operand_count in (("mul24", 2), ("mad24", 3)):
            yield values.make_lanewise_case(
                name,
                value_type * lane_count,
                [value_type * lane_count] * operand_count,
                functools.partial(compute_mad24, value_type),
                [pool] * operand_count,
            )
