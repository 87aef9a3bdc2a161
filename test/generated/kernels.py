# REQUIRES: pocl || intel-runtime
# RUN: rm -rf %t
# RUN: env KERNELS=%kernel-count %run-cases %s %t -- %to-spirv -w
# RUN: %S/Inputs/validate %t %spirv-val %clang %plugin %if writer %{writer%} %else %{%llvm-spirv%}
"""Randomly generated kernels must compute the same results from SPIR-V as from source.

`--param seed=N` generates different kernels, and `--param kernels=N` sets their number.
"""

import os
import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parent))

from generator.kernel import generate_case  # noqa: E402

KERNELS_PER_MODULE = 25


def generate_cases(values):
    first_seed = values.random.randrange(10 ** 6)
    return [generate_case(first_seed + n, module=str(n // KERNELS_PER_MODULE))
            for n in range(int(os.environ["KERNELS"]))]
