//===- Generator.h - Generates valid IR with malformed builtin calls ------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef OCLLOWER_TEST_FUZZ_GENERATOR_H
#define OCLLOWER_TEST_FUZZ_GENERATOR_H

#include "DataProvider.h"
#include "match/Table.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/Module.h"

namespace ocllower::fuzz {

/// Adds one kernel to an empty module, then emits and mutates calls in it.
class Generator {
public:
  Generator(llvm::Module &M, DataProvider &Provider);

  /// Emits a call to an overload of \p Entry, declared as Clang declares it.
  void emitBuiltinCall(const Builtin &Entry);

  /// Emits a load from a __spirv_BuiltIn variable of an arbitrary type.
  void emitVariableLoad();

  /// Mutates the callee name, function type or operands of one call.
  void mutateCall();

private:
  void setInsertPointToEnd();
  llvm::Type *generateType();
  llvm::Value *generateValue(llvm::Type *Ty);
  llvm::Value *generatePointer(llvm::Type *Ty);
  std::string generateName();
  std::string mutateSymbol(llvm::StringRef OldSymbol);
  llvm::FunctionType *mutateFunctionType(llvm::FunctionType *OldType);
  llvm::CallInst *emitCall(llvm::Function &Callee,
                           llvm::ArrayRef<llvm::Value *> PreferredArgs);
  void storeValue(llvm::Value *V);

  llvm::Module &M;
  llvm::LLVMContext &Context;
  DataProvider &Provider;
  llvm::IRBuilder<> B;
  llvm::Function *Kernel, *Block;
};

} // namespace ocllower::fuzz

#endif // OCLLOWER_TEST_FUZZ_GENERATOR_H
