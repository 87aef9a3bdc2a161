//===- Link.h - Links the modules of a program ----------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef OCLLOWER_COMPILER_LINK_H
#define OCLLOWER_COMPILER_LINK_H

#include "llvm/ADT/StringMap.h"
#include "llvm/IR/Module.h"
#include "llvm/Linker/Linker.h"
#include "llvm/Support/Error.h"

namespace ocllower::compile {

/// Links modules from source, IR and SPIR-V by one set of rules.
class ProgramLinker {
public:
  /// Fails, naming the symbol and both inputs, if \p M conflicts with an
  /// earlier module. \p InputName must outlive the linker.
  llvm::Error addModule(std::unique_ptr<llvm::Module> M,
                        llvm::StringRef InputName);

  std::unique_ptr<llvm::Module> takeProgram();

private:
  llvm::Error checkSymbol(llvm::GlobalValue &Symbol, llvm::StringRef InputName);
  void recordOrigins(const llvm::Module &M, llvm::StringRef InputName);

  std::unique_ptr<llvm::Module> Program;
  llvm::StringRef FirstInputName;
  std::optional<llvm::Linker> Mover;
  /// The input with each symbol's definition, or else its first declaration.
  llvm::StringMap<llvm::StringRef> Origins;
};

} // namespace ocllower::compile

#endif // OCLLOWER_COMPILER_LINK_H
