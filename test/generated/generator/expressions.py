"""Generates random expressions without side effects, signed overflow or inexact float results.

Each `_generate_*` method returns source text of the requested type and recurses until `depth` is
0, where it uses a literal or a variable in scope.
"""

import random
from typing import NamedTuple

from harness.cltypes import CHAR, DOUBLE, FLOAT, INTEGERS, UINT, ULONG, Type

from .variable_types import BOOL, Array, Record, VariableType, generate_integer_type

COMPARISONS = ("<", "<=", "==", "!=", ">", ">=")
BUILTINS = {"min": 2, "max": 2, "add_sat": 2, "sub_sat": 2, "hadd": 2, "rhadd": 2, "mul_hi": 2,
            "rotate": 2, "clz": 1, "ctz": 1, "popcount": 1, "bitselect": 3, "select": 3}


class LValue(NamedTuple):
    text: str
    type: VariableType
    is_aligned: bool = True


def format_cast(value_type: Type, text: str) -> str:
    return (
        f"convert_{value_type}({text})"
        if value_type.lane_count > 1
        else f"(({value_type})({text}))"
    )


class ExpressionGenerator:
    def __init__(self, rng: random.Random) -> None:
        self.rng = rng
        self.writable_lvalues: list[LValue] = []
        self.read_only_lvalues: list[LValue] = []

    def select_member(self, lvalue: LValue, depth: int) -> LValue:
        """Returns a random element or field of the array or record `lvalue`."""
        text, value_type, is_aligned = lvalue
        if isinstance(value_type, Array):
            index = f"{self.generate_value(UINT, depth - 1)} % {value_type.length}" \
                if depth > 0 and self.rng.random() < 0.6 else self.rng.randrange(value_type.length)
            return LValue(f"{text}[{index}]", value_type.element, is_aligned)
        field = self.rng.randrange(len(value_type.fields))
        return LValue(
            f"{text}.f{field}", value_type.fields[field], is_aligned and not value_type.is_packed
        )

    def select_leaf(self, roots: list[LValue], depth: int) -> LValue:
        lvalue = self.rng.choice(roots)
        while isinstance(lvalue.type, Array | Record):
            lvalue = self.select_member(lvalue, depth)
        return lvalue

    def generate_initializer(self, value_type: VariableType, constant: bool = False) -> str:
        if isinstance(value_type, Array | Record):
            member_types = (
                [value_type.element] * value_type.length
                if isinstance(value_type, Array)
                else value_type.fields[:1]
                if value_type.keyword == "union"
                else value_type.fields
            )
            if self.rng.random() < 0.25:  # the remaining members are zero-initialized
                member_types = member_types[:1]
            constant = constant or self.rng.random() < 0.3
            return (
                "{"
                + ", ".join(
                    self.generate_initializer(member_type, constant) for member_type in member_types
                )
                + "}"
            )
        if value_type == BOOL:
            return self.rng.choice(("true", "false")) if constant else self.generate_condition(0)
        return self.generate_literal(value_type) if constant else self.generate_value(value_type, 0)

    def generate_literal(self, value_type: Type) -> str:
        if value_type.lane_count > 1:
            count = self.rng.choice((1, value_type.lane_count))
            lanes = ", ".join(self.generate_literal(value_type.scalar) for _ in range(count))
            return f"(({value_type})({lanes}))"
        bit = 1 << self.rng.randrange(value_type.bits)
        number = self.rng.choice((self.rng.randint(-2, 9), bit, bit - 1, -bit,
                                  self.rng.getrandbits(value_type.bits)))
        return f"(({value_type}){value_type.unsigned.wrap(number):#x}ul)"

    def generate_swizzle(self, source: Type, lane_count: int, distinct: bool = False) -> str:
        choose = self.rng.sample if distinct else self.rng.choices
        return ".s" + "".join(
            f"{lane:x}" for lane in choose(range(source.lane_count), k=lane_count)
        )

    def convert_value(self, text: str, source: VariableType, value_type: Type) -> str:
        if source == BOOL or source.lane_count == 1:
            return f"(({value_type})(({value_type.scalar})({text})))"
        if source.lane_count != value_type.lane_count:
            text = f"({text}){self.generate_swizzle(source, value_type.lane_count)}"
        return f"convert_{value_type}{self.rng.choice(('', '', '_sat'))}({text})"

    def generate_condition(self, depth: int) -> str:
        selector = self.rng.random()
        if depth > 0 and selector < 0.3:
            operator = self.rng.choice(("&&", "||", "&", "|", "^", "==", "<"))
            left, right = self.generate_condition(depth - 1), self.generate_condition(depth - 1)
            return f"({left} {operator} !{right})"
        value_type = generate_integer_type(self.rng)
        if selector > 0.7:
            operand = self.generate_value(value_type.scalar, depth)
            return f"(({operand} & {1 << self.rng.randrange(7)}) != 0)"
        left, operator = self.generate_value(value_type, depth), self.rng.choice(COMPARISONS)
        condition = f"({left} {operator} {self.generate_value(value_type, 0)})"
        return (
            condition
            if value_type.lane_count == 1
            else f"{self.rng.choice(('any', 'all'))}{condition}"
        )

    def generate_value(self, value_type: Type, depth: int) -> str:
        """Returns an expression of exactly the type `value_type`."""
        if depth <= 0:
            if self.rng.random() < 0.15:
                return self.generate_literal(value_type)
            text, source, _ = self.select_leaf(
                self.writable_lvalues + self.read_only_lvalues, self.rng.randint(-3, 1)
            )
            return self.convert_value(text, source, value_type)
        generators = [self._generate_arithmetic] * 4 + [
            self._generate_shift,
            self._generate_division,
            self._generate_ternary,
            self._generate_comparison,
            self._generate_builtin_call,
            self._generate_builtin_call,
            self._generate_conversion,
            self._generate_bitcast,
            self._generate_float_operation,
            self._generate_vector_operation,
        ]
        return self.rng.choice(generators)(value_type, depth - 1)

    def _generate_operand(self, value_type: Type, depth: int) -> str:
        return self.generate_value(value_type, self.rng.randint(0, depth))

    def _format_wrapping_operation(self, value_type: Type, x: str, operator: str, y: str) -> str:
        """Narrow scalars would be promoted to int, which must not overflow."""
        unsigned_type = (
            UINT if value_type.lane_count == 1 and value_type.size < 4 else value_type.unsigned
        )
        return format_cast(
            value_type,
            f"{format_cast(unsigned_type, x)} {operator} {format_cast(unsigned_type, y)}",
        )

    def _generate_arithmetic(self, value_type: Type, depth: int) -> str:
        x, y = self.generate_value(value_type, depth), self._generate_operand(value_type, depth)
        return self._format_wrapping_operation(value_type, x, self.rng.choice("++--*&|^"), y)

    def _generate_shift(self, value_type: Type, depth: int) -> str:
        x = self.generate_value(value_type, depth)
        amount = self.rng.choice(
            (self.generate_literal(value_type), self._generate_operand(value_type, depth))
        )
        if self.rng.random() < 0.5:
            return format_cast(value_type, f"{x} >> {amount}")
        return self._format_wrapping_operation(value_type, x, "<<", amount)

    def _generate_division(self, value_type: Type, depth: int) -> str:
        divisor = self.rng.choice(
            (self.generate_literal(value_type), self._generate_operand(value_type, depth))
        )
        sign = self.rng.choice("+-") if value_type.kind == "i" else ""
        return format_cast(
            value_type,
            f"{self.generate_value(value_type, depth)} {self.rng.choice('/%')} "
            f"{sign}(({divisor} & ({value_type})63) + ({value_type})2)",
        )

    def _generate_ternary(self, value_type: Type, depth: int) -> str:
        condition = self.generate_condition(depth)
        if value_type.lane_count > 1 and self.rng.random() < 0.5:
            condition = self._generate_comparison(value_type.signed, depth)
        return format_cast(
            value_type,
            f"{condition} ? {self._generate_operand(value_type, depth)} "
            f": {self._generate_operand(value_type, depth)}",
        )

    def _generate_comparison(self, value_type: Type, depth: int) -> str:
        operand_type = self.rng.choice(INTEGERS) * value_type.lane_count
        return format_cast(
            value_type,
            f"{self.generate_value(operand_type, depth)} {self.rng.choice(COMPARISONS)} "
            f"{self._generate_operand(operand_type, depth)}",
        )

    def _generate_builtin_call(self, value_type: Type, depth: int) -> str:
        name, count = self.rng.choice(list(BUILTINS.items()))
        return (
            f"{name}({', '.join(self._generate_operand(value_type, depth) for _ in range(count))})"
        )

    def _generate_conversion(self, value_type: Type, depth: int) -> str:
        source = generate_integer_type(self.rng)
        return self.convert_value(self.generate_value(source, depth), source, value_type)

    def _generate_bitcast(self, value_type: Type, depth: int) -> str:
        size = value_type.size * value_type.lane_count
        sources = [source * lane_count for source in INTEGERS for lane_count in (1, 2, 4, 8, 16)
                   if source.size * lane_count == size] or [value_type.unsigned]
        return f"as_{value_type}({self.generate_value(self.rng.choice(sources), depth)})"

    def _generate_float_operation(self, value_type: Type, depth: int) -> str:
        float_type = self.rng.choice((FLOAT, DOUBLE)) * value_type.lane_count
        x, y = (
            format_cast(float_type, self._generate_operand(CHAR * value_type.lane_count, depth))
            for _ in "xy"
        )
        x = f"({x} * ({float_type})0.25f)"
        expression = self.rng.choice((
            f"{x} * {y} + ({float_type})3", f"fma({x}, {y}, ({float_type})1)", f"fmin({x}, {y})",
            f"floor({x}) - fabs({y})", f"copysign(rint({x}), {y})", f"{x} < {y} ? -{x} : {y}"))
        return (
            f"convert_{value_type}_sat{self.rng.choice(('', '_rte', '_rtp', '_rtn'))}({expression})"
        )

    def _generate_vector_operation(self, value_type: Type, depth: int) -> str:
        if value_type.lane_count == 1:
            source = value_type * self.rng.choice((2, 4, 8))
            vector = self.generate_value(source, depth)
            return f"({vector})[{self.generate_value(ULONG, 0)} % {source.lane_count}]"
        if value_type.lane_count == 3:
            low = self.generate_value(value_type * 2, depth)
            return f"(({value_type})({low}, {self._generate_operand(value_type.scalar, depth)}))"
        if self.rng.random() < 0.3:
            vector = self.generate_value(value_type, depth)
            return f"shuffle({vector}, {self.generate_value(value_type.unsigned, 0)})"
        half_vector_type = value_type * (value_type.lane_count // 2)
        low = self.generate_value(half_vector_type, depth)
        return f"(({value_type})({low}, {self._generate_operand(half_vector_type, depth)}))"
