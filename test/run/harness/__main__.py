"""Runs the test cases that a Python file generates and prints each mismatch.

For each optimization level, the cases are batched into modules, compiled to SPIR-V and run on
every runtime that supports them. Exits with status 1 if any case fails or no case runs.
"""

import argparse
import re
import runpy
import shlex
import sys
from collections import Counter
from collections.abc import Sequence
from pathlib import Path

from .case import ALL_RUNTIMES, Case
from .compare import find_mismatches
from .program import Program
from .runtime_defects import is_runtime_defect
from .tools import RunResult, ToolError, compile_to_spirv, run_program
from .values import ValueGenerator


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="harness", description=__doc__)
    add_argument = parser.add_argument
    add_argument("test_file", help="a Python file that defines generate_cases(values), and a "
                 "Program class if the cases are not OpenCL C")
    add_argument("output_directory", type=Path, help="directory for generated sources and modules")
    add_argument("compiler", nargs="*", metavar="-- COMPILER",
                 help="a command that takes OPTIONS SOURCE -o OUT.spv; without one, "
                 "each runtime compiles the source itself")
    add_argument("--runtime", nargs=2, action="append", required=True,
                 metavar=("|".join(ALL_RUNTIMES), "PREFIX"),
                 help="a runtime, and the command prefix that selects it")
    add_argument("--levels", default="02", help="optimization levels (default: 02)")
    add_argument("--seed", type=int, default=1)
    add_argument("--only", default="", metavar="REGEX", help="the cases to run")
    add_argument("--with-defects", action="store_true",
                 help="also run the cases that a runtime is known to miscompile")
    add_argument("--isolate", action="store_true",
                 help="when a tool fails on a batch, find the cases that cause it")
    return parser.parse_intermixed_args()


class Runner:
    def __init__(self, options: argparse.Namespace,
                 program_type: type[Program]) -> None:
        self.options = options
        self.program_type = program_type
        self.prefixes = {name: shlex.split(prefix)
                         for name, prefix in options.runtime}
        self.counts: Counter[str] = Counter()
        self._module_count = 0
        self._source_results: dict[tuple[str, str], RunResult] = {}

    def run_level(self, cases: Sequence[Case], level: str) -> None:
        """Builds and runs one module for each distinct set of runtimes and `Case.module`."""
        modules: dict[tuple[tuple[str, ...], str], list[Case]] = {}
        for case in cases:
            supported_runtimes = [name for name in self.prefixes if name in case.runtimes]
            enabled_runtimes = tuple(
                name
                for name in supported_runtimes
                if self.options.with_defects or not is_runtime_defect(name, case.name, level)
            )
            self.counts["skipped"] += len(supported_runtimes) - len(enabled_runtimes)
            if enabled_runtimes:
                modules.setdefault((enabled_runtimes, case.module), []).append(case)
        for (runtimes, _), module_cases in modules.items():
            self._run_module(module_cases, runtimes, level)

    def _run_module(self, cases: Sequence[Case], runtimes: Sequence[str],
                    level: str) -> None:
        program = self.program_type(cases)
        self._module_count += 1
        stem = self.options.output_directory / f"module-{self._module_count}-O{level}"
        source = stem.with_suffix(program.suffix)
        code: bytes | str = program.source
        try:
            if self.options.compiler:
                code = compile_to_spirv(
                    [*self.options.compiler, f"-O{level}"], program, stem)
        except ToolError as error:
            self._report_tool_error(cases, runtimes, level, f"{source}: {error}")
            return
        for runtime in runtimes:
            try:
                run_result = self._run_program(runtime, code, program)
                reference = self._get_reference_result(runtime, cases, program)
            except ToolError as error:
                self._report_tool_error(cases, [runtime], level,
                                        f"{source}: {error}")
                continue
            for case in cases:
                mismatches = list(find_mismatches(program, case, run_result, reference))
                self.counts["failed" if mismatches else "passed"] += 1
                for message in mismatches:
                    print(f"FAIL {runtime} -O{level} {case.name}: {message}")

    def _run_program(self, runtime: str, code: bytes | str,
                     program: Program) -> RunResult:
        return run_program(self.prefixes[runtime], code, program,
                           self.options.output_directory)

    def _get_reference_result(self, runtime: str, cases: Sequence[Case],
                              program: Program) -> RunResult | None:
        """Returns the result of the runtime's own source build, if any variable needs it."""
        if not any(v.matches_source_build for c in cases for v in c.variables):
            return None
        key = (runtime, program.source)
        if key not in self._source_results:
            self._source_results[key] = self._run_program(runtime, program.source, program)
        return self._source_results[key]

    def _report_tool_error(self, cases: Sequence[Case], runtimes: Sequence[str],
                           level: str, message: str) -> None:
        """Counts `cases` as failed; with --isolate, bisects them first."""
        if self.options.isolate and len(cases) > 1:
            old_failure_count, middle = self.counts["failed"], len(cases) // 2
            self._run_module(cases[:middle], runtimes, level)
            self._run_module(cases[middle:], runtimes, level)
            if self.counts["failed"] > old_failure_count:
                return
        self.counts["failed"] += len(cases) * len(runtimes)
        suffix = f" and {len(cases) - 1} more" if cases[1:] else ""
        print(f"FAIL {'+'.join(runtimes)} -O{level} {cases[0].name}{suffix}: "
              f"{message}")


def main() -> int:
    options = parse_arguments()
    options.output_directory.mkdir(parents=True, exist_ok=True)
    test_module = runpy.run_path(options.test_file)
    cases = [case for case in test_module["generate_cases"](ValueGenerator(options.seed))
             if re.search(options.only, case.name)]
    runner = Runner(options, test_module.get("Program", Program))
    for level in options.levels if options.compiler else options.levels[-1]:
        runner.run_level(cases, level)
    counts = runner.counts
    print(f"{counts['passed']} passed, {counts['failed']} failed, "
          f"{counts['skipped']} skipped for runtime defects "
          f"(seed {options.seed})")
    return int(counts["failed"] > 0 or counts["passed"] == 0)


if __name__ == "__main__":
    sys.exit(main())
