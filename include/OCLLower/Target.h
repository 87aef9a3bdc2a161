//===- Target.h - Capabilities of the SPIR-V consumer ---------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef OCLLOWER_TARGET_H
#define OCLLOWER_TARGET_H

#include "llvm/ADT/StringRef.h"
#include "llvm/Support/Error.h"
#include "llvm/Support/VersionTuple.h"
#include <optional>
#include <set>
#include <string>

namespace ocllower {

/// The consumer of the SPIR-V module. A default-constructed target allows every
/// version and extension.
struct SPIRVTarget {
  /// The OpenCL version whose environment rules apply; empty for none.
  llvm::VersionTuple Environment;
  /// The newest SPIR-V version that may be used; empty for any.
  llvm::VersionTuple Version;
  /// The SPIR-V extensions that may be used; all of them if unset.
  std::optional<std::set<std::string, std::less<>>> Extensions;
  /// The OpenCL C extension and feature macros that the device lacks, such as
  /// "cl_khr_fp64".
  std::set<std::string, std::less<>> MissingFeatures = {};
  /// The SPIR-V capabilities that may be declared; all of them if unset.
  std::optional<std::set<uint32_t>> Capabilities = {};

  /// Parses pass parameters, such as "env=opencl2.0;spirv=1.2;ext=SPV_KHR_x". A
  /// target that has any parameter allows only the extensions it lists.
  static llvm::Expected<SPIRVTarget> parse(llvm::StringRef Parameters);

  /// Applies one parameter: \p Key is "env", "spirv" or "ext".
  llvm::Error set(llvm::StringRef Key, llvm::StringRef Value);

  /// Writes the parameters in the form that parse() reads.
  void print(llvm::raw_ostream &OS) const;

  /// Returns Version if it is set, otherwise the SPIR-V version that
  /// Environment implies. Empty means no limit.
  llvm::VersionTuple newestVersion() const;

  bool allowsVersion(llvm::VersionTuple Needed) const;
  bool allowsExtension(llvm::StringRef Name) const;
};

} // namespace ocllower

#endif // OCLLOWER_TARGET_H
