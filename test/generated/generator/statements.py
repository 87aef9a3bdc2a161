"""Generates the random statements of one function body.

Each `_add_*` method appends lines, each a complete statement or a brace. A method that has no
suitable operand in scope adds an assignment instead.
"""

import random
from typing import NamedTuple

from harness.cltypes import INTEGERS, UCHAR, UINT, ULONG, USHORT, Type

from .expressions import ExpressionGenerator, LValue, format_cast
from .variable_types import BOOL, Array, Record, VariableType, format_declaration, generate_type

# With may_alias, a pointer to one of these types can point into any integer at least as large.
POINTEE_TYPES = (UCHAR, USHORT, UINT)
ALIAS_TYPEDEFS = "".join(
    f"typedef {value_type} __attribute__((may_alias)) any_{value_type};\n"
    for value_type in POINTEE_TYPES
)


class HelperFunction(NamedTuple):
    name: str
    result_type: VariableType
    parameters: list[tuple[VariableType, bool]]  # (type, is passed by address)


def format_checksum(text: str, value_type: VariableType, level: int = 0) -> str:
    """Returns statements that hash every defined byte of the object `text` into `r`."""
    if isinstance(value_type, Array):
        n = f"n{level}"
        return (f"for (int {n} = 0; {n} < {value_type.length}; ++{n}) "
                f"{{ {format_checksum(f'{text}[{n}]', value_type.element, level + 1)} }}")
    if isinstance(value_type, Record):
        fields = value_type.fields[:1] if value_type.keyword == "union" else value_type.fields
        return " ".join(
            format_checksum(f"{text}.f{n}", field, level) for n, field in enumerate(fields)
        )
    if value_type != BOOL and value_type.lane_count > 1:
        return " ".join(
            format_checksum(f"{text}.s{lane:x}", value_type.scalar)
            for lane in range(value_type.lane_count)
        )
    return f"r = r * 31 + {text};"


class BodyGenerator(ExpressionGenerator):
    def __init__(
        self, rng: random.Random, records: list[Record], helpers: list[HelperFunction]
    ) -> None:
        super().__init__(rng)
        self.records, self.helpers = records, helpers
        self.lines: list[str] = []
        self.pointers: list[tuple[str, Type]] = []
        self._name_count = 0
        self._loop_depth = 0

    def _make_name(self, prefix: str) -> str:
        self._name_count += 1
        return f"{prefix}{self._name_count}"

    def add_variable(self, value_type: VariableType | None = None) -> LValue:
        value_type, name = value_type or generate_type(self.rng, self.records), self._make_name("v")
        self.lines.append(
            f"{format_declaration(value_type, name)} = {self.generate_initializer(value_type)};"
        )
        self.writable_lvalues.append(LValue(name, value_type))
        return self.writable_lvalues[-1]

    def add_pointer(self) -> None:
        """Declares a generic pointer, possibly as an array element or a struct field."""
        value_type, name = self.rng.choice(POINTEE_TYPES), self._make_name("p")
        self.add_variable(ULONG)
        address = self._generate_address(value_type)
        declaration, pointer = self.rng.choice(
            (
                (f"any_{value_type} *{name} = {address};", name),
                (
                    f"any_{value_type} *{name}[2] = "
                    f"{{{address}, {self._generate_address(value_type)}}};",
                    f"{name}[r & 1]",
                ),
                (
                    f"struct {{ char c; any_{value_type} *p; }} {name} = {{1, {address}}};",
                    f"{name}.p",
                ),
            )
        )
        self.lines.append(declaration)
        self.pointers.append((pointer, value_type))
        self.writable_lvalues.append(LValue(f"(*{pointer})", value_type))

    def _generate_address(self, pointee: Type) -> str:
        while True:
            text, value_type, is_aligned = self.select_leaf(self.writable_lvalues, 1)
            if is_aligned and value_type != BOOL and value_type.size >= pointee.size:
                count = value_type.size * value_type.lane_count // pointee.size
                offset = self.rng.choice((self.rng.randrange(count),
                                          f"{self.generate_value(UINT, 0)} % {count}"))
                return f"((any_{pointee} *)&{text} + {offset})"

    def find_object(self, value_type: VariableType) -> str | None:
        """Returns a variable or subobject of type `value_type`, or None if none is found."""
        for _ in range(20):
            lvalue = self.rng.choice(self.writable_lvalues)
            while lvalue.type != value_type and isinstance(lvalue.type, Array | Record):
                lvalue = self.select_member(lvalue, 1)
            if lvalue.type == value_type:
                return lvalue.text
        return None

    def generate_any_value(self, value_type: VariableType, depth: int = 2) -> str:
        if isinstance(value_type, Record):
            return (
                self.find_object(value_type)
                or f"({value_type}){self.generate_initializer(value_type)}"
            )
        return (
            self.generate_condition(depth - 1)
            if value_type == BOOL
            else self.generate_value(value_type, depth)
        )

    def add_statements(self, count: int, depth: int) -> None:
        generators = [self._add_assignment] * 4 + [
            self._add_record_copy,
            self._add_call,
            self._add_call,
            self._add_pointer_assignment,
            self._add_array_loop,
            self._add_jump,
        ]
        if depth:
            generators += [self._add_branch, self._add_switch, self._add_loop] * 2
        for _ in range(count):
            self.rng.choice(generators)(depth - 1)

    def _add_block(self, opening: str, depth: int, closing: str = "}") -> None:
        self.lines.append(opening)
        self.add_statements(self.rng.randint(1, 2), depth)
        self.lines.append(closing)

    def _add_assignment(self, depth: int) -> None:
        text, value_type, _ = self.select_leaf(self.writable_lvalues, 1)
        if value_type != BOOL and value_type.lane_count > 2 and self.rng.random() < 0.5:
            lane_count = self.rng.randint(1, 3)
            text, value_type = (
                text + self.generate_swizzle(value_type, lane_count, distinct=True),
                value_type * lane_count,
            )
        operator = self.rng.choice(("=", "^="))
        self.lines.append(
            f"{text} {operator} {self.generate_any_value(value_type, self.rng.randint(1, 2))};"
        )

    def _add_record_copy(self, depth: int) -> None:
        value_type = self.rng.choice(self.records)
        if not (target := self.find_object(value_type)):
            return self._add_assignment(depth)
        self.lines.append(
            f"{target} = {self.generate_condition(0)} ? {self.generate_any_value(value_type)} : "
            f"({value_type}){self.generate_initializer(value_type)};"
        )

    def _add_call(self, depth: int) -> None:
        if not self.helpers:
            return self._add_assignment(depth)
        helper = self.rng.choice(self.helpers)
        operands = []
        for value_type, by_address in helper.parameters:
            if not by_address:
                operands.append(self.generate_any_value(value_type, 1))
            elif target := self.find_object(value_type):
                operands.append(f"&{target}")
            else:
                return self._add_assignment(depth)
        self.lines.append(f"{{ {helper.result_type} t = {helper.name}({', '.join(operands)}); "
                          f"{format_checksum('t', helper.result_type)} }}")

    def _add_pointer_assignment(self, depth: int) -> None:
        if not self.pointers:
            return self._add_assignment(depth)
        pointer, value_type = self.rng.choice(self.pointers)
        self.lines.append(
            f"{pointer} = {self.generate_condition(0)} ? {self._generate_address(value_type)} : "
            f"{self._generate_address(value_type)};"
        )
        if self.rng.random() < 0.3:
            self.lines.append(f"r += {pointer} == {self._generate_address(value_type)};")

    def _add_array_loop(self, depth: int) -> None:
        """Adds a loop that the optimizer turns into memset, memmove or a closed-form sum."""
        arrays = [lvalue for lvalue in self.writable_lvalues
                  if isinstance(lvalue.type, Array) and lvalue.type.element in INTEGERS]
        if not arrays:
            return self._add_assignment(depth)
        name, value_type, _ = self.rng.choice(arrays)
        loop_body = self.rng.choice((f"{name}[k] = 0", f"{name}[k] = {name}[k + 1]",
                                     f"r += {name}[k]", "r += k * k", "r += k * k * k"))
        counter_type = self.rng.choice(INTEGERS)
        self.lines.append(
            f"for ({counter_type} k = 0, "
            f"end = {self.generate_value(UINT, 0)} % {value_type.length}; "
            f"k < end; ++k) {loop_body};"
        )

    def _add_jump(self, depth: int) -> None:
        if not self._loop_depth:
            return self._add_assignment(depth)
        self.lines.append(
            f"if ({self.generate_condition(1)}) {self.rng.choice(('break', 'continue'))};"
        )

    def _add_branch(self, depth: int) -> None:
        self._add_block(f"if ({self.generate_condition(1)}) {{", depth)
        if self.rng.random() < 0.5:
            self._add_block("else {", depth)

    def _add_switch(self, depth: int) -> None:
        value_type, value_count = self.rng.choice(INTEGERS), self.rng.choice((4, 8, 16))
        self.lines.append(f"switch ({self.generate_value(value_type, 1)} & {value_count - 1}) {{")
        labels = [f"case {n}:" for n in self.rng.sample(range(value_count), 4)] + ["default:"]
        self.rng.shuffle(labels)
        if self.rng.random() < 0.5:  # the optimizer turns this switch into a lookup table
            text, target, _ = self.select_leaf(self.writable_lvalues, 0)
            self.lines += [
                f"{label} {text} = {self.generate_initializer(target, constant=True)}; break;"
                for label in labels
            ]
        else:
            for label in labels[:3]:
                self._add_block(f"{label} {{", 0, self.rng.choice(("}", "} break;", "} break;")))
        self.lines.append("}")

    def _add_loop(self, depth: int) -> None:
        value_type, n = self.rng.choice(INTEGERS), self._make_name("k")
        count = self.rng.choice(
            (
                self.rng.randint(1, 4),
                format_cast(value_type, f"{self.generate_value(value_type, 0)} & 7"),
            )
        )
        opening, closing = self.rng.choice((
            (f"for ({value_type} {n} = 0; {n} < {count}; ++{n}) {{", "}"),
            (f"{{ {value_type} {n} = {count}; while ({n}--) {{", "} }"),
            (f"{{ {value_type} {n} = 0; do {{", f"}} while (++{n} < {count}); }}")))
        self.read_only_lvalues.append(LValue(n, value_type))
        self._loop_depth += 1
        self._add_block(opening, depth, closing)
        self._loop_depth -= 1
        self.read_only_lvalues.pop()

    def add_checksum(self) -> None:
        self.lines += [
            format_checksum(text, value_type) for text, value_type, _ in self.writable_lvalues
        ]
