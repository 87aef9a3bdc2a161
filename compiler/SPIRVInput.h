//===- SPIRVInput.h - Loads the SPIR-V inputs of a compilation ------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef OCLLOWER_COMPILER_SPIRVINPUT_H
#define OCLLOWER_COMPILER_SPIRVINPUT_H

#include "compiler/Options.h"
#include "spirv/Binary.h"
#include "llvm/ADT/DenseSet.h"
#include "llvm/IR/Module.h"
#include "llvm/Support/MemoryBufferRef.h"

namespace ocllower::compile {

/// Whether \p Input is a SPIR-V binary or SPIR-V assembly.
bool isSPIRVInput(llvm::MemoryBufferRef Input);

/// Validates, specializes and reads SPIR-V as the options say.
class SPIRVLoader {
public:
  SPIRVLoader(const Options &Opts, bool KeepsSpecConstants)
      : Opts(Opts), KeepsSpecConstants(KeepsSpecConstants) {}

  /// An error names \p Input.
  llvm::Expected<std::unique_ptr<llvm::Module>>
  load(llvm::MemoryBufferRef Input, llvm::LLVMContext &Context);

  /// Fails if --spec-constant names an id that no loaded module has.
  llvm::Error checkSpecConstants() const;

  /// The words of the module that was loaded last.
  const spirv::Binary &getLastBinary() const {
    assert(LastBinary && "no module has been loaded");
    return *LastBinary;
  }

private:
  llvm::Expected<std::unique_ptr<llvm::Module>>
  readBinary(llvm::StringRef Name, llvm::LLVMContext &Context);

  const Options &Opts;
  bool KeepsSpecConstants;
  std::unique_ptr<spirv::Binary> LastBinary;
  llvm::DenseSet<uint64_t> SpecializedIds;
};

} // namespace ocllower::compile

#endif // OCLLOWER_COMPILER_SPIRVINPUT_H
