//===- Output.h - Atomic output of multiple files -------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef OCLLOWER_TOOLS_OUTPUT_H
#define OCLLOWER_TOOLS_OUTPUT_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/Support/Error.h"
#include <string>

namespace ocllower::tool {

struct OutputFile {
  /// "-" is standard output.
  std::string Path;
  std::string Contents;
};

/// Writes \p Files. No file is replaced until all are completely written. Fails
/// if a path is also in \p Inputs or occurs twice.
llvm::Error writeOutputFiles(llvm::ArrayRef<OutputFile> Files,
                             llvm::ArrayRef<std::string> Inputs);

} // namespace ocllower::tool

#endif // OCLLOWER_TOOLS_OUTPUT_H
