"""Generates random types for variables: integers, vectors, bool, arrays, structs and unions."""

import random
from dataclasses import dataclass

from harness.cltypes import INTEGERS, Type

WIDTHS = (2, 3, 4, 8, 16)
BOOL = "bool"
UNION_BYTES = 16


@dataclass(frozen=True)
class Array:
    element: "VariableType"
    length: int


@dataclass(frozen=True)
class Record:
    keyword: str
    name: str
    fields: tuple["VariableType", ...]
    is_packed: bool = False

    def __str__(self) -> str:
        return f"{self.keyword} {self.name}"

    def format_definition(self) -> str:
        fields = "".join(
            f" {format_declaration(value_type, f'f{n}')};"
            for n, value_type in enumerate(self.fields)
        )
        return f"{self} {{{fields} }}{' __attribute__((packed))' * self.is_packed};"


VariableType = Type | Array | Record | str


def format_declaration(value_type: VariableType, name: str) -> str:
    if isinstance(value_type, Array):
        return format_declaration(value_type.element, f"{name}[{value_type.length}]")
    return f"{value_type} {name}"


def generate_integer_type(rng: random.Random) -> Type:
    lane_count = rng.choices((1, *WIDTHS), (22, 3, 3, 4, 1, 1))[0]
    return rng.choice(INTEGERS) * lane_count


def generate_type(rng: random.Random, records: list[Record]) -> VariableType:
    selector = rng.random()
    if selector < 0.25 and records:
        return rng.choice(records)
    if selector < 0.45:
        element = rng.choice(
            [BOOL, generate_integer_type(rng), *rng.sample(INTEGERS, 3), *records[:1]]
        )
        length = rng.randint(1, 9 if element in INTEGERS else 3)
        return Array(Array(element, 2) if rng.random() < 0.1 else element, length)
    return BOOL if selector < 0.55 else generate_integer_type(rng)


def generate_record(rng: random.Random, name: str, existing_records: list[Record]) -> Record:
    selector = rng.random()
    if selector < 0.3:
        # Every member has the size of the union, so reading any member is defined.
        members = [
            rng.choice(
                (
                    value_type * (UNION_BYTES // value_type.size),
                    Array(value_type, UNION_BYTES // value_type.size),
                )
            )
            for value_type in rng.sample(INTEGERS, 3)
        ]
        return Record("union", name, tuple(members))
    if selector < 0.4:
        return Record("struct", name, tuple(rng.sample(INTEGERS, 3)), is_packed=True)
    fields = [generate_type(rng, existing_records) for _ in range(rng.randint(1, 4))]
    return Record("struct", name, tuple(fields))
