"""Prints debug types in which %type0 starts a long chain of `pointers` or of `structs`."""

import sys

LENGTH = 50_000
PREFIX = "OpExtInst %void %set"


def main(kind):
    for index in range(LENGTH):
        this_type, next_type = f"%type{index}", f"%type{index + 1}"
        if kind == "pointers":
            print(f"{this_type} = {PREFIX} DebugTypePointer {next_type} Function None")
            continue
        print(f"{this_type} = {PREFIX} DebugTypeComposite %name Structure %source 1 0 %unit "
              f"%name %one None %member{index}")
        print(f"%member{index} = {PREFIX} DebugTypeMember %name {next_type} %source 1 0 "
              f"{this_type} %one %one None")


if __name__ == "__main__":
    main(*sys.argv[1:])
