"""Batches cases into one LLVM IR module.

In a case's code, `%x.ptr` is the address of the current work-item's variable `x`, and `global*`
abbreviates `ptr addrspace(1)`.
"""

import re

import harness.program
from harness.case import Case, Grid


class Program(harness.program.Program):
    suffix = ".ll"

    def __init__(self, cases):
        self._functions = ["declare spir_func i64 @_Z33__spirv_BuiltInGlobalInvocationIdi(i32)"]
        super().__init__(cases)
        preludes = dict.fromkeys(case.prelude for case in cases)
        self.source = re.sub(r"\bglobal\*", "ptr addrspace(1)",
                             "\n".join([*preludes, *self._functions, ""]))

    def _add_function(self, case: Case, stage: int) -> str:
        name = f"case_{len(self._functions)}"
        lines = [f"; {case.name}",
                 f"define internal spir_func void @{name}(global* %memory, i64 %item) noinline {{",
                 "entry:"]
        for variable in case.variables:
            x, value_type = variable.name, variable.type
            lines += [
                f"%{x}.base = getelementptr i8, global* %memory, i64 {self._offsets[id(variable)]}",
                f"%{x}.offset = mul i64 %item, {value_type.stride * value_type.size}",
                f"%{x}.ptr = getelementptr i8, global* %{x}.base, i64 %{x}.offset"]
        self._functions += [*lines, case.code, "ret void", "}"]
        return name

    def _add_kernel(self, grid: Grid, stage: int, cases: list[Case]) -> None:
        if not cases:
            return
        calls = [f"call spir_func void @{self._add_function(case, stage)}(global* %memory, i64 %i)"
                 for case in cases]
        kernel = f"batch_{len(self.launches)}"
        self._functions += [
            f"define spir_kernel void @{kernel}(global* %memory) {{",
            "%i = call spir_func i64 @_Z33__spirv_BuiltInGlobalInvocationIdi(i32 0)",
            *calls, "ret void", "}"]
        self.launches.append(harness.program.Launch(kernel, grid, []))
