"""Data classes for a test case: OpenCL C code, its variables and its kernel arguments."""

from collections.abc import Sequence
from dataclasses import dataclass

from .cltypes import HALF, Number, Type

ALL_RUNTIMES = ("pocl", "intel")
INTEL_ONLY = ("intel",)
POCL_ONLY = ("pocl",)

# The lanes of all values, flattened. None marks a result that is unspecified.
Lanes = Sequence[Number | None]


@dataclass(frozen=True)
class Grid:
    """The NDRange of a kernel launch. Cases with equal grids share kernels."""
    size: tuple[int, ...]
    group_size: tuple[int, ...]
    offset: tuple[int, ...] | None = None
    sub_group_size: int | None = None
    cases_per_kernel: int = 48


SINGLE_ITEM_GRID = Grid((1,), (1,))
# A work-group size of 1 avoids the runtimes' slow vectorization passes.
ELEMENTWISE_GRID = Grid((256,), (1,))


@dataclass
class Variable:
    """A per-work-item value, or a `global` pointer if `is_shared` is set."""
    name: str
    type: Type
    initial_values: Lanes | None = None
    expected: Lanes | None = None
    is_shared: bool = False
    # The expected value is the result of the same source built by the runtime's own compiler.
    matches_source_build: bool = False
    ulps: float = 0
    absolute_error: float = 0
    ignore_zero_sign: bool = False  # the sign of a zero result is unspecified
    ignore_order: bool = False

    @property
    def is_result(self) -> bool:
        return self.matches_source_build or self.expected is not None


@dataclass(eq=False)
class ConstantBuffer:
    data: bytes


@dataclass(eq=False)
class Pipe:
    packet_size: int
    capacity: int


@dataclass(eq=False)
class Image:
    """An image argument. The strings are OpenCL API constants without their prefix."""
    kind: str
    order: str
    channel_type: str
    shape: tuple[int, ...]
    layer_count: int
    data: bytes


@dataclass(eq=False)
class Sampler:
    normalized: bool
    addressing: str
    filter: str


Resource = ConstantBuffer | Pipe | Image | Sampler


@dataclass
class Case:
    """One test case: a code fragment with its inputs and expected results.

    `code` can use the variables, the parameters, the work-item index `i` and 4 KB of local
    memory at `scratch`. `second_stage` runs in a later kernel, in which `write_only` parameters
    are `read_only`. Only the last kernel stores per-work-item results.
    """
    name: str
    code: str
    variables: Sequence[Variable] = ()
    grid: Grid = ELEMENTWISE_GRID
    parameters: Sequence[tuple[str, Resource]] = ()
    second_stage: str = ""
    prelude: str = ""
    expected_lines: Sequence[str] = ()
    runtimes: tuple[str, ...] = ALL_RUNTIMES  # the runtimes that support the feature
    module: str = ""  # cases with different keys are compiled in separate modules

    def __post_init__(self) -> None:
        if not self.expected_lines and not any(v.is_result for v in self.variables):
            raise ValueError(f"case {self.name} has no expected result or output")
        if any(v.type.scalar == HALF for v in self.variables):
            self.runtimes = INTEL_ONLY  # PoCL has no cl_khr_fp16

    @property
    def stages(self) -> list[str]:
        return [self.code, self.second_stage] if self.second_stage else [self.code]
