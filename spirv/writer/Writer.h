//===- Writer.h - Writes legal LLVM IR as SPIR-V --------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The input is what ocl-legalize guarantees. The writer does not change it, and
// has no global state.
//
//===----------------------------------------------------------------------===//

#ifndef OCLLOWER_SPIRV_WRITER_WRITER_H
#define OCLLOWER_SPIRV_WRITER_WRITER_H

#include "OCLLower/Target.h"
#include "spirv/Binary.h"
#include "llvm/Frontend/Debug/Options.h"
#include <optional>

namespace llvm {
class CallInst;
class Module;
} // namespace llvm

namespace ocllower::spirv {

struct WriterOptions {
  /// The module has Target.Version, or the lowest version that suffices if that
  /// is empty.
  SPIRVTarget Target;
  /// The extensions that the user named. Optional information, such as wrap
  /// flags, may use only these.
  std::set<std::string, std::less<>> NamedExtensions;
  /// The most that is written of the module's debug information.
  llvm::codegenoptions::DebugInfoKind DebugInfo =
      llvm::codegenoptions::FullDebugInfo;

  /// The options in which the extensions that \p Target lists are the named
  /// ones.
  static WriterOptions get(const SPIRVTarget &Target) {
    return {.Target = Target,
            .NamedExtensions =
                Target.Extensions.value_or(decltype(NamedExtensions)())};
  }
};

struct WriterResult {
  Binary Module;
  /// The word offset of each friendly call's instruction, in ascending order.
  std::vector<std::pair<size_t, const llvm::CallInst *>> CallOffsets;
};

/// Reports what SPIR-V or the target cannot express through the context of
/// \p M, and then fails.
std::optional<WriterResult> writeModule(const llvm::Module &M,
                                        const WriterOptions &Options);

} // namespace ocllower::spirv

#endif // OCLLOWER_SPIRV_WRITER_WRITER_H
