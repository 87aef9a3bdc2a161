//===- TypeNames.h - Names for the reflection -----------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef OCLLOWER_COMPILER_TYPENAMES_H
#define OCLLOWER_COMPILER_TYPENAMES_H

#include "llvm/Support/JSON.h"
#include "llvm/Support/Regex.h"

namespace ocllower::compile {

/// JSON strings must be valid UTF-8.
inline std::string sanitizeUTF8(llvm::StringRef Text) {
  return llvm::json::isUTF8(Text) ? Text.str() : llvm::json::fixUTF8(Text);
}

/// Converts a type as Clang prints it without typedefs to OpenCL C's spelling:
/// "unsigned char __attribute__((ext_vector_type(4)))*" becomes "uchar4*".
inline std::string getOpenCLTypeName(llvm::StringRef ClangName) {
  struct Rule {
    /// Avoids compiling the pattern for most names.
    llvm::StringLiteral Keyword;
    llvm::StringLiteral Pattern, Replacement;
  };
  static constexpr Rule Rules[] = {
      {"unsigned ", "unsigned (char|short|int|long)", R"(u\1)"},
      {"signed char", "signed char", "char"},
      {"ext_vector_type",
       R"( __attribute__\(\(ext_vector_type\(([0-9]+)\)\)\))", R"(\1)"},
      {"_Atomic", R"(_Atomic\(([a-z]+)\))", R"(atomic_\1)"}};
  std::string Name = sanitizeUTF8(ClangName);
  for (const Rule &R : Rules)
    for (std::string Previous; Name.contains(R.Keyword) && Name != Previous;)
      Previous =
          std::exchange(Name, llvm::Regex(R.Pattern).sub(R.Replacement, Name));
  return Name;
}

} // namespace ocllower::compile

#endif // OCLLOWER_COMPILER_TYPENAMES_H
