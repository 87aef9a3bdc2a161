# REQUIRES: intel-runtime
# RUN: %run-cases %s %t -- %to-spirv
"""Device-side enqueue, events, ranges, blocks and kernel queries.

The sub-group kernel queries are not tested: Intel's compiler hangs on them.
"""

import math

from harness.case import INTEL_ONLY, SINGLE_ITEM_GRID, Case, Grid, Variable
from harness.cltypes import INT

PRELUDE = """
#define QUEUE get_default_queue()
#define NO_WAIT QUEUE, CLK_ENQUEUE_FLAGS_NO_WAIT
#define WAIT_KERNEL QUEUE, CLK_ENQUEUE_FLAGS_WAIT_KERNEL
#define SINGLE_ITEM ndrange_1D(1)
typedef struct { char tag; long wide; short tail[3]; } Capture;
global int global_result;
void (^const store_result)(void) = ^{ global_result = 42; };
"""


def make_case(name, expected, code, grid=SINGLE_ITEM_GRID, second_stage=""):
    return Case(name, code, [
        Variable("out", INT, [0] * len(expected), expected, is_shared=True),
        Variable("zero", INT, [0], is_shared=True)],
        grid, second_stage=second_stage, prelude=PRELUDE, runtimes=INTEL_ONLY)


def make_overload_cases():
    yield make_case("enqueue with captures", [0, -3, 5, 9, 14, 2], """
  char char_value = zero[0] - 3;
  Capture record = {1, 5L << 40, {7, 8, 9}};
  int8 vector = (int8)(0, 2, 4, 6, 8, 10, 12, 14) + zero[0];
  double double_value = 0.25;
  out[0] = enqueue_kernel(WAIT_KERNEL, SINGLE_ITEM, ^{
    out[1] = char_value;
    out[2] = record.wide >> 40;
    out[3] = record.tail[2];
    out[4] = vector.s7;
    out[5] = double_value * 8;
  });
  char_value = 100;""")
    yield make_case("enqueue with local sizes", [0, 333, 222, 111, 0], """
  out[0] = enqueue_kernel(WAIT_KERNEL, ndrange_1D(4, 4),
      ^(local void *a, local void *b, local void *c) {
        local int *ones = a, *tens = b, *hundreds = c;
        int id = get_local_id(0);
        // Undersized buffers would overlap here.
        for (int n = id; n < 256; n += 4)
          ones[n] = id;
        tens[id] = 10 * id;
        for (int n = id; n < 512; n += 4)
          hundreds[n] = 100 * id;
        barrier(CLK_LOCAL_MEM_FENCE);
        out[1 + id] = tens[3 - id];
        for (int n = 3 - id; n < 256; n += 4)
          out[1 + id] |= (ones[n] != 3 - id) << 20;
        out[1 + id] += ones[255 - id] + hundreds[511 - id];
      }, 1024u, 16u, (uint)(2048 + zero[0]));""")
    yield make_case("enqueue with events", [123, 0, 0, 0], """
  clk_event_t user_event = create_user_event(), first, second;
  out[1] = enqueue_kernel(NO_WAIT, SINGLE_ITEM, 1, &user_event, &first,
                          ^{ out[0] = out[0] * 10 + 2; });
  out[2] = enqueue_kernel(NO_WAIT, SINGLE_ITEM, 1, &first, &second,
                          ^{ out[0] = out[0] * 10 + 3; });
  out[3] = enqueue_kernel(NO_WAIT, SINGLE_ITEM, 0, NULL, NULL, ^{ });
  out[0] = 1;
  set_user_event_status(user_event, CL_COMPLETE);
  release_event(user_event);
  release_event(first);
  release_event(second);""")
    yield make_case("enqueue with events and local sizes", [0, 5, 7, 17, 15], """
  clk_event_t completion[2];
  enqueue_kernel(NO_WAIT, SINGLE_ITEM, 0, NULL, &completion[0], ^{ out[1] = 5; });
  enqueue_kernel(NO_WAIT, SINGLE_ITEM, 0, NULL, &completion[1], ^{ out[2] = 7; });
  out[0] = enqueue_kernel(NO_WAIT, ndrange_1D(2, 2), 2, completion, NULL,
      ^(local void *a, local void *b) {
        local int *copy = a, *ten = b;
        int id = get_local_id(0);
        copy[id] = out[1 + id];
        ten[id] = 10;
        barrier(CLK_LOCAL_MEM_FENCE);
        out[3 + id] = copy[1 - id] + ten[1 - id];
      }, (uint)(8 + zero[0]), 8u);
  release_event(completion[0]);
  release_event(completion[1]);""")


def make_event_cases():
    yield make_case("enqueue_marker", [0, 4, 5, 20], """
  clk_event_t completion[2], marker;
  enqueue_kernel(NO_WAIT, SINGLE_ITEM, 0, NULL, &completion[0], ^{ out[1] = 4; });
  enqueue_kernel(NO_WAIT, SINGLE_ITEM, 0, NULL, &completion[1], ^{ out[2] = 5; });
  out[0] = enqueue_marker(QUEUE, 2, completion, &marker);
  enqueue_kernel(NO_WAIT, SINGLE_ITEM, 1, &marker, NULL, ^{ out[3] = out[1] * out[2]; });
  release_event(completion[0]);
  release_event(completion[1]);
  release_event(marker);""")
    yield make_case("retain_event and is_valid_event", [1, 1, 6], """
  clk_event_t user_event = create_user_event();
  out[0] = is_valid_event(user_event);
  retain_event(user_event);
  release_event(user_event);
  out[1] = is_valid_event(user_event);
  enqueue_kernel(NO_WAIT, SINGLE_ITEM, 1, &user_event, NULL, ^{ out[2] = 6; });
  set_user_event_status(user_event, CL_COMPLETE);
  release_event(user_event);""")
    yield make_case("capture_event_profiling_info", [None] * 4 + [1], """
  global ulong *times = (global ulong *)out;
  times[0] = times[1] = ULONG_MAX;
  clk_event_t completion;
  enqueue_kernel(WAIT_KERNEL, SINGLE_ITEM, 0, NULL, &completion, ^{ });
  capture_event_profiling_info(completion, CLK_PROFILING_COMMAND_EXEC_TIME, times);
  release_event(completion);""", second_stage="""
  global ulong *times = (global ulong *)out;
  out[4] = times[0] != ULONG_MAX && times[1] != ULONG_MAX;""")


def make_ndrange_cases():
    size, group, offset = (4, 6, 10), (2, 3, 5), (7, 8, 9)
    for rank in (1, 2, 3):
        for operands in (["size"], ["size", "group"],
                         ["offset", "size", "group"]):
            expected = [rank, math.prod(size[:rank])]
            for axis in range(3):
                expected += [1, 1, 0] if axis >= rank else [
                    size[axis], group[axis] if "group" in operands else None,
                    offset[axis] if "offset" in operands else 0]
            arguments = ", ".join(name + "[0]" * (rank == 1) for name in operands)
            yield make_case(f"ndrange_{rank}D({', '.join(operands)})", expected, f"""
  size_t size[] = {{4, 6 + zero[0], 10}};
  size_t group[] = {{2, 3, 5}}, offset[] = {{7 + zero[0], 8, 9}};
  enqueue_kernel(WAIT_KERNEL, ndrange_{rank}D({arguments}), ^{{
    if (atomic_inc(&out[1]) != 0)
      return;
    out[0] = get_work_dim();
    for (int axis = 0; axis < 3; ++axis) {{
      out[2 + 3 * axis] = get_global_size(axis);
      out[3 + 3 * axis] = get_local_size(axis);
      out[4 + 3 * axis] = get_global_offset(axis);
    }}
  }});""")
    yield make_case("range chosen at run time", [6], """
  size_t size[] = {2, 3};
  ndrange_t range = zero[0] ? ndrange_1D(9) : ndrange_2D(size);
  enqueue_kernel(WAIT_KERNEL, range, ^{ atomic_inc(out); });""")


def make_block_cases():
    yield make_case("nested enqueue", [1, 20, 21, 300], """
  int base = 20 + zero[0];
  enqueue_kernel(WAIT_KERNEL, SINGLE_ITEM, ^{
    out[0] = 1;
    enqueue_kernel(WAIT_KERNEL, ndrange_1D(2), ^{
      int id = get_global_id(0);
      out[1 + id] = base * out[0] + id;
      if (id == 0)
        enqueue_kernel(WAIT_KERNEL, SINGLE_ITEM, ^{ out[3] = 15 * out[1]; });
    });
  });""")
    yield make_case("enqueue in a loop", [0, 1, 4, 9], """
  for (int n = 0; n < 4 + zero[0]; ++n)
    enqueue_kernel(WAIT_KERNEL, SINGLE_ITEM, ^{ out[n] = n * n; });""")
    yield make_case("enqueue from each work-item", [10, 11, 12, 13], """
  enqueue_kernel(QUEUE, CLK_ENQUEUE_FLAGS_WAIT_WORK_GROUP, SINGLE_ITEM,
                 ^{ out[i] = 10 + i; });""", Grid((4,), (2,)))
    yield make_case("block called directly", [12, 19], """
  int factor = 3 + zero[0];
  int (^const scale)(int) = ^(int x) { return factor * x; };
  out[0] = scale(4);
  out[1] = ^(int x) { return factor * x + 4; }(5);""")
    yield make_case("block both called and enqueued", [6], """
  int step = 1 + zero[0];
  void (^const add)(void) = ^{ atomic_add(out, step); };
  add();
  enqueue_kernel(WAIT_KERNEL, ndrange_1D(2), add);
  enqueue_kernel(WAIT_KERNEL, ndrange_1D(3), add);""")
    yield make_case("block without captures", [42], """
  clk_event_t completion;
  enqueue_kernel(WAIT_KERNEL, SINGLE_ITEM, 0, NULL, &completion, store_result);
  enqueue_kernel(WAIT_KERNEL, SINGLE_ITEM, 1, &completion, NULL, ^{ out[0] = global_result; });
  release_event(completion);""")


def make_query_cases():
    # Intel's runtime reports a maximum work-group size above the preferred multiple,
    # which distinguishes the two queries.
    yield make_case("kernel queries", [1, 1, 1, 1, 0, 1], """
  void (^const simple_block)(void) = ^{ out[5] = get_num_groups(0); };
  void (^const local_block)(local void *) = ^(local void *p) { out[5] = -1; };
  uint max_size = get_kernel_work_group_size(simple_block);
  uint multiple = get_kernel_preferred_work_group_size_multiple(simple_block);
  out[0] = multiple >= 1;
  out[1] = max_size > multiple;
  out[2] = get_kernel_preferred_work_group_size_multiple(local_block) >= 1;
  out[3] = get_kernel_work_group_size(local_block) >
           get_kernel_preferred_work_group_size_multiple(local_block);
  out[4] = enqueue_kernel(WAIT_KERNEL, ndrange_1D(max_size, max_size), simple_block);""")


def generate_cases(values):
    for generate in (
        make_overload_cases,
        make_event_cases,
        make_ndrange_cases,
        make_block_cases,
        make_query_cases,
    ):
        yield from generate()
