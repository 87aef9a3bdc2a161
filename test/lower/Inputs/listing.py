"""Validates a SPIR-V module and prints its code in an emitter-independent form.

    listing.py SPIRV_VAL SPIRV_DIS MODULE [NAME...]

It fails if the module imports a function whose symbol contains no NAME.

Each store, and each instruction whose result is unused, is one line. An operand is written as
the expression that computes it: Instruction.type[decorations](operands). Casts between pointers
of one storage class and no-op selects are omitted. Scopes and memory semantics are printed by
name.
"""

import re
import subprocess
import sys
from collections import defaultdict
from dataclasses import dataclass

SCOPES = ["CrossDevice", "Device", "Workgroup", "Subgroup", "Invocation"]
SEMANTICS = {0x2: "Acquire", 0x4: "Release", 0x8: "AcqRel", 0x10: "SeqCst",
             0x100: "Local", 0x200: "Global", 0x800: "Image"}
# Kinds of the leading operands, by instruction prefix: s = scope, m = memory semantics, - = other.
OPERAND_KINDS = {"AtomicCompareExchange": "-smm", "Atomic": "-sm", "ControlBarrier": "ssm",
                 "MemoryBarrier": "sm", "Group": "s", "ReadClock": "s"}
TOKEN_PATTERN = re.compile(r'"(?:\\.|[^"\\])*"|\S+')
IGNORED_INSTRUCTIONS = {"Label", "FunctionParameter", "FunctionEnd", "Variable", "Return",
                        "LifetimeStart", "LifetimeStop", "Line", "NoLine"}


@dataclass
class Instruction:
    result: str
    name: str
    operands: list[str]


def parse_instruction(line: str) -> Instruction:
    tokens = TOKEN_PATTERN.findall(line)
    result, rest = (tokens[0], tokens[2:]) if tokens[0].startswith("%") else ("", tokens)
    return Instruction(result, rest[0].removeprefix("Op"), rest[1:])


def format_operand(operand_kind: str, text: str) -> str:
    if operand_kind == "-" or not text.isdigit():
        return text
    if operand_kind == "s":
        return SCOPES[int(text)]
    bits = [1 << shift for shift in range(32) if int(text) >> shift & 1]
    return "|".join(SEMANTICS.get(bit, hex(bit)) for bit in bits) or "None"


class Module:
    def __init__(self, assembly: str) -> None:
        self.code = [parse_instruction(line) for line in assembly.splitlines() if line.strip()]
        self.definitions = {i.result: i for i in self.code if i.result}
        self.names: dict[str, str] = {}
        self.decorations: dict[str, list[str]] = defaultdict(list)
        self.imports: list[str] = []
        self.used_ids: set[str] = set()
        for i in self.code:
            if i.name == "Name":
                self.names[i.operands[0]] = i.operands[1].strip('"')
            elif i.name == "Decorate":
                self.add_decoration(*i.operands)
            else:
                self.used_ids.update(i.operands)

    def add_decoration(self, target: str, kind: str, *values: str) -> None:
        if kind == "BuiltIn":
            self.names[target] = values[0]
        elif kind in ("FPRoundingMode", "SaturatedConversion"):
            self.decorations[target].append(values[0] if values else "Sat")
        elif kind == "LinkageAttributes" and values[1] == "Import":
            if self.definitions[target].name == "Function":
                self.imports.append(values[0])

    def format_type(self, id: str) -> str:
        i = self.definitions[id]
        if i.name in ("TypeInt", "TypeFloat"):
            return i.name[4].lower() + i.operands[0]
        if i.name == "TypeVector":
            return f"{self.format_type(i.operands[0])}x{i.operands[1]}"
        if i.name == "TypePointer":
            return i.operands[0]
        return i.name.removeprefix("Type").lower()

    def format_value(self, token: str) -> str:
        i = self.definitions.get(token)
        if i is None:
            return token
        if i.name in ("FunctionParameter", "Function", "Variable", "Label", "Phi"):
            return self.names.get(token, token)
        if i.name == "Constant":
            return i.operands[1]
        if i.name == "ConstantNull":
            return "0"
        if i.name == "ConstantComposite":
            parts = [self.format_value(part) for part in i.operands[1:]]
            return "0" if set(parts) == {"0"} else "{" + ", ".join(parts) + "}"
        if i.name in ("Undef", "ConstantTrue", "ConstantFalse"):
            return i.name.removeprefix("Constant").lower()
        if i.name == "Bitcast" and self.definitions[i.operands[0]].name == "TypePointer":
            return self.format_value(i.operands[1])
        if i.name == "Select":
            condition, if_true, if_false = map(self.format_value, i.operands[1:])
            if condition == "true":
                return if_true
            if (set(re.findall(r"\w+", if_true)) == {"true"}
                    and if_false == if_true.replace("true", "false")):
                return condition
        return self.format_expression(i)

    def format_expression(self, i: Instruction) -> str:
        name, operands, suffix = i.name, i.operands, ""
        if i.result:
            suffix, operands = "." + self.format_type(operands[0]), operands[1:]
        if name == "ExtInst":
            name, operands = operands[1], operands[2:]
        if name == "Load":
            return "*" + self.format_value(operands[0])
        if name == "Store":
            return f"{self.format_value(operands[0])} = {self.format_value(operands[1])}"
        if i.result in self.decorations:
            suffix += "[" + ",".join(sorted(self.decorations[i.result])) + "]"
        operand_kinds = next((kinds for prefix, kinds in OPERAND_KINDS.items()
                              if name.startswith(prefix)), "")
        arguments = map(format_operand, operand_kinds.ljust(len(operands), "-"),
                        map(self.format_value, operands))
        return f"{name}{suffix.removesuffix('.void')}({', '.join(arguments)})"

    def print_listing(self) -> None:
        in_functions = False
        for i in self.code:
            if i.name in ("Capability", "Extension"):
                print(i.name, i.operands[0].strip('"'))
            elif i.name == "EntryPoint":
                print(i.name, i.operands[2], *sorted(map(self.format_value, i.operands[3:])))
            elif i.name == "Function":
                in_functions = True
                print(f"function {self.format_value(i.result)}:")
            elif (in_functions and i.name not in IGNORED_INSTRUCTIONS
                  and i.result not in self.used_ids):
                print("  " + self.format_expression(i))


def main(validator: str, disassembler: str, path: str, *expected_imports: str) -> None:
    subprocess.run([validator, path], check=True)
    command = [disassembler, "--raw-id", "--no-header", path]
    module = Module(subprocess.check_output(command, text=True))
    module.print_listing()
    unexpected_imports = [s for s in module.imports
                          if not any(name in s for name in expected_imports)]
    if unexpected_imports:
        sys.exit("unexpected imports: " + ", ".join(unexpected_imports))


if __name__ == "__main__":
    main(*sys.argv[1:])
