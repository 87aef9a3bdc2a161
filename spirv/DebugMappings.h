//===- DebugMappings.h - DWARF and OpenCL.DebugInfo.100 -------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The constants of LLVM's debug metadata and their equivalents in the extended
// instruction set. The writer and the reader share these tables.
//
//===----------------------------------------------------------------------===//

#ifndef OCLLOWER_SPIRV_DEBUGMAPPINGS_H
#define OCLLOWER_SPIRV_DEBUGMAPPINGS_H

#include "spirv/Grammar.h"
#include "llvm/BinaryFormat/Dwarf.h"
#include "llvm/IR/DebugInfoMetadata.h"
#include <spirv/unified1/OpenCLDebugInfo100.h>

namespace ocllower::spirv {

/// The instructions that are written or read, without their long prefix.
enum class DebugOp : Word {
#define SPIRV_DEBUG_OP(Name) Name = OpenCLDebugInfo100Debug##Name
  SPIRV_DEBUG_OP(InfoNone),
  SPIRV_DEBUG_OP(CompilationUnit),
  SPIRV_DEBUG_OP(TypeBasic),
  SPIRV_DEBUG_OP(TypePointer),
  SPIRV_DEBUG_OP(TypeQualifier),
  SPIRV_DEBUG_OP(TypeArray),
  SPIRV_DEBUG_OP(TypeVector),
  SPIRV_DEBUG_OP(Typedef),
  SPIRV_DEBUG_OP(TypeFunction),
  SPIRV_DEBUG_OP(TypeEnum),
  SPIRV_DEBUG_OP(TypeComposite),
  SPIRV_DEBUG_OP(TypeMember),
  SPIRV_DEBUG_OP(TypeInheritance),
  SPIRV_DEBUG_OP(TypeTemplate),
  SPIRV_DEBUG_OP(GlobalVariable),
  SPIRV_DEBUG_OP(Function),
  SPIRV_DEBUG_OP(LexicalBlock),
  SPIRV_DEBUG_OP(LexicalBlockDiscriminator),
  SPIRV_DEBUG_OP(Scope),
  SPIRV_DEBUG_OP(NoScope),
  SPIRV_DEBUG_OP(InlinedAt),
  SPIRV_DEBUG_OP(LocalVariable),
  SPIRV_DEBUG_OP(Declare),
  SPIRV_DEBUG_OP(Value),
  SPIRV_DEBUG_OP(Operation),
  SPIRV_DEBUG_OP(Expression),
  SPIRV_DEBUG_OP(Source),
#undef SPIRV_DEBUG_OP
};

struct DebugMapping {
  unsigned LLVM;
  Word SPIRV;
};
using DebugTable = llvm::ArrayRef<DebugMapping>;

inline constexpr DebugMapping DebugEncodings[] = {
    {llvm::dwarf::DW_ATE_address, OpenCLDebugInfo100Address},
    {llvm::dwarf::DW_ATE_boolean, OpenCLDebugInfo100Boolean},
    {llvm::dwarf::DW_ATE_float, OpenCLDebugInfo100Float},
    {llvm::dwarf::DW_ATE_signed, OpenCLDebugInfo100Signed},
    {llvm::dwarf::DW_ATE_signed_char, OpenCLDebugInfo100SignedChar},
    {llvm::dwarf::DW_ATE_unsigned, OpenCLDebugInfo100Unsigned},
    {llvm::dwarf::DW_ATE_unsigned_char, OpenCLDebugInfo100UnsignedChar}};

inline constexpr DebugMapping DebugQualifiers[] = {
    {llvm::dwarf::DW_TAG_const_type, OpenCLDebugInfo100ConstType},
    {llvm::dwarf::DW_TAG_volatile_type, OpenCLDebugInfo100VolatileType},
    {llvm::dwarf::DW_TAG_restrict_type, OpenCLDebugInfo100RestrictType},
    {llvm::dwarf::DW_TAG_atomic_type, OpenCLDebugInfo100AtomicType}};

inline constexpr DebugMapping DebugComposites[] = {
    {llvm::dwarf::DW_TAG_class_type, OpenCLDebugInfo100Class},
    {llvm::dwarf::DW_TAG_structure_type, OpenCLDebugInfo100Structure},
    {llvm::dwarf::DW_TAG_union_type, OpenCLDebugInfo100Union}};

/// A flag of DebugTypePointer makes it a reference.
inline constexpr DebugMapping DebugPointers[] = {
    {llvm::dwarf::DW_TAG_pointer_type, 0},
    {llvm::dwarf::DW_TAG_reference_type, OpenCLDebugInfo100FlagLValueReference},
    {llvm::dwarf::DW_TAG_rvalue_reference_type,
     OpenCLDebugInfo100FlagRValueReference}};

inline constexpr DebugMapping DebugOperations[] = {
    {llvm::dwarf::DW_OP_deref, OpenCLDebugInfo100Deref},
    {llvm::dwarf::DW_OP_plus, OpenCLDebugInfo100Plus},
    {llvm::dwarf::DW_OP_minus, OpenCLDebugInfo100Minus},
    {llvm::dwarf::DW_OP_plus_uconst, OpenCLDebugInfo100PlusUconst},
    {llvm::dwarf::DW_OP_swap, OpenCLDebugInfo100Swap},
    {llvm::dwarf::DW_OP_xderef, OpenCLDebugInfo100Xderef},
    {llvm::dwarf::DW_OP_stack_value, OpenCLDebugInfo100StackValue},
    {llvm::dwarf::DW_OP_constu, OpenCLDebugInfo100Constu},
    {llvm::dwarf::DW_OP_LLVM_fragment, OpenCLDebugInfo100Fragment}};

/// On both sides, a public member has the first two flags.
inline constexpr DebugMapping DebugFlags[] = {
    {llvm::DINode::FlagProtected, OpenCLDebugInfo100FlagIsProtected},
    {llvm::DINode::FlagPrivate, OpenCLDebugInfo100FlagIsPrivate},
    {llvm::DINode::FlagFwdDecl, OpenCLDebugInfo100FlagFwdDecl},
    {llvm::DINode::FlagArtificial, OpenCLDebugInfo100FlagArtificial},
    {llvm::DINode::FlagExplicit, OpenCLDebugInfo100FlagExplicit},
    {llvm::DINode::FlagPrototyped, OpenCLDebugInfo100FlagPrototyped},
    {llvm::DINode::FlagObjectPointer, OpenCLDebugInfo100FlagObjectPointer},
    {llvm::DINode::FlagEnumClass, OpenCLDebugInfo100FlagIsEnumClass},
    {llvm::DINode::FlagTypePassByValue, OpenCLDebugInfo100FlagTypePassByValue},
    {llvm::DINode::FlagTypePassByReference,
     OpenCLDebugInfo100FlagTypePassByReference}};

inline constexpr DebugMapping DebugFunctionFlags[] = {
    {llvm::DISubprogram::SPFlagLocalToUnit, OpenCLDebugInfo100FlagIsLocal},
    {llvm::DISubprogram::SPFlagDefinition, OpenCLDebugInfo100FlagIsDefinition},
    {llvm::DISubprogram::SPFlagOptimized, OpenCLDebugInfo100FlagIsOptimized}};

inline std::optional<Word> encodeDebugValue(DebugTable Table, uint64_t Value) {
  for (auto [LLVM, SPIRV] : Table)
    if (LLVM == Value)
      return SPIRV;
  return std::nullopt;
}

inline std::optional<unsigned> decodeDebugValue(DebugTable Table, Word Value) {
  for (auto [LLVM, SPIRV] : Table)
    if (SPIRV == Value)
      return LLVM;
  return std::nullopt;
}

inline Word encodeDebugFlags(DebugTable Table, unsigned Flags) {
  Word Result = 0;
  for (auto [LLVM, SPIRV] : Table)
    Result |= Flags & LLVM ? SPIRV : 0;
  return Result;
}

template <typename FlagsType = llvm::DINode::DIFlags>
FlagsType decodeDebugFlags(DebugTable Table, Word Flags) {
  unsigned Result = 0;
  for (auto [LLVM, SPIRV] : Table)
    Result |= Flags & SPIRV ? LLVM : 0;
  return static_cast<FlagsType>(Result);
}

} // namespace ocllower::spirv

#endif // OCLLOWER_SPIRV_DEBUGMAPPINGS_H
