# REQUIRES: pocl || intel-runtime
# RUN: %run-cases %s %t -- %to-spirv
"""Asynchronous copies between global and local memory, and prefetch."""

from harness.case import Case, Grid, Variable
from harness.cltypes import CHAR, DOUBLE, FLOAT, HALF, INT, LONG, UCHAR, USHORT
from harness.values import split_chunks

GRID = Grid((4,), (4,), cases_per_kernel=4)
ELEMENT_COUNT = 6


def make_copy_case(values, value_type, source_stride, target_stride):
    """Copies to local memory, reverses the elements there, and copies them back."""
    def format_copy_call(destination, source, stride):
        if stride == 1:
            return f"async_work_group_copy({destination}, {source}, {ELEMENT_COUNT}, 0)"
        return (
            f"async_work_group_strided_copy({destination}, {source}, {ELEMENT_COUNT}, {stride}, 0)"
        )

    source, initial_target = (
        values.generate_values(value_type, ELEMENT_COUNT * source_stride),
        values.generate_values(value_type, ELEMENT_COUNT * target_stride + 1),
    )
    expected_target = split_chunks(initial_target, value_type.lane_count)
    expected_target[:-1:target_stride] = split_chunks(source, value_type.lane_count)[
        ::source_stride
    ][::-1]
    return Case(
        f"async copy of {value_type}, strides {source_stride} and {target_stride}",
        f"""
  local {value_type} *local_buffer = scratch, *reversed = local_buffer + {ELEMENT_COUNT};
  barrier(CLK_LOCAL_MEM_FENCE);
  prefetch(source, {ELEMENT_COUNT});
  event_t event = {format_copy_call("local_buffer", "source", source_stride)};
  wait_group_events(1, &event);
  for (size_t n = i; n < {ELEMENT_COUNT}; n += 4)
    reversed[n] = local_buffer[{ELEMENT_COUNT - 1} - n];
  barrier(CLK_LOCAL_MEM_FENCE);
  event = {format_copy_call("target", "reversed", target_stride)};
  wait_group_events(1, &event);""",
        [
            Variable("source", value_type, source, is_shared=True),
            Variable(
                "target", value_type, initial_target, sum(expected_target, []), is_shared=True
            ),
        ],
        GRID,
    )


def make_event_case(values):
    source = values.generate_values(INT, 12)
    return Case("async copies that share an event and wait for an event list", """
  local int *local_buffer = scratch;
  barrier(CLK_LOCAL_MEM_FENCE);
  event_t events[2];
  events[0] = async_work_group_copy(local_buffer, source + 8, 4, 0);
  events[0] = async_work_group_copy(local_buffer + 4, source, 4, events[0]);
  events[1] = async_work_group_copy(local_buffer + 8, source + 4, 4, 0);
  wait_group_events(2, events);
  r = vload3(i, local_buffer);""", [
        Variable("source", INT, source, is_shared=True),
        Variable("r", INT * 3, None, source[8:] + source[:8])], GRID)


def generate_cases(values):
    for value_type in (
        CHAR,
        UCHAR * 3,
        USHORT * 2,
        INT,
        LONG * 8,
        HALF * 4,
        FLOAT * 3,
        DOUBLE * 16,
    ):
        yield make_copy_case(values, value_type, 1, 1)
        yield make_copy_case(values, value_type, 3, 2)
    yield make_event_case(values)
