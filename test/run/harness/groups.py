"""Builds cases for work-group and sub-group collective functions."""

import itertools
import math
import operator
from collections.abc import Callable, Iterator, Sequence

from .case import ALL_RUNTIMES, Case, Grid, Lanes, Variable
from .cltypes import Number, Type
from .values import ValueGenerator

Operation = Callable[..., Number]
# (operands of all work-items in the group, local ID) -> result for that work-item
Reference = Callable[[Sequence[Number], int], Number | None]

OPERATIONS: dict[str, Operation] = {
    "add": operator.add, "mul": operator.mul, "min": min, "max": max,
    "and": operator.and_, "or": operator.or_, "xor": operator.xor,
    "logical_and": lambda a, b: int(bool(a and b)),
    "logical_or": lambda a, b: int(bool(a or b)),
    "logical_xor": lambda a, b: int(bool(a) != bool(b)),
}


def get_identity(operation: str, value_type: Type) -> Number:
    low, high = (-math.inf, math.inf) if value_type.is_float else (value_type.min, value_type.max)
    return {"mul": 1, "min": high, "max": low, "and": -1, "logical_and": 1}.get(operation, 0)


def compute_prefix_scan(
    operation: str, value_type: Type, members: Sequence[Number]
) -> list[Number]:
    """Returns a list whose element n is the reduction of the first n `members`."""
    return list(itertools.accumulate(members, OPERATIONS[operation],
                                     initial=get_identity(operation, value_type)))


class GroupCaseBuilder:
    """Builds cases in which each group consists of `size` consecutive work-items."""

    def __init__(self, values: ValueGenerator, grid: Grid, size: int) -> None:
        self.values, self.grid, self.size = values, grid, size
        self.item_count = math.prod(grid.size)

    def generate_operand(self, value_type: Type, operation: str = "") -> Sequence[Number]:
        """Returns operands whose reduction is exact and cannot overflow in any order."""
        if operation.startswith("logical"):
            return self.generate_predicates()
        if operation == "mul":
            return [self.values.random.choice((1, 1, 1, -1, 2) if value_type.min else (1, 1, 3))
                    for _ in range(self.item_count)]
        if operation == "add":
            return self.values.generate_small_values(value_type, self.item_count, 7)
        return self.values.generate_values(value_type, self.item_count)

    def generate_predicates(self) -> Sequence[Number]:
        """Returns true for the first group, false for the second and random for the rest."""
        random_predicates = [
            self.values.random.choice((0, 1, 2, -8)) for _ in range(self.item_count)
        ]
        return ([2] * self.size + [0] * self.size + random_predicates)[:self.item_count]

    def make_case(
        self,
        call: str,
        value_type: Type,
        operand: Sequence[Number],
        reference: Reference,
        runtimes: tuple[str, ...] = ALL_RUNTIMES,
        result_type: Type | None = None,
        guard: str = "",
    ) -> Case:
        """Builds the case `r = call`, where `a` is the operand and `id` the local ID."""
        expected: list[Number | None] = []
        for item in range(self.item_count):
            start = (item - item % self.size) * value_type.lane_count
            for lane in range(value_type.lane_count):
                members = operand[
                    start + lane:start + self.size * value_type.lane_count:value_type.lane_count
                ]
                expected.append(reference(members, item % self.size))
        code = f"uint id = i % {self.size}; r = 0; {guard} r = {call};"
        return Case(
            f"{call.lstrip('!')} of {value_type} {guard}".strip(),
            code,
            [
                Variable("a", value_type, operand),
                Variable("r", result_type or value_type, None, expected, ignore_zero_sign=True),
            ],
            self.grid,
            runtimes=runtimes,
        )

    def make_reduce_and_scan_cases(
        self,
        prefix: str,
        operation: str,
        value_type: Type,
        runtimes: tuple[str, ...] = ALL_RUNTIMES,
        inactive_ids: Lanes = (),
    ) -> Iterator[Case]:
        """Yields the reduction and both scans; work-items in `inactive_ids` skip the call."""
        operand = self.generate_operand(value_type, operation)
        guard = f"if ({' && '.join(f'id != {n}' for n in inactive_ids)})" if inactive_ids else ""
        for kind, end in (("reduce", self.size), ("scan_inclusive", 1), ("scan_exclusive", 0)):
            def compute_expected(members: Sequence[Number], index: int) -> Number:
                active_values = [
                    x for n, x in enumerate(members[: index + end]) if n not in inactive_ids
                ]
                return (
                    0
                    if index in inactive_ids
                    else compute_prefix_scan(operation, value_type, active_values)[-1]
                )
            bool_cast = "!!" * operation.startswith("logical")
            yield self.make_case(
                f"{bool_cast}{prefix}_{kind}_{operation}(a)",
                value_type,
                operand,
                compute_expected,
                runtimes,
                guard=guard,
            )
