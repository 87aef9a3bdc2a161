# REQUIRES: pocl || intel-runtime
# RUN: %run-cases %s %t -- %to-spirv
"""cl_intel_subgroups and the related char, short and long extensions."""

from harness.case import ALL_RUNTIMES, INTEL_ONLY, Case, Grid, Variable
from harness.cltypes import CHAR, DOUBLE, FLOAT, INT, LONG, SHORT, UCHAR, UINT, ULONG, USHORT
from harness.groups import GroupCaseBuilder
from harness.values import include_full_header

SUB_GROUP_SIZE = 8
GRID = Grid((16,), (16,), sub_group_size=SUB_GROUP_SIZE, cases_per_kernel=8)


def make_shuffle_cases(builder, value_type):
    # shuffle_down and shuffle_up use the negated input as their other data operand.
    for call, reference in (
        ("shuffle(a, id * 3 % 8)", lambda x, n: x[n * 3 % 8]),
        ("shuffle_xor(a, 6u)", lambda x, n: x[n ^ 6]),
        (f"shuffle_down(a, ({value_type})-a, 3u)", lambda x, n: x[n + 3] if n < 5 else -x[n - 5]),
        (f"shuffle_up(({value_type})-a, a, 3u)", lambda x, n: x[n - 3] if n >= 3 else -x[n + 5]),
    ):
        operand = builder.values.generate_small_values(value_type, builder.item_count)
        case = builder.make_case(f"intel_sub_group_{call}", value_type, operand, reference)
        operands = f"{value_type}, " * (1 + ("-a" in call))
        yield include_full_header(
            case, f"{value_type} {case.name.partition('(')[0]}({operands}uint)"
        )


def make_block_io_cases(values, suffix, value_type):
    """Lane k of work-item n is element n + k * SUB_GROUP_SIZE of the sub-group's block."""
    data = values.generate_values(value_type, 16)
    block_size = SUB_GROUP_SIZE * value_type.lane_count
    lanes = [data[i // SUB_GROUP_SIZE * block_size + i % SUB_GROUP_SIZE + k * SUB_GROUP_SIZE]
             for i in range(16) for k in range(value_type.lane_count)]
    read, write = (
        f"intel_sub_group_block_{verb}{suffix}{value_type.width}" for verb in ("read", "write")
    )
    pointer = f"data + i / {SUB_GROUP_SIZE} * {block_size}"
    runtimes = INTEL_ONLY if value_type.size == 8 else ALL_RUNTIMES
    yield include_full_header(
        Case(
            read,
            f"r = {read}({pointer});",
            [
                Variable("data", value_type.scalar, data, is_shared=True),
                Variable("r", value_type, None, lanes),
            ],
            GRID,
            runtimes=runtimes,
        ),
        f"{value_type} {read}(const global {value_type.scalar} *)",
    )
    yield include_full_header(
        Case(
            write,
            f"{write}({pointer}, a);",
            [
                Variable("a", value_type, lanes),
                Variable("data", value_type.scalar, None, data, is_shared=True),
            ],
            GRID,
            runtimes=runtimes,
        ),
        f"void {write}(global {value_type.scalar} *, {value_type})",
    )


def make_narrow_collective_cases(builder, value_type):
    case = builder.make_case(
        "intel_sub_group_broadcast(a, 3u)",
        value_type,
        builder.generate_operand(value_type),
        lambda members, _: members[3],
    )
    yield include_full_header(case, f"{value_type} intel_sub_group_broadcast({value_type}, uint)")
    for operation in ("add", "min", "max"):
        for case in builder.make_reduce_and_scan_cases("intel_sub_group", operation, value_type):
            yield include_full_header(
                case, f"{value_type} {case.name.partition('(')[0]}({value_type})"
            )


def generate_cases(values):
    builder = GroupCaseBuilder(values, GRID, SUB_GROUP_SIZE)
    for value_type in (INT, UINT * 4, FLOAT, FLOAT * 3, LONG, DOUBLE, SHORT * 2, UCHAR):
        yield from make_shuffle_cases(builder, value_type)
    for suffix, value_type in (
        ("", UINT),
        ("_ui", UINT),
        ("_us", USHORT),
        ("_uc", UCHAR),
        ("_ul", ULONG),
    ):
        for lane_count in (1, 2, 8):
            yield from make_block_io_cases(values, suffix, value_type * lane_count)
    for value_type in (CHAR, UCHAR, SHORT, USHORT):
        yield from make_narrow_collective_cases(builder, value_type)
