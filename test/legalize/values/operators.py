# REQUIRES: pocl || intel-runtime
# RUN: %run-cases %s %t -- %ir-to-spirv
"""LLVM instructions on integer and vector types that are illegal in SPIR-V."""

import operator

from ir.cases import F32, F64, I1, I8, I16, I32, I64, IRType, make_lanewise_case, make_random_case
from ir.program import Program  # noqa: F401

SCALARS = [IRType(bits) for bits in (1, 2, 7, 24, 33, 63, 65, 128, 129)]
VECTORS = [I32 * 1, I16 * 5, I8 * 32, I1 * 4, IRType(4) * 4, IRType(72) * 2]
WRAPPING_OPERATIONS = {"add": operator.add, "sub": operator.sub, "mul": operator.mul,
                       "and": operator.and_, "or": operator.or_, "xor": operator.xor}


def divide_truncating(x, y):
    return abs(x) // abs(y) * (-1 if (x < 0) != (y < 0) else 1)


def make_binary_cases(values, ir_type):
    def make_operation_case(name, reference, **options):
        return make_lanewise_case(
            values,
            name,
            f"%r = {name} {ir_type} %a, %b",
            [ir_type, ir_type],
            ir_type,
            reference,
            **options,
        )

    def is_division_defined(x, y):
        return y and (ir_type.to_signed(x), ir_type.to_signed(y)) != (-1 << ir_type.bits - 1, -1)

    to_signed = ir_type.to_signed
    yield from (
        make_operation_case(name, reference) for name, reference in WRAPPING_OPERATIONS.items()
    )
    yield make_operation_case("udiv", operator.floordiv, is_defined=lambda x, y: y)
    yield make_operation_case("urem", operator.mod, is_defined=lambda x, y: y)
    yield make_operation_case(
        "sdiv",
        lambda x, y: divide_truncating(to_signed(x), to_signed(y)),
        is_defined=is_division_defined,
    )
    yield make_operation_case(
        "srem",
        lambda x, y: to_signed(x) - divide_truncating(to_signed(x), to_signed(y)) * to_signed(y),
        is_defined=is_division_defined,
    )


def make_shift_cases(values, ir_type):
    for name, shift in [("shl", operator.lshift), ("lshr", operator.rshift),
                        ("ashr", lambda x, n: ir_type.to_signed(x) >> n)]:
        yield make_lanewise_case(
            values,
            name,
            f"%n = urem {ir_type} %b, {format_constant(ir_type, ir_type.bits)}\n"
            f"%r = {name} {ir_type} %a, %n",
            [ir_type, ir_type],
            ir_type,
            lambda x, n: shift(x, n % ir_type.bits),
        )
        for n in {ir_type.bits - 1, min(64, ir_type.bits // 2)}:
            yield make_lanewise_case(
                values,
                f"{name} by {n}",
                f"%r = {name} {ir_type} %a, {format_constant(ir_type, n)}",
                [ir_type],
                ir_type,
                lambda x: shift(x, n),
            )


def format_constant(ir_type, number):
    return f"splat ({ir_type.scalar} {number})" if ir_type.lane_count else number


def make_comparison_cases(values, ir_type):
    for name in "eq ne ult ule ugt uge slt sle sgt sge".split():
        compare, interpret = (
            getattr(operator, name[-2:]),
            ir_type.to_signed if name[0] == "s" else int,
        )
        yield make_lanewise_case(
            values,
            name,
            f"%r = icmp {name} {ir_type} %a, %b",
            [ir_type, ir_type],
            I1 * ir_type.lane_count,
            lambda x, y: compare(interpret(x), interpret(y)),
        )
    yield make_lanewise_case(
        values,
        "select",
        f"%r = select {I1 * ir_type.lane_count} %c, {ir_type} %a, {ir_type} %b",
        [ir_type, ir_type, I1 * ir_type.lane_count],
        ir_type,
        lambda x, y, c: x if c else y,
    )


def make_cast_cases(values, ir_type):
    for bits in {1, 5, 32, 40, 64, 130} - {ir_type.bits}:
        target_type = IRType(bits, ir_type.lane_count)
        for name in ["trunc"] if bits < ir_type.bits else ["zext", "sext"]:
            yield make_lanewise_case(
                values,
                f"{name} to {target_type}",
                f"%r = {name} {ir_type} %a to {target_type}",
                [ir_type],
                target_type,
                ir_type.to_signed if name == "sext" else int,
            )
    if ir_type.bits <= 64:
        float_type = F64 * ir_type.lane_count
        for name, interpret in [("uitofp", int), ("sitofp", ir_type.to_signed)]:
            yield make_lanewise_case(
                values,
                name,
                f"%r = {name} {ir_type} %a to {float_type}",
                [ir_type],
                float_type,
                lambda x: float(interpret(x)),
            )
        yield make_lanewise_case(
            values,
            "fptosi",
            f"%r = fptosi {F32 * ir_type.lane_count} %a to {ir_type}",
            [F32 * ir_type.lane_count],
            ir_type,
            int,
            lambda x: abs(x) < 1 << ir_type.bits - 1,
        )


def make_cast_chain_cases(values):
    """An emitter must not merge consecutive casts."""
    for source_type, intermediate_type, target_type in [
        (I64, I8, I32),
        (I32, I8, I64),
        (I32, I16, I32),
        (I16, I8, I64),
    ]:
        for name, interpret in [("zext", int), ("sext", intermediate_type.to_signed)]:
            yield make_lanewise_case(
                values,
                f"trunc to {intermediate_type}, {name} to {target_type}",
                f"%m = trunc {source_type} %a to {intermediate_type}\n"
                f"%r = {name} {intermediate_type} %m to {target_type}",
                [source_type],
                target_type,
                lambda x: interpret(x % (1 << intermediate_type.bits)),
            )


def make_control_flow_cases(values, ir_type):
    all_ones = (1 << ir_type.bits) - 1
    if ir_type.bits <= 64:
        yield make_random_case(
            values,
            "switch",
            f"""
            switch {ir_type} %a, label %other [{ir_type} 0, label %join  {ir_type} -1, label %join]
            other: br label %join
            join: %r = phi i32 [7, %entry], [7, %entry], [9, %other]""",
            [ir_type],
            I32,
            lambda x: 7 if x in (0, all_ones) else 9,
        )
    yield make_random_case(values, "phi", f"""
        %last = and i8 %b, 7
        br label %loop
        loop: %n = phi i8 [0, %entry], [%next, %loop]
        %x = phi {ir_type} [%a, %entry], [%r, %loop]
        %y = phi {ir_type} [-1, %entry], [%x, %loop]
        %r = add {ir_type} %x, %y
        %next = add i8 %n, 1
        %done = icmp eq i8 %n, %last
        br i1 %done, label %end, label %loop
        end:""", [ir_type, I8], ir_type, lambda x, n: compute_fibonacci(all_ones, x, n % 8 + 1))


def compute_fibonacci(x, y, step_count):
    return compute_fibonacci(y, x + y, step_count - 1) if step_count else y


def generate_cases(values):
    for ir_type in SCALARS + VECTORS:
        for generate in make_binary_cases, make_shift_cases, make_comparison_cases, make_cast_cases:
            yield from generate(values, ir_type)
    for ir_type in SCALARS:
        yield from make_control_flow_cases(values, ir_type)
    yield from make_cast_chain_cases(values)
