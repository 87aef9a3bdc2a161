"""Known runtime bugs, and the cases that are skipped because of them.

An entry needs evidence that the module is correct: the case fails in the same way when built
from source (run the harness without a compiler), or the same module passes on the other runtime.
`--with-defects` runs these cases anyway.
"""

import re
from typing import NamedTuple


class Defect(NamedTuple):
    runtime: str
    case_pattern: str  # a regular expression matched at the start of the case name
    levels: str = "0123"


DEFECTS = (
    # These also fail from source, and pass on the other runtime.

    # Missing from PoCL's library, although PoCL advertises the extensions.
    Defect("pocl", r"sub_group_(non_uniform_broadcast|broadcast_first|inverse_ballot|ballot_)"),
    Defect("pocl", r"get_sub_group_.._mask"),
    Defect("pocl", r"intel_sub_group_(broadcast|reduce|scan|shuffle.* of short2)"),
    # Always returns 1.
    Defect("pocl", r"get_enqueued_num_sub_groups"),
    # Saturates sums that fit, and wraps some that do not.
    Defect("intel", r"mad_sat\((u?int\d|long)"),
    # NaN converts to UINT_MAX instead of 0. PoCL supports only the float overloads.
    Defect("intel", r"convert_uint\d*_sat(_rtz)?\((float|half)"),
    # Returns values that are in no input lane.
    Defect("intel", r"shuffle\(ulong4, ulong16\)"),
    # A generated kernel whose result from source changes with -cl-opt-disable.
    Defect("pocl", r"kernel 140899$"),
    # Returns the number of characters instead of 0.
    Defect("intel", r"result of printf"),

    # These also fail from source. PoCL lacks the feature, so no runtime runs them.

    # Missing from Intel's library.
    Defect("intel", r"sub_group_reserve_write_pipe"),
    Defect("intel", r"ldexp\(half\d+, int\)|dot\(half,|shuffle2?\(half"),
    # Crashes the vectorizer.
    Defect("intel", r"work_group_broadcast.* of half"),
    # Returns 1 after an even number of true operands.
    Defect("intel", r"sub_group_non_uniform_scan_..clusive_logical_xor"),

    # These fail only from SPIR-V. The same module passes on the other runtime.

    # PoCL's SPIR-V reader emits function names that its library does not define.
    Defect("pocl", r"intel_sub_group_block_.*_uc"),
    # A generated kernel that fails with both LLVM's SPIR-V backend and the translator.
    Defect("pocl", r"kernel 140896$", levels="0"),
    # A non-constant memory scope crashes the vectorizer.
    Defect("intel", r"work_group_barrier\(.* \? memory_scope", levels="0"),
    # So does the loop of an unoptimized block copy.
    Defect("intel", r"async_work_group_copy_[23]D|1D, 2D and 3D copies", levels="0"),
)


def is_runtime_defect(runtime: str, case_name: str, level: str) -> bool:
    return any(defect.runtime == runtime and level in defect.levels
               and re.match(defect.case_pattern, case_name) for defect in DEFECTS)
