//===- Log.h - Build log diagnostics --------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef OCLLOWER_COMPILER_LOG_H
#define OCLLOWER_COMPILER_LOG_H

#include "llvm/IR/DiagnosticHandler.h"
#include "llvm/Support/Error.h"

namespace ocllower::compile {

/// Prints the diagnostics of an LLVMContext in Clang's format.
class LogHandler : public llvm::DiagnosticHandler {
public:
  LogHandler(llvm::raw_ostream &OS, bool ShowWarnings)
      : OS(OS), ShowWarnings(ShowWarnings) {}
  bool handleDiagnostics(const llvm::DiagnosticInfo &Info) override;

private:
  llvm::raw_ostream &OS;
  bool ShowWarnings;
};

/// Prints \p E to \p OS if it is an error. Returns true in that case.
bool logIfError(llvm::raw_ostream &OS, llvm::Error E);

} // namespace ocllower::compile

#endif // OCLLOWER_COMPILER_LOG_H
