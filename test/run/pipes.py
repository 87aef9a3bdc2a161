# REQUIRES: intel-runtime
# RUN: %run-cases %s %t -- %to-spirv
"""Pipes: one kernel writes packets and the next reads them."""

from harness.case import INTEL_ONLY, SINGLE_ITEM_GRID, Case, Grid, Pipe, Variable
from harness.cltypes import CHAR, DOUBLE, FLOAT, INT, LONG, SHORT, UCHAR, UINT

PACKET_TYPEDEF = "typedef struct { char tag; long wide; short tail[3]; } Packet;"


def make_pipe_parameters(packet_type, packet_size, capacity=64):
    return [(f"write_only pipe {packet_type} p", Pipe(packet_size, capacity))]


def make_status_variable(*expected):
    return Variable("status", INT, None, expected, is_shared=True)


def make_read_write_case(values, value_type):
    input_data = values.generate_values(value_type, 4)
    return Case(
        f"pipe of {value_type}",
        f"""
  status[0] = write_pipe(p, &input_data[0]);
  {value_type} private_value = input_data[1];
  status[1] = write_pipe(p, &private_value);
  local {value_type} *local_pointer = scratch;
  *local_pointer = input_data[2];
  status[2] = write_pipe(p, local_pointer);
  const {value_type} *generic_pointer = &input_data[3];
  status[3] = write_pipe(p, generic_pointer);""",
        [
            Variable("input_data", value_type, input_data, is_shared=True),
            Variable("output_data", value_type, None, input_data, is_shared=True),
            make_status_variable(*[0] * 8, 1),
        ],
        SINGLE_ITEM_GRID,
        make_pipe_parameters(value_type, value_type.size * value_type.stride),
        runtimes=INTEL_ONLY,
        second_stage=f"""
  {value_type} private_value, *generic_pointer = &output_data[3];
  local {value_type} *local_pointer = scratch;
  status[4] = read_pipe(p, &private_value);
  status[5] = read_pipe(p, local_pointer);
  status[6] = read_pipe(p, &output_data[2]);
  status[7] = read_pipe(p, generic_pointer);
  output_data[0] = private_value;
  output_data[1] = *local_pointer;
  status[8] = read_pipe(p, &private_value) < 0;""",
    )


def make_struct_case():
    return Case(
        "pipe of structs",
        """
  for (int n = 1; n <= 2; ++n) {
    Packet packet = {-n, (long)n << 40, {n, 2 * n, 3 * n}};
    write_pipe(p, &packet);
  }""",
        [Variable("output_data", LONG, None, [-1, 1 << 40, 3, -2, 2 << 40, 6], True)],
        SINGLE_ITEM_GRID,
        make_pipe_parameters("Packet", 24),
        prelude=PACKET_TYPEDEF,
        runtimes=INTEL_ONLY,
        second_stage="""
  for (Packet packet; read_pipe(p, &packet) == 0; output_data += 3) {
    output_data[0] = packet.tag;
    output_data[1] = packet.wide;
    output_data[2] = packet.tail[2];
  }""",
    )


def make_reservation_case(values, value_type):
    input_data = values.generate_values(value_type, 3)
    return Case(
        f"reserved pipe of {value_type}",
        """
  reserve_id_t reservation = reserve_write_pipe(p, 3);
  status[0] = is_valid_reserve_id(reservation);
  for (int n = 2; n >= 0; --n)
    status[1 + n] = write_pipe(p, reservation, n, &input_data[n]);
  commit_write_pipe(p, reservation);
  status[4] = is_valid_reserve_id(reserve_write_pipe(p, 1000));""",
        [
            Variable("input_data", value_type, input_data, is_shared=True),
            Variable("output_data", value_type, None, input_data, is_shared=True),
            make_status_variable(1, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0),
        ],
        SINGLE_ITEM_GRID,
        make_pipe_parameters(value_type, value_type.size * value_type.stride),
        runtimes=INTEL_ONLY,
        second_stage="""
  status[5] = is_valid_reserve_id(reserve_read_pipe(p, 4));
  reserve_id_t reservation = reserve_read_pipe(p, 3);
  status[6] = is_valid_reserve_id(reservation);
  for (int n = 1; n < 4; ++n)
    status[6 + n] = read_pipe(p, reservation, n % 3, &output_data[n % 3]);
  commit_read_pipe(p, reservation);
  status[10] = get_pipe_num_packets(p);""",
    )


def make_collective_case(values, scope):
    """One group of 8 writes in order and reads in reverse."""
    input_data = values.generate_values(INT, 8)
    return Case(
        f"{scope}_reserve_write_pipe",
        f"""
  reserve_id_t reservation = {scope}_reserve_write_pipe(p, 8);
  if (is_valid_reserve_id(reservation)) {{
    write_pipe(p, reservation, i, &input_data);
    {scope}_commit_write_pipe(p, reservation);
  }}""",
        [
            Variable("input_data", INT, input_data),
            Variable("output_data", INT, None, input_data[::-1]),
        ],
        Grid((8,), (8,), sub_group_size=8 if scope == "sub_group" else None),
        make_pipe_parameters(INT, 4),
        runtimes=INTEL_ONLY,
        second_stage=f"""
  reserve_id_t reservation = {scope}_reserve_read_pipe(p, 8);
  output_data = 0;
  if (is_valid_reserve_id(reservation)) {{
    read_pipe(p, reservation, 7 - i, &output_data);
    {scope}_commit_read_pipe(p, reservation);
  }}""",
    )


def make_query_cases(name, expected):
    """Queries each end of a pipe that holds 3 packets and has a capacity of 5."""
    fill, query = "for (int n = 0; n < 3; ++n) write_pipe(p, &n);", f"output_data = {name}(p);"
    for end, code, second_stage in (("writing", fill + query, ""), ("reading", fill, query)):
        # Intel's SPIR-V reader cannot link one query for both ends in one module.
        yield Case(
            f"{name} at the {end} end",
            code,
            [Variable("output_data", UINT, None, [expected])],
            SINGLE_ITEM_GRID,
            make_pipe_parameters(INT, 4, capacity=5),
            second_stage,
            runtimes=INTEL_ONLY,
            module=end,
        )


def make_full_pipe_case():
    return Case(
        "full pipe", """
  for (int n = 0; n < 7; ++n)
    status[n] = write_pipe(p, &n) < 0;""", [make_status_variable(0, 0, 0, 0, 0, 1, 1)],
        SINGLE_ITEM_GRID, make_pipe_parameters(INT, 4, capacity=5), runtimes=INTEL_ONLY)


def make_concurrent_case(values):
    input_data = values.generate_values(INT, 32)
    return Case(
        "pipe shared by groups",
        "write_pipe(p, &input_data);",
        [
            Variable("input_data", INT, input_data),
            Variable("output_data", INT, None, input_data, ignore_order=True),
        ],
        Grid((32,), (4,)),
        make_pipe_parameters(INT, 4),
        "read_pipe(p, &output_data);",
        runtimes=INTEL_ONLY,
    )


def generate_cases(values):
    for value_type in (CHAR, UCHAR * 3, SHORT * 2, INT, FLOAT * 4, DOUBLE * 16):
        yield make_read_write_case(values, value_type)
        yield make_reservation_case(values, value_type)
    yield from (make_struct_case(), make_full_pipe_case(), make_concurrent_case(values))
    yield from make_query_cases("get_pipe_num_packets", 3)
    yield from make_query_cases("get_pipe_max_packets", 5)
    yield make_collective_case(values, "work_group")
    yield make_collective_case(values, "sub_group")
