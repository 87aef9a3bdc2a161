"""Shared benchmark infrastructure: tool paths, subprocess measurement and result types."""

import json
import math
import os
import re
import resource
import statistics
import subprocess
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from operator import truediv
from pathlib import Path

Command = Sequence[str | Path]


class BenchmarkError(Exception):
    """A benchmark cannot produce a valid result."""


@dataclass(frozen=True)
class Target:
    """A lower bound on a speed-up (baseline / measured) or an upper bound on its inverse."""

    title: str
    bound: float
    is_speedup: bool


@dataclass(frozen=True)
class BenchmarkResult:
    target: Target
    case: str
    measured: float
    baseline: float
    unit: str = "s"

    @property
    def ratio(self) -> float:
        return (
            self.baseline / self.measured
            if self.target.is_speedup
            else self.measured / self.baseline
        )

    @property
    def margin(self) -> float:
        """1 if the ratio equals the target's bound, and greater if it is better."""
        if self.target.is_speedup:
            return self.ratio / self.target.bound
        return self.target.bound / self.ratio if self.ratio else math.inf


def run_command(command: Command, environment: dict[str, str] | None = None) -> str:
    """Runs `command` and returns its standard output."""
    try:
        process = subprocess.run(command, capture_output=True, text=True, errors="replace",
                                 env={**os.environ, **(environment or {})})
    except OSError as error:
        raise BenchmarkError(str(error)) from error
    if process.returncode:
        raise BenchmarkError(f"{Path(command[0]).name} exited with status {process.returncode}:\n"
                             f"{process.stderr[:2000]}")
    return process.stdout


def measure_cpu_seconds(*commands: Command) -> float:
    usage_before = resource.getrusage(resource.RUSAGE_CHILDREN)
    for command in commands:
        run_command(command)
    usage_after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return (
        usage_after.ru_utime + usage_after.ru_stime - usage_before.ru_utime - usage_before.ru_stime
    )


def compute_paired_medians(*samples: Sequence[float]) -> list[float]:
    """Returns the median of each sequence, after scaling all rounds to the same total.

    The machine's speed varies much between rounds, and little within one.
    """
    totals = list(map(sum, zip(*samples)))
    return [statistics.median(totals) * statistics.median(map(truediv, values, totals))
            for values in samples]


def require_path(path: Path) -> Path:
    if not path.exists():
        raise BenchmarkError(f"{path} is missing; docs/performance.md lists the tools")
    return path


@dataclass(frozen=True)
class BenchmarkContext:
    llvm_bin_directory: Path
    build_directory: Path
    translator: Path
    cache_directory: Path
    program_lists: tuple[Path, ...]
    temporary_directory: Path
    round_count: int
    scale: float

    @property
    def plugin(self) -> Path:
        return self.build_directory / "lib" / "OCLLower.so"

    @property
    def ocl2spv(self) -> Path:
        return self.build_directory / "bin" / "ocl2spv"

    def scale_size(self, size: int) -> int:
        return max(1, round(size * self.scale))

    def run_llvm_tool(self, tool: str, *arguments: str | Path) -> str:
        return run_command([self.llvm_bin_directory / tool, *arguments])

    def measure_minimum(self, *measurements: Callable[[], float]) -> list[float]:
        """Returns the minimum of each measurement over `round_count` rounds.

        The measurements are interleaved, so that a change in system load affects all of them.
        """
        samples = [[measurement() for measurement in measurements] for _ in range(self.round_count)]
        return [min(column) for column in zip(*samples)]

    def measure_peak_bytes(self, command: Command) -> int:
        """Uses GNU time, since a direct child would inherit this process's peak RSS."""
        report_path = self.temporary_directory / "peak.txt"
        run_command(["/usr/bin/time", "--format=%M", f"--output={report_path}", *command])
        return 1024 * int(report_path.read_text())

    def record_time_trace(self, command: Command) -> Callable[[str], float]:
        """Runs opt and returns a function from a trace scope name to its seconds."""
        trace_path = self.temporary_directory / "trace.json"
        # Totals are recorded at any granularity; recording each event would add overhead.
        run_command([*command, "-time-trace", "-time-trace-granularity=1000000000",
                     f"-time-trace-file={trace_path}"])
        trace_data = json.loads(trace_path.read_text())

        def get_scope_seconds(scope: str) -> float:
            for event in trace_data["traceEvents"]:
                if re.fullmatch(rf"Total (\w+::)*{scope}", event["name"]):
                    return float(event["dur"]) / 1e6
            raise BenchmarkError(f"the time trace has no scope named {scope}")

        return get_scope_seconds
