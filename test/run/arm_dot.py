# REQUIRES: pocl || intel-runtime
# RUN: %run-cases %s %t -- %to-spirv -I %build-dir/include
"""The four cl_arm_integer_dot_product extensions."""

import operator

from harness.case import Variable
from harness.cltypes import CHAR, INT, SHORT, UCHAR, UINT, USHORT
from harness.values import include_extension_header, make_call_case, split_chunks


def make_dot_cases(values, vector_type, result_type):
    a, b, accumulator = values.generate_extreme_operands([vector_type, vector_type, result_type])
    products = list(map(operator.mul, a.initial_values, b.initial_values))
    sums = list(map(sum, split_chunks(products, vector_type.lane_count)))
    totals = list(map(operator.add, sums, accumulator.initial_values))
    forms = [("arm_dot_acc", totals, [a, b, accumulator])]
    if vector_type.size == 1:
        forms += [("arm_dot", sums, [a, b]),
                  ("arm_dot_acc_sat", list(map(result_type.saturate, totals)), [a, b, accumulator])]
    for builtin, expected, operands in forms:
        yield make_call_case(builtin, Variable("r", result_type, None, expected), operands)


def generate_cases(values):
    for types in ((CHAR * 4, INT), (UCHAR * 4, UINT), (SHORT * 2, INT), (USHORT * 2, UINT)):
        yield from map(include_extension_header, make_dot_cases(values, *types))
