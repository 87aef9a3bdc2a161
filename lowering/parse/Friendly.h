//===- Friendly.h - Names of SPIR-V friendly calls ------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// SPIR-V friendly IR writes an instruction as a call to "__spirv_" + its name,
// or "__spirv_ocl_" + its name in OpenCL.std, with postfixes for the result
// type and the decorations.
//
//===----------------------------------------------------------------------===//

#ifndef OCLLOWER_PARSE_FRIENDLY_H
#define OCLLOWER_PARSE_FRIENDLY_H

#include "parse/NameTemplate.h"
#include "parse/Signature.h"

namespace llvm {
class Function;
class FunctionType;
class Module;
} // namespace llvm

namespace ocllower {

constexpr llvm::StringLiteral FriendlyPrefix = "__spirv_";

/// The only Clang runtime function that both emitters accept unchanged.
constexpr llvm::StringLiteral SamplerInitializer =
    "__translate_sampler_initializer";

struct FriendlyName {
  /// Without prefix and postfixes, such as "SConvert" or "ocl_vloadn".
  llvm::StringRef Instruction;
  NameFields Fields;
};

/// Removes the postfixes from an instruction's name or template.
llvm::StringRef getInstructionBaseName(llvm::StringRef Name);

/// Parses the unmangled \p Name; std::nullopt if it lacks FriendlyPrefix.
std::optional<FriendlyName> parseFriendlyName(llvm::StringRef Name);

/// Like parseFriendlyName() for a symbol, which can be mangled, can be an
/// instance of a C++ template, and can have a numeric suffix.
std::optional<FriendlyName> parseFriendlySymbol(llvm::StringRef Symbol);

/// Expands \p Template and appends its symbol to \p Out. A template that ends
/// in "__" is not mangled.
void appendFriendlySymbol(llvm::SmallVectorImpl<char> &Out,
                          llvm::StringRef Template, const NameFields &Fields,
                          const Signature &Sig);

/// Finds or declares the function \p Name. If a global of another type has that
/// name, appends a numeric suffix, which the emitters ignore.
llvm::Function &declareFunction(llvm::Module &M, llvm::StringRef Name,
                                llvm::FunctionType *Ty);

} // namespace ocllower

#endif // OCLLOWER_PARSE_FRIENDLY_H
