"""Batches cases into one OpenCL C program and one buffer that holds all their variables.

Each stage of a case becomes a static function that loads its variables from the buffer, runs its
code and stores the results. A kernel calls the functions of cases that have the same grid.
"""

import itertools
import math
from collections.abc import Sequence
from dataclasses import dataclass

import numpy

from .case import Case, Grid, Lanes, Resource, Variable

ALIGNMENT = 128  # of the widest vector
FILL_BYTE = 0xA5
HEADER = """\
#ifdef cl_khr_fp16
#pragma OPENCL EXTENSION cl_khr_fp16 : enable
#endif
#pragma OPENCL EXTENSION cl_khr_int64_base_atomics : enable
#pragma OPENCL EXTENSION cl_khr_int64_extended_atomics : enable
#ifdef TO_SPIRV
// Otherwise Clang declares only the overloads for generic pointers.
#define __opencl_c_named_address_space_builtins 1
#endif
"""


@dataclass
class Launch:
    kernel: str
    grid: Grid
    resources: list[Resource]


def count_lanes(case: Case, variable: Variable) -> int:
    if variable.is_shared:
        return len(variable.initial_values or variable.expected or ())
    return math.prod(case.grid.size) * variable.type.lane_count


def adjust_access_qualifier(declaration: str, stage: int) -> str:
    return declaration.replace("write_only", "read_only") if stage \
        else declaration


class Program:
    suffix = ".cl"

    def __init__(self, cases: Sequence[Case]) -> None:
        self.memory = bytearray()
        self.launches: list[Launch] = []
        self._offsets: dict[int, int] = {}
        self._source_parts = [HEADER, *dict.fromkeys(case.prelude for case in cases)]
        cases_by_grid: dict[Grid, list[Case]] = {}
        for case in cases:
            cases_by_grid.setdefault(case.grid, []).append(case)
            for variable in case.variables:
                self._allocate(case, variable)
        for grid, grid_cases in cases_by_grid.items():
            for start in range(0, len(grid_cases), grid.cases_per_kernel):
                for stage in (0, 1):
                    batch = grid_cases[start:start + grid.cases_per_kernel]
                    self._add_kernel(grid, stage, [
                        case for case in batch if stage < len(case.stages)])
        self.source = "\n".join(self._source_parts)

    def read_variable(self, memory: bytes, case: Case, variable: Variable) -> Lanes:
        value_type = variable.type
        count = count_lanes(case, variable) // value_type.lane_count
        padded_values = numpy.frombuffer(memory, value_type.dtype, count * value_type.stride,
                                         self._offsets[id(variable)])
        return list(padded_values.reshape(count, -1)[:, :value_type.lane_count].ravel().tolist())

    def _allocate(self, case: Case, variable: Variable) -> None:
        if id(variable) in self._offsets:
            return
        self._offsets[id(variable)] = len(self.memory)
        value_type = variable.type
        count = count_lanes(case, variable) // value_type.lane_count
        if variable.initial_values is None:
            self.memory += bytes([FILL_BYTE]) * (count * value_type.stride * value_type.size)
        else:
            padded_values = numpy.zeros((count, value_type.stride), value_type.dtype)
            padded_values[:, :value_type.lane_count] = numpy.array(
                variable.initial_values, value_type.dtype).reshape(count, value_type.lane_count)
            self.memory += padded_values.tobytes()
        self.memory += bytes(-len(self.memory) % ALIGNMENT)

    def _add_function(self, case: Case, stage: int) -> str:
        name = f"case_{len(self._source_parts)}"
        parameters = ["global char *memory", "size_t i", "local void *scratch"]
        parameters += [
            adjust_access_qualifier(declaration, stage) for declaration, _ in case.parameters
        ]
        prologue, epilogue = [], []
        for variable in case.variables:
            value_type, offset = variable.type, self._offsets[id(variable)]
            pointer = f"((global {value_type} *)(memory + {offset}))"
            if variable.is_shared:
                prologue.append(f"global {value_type} *{variable.name} = {pointer};")
                continue
            value = "" if variable.initial_values is None else f" = {pointer}[i]"
            prologue.append(f"{value_type} {variable.name}{value};")
            if variable.is_result and stage == len(case.stages) - 1:
                epilogue.append(f"{pointer}[i] = {variable.name};")
        body = "\n  ".join([*prologue, case.stages[stage].strip(), *epilogue])
        self._source_parts.append(
            f"// {case.name}\n"
            f"static void {name}({', '.join(parameters)}) {{\n  {body}\n}}")
        return name

    def _add_kernel(self, grid: Grid, stage: int, cases: list[Case]) -> None:
        if not cases:
            return
        names: dict[Resource, str] = {}
        parameters = ["global char *memory"]
        for declaration, resource in itertools.chain(*(c.parameters for c in cases)):
            if resource not in names:
                type_name, _, name = (
                    adjust_access_qualifier(declaration, stage).replace("*", "* ").rpartition(" ")
                )
                names[resource] = f"{name}_{len(names)}"
                parameters.append(f"{type_name} {names[resource]}")
        body = ["local ulong16 scratch[32];",
                "size_t i = get_global_linear_id();"]
        for case in cases:
            operands = "".join(f", {names[r]}" for _, r in case.parameters)
            function = self._add_function(case, stage)
            body.append(f"{function}(memory, i, scratch{operands});")
        kernel = f"batch_{len(self.launches)}"
        if grid.sub_group_size:
            self._source_parts.append(
                f"__attribute__((intel_reqd_sub_group_size({grid.sub_group_size})))")
        self._source_parts.append(f"kernel void {kernel}({', '.join(parameters)}) "
                                  "{\n  " + "\n  ".join(body) + "\n}")
        self.launches.append(Launch(kernel, grid, list(names)))
