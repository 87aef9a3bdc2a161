# REQUIRES: pocl || intel-runtime
# RUN: %run-cases %s %t -- %to-spirv
"""Work-item functions in one to three dimensions, including out-of-range dimension indices."""

import itertools
import math

from harness.case import Case, Grid, Variable
from harness.cltypes import UINT, ULONG

GRIDS = (Grid((12,), (4,), (5,)), Grid((4, 9), (2, 3), (5, 7)),
         Grid((4, 9, 20), (2, 3, 5), (5, 7, 11)))
DIMENSIONS = (0, 1, 2, 3, 4, 0x80000000, 0xFFFFFFFF)

# Builtin name -> (result for an out-of-range dimension, reference function for a valid one).
PER_DIMENSION_FUNCTIONS = {
    "get_global_size": (1, lambda position, size, group_size, offset: size),
    "get_global_id": (0, lambda position, size, group_size, offset: offset + position),
    "get_local_size": (1, lambda position, size, group_size, offset: group_size),
    "get_enqueued_local_size": (1, lambda position, size, group_size, offset: group_size),
    "get_local_id": (0, lambda position, size, group_size, offset: position % group_size),
    "get_num_groups": (1, lambda position, size, group_size, offset: size // group_size),
    "get_group_id": (0, lambda position, size, group_size, offset: position // group_size),
    "get_global_offset": (0, lambda position, size, group_size, offset: offset),
}


def get_positions(grid):
    """Returns the work-item positions in linear ID order: dimension 0 varies fastest."""
    return [position[::-1] for position in itertools.product(*map(range, grid.size[::-1]))]


def make_per_dimension_cases(name, grid):
    default_value, reference = PER_DIMENSION_FUNCTIONS[name]
    rank = len(grid.size)
    expected = [
        reference(
            position[dimension],
            grid.size[dimension],
            grid.group_size[dimension],
            grid.offset[dimension],
        )
        if dimension < rank
        else default_value
        for position in get_positions(grid)
        for dimension in (*DIMENSIONS, 0)
    ]
    for operand_kind, operands in (
        ("constant", [f"{dimension}u" for dimension in (*DIMENSIONS, 0)]),
        ("variable", [f"axes[{n}]" for n in range(8)]),
    ):
        calls = ", ".join(f"{name}({operand})" for operand in operands)
        yield Case(f"{name}({operand_kind}) in {rank}D", f"r = (ulong8)({calls});",
                   [Variable("axes", UINT, [*DIMENSIONS, 0], is_shared=True),
                    Variable("r", ULONG * 8, None, expected)], grid)


def make_query_case(name, grid, expected):
    return Case(f"{name} in {len(grid.size)}D", f"r = {name}();",
                [Variable("r", ULONG, None, expected)], grid)


def generate_cases(values):
    for grid in GRIDS:
        for name in PER_DIMENSION_FUNCTIONS:
            yield from make_per_dimension_cases(name, grid)
        item_count = math.prod(grid.size)
        yield make_query_case("get_work_dim", grid, [len(grid.size)] * item_count)
        yield make_query_case("get_global_linear_id", grid, range(item_count))
        yield make_query_case(
            "get_local_linear_id",
            grid,
            [
                sum(
                    x % grid.group_size[dimension] * math.prod(grid.group_size[:dimension])
                    for dimension, x in enumerate(position)
                )
                for position in get_positions(grid)
            ],
        )
    grid = Grid((48,), (24,), sub_group_size=8)
    yield make_query_case("get_sub_group_size", grid, [8] * 48)
    yield make_query_case("get_max_sub_group_size", grid, [8] * 48)
    yield make_query_case("get_num_sub_groups", grid, [3] * 48)
    yield make_query_case("get_enqueued_num_sub_groups", grid, [3] * 48)
    yield make_query_case("get_sub_group_id", grid, [i % 24 // 8 for i in range(48)])
    yield make_query_case("get_sub_group_local_id", grid, [i % 8 for i in range(48)])
