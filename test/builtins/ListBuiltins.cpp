//===- ListBuiltins.cpp - Generates docs/builtins.md ----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Prints one Markdown section for each feature. Builtins that are lowered to
// the same instructions share a table row.
//
//===----------------------------------------------------------------------===//

#include "match/Table.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/raw_ostream.h"
#include <map>

using namespace llvm;
using namespace ocllower;

static constexpr StringLiteral Introduction = R"(# Builtins

Every builtin that `ocl-lower` recognizes, with the SPIR-V instructions that it
is lowered to, grouped by required feature. Calling a builtin whose feature the
target does not support is an error.

- If a builtin has several instructions, the operand types select one.
- In a name, `{n}` is a vector width, `{type}` a scalar or vector type, `{sat}`
  an optional `_sat`, and `{r}` a rounding mode such as `_rte`.
- A conversion that is equivalent to an LLVM cast is lowered to that cast.

This page is generated from `builtins.def`, and a test fails when it is stale.
Regenerate it with:

```sh
ninja -C build ocllower-list-builtins
build/bin/ocllower-list-builtins > docs/builtins.md
```
)";

namespace {

using StringList = std::vector<std::string>;
/// Preserves the table order, which follows the specification.
template <typename Value>
using OrderedMap = MapVector<std::string, Value, std::map<std::string, size_t>>;

} // namespace

static void appendUnique(StringList &List, std::string Item) {
  if (!is_contained(List, Item))
    List.push_back(std::move(Item));
}

static std::string formatCode(const Twine &Text) {
  return ("`" + Text + "`").str();
}

static std::string formatRequirements(const FeatureInfo &Info) {
  std::string Text = "Requires OpenCL " + Info.OpenCL.getAsString() +
                     " and SPIR-V " + Info.SPIRV.getAsString();
  if (!Info.Extensions.empty()) {
    StringList Extensions;
    for (StringRef Extension : split(Info.Extensions, ' '))
      Extensions.push_back(formatCode(Extension));
    Text += ", with " + join(Extensions, " and ");
  }
  if (!Info.Core.empty())
    Text += " before SPIR-V " + Info.Core.getAsString();
  return Text + ".";
}

static std::string formatTitle(const FeatureInfo &Info) {
  if (!Info.Macros.empty())
    return formatCode(Info.getName());
  if (!Info.Extensions.empty())
    return formatCode(Info.Extensions);
  return "OpenCL " + Info.OpenCL.getAsString();
}

/// Clang's internal builtins are listed by their OpenCL C name. A name that
/// ends in an underscore is a prefix.
static std::string formatName(const Builtin &Entry) {
  return formatCode(getBuiltinSourceName(Entry.Name) +
                    (Entry.Name.ends_with("_") ? "*" : ""));
}

static std::string formatInstruction(const Builtin &Entry) {
  if (Entry.HandlerKind == Handler::Unsupported)
    return "none: each call is an error";
  if (Entry.isExpanded())
    return "expanded to core instructions";
  std::string Name = Entry.getInstructionName();
  if (Name == ("OpenCL.std " + Entry.Name).str())
    return "the same name in `OpenCL.std`";
  return formatCode(Name);
}

static void printFeatureSection(raw_ostream &OS, const FeatureInfo &Info) {
  OrderedMap<StringList> InstructionsByName;
  bool HasSupportedEntry = false;
  for (const Builtin &Entry : getAllBuiltins()) {
    if (&getFeatureInfo(Entry.RequiredFeature) != &Info)
      continue;
    appendUnique(InstructionsByName[formatName(Entry)],
                 formatInstruction(Entry));
    HasSupportedEntry |= Entry.HandlerKind != Handler::Unsupported;
  }
  if (InstructionsByName.empty())
    return;

  OrderedMap<StringList> NamesByInstructions;
  for (const auto &[Name, Instructions] : InstructionsByName)
    NamesByInstructions[join(Instructions, ", ")].push_back(Name);

  OS << "\n## " << formatTitle(Info) << "\n\n";
  if (HasSupportedEntry)
    OS << formatRequirements(Info) << "\n\n";
  OS << "| Builtin | Instruction |\n|---|---|\n";
  for (const auto &[Instructions, Names] : NamesByInstructions)
    OS << "| " << join(Names, ", ") << " | " << Instructions << " |\n";
}

int main() {
  outs() << Introduction;
  for (const FeatureInfo &Info : getAllFeatures())
    printFeatureSection(outs(), Info);
}
