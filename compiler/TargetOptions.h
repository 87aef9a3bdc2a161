//===- TargetOptions.h - The options that describe the target -------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// -cl-ext, --spirv-ext and the device file all edit one SPIRVTarget, from which
// the predefined macros follow.
//
//===----------------------------------------------------------------------===//

#ifndef OCLLOWER_COMPILER_TARGETOPTIONS_H
#define OCLLOWER_COMPILER_TARGETOPTIONS_H

#include "compiler/Options.h"
#include "target/Features.h"

namespace ocllower::compile {

/// The target of ocl2spv without options: every optional feature of Khronos
/// that needs no SPIR-V extension.
SPIRVTarget getDefaultTarget();

/// Records that the device has, or lacks, the extension or feature \p Macros.
void setMacros(llvm::ArrayRef<llvm::StringRef> Macros, bool IsPresent,
               SPIRVTarget &Target);

/// Allows the SPIR-V extensions that \p Info needs.
void allowExtensions(const FeatureInfo &Info, SPIRVTarget &Target);

/// Applies the list of -cl-ext= or --spirv-ext=.
llvm::Error applyOpenCLExtensions(llvm::StringRef List, Options &Opts);
llvm::Error applySPIRVExtensions(llvm::StringRef List, Options &Opts);

/// Appends the arguments of clang -cc1 that define the macros of the target for
/// that version of the \p Language.
void appendTargetArguments(const Options &Opts, llvm::VersionTuple Language,
                           std::vector<std::string> &Arguments);

/// The option that provides what the diagnostic \p Message says is missing, or
/// an empty string.
std::string suggestOption(llvm::StringRef Message);

} // namespace ocllower::compile

#endif // OCLLOWER_COMPILER_TARGETOPTIONS_H
