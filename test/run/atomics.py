# REQUIRES: pocl || intel-runtime
# RUN: %run-cases %s %t -- %to-spirv
"""Atomic functions: the returned and the stored value, with and without contention."""

import itertools
import operator

from harness.case import Case, Grid, Variable
from harness.cltypes import DOUBLE, FLOAT, INT, LONG, UINT, ULONG
from harness.values import ITEM_COUNT

INTEGER_TYPES = (INT, UINT, LONG, ULONG)
UPDATE_OPERATIONS = {"add": operator.add, "sub": operator.sub, "min": min, "max": max,
                     "and": operator.and_, "or": operator.or_, "xor": operator.xor}
MEMORY_ORDERS = ("relaxed", "acquire", "release", "acq_rel", "seq_cst")
RUN_TIME_ORDER = "i % 2 ? memory_order_relaxed : memory_order_seq_cst"
FLOAT_POOL = (0.5, -0.5, 3.0, -7.0, 1024.0)


def make_uncontended_case(
    operands, address_space, pointee, expression, compute_result, compute_stored_value, label=None
):
    """Each work-item has its own atomic object `*p`, initialized to `a`."""
    value_type = operands[0].type
    columns = [operand.initial_values for operand in operands]
    object_address = (
        "(local {} *)scratch" if address_space == "local" else "(global {} *)objects + i"
    )
    return Case(f"{label or expression} on {address_space} {pointee}", f"""
  volatile {address_space} {value_type} *object = {object_address.format(value_type)};
  volatile {address_space} {pointee} *p = (volatile {address_space} {pointee} *)object;
  *object = a;
  r = {expression};
  stored = *object;""", [
        *operands, Variable("objects", value_type, [0] * ITEM_COUNT, is_shared=True),
        Variable("r", value_type, None, list(map(compute_result, *columns))),
        Variable("stored", value_type, None, list(map(compute_stored_value, *columns)))])


def get_first(a, *rest):
    return a


def get_second(a, b):
    return b


def generate_compare_exchange_operands(values, value_type):
    """Returns the stored, expected and desired values; half of the comparisons succeed."""
    a, b, c = values.generate_operands(
        [value_type] * 3, [FLOAT_POOL] * 3 if value_type.is_float else ()
    )
    expected = [pair[n % 2] for n, pair in enumerate(zip(a.initial_values, b.initial_values))]
    return [a, Variable("b", value_type, expected), c]


def compare_and_swap(a, b, c):
    return c if a == b else a


def make_legacy_cases(values, prefix, value_type, address_space):
    pair = values.generate_operands([value_type, value_type])
    for name, update in {**UPDATE_OPERATIONS, "xchg": get_second}.items():
        yield make_uncontended_case(
            pair, address_space, value_type, f"{prefix}_{name}(p, b)", get_first, update
        )
    yield make_uncontended_case(
        pair[:1], address_space, value_type, f"{prefix}_inc(p)", get_first, lambda a: a + 1
    )
    yield make_uncontended_case(
        pair[:1], address_space, value_type, f"{prefix}_dec(p)", get_first, lambda a: a - 1
    )
    yield make_uncontended_case(
        generate_compare_exchange_operands(values, value_type),
        address_space,
        value_type,
        f"{prefix}_cmpxchg(p, b, c)",
        get_first,
        compare_and_swap,
    )


def make_c11_cases(values, value_type, address_space, variant):
    """`variant` is (function name suffix, memory order, scope argument)."""
    suffix, order, scope = variant
    pair = values.generate_operands(
        [value_type, value_type], [FLOAT_POOL] * 2 if value_type.is_float else ()
    )
    pointee = f"atomic_{value_type}"

    def format_call(name, operands, *orders):
        extra_arguments = "".join(f", {text}" for text in orders) + scope if suffix else ""
        return f"atomic_{name}{suffix}({operands}{extra_arguments})"

    def restrict_order(*allowed_orders):
        return order if order.rpartition("order_")[2] in allowed_orders else "memory_order_seq_cst"

    for name, update in UPDATE_OPERATIONS.items():
        if not value_type.is_float or name in ("add", "sub", "min", "max"):
            reference = (
                (lambda a, b: value_type.round(update(a, b))) if value_type.is_float else update
            )
            yield make_uncontended_case(
                pair,
                address_space,
                pointee,
                format_call(f"fetch_{name}", "p, b", order),
                get_first,
                reference,
            )
    yield make_uncontended_case(
        pair, address_space, pointee, format_call("exchange", "p, b", order), get_first, get_second
    )
    yield make_uncontended_case(
        pair,
        address_space,
        pointee,
        format_call("load", "p", restrict_order("relaxed", "acquire")),
        get_first,
        get_first,
    )
    store = format_call("store", "p, b", restrict_order("relaxed", "release"))
    yield make_uncontended_case(
        pair, address_space, pointee, f"({store}, a)", get_first, get_second, store
    )
    triple = generate_compare_exchange_operands(values, value_type)
    strong_call, weak_call = (
        format_call(f"compare_exchange_{kind}", "p, &b, c", order, "memory_order_relaxed")
        for kind in ("strong", "weak")
    )
    # On failure, b receives the stored value, so the result is a; on success it is c.
    yield make_uncontended_case(
        triple,
        address_space,
        pointee,
        f"{strong_call} ? c : b",
        compare_and_swap,
        compare_and_swap,
        strong_call,
    )
    retry_loop = (
        f"({{ {value_type} old = b; bool done; do done = {weak_call}; while (!done && b == old); "
        "done ? c : b; })"
    )
    yield make_uncontended_case(
        triple, address_space, pointee, retry_loop, compare_and_swap, compare_and_swap, weak_call
    )


def make_flag_cases(address_space):
    state = [Variable("a", INT, [0] * ITEM_COUNT)]
    for suffix, extra_arguments in (
        ("", ""),
        ("_explicit", ", memory_order_relaxed, memory_scope_device"),
    ):
        test, clear = (
            f"atomic_flag_{name}{suffix}(p{extra_arguments})" for name in ("test_and_set", "clear")
        )
        expression = (
            f"({{ int history = {test}; history += 2 * {test}; {clear}; history += 4 * {test}; "
            f"{clear}; history; }})"
        )
        yield make_uncontended_case(
            state, address_space, "atomic_flag", expression, lambda a: 2, lambda a: 0, test
        )


def make_contended_case(value_type, expression, pointee):
    """Work-items of many groups increment one counter; each must get a unique value."""
    count = 1024
    return Case(f"{expression} on contended {pointee}", f"""
  volatile global {pointee} *p = (global {pointee} *)object;
  r = {expression};""", [
        Variable("object", value_type, [0], [count], is_shared=True),
        Variable("r", value_type, None, range(count), ignore_order=True)], Grid((count,), (16,)))


def generate_cases(values):
    for address_space in ("global", "local"):
        for prefix, types in (("atomic", INTEGER_TYPES[:2]), ("atom", INTEGER_TYPES)):
            for value_type in types:
                yield from make_legacy_cases(values, prefix, value_type, address_space)
        yield make_uncontended_case(
            values.generate_operands([FLOAT] * 2),
            address_space,
            FLOAT,
            "atomic_xchg(p, b)",
            get_first,
            get_second,
        )
    orders = itertools.cycle([*(f"memory_order_{name}" for name in MEMORY_ORDERS), RUN_TIME_ORDER])
    address_spaces = itertools.cycle(("global", "local", "generic", "global", "generic"))
    for value_type in (*INTEGER_TYPES, FLOAT, DOUBLE):
        yield from make_c11_cases(values, value_type, next(address_spaces), ("", "", ""))
        for scope in ("", ", memory_scope_work_group", ", memory_scope_device"):
            yield from make_c11_cases(
                values, value_type, next(address_spaces), ("_explicit", next(orders), scope)
            )
        yield make_uncontended_case(
            values.generate_operands([value_type] * 2),
            next(address_spaces),
            f"atomic_{value_type}",
            "(atomic_init(p, b), a)",
            get_first,
            get_second,
            "atomic_init",
        )
    for address_space in ("global", "local", "generic"):
        yield from make_flag_cases(address_space)
    yield make_contended_case(INT, "atomic_inc(p)", INT)
    yield make_contended_case(ULONG, "atom_add(p, 1ul)", ULONG)
    for value_type in (UINT, LONG, FLOAT, DOUBLE):
        yield make_contended_case(
            value_type, f"atomic_fetch_add(p, ({value_type})1)", f"atomic_{value_type}"
        )
