"""Models LLVM types on the host and builds cases that compute `%r` from `%a`, `%b` and `%c`.

An integer is represented by its unsigned value, a vector by a list, and poison by None.
"""

import itertools
from dataclasses import dataclass, replace

from harness.case import Case, Grid, Variable
from harness.cltypes import Type
from harness.values import get_edge_values

ITEM_COUNT = 48
GRID = Grid((ITEM_COUNT,), (1,))


@dataclass(frozen=True)
class IRType:
    bits: int
    lane_count: int = 0  # 0 for a scalar
    is_float: bool = False

    def __str__(self):
        scalar = {32: "float", 64: "double"}[self.bits] if self.is_float else f"i{self.bits}"
        return f"<{self.lane_count} x {scalar}>" if self.lane_count else scalar

    def __mul__(self, lane_count):
        return replace(self, lane_count=lane_count)

    @property
    def scalar(self):
        return self * 0

    @property
    def suffix(self):
        """The type's mangling in the name of an overloaded intrinsic."""
        return f"{f'v{self.lane_count}' * bool(self.lane_count)}{'if'[self.is_float]}{self.bits}"

    @property
    def storage_type(self):
        """The type widened so that it has no padding bits in memory."""
        storage_bits = (
            max(8, 1 << (self.bits - 1).bit_length())
            if self.bits < 64
            else -self.bits % 64 + self.bits
        )
        return replace(self, bits=storage_bits)

    @property
    def host_type(self):
        bits = self.storage_type.bits
        return Type(
            "uf"[self.is_float], min(bits, 64) // 8, (self.lane_count or 1) * -(-bits // 64)
        )

    def to_signed(self, value):
        return value - (value >> self.bits - 1 << self.bits)

    def to_host(self, value):
        if self.lane_count:
            return [part for lane in value for part in self.scalar.to_host(lane)]
        if self.is_float:
            return [value]
        return [None if value is None else value % (1 << self.bits) >> low & (1 << 64) - 1
                for low in range(0, self.bits, 64)]


I1, I8, I16, I32, I64 = (IRType(bits) for bits in (1, 8, 16, 32, 64))
F32, F64 = (IRType(bits, is_float=True) for bits in (32, 64))


def get_ir_edge_values(ir_type):
    if ir_type.is_float:
        return get_edge_values(ir_type.scalar.host_type)
    sign_bit = 1 << ir_type.bits - 1
    return [value % (2 * sign_bit) for value in (0, 1, -1, sign_bit, sign_bit - 1, (1 << 64) - 1)]


def generate_scalar(values, ir_type):
    if ir_type.is_float:
        return values.generate_scalar(ir_type.scalar.host_type)
    bits = values.random.choice((ir_type.bits, values.random.randint(1, ir_type.bits)))
    return values.random.choice((1, -1)) * values.random.getrandbits(bits) % (1 << ir_type.bits)


def generate_operands(values, types, is_defined=lambda *lane: True, pools=None):
    """Returns an operand list for each type: edge value combinations, then random values.

    `is_defined` receives one lane of each operand and returns false if the behavior is
    undefined.
    """
    count = ITEM_COUNT * max(ir_type.lane_count or 1 for ir_type in types)
    combinations = [
        arguments
        for arguments in itertools.product(*pools or map(get_ir_edge_values, types))
        if is_defined(*arguments)
    ]
    values.random.shuffle(combinations)
    del combinations[count * 3 // 4:]
    while len(combinations) < count:
        arguments = [generate_scalar(values, ir_type) for ir_type in types]
        combinations += [arguments] * bool(is_defined(*arguments))
    return [
        [
            list(column[n * ir_type.lane_count:][: ir_type.lane_count])
            if ir_type.lane_count
            else column[n]
            for n in range(ITEM_COUNT)
        ]
        for ir_type, column in zip(types, zip(*combinations))
    ]


def make_case(name, code, types, columns, result_type, reference, prelude="", **tolerance):
    """Builds a case; `reference` computes `%r` from the operands of one work-item."""
    variables, prologue = [], []
    for x, ir_type, column in zip("abc", types, columns):
        variables.append(
            Variable(x, ir_type.host_type, [part for v in column for part in ir_type.to_host(v)])
        )
        load = f"load {ir_type.storage_type}, global* %{x}.ptr, align {ir_type.host_type.size}"
        prologue += (
            [f"%{x} = {load}"]
            if ir_type == ir_type.storage_type
            else [
                f"%{x}.stored = {load}",
                f"%{x} = trunc {ir_type.storage_type} %{x}.stored to {ir_type}",
            ]
        )
    expected = [
        part for arguments in zip(*columns) for part in result_type.to_host(reference(*arguments))
    ]
    variables.append(Variable("r", result_type.host_type, None, expected, **tolerance))
    stored_value = "%r" if result_type == result_type.storage_type else "%r.stored"
    epilogue = [f"%r.stored = zext {result_type} %r to {result_type.storage_type}"] * (
        stored_value != "%r"
    )
    epilogue.append(
        f"store {result_type.storage_type} {stored_value}, global* %r.ptr, "
        f"align {result_type.host_type.size}"
    )
    return Case(f"{name} of {', '.join(map(str, types))}", "\n".join([*prologue, code, *epilogue]),
                variables, GRID, prelude=prelude)


def make_random_case(values, name, code, types, result_type, reference, prelude=""):
    return make_case(
        name, code, types, generate_operands(values, types), result_type, reference, prelude
    )


def make_lanewise_case(
    values,
    name,
    code,
    types,
    result_type,
    reference,
    is_defined=lambda *lane: True,
    pools=None,
    **tolerance,
):
    """Builds a case with generated operands; `reference` computes one lane of `%r`."""
    def compute_all_lanes(*arguments):
        return list(map(reference, *arguments)) if result_type.lane_count else reference(*arguments)

    return make_case(
        name,
        code,
        types,
        generate_operands(values, types, is_defined, pools),
        result_type,
        compute_all_lanes,
        **tolerance,
    )


def format_intrinsic_call(name, result_type, types, overloads=None, extra_arguments=""):
    """Returns the IR for a call of the intrinsic `name` on `%a`, `%b` and `%c`."""
    suffixes = "".join(f".{ir_type.suffix}" for ir_type in overloads or types[:1])
    operand_list = ", ".join(f"{ir_type} %{x}" for ir_type, x in zip(types, "abc"))
    return f"call {result_type} @llvm.{name}{suffixes}({operand_list}{extra_arguments})"
