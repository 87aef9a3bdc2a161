# REQUIRES: pocl || intel-runtime
# RUN: %run-cases %s %t -- %to-spirv
"""Barriers, fences and address space casts.

Running on a CPU verifies that work-items synchronize, but not a fence's scope or memory order.
Other tests check those in the emitted instructions.
"""

from harness.case import Case, Grid, Variable
from harness.cltypes import INT

GRID = Grid((32,), (16,), sub_group_size=8, cases_per_kernel=4)
LOCAL, GLOBAL = "CLK_LOCAL_MEM_FENCE", "CLK_GLOBAL_MEM_FENCE"


def make_exchange_case(values, barrier, address_space, group_size):
    """Work-item n of a group reads the value written by work-item `group_size - 1 - n`."""
    inputs = values.generate_values(INT, 32)
    buffer = "((local int *)scratch)" if address_space == "local" else "buffer"
    return Case(f"{barrier} over {address_space} memory", f"""
  barrier({LOCAL});
  {buffer}[i] = a;
  {barrier};
  r = {buffer}[i ^ {group_size - 1}];""", [
        Variable("a", INT, inputs), Variable("buffer", INT, [0] * 32, is_shared=True),
        Variable("flags", INT, [3], is_shared=True),
        Variable("r", INT, None, [inputs[i ^ group_size - 1] for i in range(32)])], GRID)


def make_fence_case(values, fence):
    inputs = values.generate_values(INT, 32)
    return Case(fence, f"buffer[i] = a; {fence}; r = buffer[i] ^ 1;", [
        Variable("a", INT, inputs), Variable("buffer", INT, [0] * 32, inputs, is_shared=True),
        Variable("flags", INT, [3], is_shared=True),
        Variable("r", INT, None, [value ^ 1 for value in inputs])], GRID)


def make_tree_reduction_case(values):
    inputs = values.generate_small_values(INT, 32)
    return Case("barrier in a loop", f"""
  local int *sums = scratch;
  size_t id = get_local_id(0);
  barrier({LOCAL});
  sums[id] = a;
  for (size_t step = get_local_size(0) / 2; step; step /= 2) {{
    barrier({LOCAL});
    if (id < step)
      sums[id] += sums[id + step];
  }}
  barrier({LOCAL});
  r = sums[0];""", [
        Variable("a", INT, inputs),
        Variable("r", INT, None, [sum(inputs[:16])] * 16 + [sum(inputs[16:])] * 16)], GRID)


def make_cast_case(values, address_space, pointer):
    """A CPU has a flat address space, so only casts that succeed can be tested."""
    inputs = values.generate_values(INT, 32)
    return Case(f"to_{address_space}", f"""
  barrier({LOCAL});
  int private_value, *generic_pointer = {pointer};
  *generic_pointer = a;
  mem_fence(get_fence(generic_pointer));
  r = *to_{address_space}(generic_pointer);""", [
        Variable("a", INT, inputs), Variable("buffer", INT, [0] * 32, is_shared=True),
        Variable("r", INT, None, inputs)], GRID)


def generate_cases(values):
    for address_space, flags in (
        ("local", LOCAL),
        ("global", GLOBAL),
        ("local", f"{LOCAL} | {GLOBAL}"),
        ("global", "flags[0]"),
    ):
        for name, group_size in (
            ("barrier", 16),
            ("work_group_barrier", 16),
            ("sub_group_barrier", 8),
        ):
            yield make_exchange_case(values, f"{name}({flags})", address_space, group_size)
    for scope in ("memory_scope_work_group", "memory_scope_device",
                  "flags[0] ? memory_scope_device : memory_scope_work_group"):
        yield make_exchange_case(values, f"work_group_barrier({GLOBAL}, {scope})", "global", 16)
    yield make_exchange_case(
        values, f"sub_group_barrier({LOCAL}, memory_scope_sub_group)", "local", 8
    )
    yield make_tree_reduction_case(values)
    for name in ("mem_fence", "read_mem_fence", "write_mem_fence"):
        yield make_fence_case(values, f"{name}({GLOBAL})")
        yield make_fence_case(values, f"{name}(flags[0])")
    for order in ("acquire", "release", "acq_rel", "seq_cst"):
        yield make_fence_case(
            values, f"atomic_work_item_fence({GLOBAL}, memory_order_{order}, memory_scope_device)")
    yield make_cast_case(values, "global", "buffer + i")
    yield make_cast_case(values, "local", "(local int *)scratch + i")
    yield make_cast_case(values, "private", "&private_value")
