"""Runs the passes on llvm-stress's modules, which contain no calls.

    random_ir.py PLUGIN OPT
"""

import random
import sys

from passes import SEED, PassRunner, assert_equal, run_command

MODULE_COUNT = 20


def main(plugin: str, opt: str) -> None:
    runner = PassRunner(plugin, opt)
    changed_count = 0
    for seed in random.Random(SEED).sample(range(10 ** 6), MODULE_COUNT):
        print(f"llvm-stress -seed={seed}", flush=True)
        random_ir = run_command(["llvm-stress", f"-seed={seed}", "-size=100"])
        module = run_command([opt, "-mtriple=spir64", "-S"], random_ir)
        original_ir = runner.run_pipeline("verify", module)
        for name in ["ocl-lower", "ocl-raise"]:
            assert_equal(original_ir, runner.run_pipeline(name, module),
                         f"{name} changes a module with no builtins")
        changed_count += runner.check_idempotent("ocl-legalize", module) != original_ir
    print(f"ocl-legalize changed {changed_count}")


if __name__ == "__main__":
    main(*sys.argv[1:])
