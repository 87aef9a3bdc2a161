# REQUIRES: pocl || intel-runtime
# RUN: %run-cases %s %t -- %to-spirv -I %build-dir/include
"""cl_img_bitwise_ops and cl_img_matrix_multiply."""

import itertools
from functools import partial

from harness.case import Case, Variable
from harness.cltypes import CHAR, FLOAT, HALF, INT, INTEGERS, UCHAR, UINT
from harness.values import ITEM_COUNT, include_extension_header, split_chunks


def interleave_bits(bit_count, a, b):
    return sum((a >> index & 1) << 2 * index | (b >> index & 1) << 2 * index + 1
               for index in range(bit_count // 2))


def multiply_interleaved(a, b, accumulator=(0, 0), element_lanes=1):
    """The two columns alternate in `b`, in elements of `element_lanes` lanes."""
    elements = split_chunks(b, element_lanes)
    return [sum(x * y for x, y in zip(a, itertools.chain(*elements[column::2]), strict=True))
            + accumulator[column] for column in (0, 1)]


def multiply_2x4_4x4(a0, a1, b, accumulator0=(0,) * 4, accumulator1=(0,) * 4, *, is_transposed):
    columns = split_chunks(b, 4) if is_transposed else [b[index::4] for index in range(4)]
    return [sum(x * y for x, y in zip(row, column)) + addend
            for row, accumulator in ((a0, accumulator0), (a1, accumulator1))
            for column, addend in zip(columns, accumulator)]


def make_matrix_case(values, builtin, result_type, types, matrix_index, reference):
    """Passes operand `matrix_index` through local memory; `reference` takes whole vectors."""
    if result_type.is_float:
        # The sums are exact in the result type. For float, the products exceed the range of half.
        limit = 20 if result_type.scalar == HALF else 1000
        operands = [Variable(name, operand_type,
                             values.generate_small_values(operand_type, ITEM_COUNT, limit))
                    for name, operand_type in zip("abcde", types)]
    else:
        operands = values.generate_extreme_operands(types)
    vectors = [split_chunks(v.initial_values, v.type.lane_count) for v in operands]
    expected = list(itertools.chain(*map(reference, *vectors)))
    if builtin.endswith("_sat"):
        expected = list(map(result_type.saturate, expected))
    matrix = operands[matrix_index]
    arguments = ", ".join("matrix" if v is matrix else v.name for v in operands)
    return Case(f"{builtin}({', '.join(map(str, types))})", f"""
  local {matrix.type} *matrix = (local {matrix.type} *)scratch + 1;
  *matrix = {matrix.name};
  r = {builtin}({arguments});""",
                [*operands, Variable("r", result_type, None, expected, ignore_zero_sign=True)])


def get_matrix_builtins():
    """Yields the arguments of `make_matrix_case` that follow `values`."""
    for lane_count in (1, 2, 4, 8):
        types = [FLOAT * lane_count, FLOAT * (2 * lane_count)]
        yield "img_dot_interleaved", FLOAT * 2, types, 1, multiply_interleaved
        yield "img_dot_interleaved_acc", FLOAT * 2, [*types, FLOAT * 2], 1, multiply_interleaved

    forms = [("float", "", FLOAT, FLOAT, FLOAT),
             ("half2", "f", FLOAT, HALF, HALF), ("half2", "h", HALF, HALF, HALF)]
    for suffix in ("", "_sat"):
        forms += [("uchar4", suffix, UINT, UCHAR, UCHAR), ("char4", suffix, INT, CHAR, CHAR),
                  ("char4", suffix, INT, UCHAR, CHAR), ("char4", suffix, INT, CHAR, UCHAR)]
    for element, suffix, result_type, a_type, b_type in forms:
        element_lanes = 4 // a_type.size
        yield (f"img_matmul_{element}_acc_1x2_2x2{suffix}", result_type * 2,
               [a_type * (2 * element_lanes), b_type * (4 * element_lanes), result_type * 2], 1,
               partial(multiply_interleaved, element_lanes=element_lanes))

    types = [HALF * 4, HALF * 4, HALF * 16]
    for layout, (suffix, result_type) in itertools.product(
            ("", "transposed"), (("f", FLOAT), ("h", HALF))):
        reference = partial(multiply_2x4_4x4, is_transposed=bool(layout))
        yield f"img_matmul_2x4_4x4{layout}{suffix}", result_type * 8, types, 2, reference
        yield (f"img_matmul_acc_2x4_4x4{layout}{suffix}", result_type * 8,
               [*types, result_type * 4, result_type * 4], 2, reference)


def generate_cases(values):
    for scalar_type, lane_count in zip(INTEGERS, itertools.cycle((16, 3, 8, 2, 4))):
        for value_type in (scalar_type, scalar_type * lane_count):
            yield include_extension_header(values.make_lanewise_case(
                "img_bit_interleave", value_type, [value_type] * 2,
                partial(interleave_bits, value_type.bits)))
    for arguments in get_matrix_builtins():
        yield include_extension_header(make_matrix_case(values, *arguments))
