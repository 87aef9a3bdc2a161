# REQUIRES: pocl || intel-runtime
# RUN: %run-cases %s %t -- %ir-to-spirv
"""Floating-point intrinsics with exact results, including NaN and signed zero operands."""

import functools
import math
import struct

from ir.cases import (
    F32,
    F64,
    I1,
    I8,
    I32,
    I64,
    IRType,
    format_intrinsic_call,
    make_case,
    make_lanewise_case,
    generate_operands,
)
from ir.program import Program  # noqa: F401


def select_propagating_nan(select, x, y):
    if math.isnan(x) or math.isnan(y):
        return math.nan
    return select(x, y, key=lambda value: (value, math.copysign(1, value)))


def select_ignoring_nan(select, x, y):
    return y if math.isnan(x) else x if math.isnan(y) else select(x, y)


def round_to_integral(to_integer, x):
    return math.copysign(to_integer(x), x) if math.isfinite(x) else x


def round_half_away_from_zero(x):
    return math.trunc(x) + (abs(x - math.trunc(x)) >= 0.5) * int(math.copysign(1, x))


ROUNDING_FUNCTIONS = {
    "floor": math.floor,
    "ceil": math.ceil,
    "trunc": math.trunc,
    "round": round_half_away_from_zero,
    "roundeven": round,
    "rint": round,
    "nearbyint": round,
}


def get_class_bit(ir_type, x):
    """Returns the bit index of the class of `x` in the llvm.is.fpclass mask."""
    if math.isnan(x):
        return 1
    magnitude_class = (x != 0) + (abs(x) >= ir_type.host_type.min_normal) + math.isinf(x)
    return 5 - magnitude_class if math.copysign(1, x) < 0 else 6 + magnitude_class


def make_exact_cases(values, ir_type):
    def make_operation_case(name, operand_count, reference, **options):
        return make_lanewise_case(
            values,
            name,
            f"%r = {format_intrinsic_call(name, ir_type, [ir_type] * operand_count)}",
            [ir_type] * operand_count,
            ir_type,
            reference,
            **options,
        )

    special_values = [[0.0, -0.0, math.nan, 1.0, -math.inf, math.inf]] * 2
    for name, select in ("min", min), ("max", max):
        yield make_operation_case(
            f"{name}imum",
            2,
            functools.partial(select_propagating_nan, select),
            pools=special_values,
        )
        yield make_operation_case(
            f"{name}num",
            2,
            functools.partial(select_ignoring_nan, select),
            pools=special_values,
            ignore_zero_sign=True,
        )
    for name, to_integer in ROUNDING_FUNCTIONS.items():
        yield make_operation_case(name, 1, functools.partial(round_to_integral, to_integer))
    yield make_operation_case("fabs", 1, abs)
    yield make_operation_case("copysign", 2, math.copysign)
    yield make_operation_case("canonicalize", 1, float)
    for mask in 0x3, 0x204, 0x60, 0x90, 0x108, 0x3c, 0x2aa:
        bool_type = I1 * ir_type.lane_count
        yield make_lanewise_case(
            values,
            f"is.fpclass {mask:#x}",
            "%r = " + format_intrinsic_call("is.fpclass", bool_type, [ir_type],
                                            extra_arguments=f", i32 {mask}"),
            [ir_type],
            bool_type,
            lambda x: mask >> get_class_bit(ir_type, x) & 1,
        )


def make_saturating_cast_cases(values, ir_type):
    for target_type in (IRType(bits, ir_type.lane_count) for bits in (5, 8, 32, 64)):
        sign_bit = 1 << target_type.bits - 1
        boundary_values = [
            math.nan,
            math.inf,
            -math.inf,
            -0.5,
            -1.0,
            *(
                ir_type.host_type.round(scale * sign_bit + step)
                for scale in (-1, 1, 2)
                for step in (-1, 0)
            ),
        ]
        for name, low, high in (
            ("fptosi.sat", -sign_bit, sign_bit - 1),
            ("fptoui.sat", 0, 2 * sign_bit - 1),
        ):
            yield make_lanewise_case(
                values,
                f"{name} to {target_type}",
                "%r = " + format_intrinsic_call(name, target_type, [ir_type],
                                                [target_type, ir_type]),
                [ir_type],
                target_type,
                lambda x: 0 if math.isnan(x) else int(min(max(x, low), high)),
                pools=[boundary_values],
            )


def make_mixed_type_cases(values, ir_type):
    for name, to_integer in ("lrint", round), ("lround", round_half_away_from_zero):
        yield make_lanewise_case(
            values,
            name,
            f"%r = {format_intrinsic_call(name, I64, [ir_type], [I64, ir_type])}",
            [ir_type],
            I64,
            to_integer,
            lambda x: abs(x) < 2**62,
        )
    struct_type = f"{{{ir_type}, i32}}"
    for field, result_type in enumerate((ir_type, I32)):
        yield make_lanewise_case(
            values,
            f"field {field} of frexp",
            f"%pair = {format_intrinsic_call('frexp', struct_type, [ir_type], [ir_type, I32])}\n"
            f"%r = extractvalue {struct_type} %pair, {field}",
            [ir_type],
            result_type,
            lambda x: math.frexp(x)[field],
            math.isfinite,
        )
    yield make_lanewise_case(
        values,
        "ldexp",
        f"%r = {format_intrinsic_call('ldexp', ir_type, [ir_type, I8], [ir_type, I8])}",
        [ir_type, I8],
        ir_type,
        lambda x, n: math.ldexp(x, I8.to_signed(n)),
        lambda x, n: 1e-9 < abs(x) < 1e9 and abs(I8.to_signed(n)) < 50,
    )


def make_reduction_cases(values, ir_type):
    def make_operation_case(name, types, combine, pool):
        name = f"vector.reduce.{name}"
        columns = generate_operands(values, types, pools=[pool] * len(types))
        columns[-1][::2] = [
            values.random.choices(pool, k=ir_type.lane_count) for _ in columns[-1][::2]
        ]
        return make_case(
            name,
            f"%r = {format_intrinsic_call(name, ir_type.scalar, types, [ir_type])}",
            types,
            columns,
            ir_type.scalar,
            lambda *arguments: functools.reduce(combine, arguments[-1], *arguments[:-1]),
        )

    def round_to_float32(x):
        return struct.unpack("f", struct.pack("f", x))[0]

    # Without reassoc, the order of the lanes decides the rounding.
    yield make_operation_case(
        "fadd", [F32, ir_type], lambda x, y: round_to_float32(x + y), [2.0**30, 1.0, -(2.0**30)]
    )
    yield make_operation_case(
        "fmul", [F32, ir_type], lambda x, y: round_to_float32(x * y), [3.0, -0.0, 0.5]
    )
    for name, select in ("fmin", min), ("fmax", max):
        yield make_operation_case(
            name, [ir_type], functools.partial(select_ignoring_nan, select), [math.nan, 1.0, -2.0]
        )
        yield make_operation_case(
            f"{name}imum",
            [ir_type],
            functools.partial(select_propagating_nan, select),
            [0.0, -0.0] * 4 + [math.nan],
        )


def generate_cases(values):
    for ir_type in F32, F64, F32 * 4, F64 * 5:
        yield from make_exact_cases(values, ir_type)
        yield from make_saturating_cast_cases(values, ir_type)
    for ir_type in F32, F64:
        yield from make_mixed_type_cases(values, ir_type)
    for ir_type in F32 * 4, F32 * 5:
        yield from make_reduction_cases(values, ir_type)
