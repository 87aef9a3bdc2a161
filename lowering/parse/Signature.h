//===- Signature.h - Mangling and demangling of signatures ----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef OCLLOWER_PARSE_SIGNATURE_H
#define OCLLOWER_PARSE_SIGNATURE_H

#include "parse/OCLType.h"
#include "llvm/ADT/SmallVector.h"
#include "llvm/Support/ErrorHandling.h"

namespace ocllower {

/// Bounds the recursion depth in LLVM's demangler. The longest builtin symbol
/// is less than half this length.
constexpr size_t MaxSymbolLength = 512;

struct Signature {
  llvm::SmallVector<OCLType, 10> Parameters;
  bool IsVariadic = false;
};

/// A symbol, split into its name and its unparsed parameters.
struct Symbol {
  /// The function's name in the source; empty for a member, a template or
  /// anything in a namespace.
  llvm::StringRef Name;
  /// Empty if the symbol is not mangled.
  llvm::StringRef MangledParameters;

  explicit Symbol(llvm::StringRef SymbolName);
  bool isMangled() const { return !MangledParameters.empty(); }
};

/// The mangling convention. OpenCL (Clang) names an event ocl_event and counts
/// `private int` as a substitution although it encodes it as `int`. SPIRV
/// (friendly IR) names it __spirv_Event and follows the Itanium ABI.
enum class ManglingScheme : uint8_t { OpenCL, SPIRV };

/// Returns std::nullopt if \p MangledParameters is malformed. User-defined
/// types become Kind::Unknown.
std::optional<Signature>
parseParameters(llvm::StringRef MangledParameters,
                ManglingScheme Scheme = ManglingScheme::OpenCL);

/// Appends the mangled symbol for \p Name and \p Sig to \p Out.
void mangle(llvm::SmallVectorImpl<char> &Out, llvm::StringRef Name,
            const Signature &Sig, ManglingScheme Scheme);

/// The name of an enum or a non-parameterized opaque type in each scheme.
struct MangledTypeName {
  Kind Base;
  llvm::StringLiteral OpenCL, SPIRV;
};

inline constexpr MangledTypeName NamedTypes[] = {
    {Kind::MemoryOrder, "memory_order", "memory_order"},
    {Kind::MemoryScope, "memory_scope", "memory_scope"},
    {Kind::Event, "ocl_event", "__spirv_Event"},
    {Kind::DeviceEvent, "ocl_clkevent", "__spirv_DeviceEvent"},
    {Kind::Queue, "ocl_queue", "__spirv_Queue"},
    {Kind::ReserveId, "ocl_reserveid", "__spirv_ReserveId"},
    {Kind::Sampler, "ocl_sampler", "__spirv_Sampler"},
};

/// The suffix of a mangled image type name with the access qualifier \p Mode.
constexpr llvm::StringLiteral getAccessSuffix(Access Mode) {
  switch (Mode) {
  case Access::Read:
    return "_ro";
  case Access::Write:
    return "_wo";
  case Access::ReadWrite:
    return "_rw";
  }
  llvm_unreachable("unknown Access");
}

} // namespace ocllower

#endif // OCLLOWER_PARSE_SIGNATURE_H
