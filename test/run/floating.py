# REQUIRES: pocl || intel-runtime
# RUN: %run-cases %s %t -- %to-spirv
"""Math, common and geometric functions, compared with the runtime's private_value source build.

Both builds call the runtime's library, so a difference above the specified error bound means
that the wrong function was called or the operands are wrong.
"""

import itertools

from harness.case import Case, Variable
from harness.cltypes import DOUBLE, FLOAT, FLOATS, HALF, INT
from harness.values import ITEM_COUNT, make_call_case

# Function names, keyed by the specified error bound for float in ULP. For half it is at most 4.
UNARY_FUNCTIONS = {
    0: "ceil fabs floor logb rint round trunc sign",
    2: "cbrt log1p rsqrt degrees radians",
    3: "exp exp2 exp10 expm1 log log2 log10 sqrt",
    4: "acos acosh asin asinh cos cosh cospi sin sinh sinpi",
    5: "acospi asinpi atan atanh atanpi tan tanh",
    6: "tanpi",
    16: "erf erfc tgamma lgamma",  # lgamma has no specified bound
}
BINARY_FUNCTIONS = {
    0: "copysign fdim fmax fmin fmod maxmag minmag nextafter remainder step",
    4: "hypot", 6: "atan2 atan2pi", 16: "pow powr",
}
FAST_UNARY_FUNCTIONS = "cos exp exp2 exp10 log log2 log10 recip rsqrt sin sqrt tan".split()
FAST_ULPS = 8192
ADDRESS_SPACES = ("private", "global", "local", "generic")


def make_result(value_type, ulps=0, **tolerance):
    return Variable("r", value_type, matches_source_build=True,
                    ulps=min(ulps, 4) if value_type.scalar == HALF else ulps, **tolerance)


def generate_in_range(values, name, value_type, low, high):
    return Variable(name, value_type, [value_type.round(values.random.uniform(low, high))
                                       for _ in range(ITEM_COUNT * value_type.lane_count)])


def make_pointer_output_case(values, name, value_type, pointee, address_space, ulps):
    operands = values.generate_operands([value_type] * (1 + (name == "remquo")))
    target = {"global": "buffer + i", "local": "scratch"}.get(address_space, "&private_value")
    # Only the sign and the low seven bits of remquo's quotient are specified.
    output_expression = "*p % 128" if name == "remquo" else "*p"
    return Case(
        f"{name}({value_type}, {address_space} {pointee} *)",
        f"""
  {pointee} private_value;
  {address_space} {pointee} *p = {target};
  *p = 0;
  r = {name}({", ".join(operand.name for operand in operands)}, p);
  second = {output_expression};""",
        [
            *operands,
            make_result(value_type, ulps),
            Variable("second", pointee, matches_source_build=True, ulps=ulps),
            Variable("buffer", pointee, [0] * ITEM_COUNT * pointee.lane_count, is_shared=True),
        ],
    )


def make_math_cases(values, value_type):
    for operand_count, table in ((1, UNARY_FUNCTIONS), (2, BINARY_FUNCTIONS)):
        for ulps, names in table.items():
            for name in names.split():
                yield make_call_case(
                    name,
                    make_result(value_type, ulps, ignore_zero_sign=name in ("fmax", "fmin")),
                    values.generate_operands([value_type] * operand_count),
                )
    int_type = INT * value_type.lane_count
    yield make_call_case("fma", make_result(value_type), values.generate_operands([value_type] * 3))
    yield make_call_case("ilogb", make_result(int_type), values.generate_operands([value_type]))
    yield make_call_case(
        "nan", make_result(value_type), values.generate_operands([value_type.unsigned])
    )
    for name, ulps in (("ldexp", 0), ("pown", 16), ("rootn", 16)):
        yield make_call_case(
            name, make_result(value_type, ulps), values.generate_operands([value_type, int_type])
        )
    # mad may round twice; small integer operands are exact with one rounding or two.
    yield make_call_case(
        "mad",
        make_result(value_type, ignore_zero_sign=True),
        [
            Variable(name, value_type, values.generate_small_values(value_type, ITEM_COUNT, 30))
            for name in "abc"
        ],
    )


def make_common_cases(values, value_type, secondary_type):
    """`secondary_type` is `value_type` or its scalar type.

    The operand ranges exclude edge values, for which these functions are undefined.
    """
    x, y = (generate_in_range(values, name, value_type, -4, 4) for name in "xy")
    low, high = (
        generate_in_range(values, "low", secondary_type, -3, -1),
        generate_in_range(values, "high", secondary_type, 1, 3),
    )
    tolerance = 16 * value_type.get_ulp(1)
    yield make_call_case("clamp", make_result(value_type), [x, low, high])
    yield make_call_case("max", make_result(value_type), [x, low])
    yield make_call_case("min", make_result(value_type), [x, high])
    yield make_call_case(
        "mix",
        make_result(value_type, absolute_error=tolerance),
        [x, y, generate_in_range(values, "t", secondary_type, 0, 1)],
    )
    yield make_call_case(
        "smoothstep", make_result(value_type, absolute_error=tolerance), [low, high, x]
    )
    if secondary_type != value_type:
        yield make_call_case("step", make_result(value_type), [low, x])
        yield make_call_case(
            "fmax",
            make_result(value_type, ignore_zero_sign=True),
            values.generate_operands([value_type, secondary_type]),
        )
        yield make_call_case(
            "fmin",
            make_result(value_type, ignore_zero_sign=True),
            values.generate_operands([value_type, secondary_type]),
        )
        yield make_call_case(
            "ldexp", make_result(value_type), values.generate_operands([value_type, INT])
        )


def make_geometric_cases(values, value_type):
    x, y = (generate_in_range(values, name, value_type, -4, 4) for name in "xy")
    tolerance = 16 * value_type.get_ulp(1) * (2 * value_type.lane_count - 1)
    yield make_call_case("dot", make_result(value_type.scalar, absolute_error=tolerance), [x, y])
    if value_type.lane_count > 2:
        yield make_call_case("cross", make_result(value_type, absolute_error=tolerance), [x, y])
    for prefix, extra_ulps in [("", 0)] + [("fast_", FAST_ULPS)] * (value_type.scalar == FLOAT):
        yield make_call_case(
            f"{prefix}distance",
            make_result(value_type.scalar, extra_ulps + 2.5 + 2 * value_type.lane_count),
            [x, y],
        )
        yield make_call_case(
            f"{prefix}length",
            make_result(value_type.scalar, extra_ulps + 2.75 + value_type.lane_count / 2),
            [x],
        )
        yield make_call_case(
            f"{prefix}normalize",
            make_result(value_type, extra_ulps + 2 + value_type.lane_count),
            [x],
        )


def make_fast_math_cases(values, value_type):
    x, y = (generate_in_range(values, name, value_type, 0.25, 8) for name in "xy")
    for prefix in ("half_", "native_"):
        for name in FAST_UNARY_FUNCTIONS:
            yield make_call_case(prefix + name, make_result(value_type, FAST_ULPS), [x])
        for name in ("divide", "powr"):
            yield make_call_case(prefix + name, make_result(value_type, FAST_ULPS), [x, y])


def generate_cases(values):
    for value_type in (FLOAT, FLOAT * 3, DOUBLE, DOUBLE * 2, HALF * 4):
        yield from make_math_cases(values, value_type)
    for value_type in (FLOAT, FLOAT * 4):
        yield from make_fast_math_cases(values, value_type)
    for value_type in FLOATS:
        for primary_type, secondary_type in (
            (value_type, value_type),
            (value_type * 3, value_type * 3),
            (value_type * 3, value_type),
            (value_type * 8, value_type),
        ):
            yield from make_common_cases(values, primary_type, secondary_type)
        for lane_count in (1, 2, 3, 4):
            yield from make_geometric_cases(values, value_type * lane_count)
    types = itertools.cycle((FLOAT, DOUBLE * 2, FLOAT * 3, DOUBLE, HALF * 4, FLOAT * 4, HALF))
    for name, ulps in (("fract", 0), ("modf", 0), ("sincos", 4),
                       ("frexp", 0), ("lgamma_r", 16), ("remquo", 0)):
        for address_space, value_type in zip(ADDRESS_SPACES * 2, types):
            pointee = (
                value_type if name in ("fract", "modf", "sincos") else INT * value_type.lane_count
            )
            yield make_pointer_output_case(values, name, value_type, pointee, address_space, ulps)
