# REQUIRES: pocl || intel-runtime
# RUN: %run-cases %s %t -- %to-spirv
"""printf: each conversion, with operands that are only known at run time."""

from harness.case import SINGLE_ITEM_GRID, Case, Variable
from harness.cltypes import CHAR, DOUBLE, FLOAT, INT, LONG, SHORT, UCHAR, UINT, ULONG

# (conversion specification, operand type, operand lanes, expected text)
CONVERSIONS = (
    ("%d", INT, [-2147483648], "-2147483648"),
    ("%+05i", INT, [42], "+0042"),
    ("%u", UINT, [4294967295], "4294967295"),
    ("%#x", UINT, [48879], "0xbeef"),
    ("%o", UINT, [8], "10"),
    ("%hhd", CHAR, [-5], "-5"),
    ("%d", UCHAR, [200], "200"),
    ("%hd", SHORT, [-300], "-300"),
    ("%ld", LONG, [-(1 << 40)], "-1099511627776"),
    ("%lX", ULONG, [(1 << 64) - 2], "FFFFFFFFFFFFFFFE"),
    ("%c", CHAR, [65], "A"),
    ("%f", FLOAT, [-1.5], "-1.500000"),
    ("%8.2e", FLOAT, [1024.0], "1.02e+03"),
    ("%.12f", DOUBLE, [1 + 2.0 ** -30], "1.000000000931"),
    ("%g", DOUBLE, [0.25], "0.25"),
    ("%v2hhd", CHAR * 2, [-1, 2], "-1,2"),
    ("%v8hd", SHORT * 8, range(-4, 4), "-4,-3,-2,-1,0,1,2,3"),
    ("%v3hld", INT * 3, [1, -2, 3], "1,-2,3"),
    ("%v2lu", ULONG * 2, [1 << 40, 7], "1099511627776,7"),
    ("%.1v4hlf", FLOAT * 4, [0.5, 1, -2, 8], "0.5,1.0,-2.0,8.0"),
    ("%.2v2lf", DOUBLE * 2, [0.25, -3], "0.25,-3.00"),
)


def make_case(name, operands, expected_line, variables=()):
    return Case(
        f"printf of {name}",
        f"printf({operands});",
        variables,
        SINGLE_ITEM_GRID,
        expected_lines=[expected_line],
    )


def generate_cases(values):
    for conversion, value_type, lanes, expected_line in CONVERSIONS:
        yield make_case(
            f"{value_type} by {conversion}",
            f'"{value_type} {conversion}\\n", a',
            f"{value_type} {expected_line}",
            [Variable("a", value_type, lanes)],
        )
    yield Case("result of printf", r'r = printf("counted\n");', [Variable("r", INT, None, [0])],
               SINGLE_ITEM_GRID)
    yield make_case("no operands", r'"plain text\n"', "plain text")
    yield make_case("a percent sign", r'"100%%\n"', "100%")
    yield make_case("strings", r'"[%s|%5s|%.2s]\n", "one", "two", "three"', "[one|  two|th]")
    yield make_case("mixed operands", r'"%d %.1f %s %ld\n", a, a / 2.0f, "and", (long)a << 32',
                    "3 1.5 and 12884901888", [Variable("a", INT, [3])])
