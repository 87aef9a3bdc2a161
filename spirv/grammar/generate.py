"""Converts the JSON grammars of SPIRV-Headers to constexpr C++ tables.

It writes two files. OperandKinds.inc is the list of operand kinds, and GrammarTables.inc holds one
spirv::GrammarTable for each instruction set and each enumeration. supplement.json adds the entries
that the oldest supported SPIRV-Headers lacks, and corrects its errors.
"""

import argparse
import json
from pathlib import Path
from typing import Any

Entry = dict[str, Any]

EXTENDED_SETS = {"OpenCLStd": "opencl.std.100", "DebugInfo": "opencl.debuginfo.100"}
QUANTIFIERS = {"": "One", "?": "Optional", "*": "Variadic"}
INSTRUCTION_CLASSES = {
    "Type-Declaration": "Type", "Constant-Creation": "Constant", "Atomic": "Atomic",
    "Annotation": "Structure", "Debug": "Structure", "Extension": "Structure",
    "Mode-Setting": "Structure", "Function": "Structure", "Control-Flow": "Structure",
}


def get_name(entry: Entry) -> str:
    return str(entry["opname"].removeprefix("Op") if "opname" in entry else entry["enumerant"])


def get_value(entry: Entry) -> int:
    return int(str(entry.get("opcode", entry.get("value"))), 0)


def merge_entries(entries: list[Entry], supplement: list[Entry]) -> list[Entry]:
    """Returns one entry for each value, in ascending order, with all its names and extensions."""
    merged: dict[int, Entry] = {}
    for entry in entries:
        first = merged.setdefault(get_value(entry), {**entry, "names": [], "extensions": []})
        aliases = [alias.removeprefix("Op") for alias in entry.get("aliases", [])]
        first["names"] += [get_name(entry), *aliases]
        first["extensions"] += [
            name for name in entry.get("extensions", []) if name not in first["extensions"]]
    for entry in supplement:
        merged.setdefault(get_value(entry), {"names": [get_name(entry)]}).update(entry)
    return [merged[value] for value in sorted(merged)]


class TableWriter:
    """Collects the C++ definitions. Equal lists share one array."""

    def __init__(self, kinds: dict[str, list[Entry]]) -> None:
        self.kinds = kinds
        self.capabilities = {name: get_value(entry) for entry in kinds["Capability"]
                             for name in entry["names"]}
        self.arrays: dict[tuple[str, str], str] = {}
        self.lines: list[str] = []

    def add_array(self, element_type: str, elements: list[str], separator: str = ", ") -> str:
        if not elements:
            return "{}"
        key = (element_type, separator.join(elements))
        if key not in self.arrays:
            self.arrays[key] = f"Array{len(self.arrays)}"
            self.lines.append(
                f"inline constexpr {element_type} {self.arrays[key]}[] = {{{key[1]}}};")
        return self.arrays[key]

    def format_entry(self, entry: Entry) -> str:
        operands = entry.get("operands", entry.get("parameters", []))
        kinds = [operand["kind"] for operand in operands]
        version = entry.get("version", "1.0")
        fields = {
            "Name": f'"{entry["names"][0]}"',
            "Operands": self.add_array("OperandInfo", [
                f"{{OperandKind::{o['kind']}, Quantifier::{QUANTIFIERS[o.get('quantifier', '')]}}}"
                for o in operands if not o["kind"].startswith("IdResult")]),
            "Capabilities": self.add_array("Word", [
                str(self.capabilities[name]) for name in entry.get("capabilities", [])]),
            "Extensions": self.add_array("std::string_view", [
                f'"{name}"' for name in entry.get("extensions", [])]),
            "Value": get_value(entry),
            "MinorVersion": "NoVersion" if version == "None" else version.split(".")[1],
            "Class": "InstructionClass::"
                     + INSTRUCTION_CLASSES.get(entry.get("class", ""), "Other"),
            "HasResultType": json.dumps("IdResultType" in kinds),
            "HasResult": json.dumps("IdResult" in kinds),
            "HasEnumOperand": json.dumps(any(self.kinds.get(kind) for kind in kinds)),
            "HasScopeOperand": json.dumps("IdScope" in kinds),
            "IsRecent": json.dumps(entry.get("recent", False)),
        }
        return "{" + ", ".join(f".{name} = {value}" for name, value in fields.items()) + "}"

    def format_table(self, entries: list[Entry], is_mask: bool = False) -> str:
        names = sorted(
            {(name, index) for index, entry in enumerate(entries) for name in entry["names"]})
        by_value = self.add_array("GrammarEntry", [self.format_entry(e) for e in entries], ",\n")
        by_name = self.add_array(
            "NameIndex", [f'{{"{name}", {index}}}' for name, index in names], ",\n")
        return f"{{{by_value}, {by_name}, {json.dumps(is_mask)}}}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("grammar_directory", type=Path)
    parser.add_argument("output_directory", type=Path)
    options = parser.parse_args()

    core = json.loads((options.grammar_directory / "spirv.core.grammar.json").read_bytes())
    supplement = json.loads(Path(__file__).with_name("supplement.json").read_bytes())
    extended_sets = {
        name: json.loads((options.grammar_directory / f"extinst.{stem}.grammar.json").read_bytes())
        for name, stem in EXTENDED_SETS.items()}

    kind_list = [kind for grammar in (core, *extended_sets.values())
                 for kind in grammar.get("operand_kinds", [])]
    base_kinds = {kind["kind"]: kind.get("enumerants", []) for kind in kind_list}
    mask_kinds = {kind["kind"] for kind in kind_list if kind["category"] == "BitEnum"}
    kinds = {name: merge_entries(entries, supplement["enumerants"].get(name, []))
             for name, entries in base_kinds.items()}

    writer = TableWriter(kinds)
    tables = {"Core": merge_entries(core["instructions"], supplement["instructions"])}
    for name, grammar in extended_sets.items():
        tables[name] = merge_entries(grammar["instructions"], [])
    definitions = [f"inline constexpr GrammarTable {name} = {writer.format_table(entries)};"
                   for name, entries in tables.items()]
    enumerations = [
        writer.format_table(entries, name in mask_kinds) for name, entries in kinds.items()]
    definitions.append(
        "inline constexpr GrammarTable Enumerations[] = {" + ",\n".join(enumerations) + "};")
    extensions = {name for entries in (*tables.values(), *kinds.values()) for entry in entries
                  for name in entry.get("extensions", [])} | set(supplement["extensions"])
    names = writer.add_array("std::string_view", [f'"{name}"' for name in sorted(extensions)])
    definitions.append(f"inline constexpr std::span<const std::string_view> Extensions = {names};")

    options.output_directory.mkdir(parents=True, exist_ok=True)
    (options.output_directory / "OperandKinds.inc").write_text(
        "".join(f"{name},\n" for name in kinds))
    (options.output_directory / "GrammarTables.inc").write_text(
        "\n".join(writer.lines + definitions) + "\n")


if __name__ == "__main__":
    main()
