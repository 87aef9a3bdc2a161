//===- Comparisons.h - SPIR-V comparisons as fcmp predicates --------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef OCLLOWER_MATCH_COMPARISONS_H
#define OCLLOWER_MATCH_COMPARISONS_H

#include "llvm/IR/InstrTypes.h"
#include <string_view>
#include <utility>

namespace ocllower {

/// The fcmp predicate for the SPIR-V comparison \p Instruction, or
/// BAD_FCMP_PREDICATE if the Compare handler does not support it.
constexpr llvm::CmpInst::Predicate
getComparePredicate(std::string_view Instruction) {
  using llvm::CmpInst;
  constexpr std::pair<std::string_view, CmpInst::Predicate> Comparisons[] = {
      {"FOrdEqual", CmpInst::FCMP_OEQ},
      {"FUnordNotEqual", CmpInst::FCMP_UNE},
      {"FOrdGreaterThan", CmpInst::FCMP_OGT},
      {"FOrdGreaterThanEqual", CmpInst::FCMP_OGE},
      {"FOrdLessThan", CmpInst::FCMP_OLT},
      {"FOrdLessThanEqual", CmpInst::FCMP_OLE},
      {"FOrdNotEqual", CmpInst::FCMP_ONE},
      {"Ordered", CmpInst::FCMP_ORD},
      {"Unordered", CmpInst::FCMP_UNO},
  };
  for (auto [Name, Predicate] : Comparisons)
    if (Name == Instruction)
      return Predicate;
  return CmpInst::BAD_FCMP_PREDICATE;
}

} // namespace ocllower

#endif // OCLLOWER_MATCH_COMPARISONS_H
