# REQUIRES: pocl || intel-runtime
# RUN: %run-cases %s %t -- %to-spirv
"""Work-group collective functions."""

from harness.case import Grid
from harness.cltypes import DOUBLE, FLOAT, HALF, INT, LONG, UINT, ULONG
from harness.groups import GroupCaseBuilder


def generate_cases(values):
    builder_1d = GroupCaseBuilder(values, Grid((48,), (12,), cases_per_kernel=6), 12)
    builder_2d = GroupCaseBuilder(values, Grid((4, 6), (4, 3), cases_per_kernel=6), 12)
    builder_3d = GroupCaseBuilder(values, Grid((4, 3, 4), (4, 3, 2), cases_per_kernel=6), 24)
    for reduction in (all, any):
        yield builder_1d.make_case(
            f"!!work_group_{reduction.__name__}(a)",
            INT,
            builder_1d.generate_predicates(),
            lambda members, _: int(reduction(members)),
        )
    for value_type in (INT, UINT, LONG, ULONG, HALF, FLOAT, DOUBLE):
        for operation in ("add", "min", "max"):
            yield from builder_1d.make_reduce_and_scan_cases("work_group", operation, value_type)
        for builder, local_ids, index in (
            (builder_1d, "7", 7),
            (builder_2d, "1, 2", 9),
            (builder_3d, "3, 2, 1", 23),
            (builder_3d, "2, 0, 1", 14),
        ):
            yield builder.make_case(
                f"work_group_broadcast(a, {local_ids})",
                value_type,
                builder.generate_operand(value_type),
                lambda members, _: members[index],
            )
