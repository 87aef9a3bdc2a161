//===- Diagnostics.h - Errors in the user's program -----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef OCLLOWER_SUPPORT_DIAGNOSTICS_H
#define OCLLOWER_SUPPORT_DIAGNOSTICS_H

#include "llvm/ADT/Twine.h"
#include "llvm/Support/Error.h"

namespace llvm {
class Function;
class Instruction;
class LLVMContext;
class Value;
} // namespace llvm

namespace ocllower {

inline llvm::Error makeError(const llvm::Twine &Message) {
  return llvm::createStringError(llvm::inconvertibleErrorCode(), Message);
}

bool hasSourceLine(const llvm::Instruction &I);

/// Reports an error at \p Location: an instruction, a global, or a constant
/// that one of them uses.
void reportError(const llvm::Value &Location, const llvm::Twine &Message);

/// The name of \p F in the source code, demangled unless that is too expensive.
std::string getSourceFunctionName(const llvm::Function &F);

/// Whether any error has been reported in \p Context.
bool hasErrors(const llvm::LLVMContext &Context);

} // namespace ocllower

#endif // OCLLOWER_SUPPORT_DIAGNOSTICS_H
