//===- Limits.cpp - Size limits on names and types ------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Rejects names and types that exceed SPIR-V's universal limits or that would
// take too long to legalize. Type sizes are memoized, because the field count
// can grow exponentially with the nesting depth.
//
//===----------------------------------------------------------------------===//

#include "legalize/Legalize.h"
#include "support/Diagnostics.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/Module.h"
#include "llvm/IR/Operator.h"

using namespace llvm;
using namespace ocllower;

/// SPIR-V's universal limits.
static constexpr unsigned MaxNestingDepth = 255;
static constexpr size_t MaxNameLength = 65'535;
/// Bounds the compile time: legalization visits each field of a type, and
/// nesting multiplies the field count.
static constexpr uint64_t MaxFieldCount = 1'000'000;

namespace {
/// An array counts as one field.
struct TypeMetrics {
  unsigned NestingDepth = 0;
  uint64_t FieldCount = 0;
  bool IsScalable = false;

  bool isWithinLimits() const {
    return !IsScalable && NestingDepth <= MaxNestingDepth &&
           FieldCount <= MaxFieldCount;
  }
};
} // namespace

using TypeMetricsCache = DenseMap<Type *, TypeMetrics>;

/// Stops counting once a limit is exceeded. \p OuterDepth is the number of
/// types that enclose \p Ty.
static TypeMetrics measureType(Type *Ty, TypeMetricsCache &Cache,
                               unsigned OuterDepth = 0) {
  if (!Ty->isAggregateType())
    return {.IsScalable = Ty->isScalableTy()};
  if (OuterDepth > MaxNestingDepth)
    return {.NestingDepth = OuterDepth};
  if (auto It = Cache.find(Ty); It != Cache.end())
    return It->second;
  TypeMetrics Total;
  for (Type *FieldTy : Ty->subtypes()) {
    TypeMetrics FieldMetrics = measureType(FieldTy, Cache, OuterDepth + 1);
    Total = {.NestingDepth =
                 std::max(Total.NestingDepth, FieldMetrics.NestingDepth + 1),
             .FieldCount = Total.FieldCount + FieldMetrics.FieldCount + 1,
             .IsScalable = FieldMetrics.IsScalable};
    if (!Total.isWithinLimits())
      break;
  }
  return Cache[Ty] = Total;
}

/// The value type of a global, the allocated type of an alloca, the source
/// element type of a GEP, and otherwise the type of \p V.
static Type *getContentType(const Value &V) {
  if (const auto *Global = dyn_cast<GlobalVariable>(&V))
    return Global->getValueType();
  if (const auto *Alloca = dyn_cast<AllocaInst>(&V))
    return Alloca->getAllocatedType();
  if (const auto *GEP = dyn_cast<GEPOperator>(&V))
    return GEP->getSourceElementType();
  return V.getType();
}

bool legalize::checkLimits(const Module &M) {
  TypeMetricsCache Cache;
  auto CheckType = [&](const Value &Location, Type *Ty) {
    if (!isa<ArrayType, StructType, ScalableVectorType, TargetExtType>(Ty))
      return true;
    TypeMetrics Metrics = measureType(Ty, Cache);
    if (Metrics.IsScalable)
      reportError(Location, "a scalable vector cannot be expressed in SPIR-V");
    else if (Metrics.NestingDepth > MaxNestingDepth)
      reportError(Location, "a type is nested more than " +
                                Twine(MaxNestingDepth) + " deep");
    else if (!Metrics.isWithinLimits())
      reportError(Location,
                  "a type has more than " + Twine(MaxFieldCount) + " fields");
    return Metrics.isWithinLimits();
  };
  for (const GlobalValue &Global : M.global_values()) {
    // reportError would print the whole name.
    if (StringRef Name = Global.getName(); Name.size() > MaxNameLength) {
      M.getContext().emitError(M.getSourceFileName() + ": the name '" +
                               Name.take_front(32) + "...' has " +
                               Twine(Name.size()) + " bytes; SPIR-V allows " +
                               Twine(MaxNameLength));
      return false;
    }
    if (!CheckType(Global, getContentType(Global)))
      return false;
  }
  for (const Function &F : M) {
    for (Type *Ty : F.getFunctionType()->subtypes())
      if (!CheckType(F, Ty))
        return false;
    for (const Instruction &I : instructions(F)) {
      if (!CheckType(I, getContentType(I)))
        return false;
      for (const Value *Operand : I.operand_values())
        if (isa<Constant>(Operand) && !CheckType(I, getContentType(*Operand)))
          return false;
    }
  }
  return true;
}
