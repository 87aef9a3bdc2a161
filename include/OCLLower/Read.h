//===- Read.h - Reads SPIR-V into LLVM IR ---------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef OCLLOWER_READ_H
#define OCLLOWER_READ_H

#include "llvm/ADT/STLFunctionalExtras.h"
#include "llvm/Support/Error.h"
#include "llvm/Support/MemoryBufferRef.h"
#include <cstdint>
#include <memory>
#include <optional>

namespace llvm {
class LLVMContext;
class Module;
class Type;
} // namespace llvm

namespace ocllower {

struct ReadOptions {
  /// Returns the bits of the specialization constant \p SpecId, which has the
  /// type \p Ty, or std::nullopt to leave it unspecialized.
  llvm::function_ref<llvm::Expected<std::optional<uint64_t>>(uint32_t SpecId,
                                                             llvm::Type &Ty)>
      Specialize = nullptr;
  /// Whether an unspecialized constant becomes a call of __spirv_SpecConstant
  /// instead of its default value. It is then an error if a type, an execution
  /// mode or a composite initializer depends on it.
  bool KeepsSpecConstants = false;
};

/// Translates the SPIR-V kernel module in \p Buffer to verified SPIR-V friendly
/// IR, which ocl-raise and emitSPIRV() accept.
///
/// \p Buffer is untrusted and needs no validation. An error has the word offset
/// and the name of the instruction. There is no global state.
llvm::Expected<std::unique_ptr<llvm::Module>>
readSPIRV(llvm::MemoryBufferRef Buffer, llvm::LLVMContext &Context,
          const ReadOptions &Options);

/// The same, with the default value of each specialization constant.
llvm::Expected<std::unique_ptr<llvm::Module>>
readSPIRV(llvm::MemoryBufferRef Buffer, llvm::LLVMContext &Context);

} // namespace ocllower

#endif // OCLLOWER_READ_H
