"""Allowed round-trip results for builtins that lower to the same SPIR-V as another builtin.

Each rule returns the calls that may replace an overload, or None if it does not apply.
"""

import re
from collections.abc import Callable
from typing import NamedTuple


class Call(NamedTuple):
    name: str
    parameters: tuple[str, ...]


Calls = list[Call] | None
Rule = Callable[[Call], Calls]

INTEGER_BITS = {"char": 8, "short": 16, "int": 32, "long": 64}
PRECISION = {"half": 11, "float": 24, "double": 53}
COMPARISONS = ("isequal isnotequal isgreater isgreaterequal isless islessequal islessgreater "
               "isordered isunordered").split()
ORDER, SCOPE = "memory_order", "memory_scope"
LEGACY_ATOMIC = re.compile(r"atom(?:ic)?_(add|sub|xchg|inc|dec|cmpxchg|min|max|and|or|xor)")


def get_width_suffix(type_name: str) -> str:
    return type_name[len(type_name.rstrip("0123456789")):]


def get_scalar_type(type_name: str) -> str:
    return type_name.rstrip("0123456789")


def is_plain_cast(source: str, destination: str, saturates: bool, rounding: str) -> bool:
    if source in PRECISION and destination in PRECISION:
        return PRECISION[source] <= PRECISION[destination] or not rounding
    if source in PRECISION:
        return not saturates and rounding in ("", "_rtz")
    if destination in PRECISION:
        return not rounding or INTEGER_BITS[source.lstrip("u")] <= PRECISION[destination]
    extra_bits = INTEGER_BITS[destination.lstrip("u")] - INTEGER_BITS[source.lstrip("u")]
    if source.startswith("u") == destination.startswith("u"):
        return not saturates or extra_bits >= 0
    return not saturates or (source.startswith("u") and extra_bits > 0)


def rewrite_conversion(call: Call) -> Calls:
    """A conversion becomes an LLVM cast, or loses its rounding mode if it is exact."""
    parts = re.fullmatch(r"(convert_([a-z]+)\d*(_sat)?)(_rt.)?", call.name)
    if not parts:
        return None
    source, destination = get_scalar_type(call.parameters[0]), parts[2]
    if is_plain_cast(source, destination, bool(parts[3]), parts[4] or ""):
        return []
    if source not in PRECISION and destination not in PRECISION:
        return [Call(parts[1], call.parameters)]
    return None


def rewrite_llvm_instruction(call: Call) -> Calls:
    """A comparison, a scalar product and a store become LLVM instructions."""
    if call.name in (*COMPARISONS, "atomic_init"):
        return []
    if call.name in ("any", "all", "dot") and not get_width_suffix(call.parameters[0]):
        return []
    return None


def splat_scalar_operands(call: Call) -> Calls:
    """The operands of an OpenCL.std instruction all have the same vector width."""
    if call.name not in "clamp fmax fmin ldexp max min mix smoothstep step".split():
        return None
    width = max(map(get_width_suffix, call.parameters))
    return [Call(call.name, tuple(get_scalar_type(p) + width for p in call.parameters))]


def rewrite_float_min_max(call: Call) -> Calls:
    """max and min of floats lower to the instructions of fmax and fmin."""
    if call.name not in ("max", "min") or get_scalar_type(call.parameters[0]) not in PRECISION:
        return None
    return splat_scalar_operands(Call(f"f{call.name}", call.parameters))


def swap_dot_operands(call: Call) -> Calls:
    """SPIR-V has one order for the operands of a mixed product."""
    if "_us_" in call.name and call.name.startswith("dot_"):
        return [Call(call.name.replace("_us_", "_su_"), call.parameters)]
    if call.name.startswith("dot") and call.parameters[:2] == ("uchar4", "char4"):
        return [Call(call.name, ("char4", "uchar4", *call.parameters[2:]))]
    return None


def split_image_dim(call: Call) -> Calls:
    """One instruction returns all image dimensions; each is raised to its own builtin."""
    if call.name != "get_image_dim":
        return None
    sizes = ["width", "height", "depth"][:3 if "3d" in call.parameters[0] else 2]
    return [Call(f"get_image_{size}", call.parameters) for size in sizes]


def resolve_alias(call: Call) -> Calls:
    """Aliases lower to the same instruction."""
    if call.name == "get_fence":
        return [Call(call.name, ("void *",))]
    name = re.sub(r"^intel_(?=sub_group_(broadcast|reduce|scan))", "", call.name)
    name = re.sub(r"(?<=_block_)(read|write)_ui", r"\1", name)
    return [Call(name, call.parameters)] if name != call.name else None


def rewrite_broadcast(call: Call) -> Calls:
    """Before SPIR-V 1.5 a broadcast needs a constant index, and a shuffle does not."""
    if call.name != "sub_group_non_uniform_broadcast":
        return None
    value, index = call.parameters
    lane_count = int(get_width_suffix(value) or 1)
    return [Call("sub_group_shuffle", (get_scalar_type(value), index))] * lane_count


def add_barrier_scope(call: Call) -> Calls:
    """SPIR-V barriers always have an explicit scope and memory order."""
    if call.name.endswith("mem_fence"):
        return [Call("atomic_work_item_fence", (*call.parameters, ORDER, SCOPE))]
    if call.name in ("barrier", "work_group_barrier", "sub_group_barrier"):
        name = "work_group_barrier" if call.name == "barrier" else call.name
        return [Call(name, (call.parameters[0], SCOPE))]
    return None


def rewrite_explicit_atomic(call: Call) -> Calls:
    """An atomic is raised with an explicit order and scope, on a generic pointer.

    SPIR-V has no weak exchange and no subtraction of floats. Floats are bitcast to integers,
    and mixed-signedness operands become signed where signedness does not affect the result.
    """
    name = call.name.removesuffix("_explicit").replace("_weak", "_strong")
    if legacy := LEGACY_ATOMIC.fullmatch(name):
        name = "atomic_" + {"xchg": "exchange", "cmpxchg": "compare_exchange_strong",
                            "inc": "fetch_add", "dec": "fetch_sub",
                            }.get(legacy[1], f"fetch_{legacy[1]}")
    if not name.startswith("atomic_") or name == "atomic_work_item_fence":
        return None
    value = call.parameters[0].rstrip("* ").split()[-1].removeprefix("atomic_")
    if not name.startswith("atomic_fetch"):
        value = {"float": "int", "double": "long"}.get(value, value)
    elif value in PRECISION:
        name = name.replace("_sub", "_add")
    elif not legacy and call.parameters[1] != value and not name.endswith(("min", "max")):
        value = value.lstrip("u")
    if name == "atomic_compare_exchange_strong":
        operands = [f"{value} *", value, ORDER]
    else:
        operands = [] if re.match("atomic_(load|flag)", name) else [value]
    return [Call(f"{name}_explicit", (f"volatile atomic_{value} *", *operands, ORDER, SCOPE))]


def strengthen_fence(call: Call) -> Calls:
    """With non-constant flags the order is unknown, so ocl-raise emits the full mem_fence."""
    return [Call("mem_fence", call.parameters)] if call.name.endswith("_mem_fence") else None


def rewrite_core_atomic(call: Call) -> Calls:
    """The extensions' 32-bit atomics are the core ones, and a float is exchanged as an integer."""
    legacy = LEGACY_ATOMIC.fullmatch(call.name)
    if not legacy or "long" in call.parameters[0]:
        return None
    return [Call(f"atomic_{legacy[1]}", tuple(p.replace("float", "int") for p in call.parameters))]


COMMON_RULES: list[Rule] = [
    rewrite_conversion, rewrite_llvm_instruction, splat_scalar_operands, swap_dot_operands,
    rewrite_float_min_max, split_image_dim, resolve_alias, rewrite_broadcast]
RULES: dict[str, list[Rule]] = {
    "1.2": [*COMMON_RULES, strengthen_fence, rewrite_core_atomic],
    "2.0": [*COMMON_RULES, add_barrier_scope, rewrite_explicit_atomic],
}
