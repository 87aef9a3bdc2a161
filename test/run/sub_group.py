# REQUIRES: pocl || intel-runtime
# RUN: %run-cases %s %t -- %to-spirv
"""Sub-group functions, with the cl_khr_subgroup_* extensions."""

import itertools

from harness.case import ALL_RUNTIMES, INTEL_ONLY, Case, Grid, Variable
from harness.cltypes import FLOAT, FLOATS, INT, INTEGERS, SHORT, UCHAR, UINT
from harness.groups import OPERATIONS, GroupCaseBuilder, compute_prefix_scan

SUB_GROUP_SIZE = 8
GRID = Grid((32,), (16,), sub_group_size=SUB_GROUP_SIZE, cases_per_kernel=8)
SCALARS = (*INTEGERS, *FLOATS)
INACTIVE_IDS = (0, 5)
GUARD = "if (id != 0 && id != 5)"

# (call, function from a local ID to the ID whose operand it receives, supported runtimes)
PERMUTATIONS = (
    ("sub_group_non_uniform_broadcast(a, 6)", lambda n: 6, ALL_RUNTIMES),
    ("sub_group_broadcast_first(a)", lambda n: 0, ALL_RUNTIMES),
    ("sub_group_shuffle(a, id * 3 % 8)", lambda n: n * 3 % 8, ALL_RUNTIMES),
    ("sub_group_shuffle_xor(a, 5)", lambda n: n ^ 5, ALL_RUNTIMES),
    ("sub_group_shuffle_up(a, 3)", lambda n: n - 3, INTEL_ONLY),
    ("sub_group_shuffle_down(a, 3)", lambda n: n + 3, INTEL_ONLY),
    ("sub_group_rotate(a, 3)", lambda n: (n + 3) % 8, INTEL_ONLY),
    ("sub_group_clustered_rotate(a, 1, 4)", lambda n: n & 4 | (n + 1) % 4, INTEL_ONLY),
)


def make_core_cases(builder):
    for reduction in (all, any):
        yield builder.make_case(
            f"!!sub_group_{reduction.__name__}(a)",
            INT,
            builder.generate_predicates(),
            lambda members, _: int(reduction(members)),
        )
    for value_type in (*SCALARS, UCHAR * 3, FLOAT * 4):
        # Narrow types and vectors need cl_khr_subgroup_extended_types.
        runtimes = (
            ALL_RUNTIMES if value_type.size >= 4 and value_type.lane_count == 1 else INTEL_ONLY
        )
        yield builder.make_case(
            "sub_group_broadcast(a, 3)",
            value_type,
            builder.generate_operand(value_type),
            lambda members, _: members[3],
            runtimes,
        )
        for operation in ("add", "min", "max") if value_type.lane_count == 1 else ():
            yield from builder.make_reduce_and_scan_cases(
                "sub_group", operation, value_type, runtimes
            )


def make_permutation_cases(builder):
    types = itertools.cycle(SCALARS)
    for call, get_source_id, runtimes in PERMUTATIONS:
        for value_type in (INT, *itertools.islice(types, 3)):
            yield builder.make_case(
                call,
                value_type,
                builder.generate_operand(value_type),
                lambda members, n: (
                    members[get_source_id(n)] if 0 <= get_source_id(n) < SUB_GROUP_SIZE else None
                ),
                runtimes,
            )


def make_vote_cases(builder):
    def make_vote_case(call, value_type, operand, predicate):
        def compute_expected(members, index):
            active_values = [x for n, x in enumerate(members) if n not in INACTIVE_IDS]
            return 0 if index in INACTIVE_IDS else int(predicate(active_values, index))

        return builder.make_case(
            f"!!{call}", value_type, operand, compute_expected, INTEL_ONLY, INT, GUARD
        )

    predicates = builder.generate_predicates()
    yield make_vote_case("sub_group_elect()", INT, predicates, lambda _, index: index == 1)
    yield make_vote_case("sub_group_non_uniform_all(a)", INT, predicates, lambda x, _: all(x))
    yield make_vote_case("sub_group_non_uniform_any(a)", INT, predicates, lambda x, _: any(x))
    for value_type in (INT, SHORT, FLOAT):
        yield make_vote_case("sub_group_non_uniform_all_equal(a)", value_type, predicates,
                             lambda x, _: len(set(x)) == 1)


def make_ballot_cases(builder):
    def pack_bits(members):
        return sum(bool(member) << n for n, member in enumerate(members))

    ballot = "sub_group_ballot(a)"
    for call, reference in (
        (f"{ballot}.x", lambda mask, n: mask),
        (f"!!sub_group_inverse_ballot({ballot})", lambda mask, n: mask >> n & 1),
        (f"!!sub_group_ballot_bit_extract({ballot}, 7 - id)", lambda mask, n: mask >> 7 - n & 1),
        (f"sub_group_ballot_bit_count({ballot})", lambda mask, n: mask.bit_count()),
        (f"sub_group_ballot_inclusive_scan({ballot})",
         lambda mask, n: (mask % (2 << n)).bit_count()),
        (f"sub_group_ballot_exclusive_scan({ballot})",
         lambda mask, n: (mask % (1 << n)).bit_count()),
        (f"sub_group_ballot_find_lsb({ballot})",
         lambda mask, n: (mask & -mask).bit_length() - 1 if mask else None),
        (f"sub_group_ballot_find_msb({ballot})",
         lambda mask, n: mask.bit_length() - 1 if mask else None),
    ):
        yield builder.make_case(
            call,
            INT,
            builder.generate_predicates(),
            lambda members, n: reference(pack_bits(members), n),
            result_type=UINT,
        )
    for name in ("eq", "ge", "gt", "le", "lt"):
        expected = [
            pack_bits(
                getattr(n, f"__{name}__")(item % SUB_GROUP_SIZE) for n in range(SUB_GROUP_SIZE)
            )
            for item in range(builder.item_count)
        ]
        yield Case(f"get_sub_group_{name}_mask", f"r = get_sub_group_{name}_mask().x & 0xFF;",
                   [Variable("r", UINT, None, expected)], GRID)


def make_non_uniform_arithmetic_cases(builder):
    integers, floats = itertools.cycle(INTEGERS), itertools.cycle(FLOATS)
    for operation in OPERATIONS:
        types = [INT]
        if not operation.startswith("logical"):
            types = [next(integers), next(integers)]  # one signed and one unsigned
        if operation in ("add", "mul", "min", "max"):
            types.append(next(floats))
        for value_type in types:
            yield from builder.make_reduce_and_scan_cases(
                "sub_group_non_uniform", operation, value_type, INTEL_ONLY, INACTIVE_IDS
            )
            bool_cast = "!!" * operation.startswith("logical")
            yield builder.make_case(
                f"{bool_cast}sub_group_clustered_reduce_{operation}(a, 4)",
                value_type,
                builder.generate_operand(value_type, operation),
                lambda members, n: compute_prefix_scan(operation, value_type, members[n & 4:][:4])[
                    -1
                ],
                INTEL_ONLY,
            )


def generate_cases(values):
    builder = GroupCaseBuilder(values, GRID, SUB_GROUP_SIZE)
    for generate in (
        make_core_cases,
        make_permutation_cases,
        make_vote_cases,
        make_ballot_cases,
        make_non_uniform_arithmetic_cases,
    ):
        yield from generate(builder)
