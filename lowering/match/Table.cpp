//===- Table.cpp - The entries of builtins.def ----------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Expands builtins.def into a constant array and validates each entry at
// compile time. The indices by name and by instruction are built on first use.
//
//===----------------------------------------------------------------------===//

#include "match/Table.h"
#include "match/Comparisons.h"
#include "parse/Friendly.h"
#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/TinyPtrVector.h"
#include <algorithm>
#include <array>

namespace ocllower::table {

/// Whether every field in \p Template is closed and known to expandName().
static consteval bool hasValidFields(std::string_view Template) {
  for (size_t Open;
       (Open = Template.find_first_of("{}")) != std::string_view::npos;) {
    size_t Close = Template.find('}', Open);
    if (Close == Open || Close == std::string_view::npos ||
        !parseTemplateField(Template.substr(Open + 1, Close - Open - 1)))
      return false;
    Template.remove_prefix(Close + 1);
  }
  return true;
}

static consteval bool hasRequiredInstruction(const Builtin &Entry) {
  std::string_view Instruction = Entry.Instruction;
  return !Instruction.empty() || Entry.isExpanded() ||
         Entry.HandlerKind == Handler::Unsupported ||
         (Entry.HandlerKind == Handler::Predicate &&
          Entry.Mapping.size() == 1 &&
          (Entry.Mapping[0].Transform == OperandTransform::SignBit ||
           Entry.Mapping[0].Transform == OperandTransform::NonZero));
}

static consteval bool hasValidComparison(const Builtin &Entry) {
  return Entry.HandlerKind != Handler::Compare ||
         getComparePredicate(Entry.Instruction) !=
             llvm::CmpInst::BAD_FCMP_PREDICATE;
}

/// scope() and order() are exempt: they have a default for a missing operand,
/// so that a C11 atomic shares one mapping with its _explicit variant.
static consteval bool hasValidOperandIndices(const Builtin &Entry) {
  return std::ranges::all_of(Entry.Mapping, [&](const OperandSource &S) {
    return S.Index == NoIndex || S.Index < Entry.Operands.size() ||
           S.Transform == OperandTransform::Scope ||
           S.Transform == OperandTransform::AtomicOrder;
  });
}

/// Whether the mapping converts exactly the memory_scope and memory_order
/// operands. This detects a wrong index in scope() or order().
static consteval bool convertsScopesAndOrders(const Builtin &Entry) {
  for (size_t I = 0; I != Entry.Operands.size(); ++I) {
    auto HasTransform = [&](OperandTransform Transform) {
      return std::ranges::any_of(Entry.Mapping, [&](const OperandSource &S) {
        return S.Index == I && S.Transform == Transform;
      });
    };
    Kind Base = Entry.Operands[I].Type.Base;
    if ((Base == Kind::MemoryScope) != HasTransform(OperandTransform::Scope) ||
        (Base == Kind::MemoryOrder) !=
            (HasTransform(OperandTransform::AtomicOrder) ||
             HasTransform(OperandTransform::FenceOrder)))
      return false;
  }
  return true;
}

/// These handlers read Mapping[0].Value as their parameter.
static consteval bool hasRequiredConstant(const Builtin &Entry) {
  switch (Entry.HandlerKind) {
  case Handler::Dimension:
  case Handler::ImageSize:
  case Handler::ImageChannel:
  case Handler::NDRange:
  case Handler::Align:
  case Handler::SAD:
  case Handler::UnpackByte:
    return Entry.Mapping.size() == 1 &&
           (Entry.Mapping[0].Transform == OperandTransform::Constant ||
            Entry.Mapping[0].Transform == OperandTransform::SizeConstant);
  default:
    return true;
  }
}

/// Equal lists share one array. That keeps the entries small, which a plugin
/// must relocate each time it is loaded.
template <typename Item, Item... Items>
static constexpr std::array<Item, sizeof...(Items)> List = {Items...};

#define OPERANDS(...) List<TypePattern __VA_OPT__(, ) __VA_ARGS__>
#define MAPPING(...) List<OperandSource __VA_OPT__(, ) __VA_ARGS__>
#define MAKE_ENTRY(Name, RequiredFeature, Gentype, Result, Operands,           \
                   HandlerKind, Instruction, Mapping)                          \
  Builtin {                                                                    \
    Name, Feature::RequiredFeature, Gentype, Result, OPERANDS Operands,        \
        Handler::HandlerKind, Instruction, MAPPING Mapping                     \
  }

static constexpr Builtin Entries[] = {
#define OCL_BUILTIN(...) MAKE_ENTRY(__VA_ARGS__),
#include "builtins.def"
};

/// Asserts on each entry separately, so that the compiler reports its name and
/// its line in builtins.def.
[[maybe_unused]] static consteval void validateEntries() {
#define OCL_BUILTIN(EntryName, ...)                                            \
  {                                                                            \
    constexpr Builtin Entry = MAKE_ENTRY(EntryName, __VA_ARGS__);              \
    static_assert(hasValidFields(Entry.Name) &&                                \
                      hasValidFields(Entry.Instruction),                       \
                  EntryName ": unknown or unterminated template field");       \
    static_assert(hasRequiredInstruction(Entry),                               \
                  EntryName ": the handler requires an instruction");          \
    static_assert(hasValidComparison(Entry),                                   \
                  EntryName ": unknown comparison instruction");               \
    static_assert(hasValidOperandIndices(Entry),                               \
                  EntryName ": operand index out of range");                   \
    static_assert(convertsScopesAndOrders(Entry), EntryName                    \
                  ": scope() or order() does not match the operands");         \
    static_assert(hasRequiredConstant(Entry), EntryName                        \
                  ": the handler requires one constant as its mapping");       \
  }
#include "builtins.def"
}

#undef MAKE_ENTRY
#undef MAPPING
#undef OPERANDS

} // namespace ocllower::table

using namespace llvm;
using namespace ocllower;

std::string Builtin::getInstructionName() const {
  if (isExpanded())
    return "portable IR";
  StringRef BaseName = getInstructionBaseName(Instruction);
  if (BaseName.consume_front("ocl_"))
    return ("OpenCL.std " + BaseName).str();
  if (BaseName.consume_front("BuiltIn"))
    return ("BuiltIn " + BaseName).str();
  // A predicate without an instruction tests a sign bit.
  return BaseName.empty() ? "OpSLessThan"
                          : ("Op" + BaseName.split('_').first).str();
}

ArrayRef<Builtin> ocllower::getAllBuiltins() { return table::Entries; }

namespace {
class EntryIndex {
public:
  explicit EntryIndex(StringRef (*GetKey)(const Builtin &))
      : Entries(getAllBuiltins().size()) {
    for (const Builtin &Entry : getAllBuiltins())
      Entries[GetKey(Entry)].push_back(&Entry);
  }

  ArrayRef<const Builtin *> operator[](StringRef Key) const {
    auto It = Entries.find(Key);
    if (It == Entries.end())
      return {};
    return It->second;
  }

private:
  DenseMap<StringRef, TinyPtrVector<const Builtin *>> Entries;
};
} // namespace

ArrayRef<const Builtin *> ocllower::findBuiltinsByName(StringRef Stem) {
  static const EntryIndex Index(
      [](const Builtin &Entry) { return getTemplateStem(Entry.Name); });
  return Index[Stem];
}

ArrayRef<const Builtin *>
ocllower::findBuiltinsByInstruction(StringRef Instruction) {
  static const EntryIndex Index([](const Builtin &Entry) {
    return getInstructionBaseName(Entry.Instruction);
  });
  return Index[Instruction];
}

StringRef ocllower::getBuiltinSourceName(StringRef Name) {
  if (!Name.consume_front("__"))
    return Name;
  for (StringRef Suffix : {"_bl", "_2", "_4", "_ro", "_wo", "_impl", "_varargs",
                           "_events", "_basic"})
    Name.consume_back(Suffix);
  return Name;
}
