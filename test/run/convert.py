# REQUIRES: pocl || intel-runtime
# RUN: %run-cases %s %t -- %to-spirv
"""convert_*: every pair of types, with saturation and rounding."""

import functools
import itertools
import math

from harness.cltypes import FLOATS, INTEGERS, ROUNDING_MODES, round_to_integer
from harness.values import get_edge_values


@functools.cache
def get_boundary_values(source_type):
    """Returns the limits of every type, and values at and adjacent to rounding ties."""
    ties = [(1 << precision) + offset for precision in (11, 24, 53) for offset in (1, 3)]
    integers = [
        limit + step
        for limit in (*ties, 65504, 65520, *(value_type.max for value_type in INTEGERS))
        for step in (-1, 0, 1, 2)
    ]
    integers = [int(value) * sign for value in integers for sign in (1, -1)]
    if not source_type.is_float:
        return list(
            dict.fromkeys([*get_edge_values(source_type), *map(source_type.wrap, integers)])
        )
    magnitudes = [0.25, 0.5, 0.75, 1.5, 127.5, 255.5]
    for value_type in FLOATS[:2]:
        for tie in (
            1 + value_type.get_ulp(1) / 2,
            value_type.get_ulp(0) / 2,
            value_type.max + value_type.get_ulp(value_type.max) / 2,
        ):
            magnitudes += [tie - source_type.get_ulp(tie), tie, tie + source_type.get_ulp(tie)]
    rounded_values = map(
        source_type.round, [*magnitudes, *(-magnitude for magnitude in magnitudes), *integers]
    )
    return [*get_edge_values(source_type), *dict.fromkeys(rounded_values)]


def convert_value(target_type, saturate, mode, value):
    if target_type.is_float:
        return target_type.round(value, mode or "rte")
    if isinstance(value, int):
        return target_type.saturate(value) if saturate else value
    if math.isnan(value):
        return 0 if saturate else None
    integer = round_to_integer(value, mode or "rtz") if math.isfinite(value) else value
    if saturate:
        return target_type.saturate(integer)
    return integer if target_type.min <= integer <= target_type.max else None


def generate_cases(values):
    # The cycle length 7 is coprime to the 10 variants of a type pair, so widths vary per variant.
    widths = itertools.cycle((1, 3, 1, 4, 2, 1, 8))
    integer_rounding_modes = itertools.cycle(ROUNDING_MODES)
    for source_type, target_type in itertools.product((*INTEGERS, *FLOATS), repeat=2):
        if source_type.is_float or target_type.is_float:
            variants = itertools.product({False, not target_type.is_float}, ("", *ROUNDING_MODES))
        else:
            # The rounding mode does not affect integer conversions, so one mode per pair suffices.
            variants = [
                (False, ""),
                (True, ""),
                (source_type.size > target_type.size, next(integer_rounding_modes)),
            ]
        for saturate, mode in variants:
            lane_count = next(widths)
            name = f"convert_{target_type * lane_count}{'_sat' * saturate}{mode and '_'}{mode}"
            reference = functools.partial(convert_value, target_type, saturate, mode)
            yield values.make_lanewise_case(
                name,
                target_type * lane_count,
                [source_type * lane_count],
                reference,
                [get_boundary_values(source_type)],
            )
