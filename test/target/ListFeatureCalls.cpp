//===- ListFeatureCalls.cpp - Lists sample calls for each feature ---------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Prints a JSON array with an object for each feature of features.def: its
// macros, and functions that call each of its entries in builtins.def.
//
//===----------------------------------------------------------------------===//

#include "match/Enumerate.h"
#include "llvm/Support/JSON.h"
#include "llvm/Support/raw_ostream.h"

using namespace llvm;
using namespace ocllower;

static std::string formatValueType(OCLType Ty) {
  static constexpr StringLiteral AccessNames[] = {"read_only", "write_only",
                                                  "read_write"};
  if (Ty.Base == Kind::Image)
    return (AccessNames[std::to_underlying(Ty.Mode)] + " " +
            getImageInfo(Ty.Shape).Name + "_t")
        .str();
  switch (Ty.Base) {
  case Kind::Void:
    return "void";
  case Kind::Bool:
    return "bool";
  case Kind::Event:
    return "event_t";
  case Kind::DeviceEvent:
    return "clk_event_t";
  case Kind::Queue:
    return "queue_t";
  case Kind::ReserveId:
    return "reserve_id_t";
  case Kind::Sampler:
    return "sampler_t";
  default:
    return getNumberTypeName(Ty.Base).str() +
           (Ty.LaneCount > 1 ? utostr(Ty.LaneCount) : "");
  }
}

static std::string formatType(OCLType Ty) {
  static constexpr StringLiteral SpaceNames[] = {
      "private", "global", "constant", "local", "generic"};
  if (!Ty.isPointer())
    return formatValueType(Ty);
  return (SpaceNames[Ty.AddrSpace] +
          (Ty.Qualifiers & AtomicQualifier ? " atomic_" : " ") +
          formatValueType(Ty) + " *")
      .str();
}

/// Integers are constants, which some builtins require.
static std::string formatCaller(StringRef Name, const Overload &O,
                                size_t CallerIndex) {
  SmallVector<std::string> Parameters, Arguments;
  for (auto [Index, Ty] : enumerate(O.Sig.Parameters)) {
    if (Ty.Base == Kind::MemoryOrder) {
      Arguments.emplace_back("memory_order_relaxed");
    } else if (Ty.Base == Kind::MemoryScope) {
      Arguments.emplace_back("memory_scope_work_group");
    } else if (!Ty.isPointer() && Ty.isInteger()) {
      Arguments.push_back("(" + formatType(Ty) + ")1");
    } else {
      Arguments.push_back("a" + utostr(Index));
      Parameters.push_back(formatType(Ty) + " " + Arguments.back());
    }
  }
  bool UsesResult = O.Result.isNumber();
  return (UsesResult ? formatType(O.Result) : "void") + " call" +
         utostr(CallerIndex) + "(" +
         (Parameters.empty() ? "void" : join(Parameters, ", ")) + ") { " +
         (UsesResult ? "return " : "") + Name.str() + "(" +
         join(Arguments, ", ") + "); }";
}

/// Appends a call to the first overload of \p Entry, and to the last that has
/// only numbers. Other overloads need further features, such as image types.
static void appendCallers(const Builtin &Entry, json::Array &Callers) {
  for (const std::string &Name : expandAllNames(Entry)) {
    std::string First, Last;
    forEachOverload(Name, {.HasGenericSpace = true}, [&](const Overload &O) {
      if (O.Entry != &Entry)
        return;
      if (First.empty())
        First = formatCaller(Name, O, Callers.size());
      else if (all_of(O.Sig.Parameters, [](OCLType Ty) {
                 return !Ty.isPointer() && Ty.isNumber();
               }))
        Last = formatCaller(Name, O, Callers.size() + 1);
    });
    for (const std::string &Caller : {First, Last})
      if (!Caller.empty())
        Callers.emplace_back(Caller);
  }
}

int main() {
  json::Array Features;
  for (const FeatureInfo &Info : getAllFeatures()) {
    if (Info.Macros.empty())
      continue;
    json::Array Callers;
    for (const Builtin &Entry : getAllBuiltins())
      if (Entry.RequiredFeature == Info.Id)
        appendCallers(Entry, Callers);
    Features.emplace_back(
        json::Object{{"macros", json::Array(Info.getMacros())},
                     {"is_vendor_extension", Info.isVendorExtension()},
                     {"callers", std::move(Callers)}});
  }
  outs() << json::Value(std::move(Features)) << '\n';
}
