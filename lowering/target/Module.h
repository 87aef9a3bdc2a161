//===- Module.h - Target properties of a module ---------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef OCLLOWER_TARGET_MODULE_H
#define OCLLOWER_TARGET_MODULE_H

#include "OCLLower/Target.h"
#include "llvm/ADT/StringRef.h"
#include "llvm/Support/VersionTuple.h"

namespace llvm {
class Module;
class Triple;
} // namespace llvm

namespace ocllower {

/// The kernel metadata that requires the SubgroupSize execution mode of SPIR-V
/// 1.1.
constexpr llvm::StringLiteral RequiredSubGroupSize =
    "intel_reqd_sub_group_size";

/// The metadata of an externally initialized variable whose initializer is the
/// default value of a specialization constant. It has the id.
constexpr llvm::StringLiteral SpecIdMetadata = "ocllower.spec_id";

/// The attribute of a kernel whose SPIR-V had its arguments' names and types.
constexpr llvm::StringLiteral HasArgumentInfo = "kernel-arg-info";

/// Whether \p M is for a SPIR or SPIR-V target with OpenCL's memory model.
bool isKernelModule(const llvm::Module &M);

/// The SPIR-V version in \p TT; empty if it specifies none.
llvm::VersionTuple getTripleVersion(const llvm::Triple &TT);

/// Returns the SPIR-V triple \p TT with its version set to \p Version.
llvm::Triple getVersionedTriple(llvm::Triple TT, llvm::VersionTuple Version);

/// Sets the version in the SPIR-V triple of \p M to \p Version if it is missing
/// or higher. Returns whether the triple changed.
bool limitTripleVersion(llvm::Module &M, llvm::VersionTuple Version);

/// The highest major OpenCL C version in the metadata of \p M; 0 if there is
/// none.
unsigned getSourceMajorVersion(const llvm::Module &M);

/// The bit width of size_t.
unsigned getSizeTypeBitWidth(const llvm::Module &M);

/// \p Target with the SPIR-V version in the triple of \p M, if it allows that.
SPIRVTarget restrictToTriple(SPIRVTarget Target, const llvm::Module &M);

} // namespace ocllower

#endif // OCLLOWER_TARGET_MODULE_H
