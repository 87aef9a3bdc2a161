"""Generates one case from a seed: record types, helper functions, a constant table and a body.

The body hashes all its variables into `r`, which is compared with the runtime's own source
build.
"""

import random

from harness.case import Case, Grid, Variable
from harness.cltypes import UINT, ULONG

from .expressions import LValue
from .variable_types import (
    BOOL,
    Array,
    Record,
    format_declaration,
    generate_integer_type,
    generate_record,
    generate_type,
)
from .statements import ALIAS_TYPEDEFS, BodyGenerator, HelperFunction

ITEM_COUNT, ELEMENTS_PER_ITEM = 16, 4
# With a work-group size of 1, local memory is not shared between work-items.
GRID = Grid((ITEM_COUNT,), (1,), cases_per_kernel=1)


def generate_helper(rng: random.Random, name: str, records: list[Record],
                    existing_helpers: list[HelperFunction]) -> tuple[HelperFunction, str]:
    body = BodyGenerator(rng, records, list(existing_helpers))
    result_type, *parameter_types = (
        rng.choice((BOOL, generate_integer_type(rng), generate_integer_type(rng), *records))
        for _ in range(rng.randint(2, 4))
    )
    parameters = [
        (value_type, isinstance(value_type, Record) and rng.random() < 0.5)
        for value_type in parameter_types
    ]
    declarations = []
    for n, (value_type, by_address) in enumerate(parameters):
        declarations.append(f"{value_type} {'*' * by_address}x{n}")
        body.writable_lvalues.append(LValue(f"({'*' * by_address}x{n})", value_type))
    body.lines.append("ulong r = 1;")
    body.read_only_lvalues.append(LValue("r", ULONG))
    body.add_variable()
    body.add_statements(rng.randint(1, 2), 1)
    body.lines.append(
        f"if ({body.generate_condition(1)}) return {body.generate_any_value(result_type)};"
    )
    body.lines.append(f"return {body.generate_any_value(result_type)};")
    inlining = rng.choice(("__attribute__((noinline))",) * 2 + ("static", "static"))
    return HelperFunction(name, result_type, parameters), \
        f"{inlining} {result_type} {name}({', '.join(declarations)}) {{\n  " \
        + "\n  ".join(body.lines) + "\n}"


def generate_case(seed: int, module: str) -> Case:
    """Returns the case for `seed`; the result is deterministic."""
    rng = random.Random(seed)
    records: list[Record] = []
    for n in range(2):
        records.append(generate_record(rng, f"s{seed}_{n}", list(records)))
    prelude = [ALIAS_TYPEDEFS, *(record.format_definition() for record in records)]
    helpers: list[HelperFunction] = []
    for n in range(rng.randint(0, 2)):
        helper, text = generate_helper(rng, f"h{seed}_{n}", records, helpers)
        helpers.append(helper)
        prelude.append(text)

    body = BodyGenerator(rng, records, helpers)
    table = LValue(f"t{seed}", generate_type(rng, records))
    prelude.append(f"constant {format_declaration(table.type, table.text)} = "
                   f"{body.generate_initializer(table.type, constant=True)};")
    body.lines += [
        f"global uint *global_buffer = buffer + i * {ELEMENTS_PER_ITEM};",
        "local ulong *local_buffer = scratch;",
        "local_buffer[0] = a.x; local_buffer[1] = a.w;",
    ]
    body.read_only_lvalues += [
        LValue("a", ULONG * 4),
        LValue("a", ULONG * 4),
        LValue("r", ULONG),
        table,
    ]
    body.writable_lvalues += [
        LValue("global_buffer", Array(UINT, ELEMENTS_PER_ITEM)),
        LValue("local_buffer", Array(ULONG, 2)),
    ]
    for value_type in [*records, None, None, None]:
        body.add_variable(value_type)
    for _ in range(rng.randint(0, 2)):
        body.add_pointer()
    body.add_statements(rng.randint(3, 6), 2)
    body.add_checksum()

    def generate_random_integers(count: int, bits: int) -> list[int]:
        return [rng.getrandbits(rng.choice((3, bits, bits))) for _ in range(count)]

    return Case(
        f"kernel {seed}",
        "\n  ".join(body.lines),
        [
            Variable("a", ULONG * 4, generate_random_integers(4 * ITEM_COUNT, 64)),
            Variable(
                "buffer",
                UINT,
                generate_random_integers(ELEMENTS_PER_ITEM * ITEM_COUNT, 32),
                is_shared=True,
            ),
            Variable(
                "r", ULONG, generate_random_integers(ITEM_COUNT, 64), matches_source_build=True
            ),
        ],
        GRID,
        prelude="\n".join(prelude),
        module=module,
    )
