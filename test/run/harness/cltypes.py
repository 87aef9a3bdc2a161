"""OpenCL C's scalar and vector types, and their arithmetic on the host."""

import math
from dataclasses import dataclass, replace
from fractions import Fraction

Number = int | float

# Size in bytes -> (significand bits, maximum exponent).
FLOAT_FORMATS = {2: (11, 15), 4: (24, 127), 8: (53, 1023)}
TYPE_NAMES = {"i1": "char", "u1": "uchar", "i2": "short", "u2": "ushort",
              "i4": "int", "u4": "uint", "i8": "long", "u8": "ulong",
              "f2": "half", "f4": "float", "f8": "double"}


@dataclass(frozen=True)
class Type:
    kind: str  # NumPy kind code: "i", "u" or "f"
    size: int  # of one lane, in bytes
    lane_count: int = 1

    def __str__(self) -> str:
        return TYPE_NAMES[self.dtype] + self.width

    def __mul__(self, lane_count: int) -> "Type":
        """`INT * 4` is int4."""
        return replace(self, lane_count=lane_count)

    @property
    def dtype(self) -> str:
        return f"{self.kind}{self.size}"

    @property
    def width(self) -> str:
        """The vector size suffix of type and builtin names; empty for a scalar."""
        return str(self.lane_count) if self.lane_count > 1 else ""

    @property
    def stride(self) -> int:
        """The number of lanes that one value occupies in memory, including padding."""
        return 4 if self.lane_count == 3 else self.lane_count

    @property
    def bits(self) -> int:
        return 8 * self.size

    @property
    def is_float(self) -> bool:
        return self.kind == "f"

    @property
    def scalar(self) -> "Type":
        return self * 1

    @property
    def signed(self) -> "Type":
        return replace(self, kind="i")

    @property
    def unsigned(self) -> "Type":
        return replace(self, kind="u")

    @property
    def min(self) -> Number:
        if self.is_float:
            return -self.max
        return -(1 << self.bits - 1) if self.kind == "i" else 0

    @property
    def max(self) -> Number:
        if self.is_float:
            precision, max_exponent = FLOAT_FORMATS[self.size]
            return math.ldexp((1 << precision) - 1, max_exponent - precision + 1)
        return (1 << self.bits - (self.kind == "i")) - 1

    @property
    def min_normal(self) -> float:
        return math.ldexp(1, 1 - FLOAT_FORMATS[self.size][1])

    def get_ulp(self, value: Number) -> float:
        """Returns the unit in the last place of this floating-point type at `value`."""
        _, exponent = math.frexp(max(abs(value), self.min_normal))
        return math.ldexp(1, exponent - FLOAT_FORMATS[self.size][0])

    def wrap(self, value: int) -> int:
        minimum = int(self.min)
        return (value - minimum) % (1 << self.bits) + minimum

    def saturate(self, value: Number) -> Number:
        return min(max(value, self.min), self.max)

    def round(self, value: Number, mode: str = "rte") -> float:
        """Rounds `value` to this floating-point type without double rounding."""
        if value == 0 or not math.isfinite(value):
            return float(value)
        # Converting a 64-bit integer to a Python float can round up into the next binade.
        binade = value if isinstance(value, float) else \
            1 << abs(value).bit_length() - 1
        step = Fraction(self.get_ulp(binade))
        rounded = abs(round_to_integer(Fraction(value) / step, mode) * step)
        if rounded <= self.max:
            return math.copysign(rounded, value)
        overflows_to_infinity = mode in ("rte", "rtp" if value > 0 else "rtn")
        return math.copysign(math.inf if overflows_to_infinity else self.max, value)


def round_to_integer(value: Fraction | float, mode: str) -> int:
    if mode == "rte":
        return round(value)
    if mode == "rtz":
        return math.trunc(value)
    return math.ceil(value) if mode == "rtp" else math.floor(value)


CHAR, SHORT, INT, LONG = (Type("i", size) for size in (1, 2, 4, 8))
UCHAR, USHORT, UINT, ULONG = (Type("u", size) for size in (1, 2, 4, 8))
HALF, FLOAT, DOUBLE = (Type("f", size) for size in (2, 4, 8))
INTEGERS = (CHAR, UCHAR, SHORT, USHORT, INT, UINT, LONG, ULONG)
FLOATS = (HALF, FLOAT, DOUBLE)
ROUNDING_MODES = ("rte", "rtz", "rtp", "rtn")
