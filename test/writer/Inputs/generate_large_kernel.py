"""Prints a kernel with COUNT switch cases or struct fields.

    generate_large_kernel.py switch|struct COUNT
"""

import sys


def main(construct: str, count: int) -> None:
    if construct == "switch":
        # Clang gives up to 64 values of one range a case each, all with the same target.
        cases = "\n".join(f"case {start} ... {min(start + 32, count) - 1}: *p = {start}; break;"
                          for start in range(0, count, 32))
        print(f"kernel void k(global int *p) {{\n  switch (*p) {{\n{cases} }} }}")
    else:
        fields = "".join(f"int f{index}; " for index in range(count))
        print(f"struct Wide {{ {fields}}};")
        print("kernel void k(global struct Wide *p, int i) { p[i].f1 = 1; }")


if __name__ == "__main__":
    main(sys.argv[1], int(sys.argv[2]))
