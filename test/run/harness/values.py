"""Generates seeded operands, edge values first, and builds cases for lane-wise builtins."""

import itertools
import math
import random
from collections.abc import Callable, Sequence

from .case import ALL_RUNTIMES, ELEMENTWISE_GRID, Case, Lanes, Variable
from .cltypes import Number, Type

Reference = Callable[..., Number | None]
ITEM_COUNT = ELEMENTWISE_GRID.size[0]


def get_edge_values(value_type: Type) -> list[Number]:
    if value_type.is_float:
        magnitudes = [
            0.0,
            1.0,
            2.5,
            value_type.get_ulp(0),
            value_type.min_normal,
            value_type.max,
            math.inf,
        ]
        return [*magnitudes, *(-magnitude for magnitude in magnitudes), math.nan]
    sign_bit = 1 << value_type.bits - 1
    return [value_type.wrap(value) for value in (
        0, 1, 2, -1, -2, sign_bit, sign_bit - 1, sign_bit + 1, value_type.bits, value_type.bits - 1,
        1 << value_type.bits // 2)]


def broadcast_lanes(variable: Variable, lane_count: int) -> Lanes:
    """Returns the variable's initial values, with each scalar repeated `lane_count` times."""
    assert variable.initial_values is not None
    repeat_count = lane_count // variable.type.lane_count
    return [value for value in variable.initial_values for _ in range(repeat_count)]


def split_chunks(values: Lanes, chunk_size: int) -> list[Lanes]:
    return [values[start:start + chunk_size] for start in range(0, len(values), chunk_size)]


class ValueGenerator:
    def __init__(self, seed: int) -> None:
        self.random = random.Random(seed)
        self._operands: dict[object, list[Variable]] = {}

    def generate_scalar(self, value_type: Type) -> Number:
        if not value_type.is_float:
            bits = self.random.choice((value_type.bits, self.random.randint(1, value_type.bits)))
            sign = self.random.choice((1, -1))
            return value_type.wrap(sign * self.random.getrandbits(bits))
        scale = self.random.choice((1, 1, 4, 30, 1000))
        value = self.random.uniform(-scale, scale)
        return round(value / value_type.get_ulp(value)) * value_type.get_ulp(value)

    def generate_values(self, value_type: Type, count: int) -> list[Number]:
        return [self.generate_scalar(value_type) for _ in range(count * value_type.lane_count)]

    def generate_small_values(self, value_type: Type, count: int, limit: int = 50) -> list[Number]:
        """Returns small integer values, so that floating-point sums are exact in any order."""
        integers = [self.random.randint(-limit, limit)
                    for _ in range(count * value_type.lane_count)]
        return [float(n) if value_type.is_float else value_type.wrap(n) for n in integers]

    def generate_operands(self, types: Sequence[Type],
                          pools: Sequence[Sequence[Number]] = ()) -> list[Variable]:
        """Variables a, b, c...: combinations from `pools`, then random values.

        The pools default to each type's edge values.
        """
        pools = pools or [get_edge_values(value_type) for value_type in types]
        key = (tuple(types), repr(pools))
        if key not in self._operands:
            combinations = list(itertools.product(*pools))
            self.random.shuffle(combinations)
            self._operands[key] = [
                Variable(name, value_type, self._pad_with_random_values(value_type, column))
                for name, value_type, column in zip("abcd", types, zip(*combinations))]
        return self._operands[key]

    def generate_extreme_operands(self, types: Sequence[Type]) -> list[Variable]:
        """Integer variables a, b, c... for builtins that accumulate across lanes.

        The first work-items have each combination of minimum and maximum, with all lanes of an
        operand equal, so that sums reach their bounds. The others are from `generate_operands`.
        """
        combinations = itertools.product(*((t.min, t.min + 1, t.max - 1, t.max) for t in types))
        operands = []
        for operand, column in zip(self.generate_operands(types), zip(*combinations)):
            lanes = [value for value in column for _ in range(operand.type.lane_count)]
            assert operand.initial_values is not None
            operands.append(Variable(operand.name, operand.type,
                                     [*lanes, *operand.initial_values[len(lanes):]]))
        return operands

    def _pad_with_random_values(
        self, value_type: Type, leading_values: Sequence[Number]
    ) -> list[Number]:
        count = ITEM_COUNT * value_type.lane_count
        leading_values = leading_values[:count * 7 // 8]
        return [
            *leading_values,
            *self.generate_values(value_type.scalar, count - len(leading_values)),
        ]

    def make_lanewise_case(self, builtin: str, result_type: Type, types: Sequence[Type],
                           reference: Reference, pools: Sequence[Sequence[Number]] = (),
                           runtimes: tuple[str, ...] = ALL_RUNTIMES) -> Case:
        """Builds the case `r = builtin(a, ...)`; `reference` computes each lane of r."""
        operands = self.generate_operands(types, pools)
        columns = [broadcast_lanes(operand, result_type.lane_count) for operand in operands]
        expected = Variable("r", result_type, None, list(map(reference, *columns)))
        return make_call_case(builtin, expected, operands, runtimes)


def make_call_case(builtin: str, result: Variable, operands: Sequence[Variable],
                   runtimes: tuple[str, ...] = ALL_RUNTIMES) -> Case:
    names = ", ".join(operand.name for operand in operands)
    types = ", ".join(str(operand.type) for operand in operands)
    return Case(f"{builtin}({types})", f"{result.name} = {builtin}({names});",
                [*operands, result], runtimes=runtimes)


def include_full_header(case: Case, prototype: str = "") -> Case:
    """Includes opencl-c.h for a builtin that only this header declares.

    `prototype` is declared too for Clang 19, whose header lacks it.
    """
    case.prelude = "#ifdef TO_SPIRV\n#include <opencl-c.h>\n"
    if prototype:
        case.prelude += ("#if __clang_major__ == 19\n"
                         f"__attribute__((overloadable, convergent)) {prototype};\n#endif\n")
    case.prelude += "#endif"
    return case


def include_extension_header(case: Case) -> Case:
    """Includes the generated header, which declares the builtins that Clang lacks."""
    case.prelude = "#ifdef TO_SPIRV\n#include <OCLLower/opencl-c-extensions.h>\n#endif"
    return case
