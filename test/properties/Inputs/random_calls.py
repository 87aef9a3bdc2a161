"""Runs the passes on modules of random calls to the builtins that opencl-c.h declares.

    random_calls.py PLUGIN OPT CLANG [OPTION...]
"""

import random
import sys

import overloads
from check_overloads import UNSUPPORTED_PREFIXES
from passes import SEED, PassRunner, run_command

CALL_COUNT = 600


def main(plugin: str, opt: str, *command: str) -> None:
    runner = PassRunner(plugin, opt)
    clang = [*command, *overloads.HEADER]
    # A cluster's size must be a constant.
    names = [name for name in overloads.list_builtin_names(command)
             if not name.startswith(UNSUPPORTED_PREFIXES) and "clustered" not in name]
    overloads_by_name: dict[str, list[overloads.Overload]] = {}
    for overload in overloads.list_overloads(clang, names):
        overloads_by_name.setdefault(overload.name, []).append(overload)

    # Most names are conversions, so they get a lower sampling weight.
    rng = random.Random(SEED)
    groups = list(overloads_by_name.values())
    weights = [0.1 if name.startswith("convert_") else 1 for name in overloads_by_name]
    for level in ["-O0", "-O2"]:
        callees = [rng.choice(group) for group in rng.choices(groups, weights, k=CALL_COUNT)]
        module = run_command([*clang, level, "-w", "-S", "-emit-llvm", "-o", "-", "-x", "cl", "-"],
                             overloads.generate_callers(callees))
        lowered_ir = runner.check_idempotent("ocl-lower", module)
        runner.check_idempotent("ocl-legalize", lowered_ir)
        runner.check_idempotent("ocl-raise", lowered_ir)
        print(f"{level}: {lowered_ir.count('__spirv_')} friendly names")


if __name__ == "__main__":
    main(*sys.argv[1:])
