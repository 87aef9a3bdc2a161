"""Compares the checksums of Csmith programs as OpenCL kernels and as native programs.

The files are written to the working directory. Both builds use Inputs/csmith/csmith.h.
"""

import argparse
import re
import shlex
import subprocess
import sys
from pathlib import Path

INCLUDE_OPTIONS = ["-I", str(Path(__file__).resolve().parent / "csmith"),
                   "-I", "/usr/include/csmith"]
# OpenCL C has no bit-fields. The padding bytes of a union are unspecified.
CSMITH_OPTIONS = ["--no-argc", "--no-bitfields", "--no-unions", "--concise", "--max-funcs", "4"]
TIMEOUT_SECONDS = 300


def get_output(*command: str) -> str:
    return subprocess.check_output(command, text=True, timeout=TIMEOUT_SECONDS)


def generate_program(seed: str) -> str:
    source = get_output("csmith", "--seed", seed, *CSMITH_OPTIONS)
    # long long has 128 bits in OpenCL C.
    source = re.sub(r"(?<=[0-9A-FU])LL\b", "L", source)
    return re.sub(r"int main ?\(void\)", "static int run_program(void)", source)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", nargs="+", required=True)
    parser.add_argument("--native-compiler", required=True)
    parser.add_argument("--validator", required=True)
    parser.add_argument("--runner", type=shlex.split, required=True)
    parser.add_argument("--compiler", type=shlex.split, action="append", required=True)
    options = parser.parse_args()

    for seed in options.seeds:
        source = f"program-{seed}.c"
        Path(source).write_text(generate_program(seed))
        get_output(options.native_compiler, "-x", "c", "-w", *INCLUDE_OPTIONS, source, "-o", seed)
        expected = int(get_output(f"./{seed}"))
        for index, compiler in enumerate(options.compiler):
            module = f"program-{seed}-{index}.spv"
            get_output(*compiler, "-x", "cl", "-cl-std=CL2.0", "-w", *INCLUDE_OPTIONS, source,
                       "-o", module)
            get_output(options.validator, module)
            actual = int(get_output(*options.runner, module, "0"))
            if actual != expected:
                sys.exit(f"{module}: the checksum is {actual}, but expected {expected}")
        print(f"seed {seed}: checksum {expected}")


if __name__ == "__main__":
    main()
