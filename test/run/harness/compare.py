"""Compares a case's results and printed output with the expected values."""

import math
from collections.abc import Iterator

from .case import Case, Lanes, Variable
from .cltypes import Number
from .program import Program
from .tools import RunResult


def is_within_tolerance(variable: Variable, expected: Number | None,
                        actual: Number | None) -> bool:
    if expected is None:
        return True
    assert actual is not None
    value_type = variable.type
    if not value_type.is_float:
        return actual == expected or actual == value_type.wrap(int(expected))
    if math.isnan(expected) or math.isnan(actual):
        return math.isnan(expected) and math.isnan(actual)
    if expected == actual:
        return variable.ignore_zero_sign or \
            math.copysign(1, expected) == math.copysign(1, actual)
    return math.isfinite(expected) and abs(actual - expected) <= max(
        variable.ulps * value_type.get_ulp(expected), variable.absolute_error)


def format_operands(case: Case, result: Variable, lane: int) -> str:
    if result.is_shared:
        return ""
    item, lane = divmod(lane, result.type.lane_count)
    description = ""
    for operand in case.variables:
        if operand.initial_values is not None and not operand.is_shared:
            lane_count = operand.type.lane_count
            value = list(operand.initial_values[item * lane_count:][:lane_count])
            is_lanewise = lane_count in (1, result.type.lane_count)
            description += f" {operand.name}={value[lane % lane_count] if is_lanewise else value}"
    return f" in work-item {item}, lane {lane}{description}"


def sort_lanes(lanes: Lanes) -> Lanes:
    return sorted(lanes, key=lambda value: value or 0)


def find_mismatches(program: Program, case: Case, run_result: RunResult,
                    source_result: RunResult | None) -> Iterator[str]:
    for line in case.expected_lines:
        if run_result.output_lines.count(line) != 1:
            yield f"expected {line!r} exactly once in the output: {run_result.output_lines}"
    for variable in case.variables:
        expected = variable.expected
        if variable.matches_source_build:
            assert source_result
            expected = program.read_variable(source_result.memory, case, variable)
        if expected is None:
            continue
        actual = program.read_variable(run_result.memory, case, variable)
        if variable.ignore_order:
            expected, actual = sort_lanes(expected), sort_lanes(actual)
        mismatch_indices = [index for index, pair in enumerate(zip(expected, actual, strict=True))
                            if not is_within_tolerance(variable, *pair)]
        if mismatch_indices:
            index = mismatch_indices[0]
            yield (f"{variable.name}[{index}] is {actual[index]}, not {expected[index]}"
                   f"{format_operands(case, variable, index)}"
                   f" ({len(mismatch_indices)} of {len(actual)} differ)")
