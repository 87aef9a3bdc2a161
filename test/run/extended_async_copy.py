# REQUIRES: pocl || intel-runtime
# RUN: %run-cases %s %t -- %to-spirv -I %build-dir/include
"""The 2D and 3D copies of cl_khr_extended_async_copies."""

import itertools
from typing import NamedTuple

from harness.case import Case, Grid, Variable
from harness.cltypes import INT, UCHAR, UINT
from harness.values import include_extension_header

GROUP_SIZE = 6
GRID = Grid((3, 2), (3, 2), cases_per_kernel=1)
BUFFER_SIZE = 1024


class Layout(NamedTuple):
    """The position of the copied region in one buffer, in elements."""
    offset: int
    pitches: tuple[int, ...]  # the line length and, in 3D, the plane area

    def get_element_index(self, coordinates):
        return self.offset + sum(coordinate * pitch for coordinate, pitch
                                 in zip(coordinates, (1, *self.pitches), strict=True))


class Copy(NamedTuple):
    element_size: int
    extents: tuple[int, ...]  # the numbers of elements per line, of lines and, in 3D, of planes
    source: Layout
    target: Layout

    def get_arguments(self):
        """Returns the integer arguments of the builtin, in order."""
        return [self.target.offset, self.source.offset, self.element_size, *self.extents,
                *self.source.pitches, *self.target.pitches]

    def apply_to_buffer(self, source_bytes, target_bytes):
        for coordinates in itertools.product(*map(range, self.extents)):
            source_start, target_start = (layout.get_element_index(coordinates) * self.element_size
                                          for layout in (self.source, self.target))
            for index in range(self.element_size):
                target_bytes[target_start + index] = source_bytes[source_start + index]


# The first copy of each list also runs with constant arguments.
COPIES_2D = [
    Copy(4, (5, 3), Layout(2, (7,)), Layout(1, (6,))),
    Copy(1, (1, 1), Layout(0, (1,)), Layout(0, (1,))),
    Copy(1, (17, 9), Layout(3, (17,)), Layout(5, (20,))),
    Copy(3, (4, 7), Layout(1, (9,)), Layout(2, (4,))),
    Copy(8, (1, 8), Layout(0, (3,)), Layout(4, (1,))),
    Copy(47, (2, 2), Layout(1, (3,)), Layout(3, (4,))),
    Copy(2, (0, 3), Layout(1, (4,)), Layout(2, (5,))),
    Copy(2, (3, 0), Layout(1, (4,)), Layout(2, (5,))),
]
COPIES_3D = [
    Copy(3, (4, 3, 2), Layout(1, (5, 17)), Layout(2, (6, 23))),
    Copy(1, (1, 1, 1), Layout(0, (1, 1)), Layout(0, (1, 1))),
    Copy(2, (3, 2, 7), Layout(0, (3, 6)), Layout(5, (4, 11))),
    Copy(16, (2, 3, 3), Layout(3, (3, 10)), Layout(0, (2, 6))),
    Copy(4, (0, 2, 2), Layout(1, (3, 7)), Layout(2, (4, 9))),
    Copy(4, (2, 0, 2), Layout(1, (3, 7)), Layout(2, (4, 9))),
    Copy(4, (2, 2, 0), Layout(1, (3, 7)), Layout(2, (4, 9))),
]


def make_copy_case(values, copies, is_to_local, has_constant_arguments):
    """Runs each copy on its own pair of buffers, and checks every byte of the target.

    The pointers are offset by one byte, since `void *` guarantees no alignment.
    """
    dimension_count = len(copies[0].extents)
    builtin = f"async_work_group_copy_{dimension_count}D{dimension_count}D"
    source, target = (list(values.random.randbytes(BUFFER_SIZE * len(copies))) for _ in range(2))
    expected = []
    for index, copy in enumerate(copies):
        start, end = index * BUFFER_SIZE, (index + 1) * BUFFER_SIZE
        target_bytes = target[start + 1:end]
        copy.apply_to_buffer(source[start + 1:end], target_bytes)
        expected += [target[start], *target_bytes]

    arguments = copies[0].get_arguments()
    if not has_constant_arguments:
        arguments = [f"arguments[n * {len(arguments)} + {k}]" for k in range(len(arguments))]
    target_offset, *other_arguments = map(str, arguments)
    target_pointer, source_pointer = ("staging", "input") if is_to_local else ("output", "staging")
    for_each_byte = f"for (size_t k = i; k < {BUFFER_SIZE}; k += {GROUP_SIZE})"
    code = f"""
  local uchar *staging = scratch;
  for (int n = 0; n < {len(copies)}; ++n) {{
    global uchar *input = source + n * {BUFFER_SIZE}, *output = target + n * {BUFFER_SIZE};
    {for_each_byte}
      staging[k] = {"output" if is_to_local else "input"}[k];
    barrier(CLK_LOCAL_MEM_FENCE);
    event_t event = {builtin}({target_pointer} + 1, {target_offset}, {source_pointer} + 1,
        {", ".join(other_arguments)}, 0);
    wait_group_events(1, &event);
    {f"{for_each_byte} output[k] = staging[k];" if is_to_local else ""}
    barrier(CLK_LOCAL_MEM_FENCE);
  }}"""
    all_arguments = [argument for copy in copies for argument in copy.get_arguments()]
    return Case(f"{builtin} to {'local' if is_to_local else 'global'} memory, "
                f"{'constant' if has_constant_arguments else 'variable'} arguments", code,
                [Variable("arguments", UINT, all_arguments, is_shared=True),
                 Variable("source", UCHAR, source, is_shared=True),
                 Variable("target", UCHAR, target, expected, is_shared=True)], GRID)


def make_event_case(values):
    """A copy returns its `event` argument, even if it copies no elements."""
    source = values.generate_values(INT, 24)
    expected = source[20:] + [source[index] for index in (0, 1, 3, 4, 6, 7, 9, 10)] + source[8:20]
    return Case("1D, 2D and 3D copies that share an event", """
  local int *staging = scratch;
  event_t events[2];
  events[0] = async_work_group_copy(staging, source + 20, 4, 0);
  events[0] = async_work_group_copy_2D2D(staging, 4, source, 0, 4, 2, 4, 3, 2, events[0]);
  events[0] = async_work_group_copy_2D2D(staging, 0, source, 0, 4, 2, 0, 3, 2, events[0]);
  events[1] = async_work_group_copy_3D3D(staging, 12, source, 8, 4, 2, 2, 2, 2, 4, 2, 4, 0);
  events[1] = async_work_group_copy(staging + 20, source + 16, 4, events[1]);
  wait_group_events(2, events);
  r = vload4(i, staging);""", [
        Variable("source", INT, source, is_shared=True),
        Variable("r", INT * 4, None, expected)], GRID)


def generate_cases(values):
    for copies, is_to_local in itertools.product((COPIES_2D, COPIES_3D), (True, False)):
        yield include_extension_header(make_copy_case(values, copies, is_to_local, False))
        yield include_extension_header(make_copy_case(values, copies[:1], is_to_local, True))
    yield include_extension_header(make_event_case(values))
