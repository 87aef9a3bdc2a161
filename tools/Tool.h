//===- Tool.h - Execution modes of ocl2spv --------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef OCLLOWER_TOOLS_TOOL_H
#define OCLLOWER_TOOLS_TOOL_H

#include "compiler/Options.h"

namespace ocllower::tool {

/// Returns the output path for \p Input without -o: its stem plus the extension
/// of Opts.OutputFormat, in Opts.OutputDirectory.
std::string getDefaultOutputPath(llvm::StringRef Input,
                                 const compile::Options &Opts);

/// Compiles the inputs into one output. After a failure, no file has changed.
bool compileFiles(compile::Options Opts, llvm::raw_ostream &Log);

/// Compiles each input separately, in its own process.
bool compileBatch(const compile::Options &Opts);

/// Handles requests from the C API until the client closes the control socket.
bool runWorker();

} // namespace ocllower::tool

#endif // OCLLOWER_TOOLS_TOOL_H
