# REQUIRES: pocl || intel-runtime
# RUN: %run-cases %s %t -- %ir-to-spirv
"""Integer intrinsics, at bit widths that are legal and illegal in SPIR-V."""

import functools
import operator

from ir.cases import (
    I1,
    I8,
    I16,
    I32,
    I64,
    IRType,
    format_intrinsic_call,
    make_lanewise_case,
    make_random_case,
)
from ir.program import Program  # noqa: F401

TYPES = [I1, IRType(3), I8, I32, IRType(48), I64, IRType(128), I16 * 4, I32 * 5]
ARITHMETIC = {"add": operator.add, "sub": operator.sub, "mul": operator.mul}


def get_signedness_variants(ir_type):
    """Returns (name prefix, bit pattern to value, minimum, maximum) for unsigned and signed."""
    sign_bit = 1 << ir_type.bits - 1
    return [("u", int, 0, 2 * sign_bit - 1), ("s", ir_type.to_signed, -sign_bit, sign_bit - 1)]


def make_intrinsic_case(
    values, name, ir_type, operand_count, reference, extra_arguments="", **options
):
    return make_lanewise_case(
        values,
        name,
        "%r = " + format_intrinsic_call(name, ir_type, [ir_type] * operand_count,
                                        extra_arguments=extra_arguments),
        [ir_type] * operand_count,
        ir_type,
        reference,
        **options,
    )


def make_bit_operation_cases(values, ir_type):
    make_operation_case, bits = functools.partial(make_intrinsic_case, values), ir_type.bits
    yield make_operation_case("abs", ir_type, 1, lambda x: abs(ir_type.to_signed(x)), ", i1 false")
    yield make_operation_case("ctpop", ir_type, 1, int.bit_count)
    yield make_operation_case("ctlz", ir_type, 1, lambda x: bits - x.bit_length(), ", i1 false")
    yield make_operation_case(
        "cttz", ir_type, 1, lambda x: (x & -x).bit_length() - 1 if x else bits, ", i1 false"
    )
    yield make_operation_case("bitreverse", ir_type, 1, lambda x: int(f"{x:0{bits}b}"[::-1], 2))
    if bits % 16 == 0:
        yield make_operation_case(
            "bswap", ir_type, 1, lambda x: int.from_bytes(x.to_bytes(bits // 8, "big"), "little")
        )
    for name, shift in [("fshl", lambda x, y, n: (x << bits | y) << n % bits >> bits),
                        ("fshr", lambda x, y, n: (x << bits | y) >> n % bits)]:
        yield make_operation_case(name, ir_type, 3, shift)
        yield make_lanewise_case(
            values,
            f"{name} as a rotation",
            f"%r = call {ir_type} @llvm.{name}.{ir_type.suffix}"
            f"({ir_type} %a, {ir_type} %a, {ir_type} %b)",
            [ir_type, ir_type],
            ir_type,
            lambda x, n: shift(x, x, n),
        )


def make_signedness_cases(values, ir_type, sign, interpret, low, high):
    def make_operation_case(name, reference, **options):
        return make_intrinsic_case(values, sign + name, ir_type, 2, reference, **options)

    def saturate_value(x):
        return min(max(x, low), high)

    yield make_operation_case("min", lambda x, y: min(interpret(x), interpret(y)))
    yield make_operation_case("max", lambda x, y: max(interpret(x), interpret(y)))
    yield make_operation_case("add.sat", lambda x, y: saturate_value(interpret(x) + interpret(y)))
    yield make_operation_case("sub.sat", lambda x, y: saturate_value(interpret(x) - interpret(y)))
    yield make_operation_case(
        "shl.sat",
        lambda x, n: saturate_value(interpret(x) << n),
        is_defined=lambda x, n: n < ir_type.bits,
    )
    order_type = I8 * ir_type.lane_count
    yield make_lanewise_case(
        values,
        f"{sign}cmp",
        "%r = " + format_intrinsic_call(f"{sign}cmp", order_type, [ir_type, ir_type],
                                        [order_type, ir_type]),
        [ir_type, ir_type],
        order_type,
        lambda x, y: (interpret(x) > interpret(y)) - (interpret(x) < interpret(y)),
    )

    bool_type = I1 * ir_type.lane_count
    struct_type = f"{{{ir_type}, {bool_type}}}"
    for name, operation in ARITHMETIC.items():
        name = f"{sign}{name}.with.overflow"
        code = (f"%pair = {format_intrinsic_call(name, struct_type, [ir_type, ir_type])}\n"
                f"%r = extractvalue {struct_type} %pair, ")
        yield make_lanewise_case(values, name, code + "0", [ir_type, ir_type], ir_type, operation)
        yield make_lanewise_case(
            values,
            f"flag of {name}",
            code + "1",
            [ir_type, ir_type],
            bool_type,
            lambda x, y: not low <= operation(interpret(x), interpret(y)) <= high,
        )

    wide_type, extend = (
        IRType(2 * ir_type.bits, ir_type.lane_count),
        "sext" if sign == "s" else "zext",
    )
    amount = f"splat ({wide_type.scalar} {ir_type.bits})" if ir_type.lane_count else ir_type.bits
    yield make_lanewise_case(
        values,
        f"{sign} high half of a product",
        f"""
        %x = {extend} {ir_type} %a to {wide_type}
        %y = {extend} {ir_type} %b to {wide_type}
        %product = mul {wide_type} %x, %y
        %high = lshr {wide_type} %product, {amount}
        %r = trunc {wide_type} %high to {ir_type}""",
        [ir_type, ir_type],
        ir_type,
        lambda x, y: interpret(x) * interpret(y) >> ir_type.bits,
    )


def make_mixed_sign_product_case(values):
    """The operands differ in signedness, so this must not be lowered to mul_hi."""
    return make_lanewise_case(values, "high half of a product of mixed signs", """
        %x = sext i32 %a to i64
        %y = zext i32 %b to i64
        %product = mul i64 %x, %y
        %high = lshr i64 %product, 32
        %r = trunc i64 %high to i32""", [I32, I32], I32, lambda x, y: I32.to_signed(x) * y >> 32)


def make_reduction_cases(values, ir_type):
    operations = {
        "add": operator.add,
        "mul": operator.mul,
        "and": operator.and_,
        "or": operator.or_,
        "xor": operator.xor,
        "umin": min,
        "umax": max,
        "smin": functools.partial(min, key=ir_type.to_signed),
        "smax": functools.partial(max, key=ir_type.to_signed),
    }
    for name, operation in operations.items():
        name = f"vector.reduce.{name}"
        yield make_random_case(
            values,
            name,
            f"%r = {format_intrinsic_call(name, ir_type.scalar, [ir_type])}",
            [ir_type],
            ir_type.scalar,
            lambda lanes: functools.reduce(operation, lanes),
        )


def generate_cases(values):
    for ir_type in TYPES:
        yield from make_bit_operation_cases(values, ir_type)
        for sign in get_signedness_variants(ir_type):
            yield from make_signedness_cases(values, ir_type, *sign)
    yield make_mixed_sign_product_case(values)
    for ir_type in I32 * 4, I64 * 1, I8 * 32, I1 * 4, IRType(24) * 5:
        yield from make_reduction_cases(values, ir_type)
