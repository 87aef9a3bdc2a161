# REQUIRES: pocl || intel-runtime
# RUN: %run-cases %s %t -- %to-spirv
"""Comparisons, classification, any and all, select, bitselect and shuffles."""

import itertools
import math
import operator

import numpy

from harness.case import Variable
from harness.cltypes import FLOATS, INT, INTEGERS
from harness.values import ITEM_COUNT, make_call_case, split_chunks

COMPARISONS = {
    "isequal": operator.eq, "isnotequal": operator.ne,
    "isgreater": operator.gt, "isgreaterequal": operator.ge,
    "isless": operator.lt, "islessequal": operator.le,
    "islessgreater": lambda a, b: a < b or a > b,
    "isordered": lambda a, b: not math.isnan(a) and not math.isnan(b),
    "isunordered": lambda a, b: math.isnan(a) or math.isnan(b),
}


def make_predicate_cases(values, value_type):
    classifications = {"isfinite": math.isfinite, "isinf": math.isinf, "isnan": math.isnan,
                       "isnormal": lambda a: value_type.min_normal <= abs(a) < math.inf,
                       "signbit": lambda a: math.copysign(1, a) < 0}
    result_type, true_value = (INT, 1) if value_type.lane_count == 1 else (value_type.signed, -1)
    for operand_count, table in ((2, COMPARISONS), (1, classifications)):
        for name, predicate in table.items():
            yield values.make_lanewise_case(
                name,
                result_type,
                [value_type] * operand_count,
                lambda *x: true_value * predicate(*x),
            )


def make_any_all_cases(values, value_type):
    # The random lanes of a wide vector rarely all have the same sign, so add such vectors.
    signs = [
        *[-1] * value_type.lane_count,
        *[1] * value_type.lane_count,
        *[0] * value_type.lane_count,
    ]
    operand = Variable("a", value_type, signs + values.generate_values(value_type, ITEM_COUNT - 3))
    for reduction in (any, all):
        expected = [
            int(reduction(lane < 0 for lane in vector))
            for vector in split_chunks(operand.initial_values, value_type.lane_count)
        ]
        yield make_call_case(reduction.__name__, Variable("r", INT, None, expected), [operand])


def make_select_case(values, value_type, mask_type):
    def select_lane(a, b, c):
        return b if (c != 0 if value_type.lane_count == 1 else value_type.signed.wrap(c) < 0) else a

    return values.make_lanewise_case(
        "select", value_type, [value_type, value_type, mask_type], select_lane
    )


def make_bitselect_case(values, value_type):
    operands = values.generate_operands([value_type] * 3)
    a, b, c = (
        numpy.array(v.initial_values, value_type.dtype).view(value_type.unsigned.dtype)
        for v in operands
    )
    expected = (a & ~c | b & c).view(value_type.dtype).tolist()
    return make_call_case("bitselect", Variable("r", value_type, None, expected), operands)


def make_shuffle_case(values, name, value_type, lane_count):
    *sources, mask = values.generate_operands(
        [value_type] * (1 + (name == "shuffle2")) + [value_type.unsigned * lane_count]
    )
    expected = []
    for indices, *vectors in zip(
        split_chunks(mask.initial_values, lane_count),
        *(split_chunks(source.initial_values, value_type.lane_count) for source in sources),
    ):
        input_lanes = sum(vectors, [])
        expected += [input_lanes[index % len(input_lanes)] for index in indices]
    return make_call_case(
        name, Variable("r", value_type * lane_count, None, expected), [*sources, mask]
    )


def generate_cases(values):
    for value_type, lane_count in itertools.product(FLOATS, (1, 3, 8)):
        yield from make_predicate_cases(values, value_type * lane_count)
    for value_type, lane_count in itertools.product(INTEGERS[::2], (1, 2, 3, 16)):
        yield from make_any_all_cases(values, value_type * lane_count)
    lane_count_pairs = itertools.cycle(((2, 4), (4, 4), (8, 2), (16, 4), (4, 16)))
    for scalar in (*INTEGERS, *FLOATS):
        for value_type in (scalar, scalar * 3, scalar * 4):
            yield make_select_case(values, value_type, value_type.signed)
            yield make_select_case(values, value_type, value_type.unsigned)
            yield make_bitselect_case(values, value_type)
        for name in ("shuffle", "shuffle2"):
            input_lane_count, result_lane_count = next(lane_count_pairs)
            yield make_shuffle_case(values, name, scalar * input_lane_count, result_lane_count)
