//===- Legalize.h - The steps of ocl-legalize -----------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Declares the steps that LegalizePass.cpp runs. A step may emit illegal IR
// only if a later step legalizes it.
//
// A type is illegal if SPIR-V cannot represent it, such as i24, <5 x i32> or a
// vector of pointers.
//
//===----------------------------------------------------------------------===//

#ifndef OCLLOWER_LEGALIZE_LEGALIZE_H
#define OCLLOWER_LEGALIZE_LEGALIZE_H

#include "OCLLower/Target.h"
#include "parse/NameTemplate.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/Module.h"

namespace llvm {
class ConstrainedFPIntrinsic;
class IntrinsicInst;
} // namespace llvm

namespace ocllower::legalize {

/// Whether \p Ty is an integer, or a vector of integers, of a bit width that
/// SPIR-V does not support.
inline bool isIllegalIntegerType(llvm::Type *Ty) {
  if (!Ty->isIntOrIntVectorTy())
    return false;
  unsigned BitWidth = Ty->getScalarSizeInBits();
  return BitWidth != 1 && BitWidth != 8 && BitWidth != 16 && BitWidth != 32 &&
         BitWidth != 64;
}

/// Whether \p Ty is a vector whose element count or element type SPIR-V does
/// not support.
bool isIllegalVectorType(llvm::Type *Ty);

inline bool isIllegalType(llvm::Type *Ty) {
  return isIllegalIntegerType(Ty) || isIllegalVectorType(Ty);
}

/// Whether \p Ty is or contains a type that has no memory layout in SPIR-V: an
/// illegal type, i1 or an empty array.
bool hasUnsupportedLayout(llvm::Type *Ty);

/// Whether \p Predicate holds for the type of \p I or of any of its operands.
inline bool involvesType(const llvm::Instruction &I,
                         bool (*Predicate)(llvm::Type *)) {
  return Predicate(I.getType()) ||
         any_of(I.operands(),
                [&](const llvm::Use &U) { return Predicate(U->getType()); });
}

/// Removes llvm.used and the other appending globals, because they contain
/// function addresses.
bool removeAppendingGlobals(llvm::Module &M);

/// Reports the first name or type that exceeds a size limit. Returns true if
/// there is none.
bool checkLimits(const llvm::Module &M);

/// Reports the constructs that cannot be legalized. Returns true if there are
/// none.
bool checkModule(llvm::Module &M);

/// Evaluates llvm.global_ctors, or turns it into an Initializer entry point.
bool lowerConstructors(llvm::Module &M, const SPIRVTarget &Target);

/// Gives internal linkage to each available_externally definition, such as a
/// C99 inline function, whose body would otherwise be dropped.
bool internalizeInlineDefinitions(llvm::Module &M);

bool replaceAliases(llvm::Module &M);

/// Makes the calls of a user's function that is named like one of the C library
/// go to another name. Drivers would take them for calls of the library.
bool renameLibraryFunctions(llvm::Module &M);

/// Gives friendly calls the operands from before Clang's implicit conversions
/// to a generic pointer or to double.
bool narrowFriendlyOperands(llvm::Module &M);

/// With 32-bit addresses, removes the 64-bit integers of \p F if it uses them
/// only to move bits.
bool narrowInt64Copies(llvm::Function &F);

bool retypeHandleParameters(llvm::Module &M);
void removeUnusedLocalFunctions(llvm::Module &M);

bool legalizeGlobals(llvm::Module &M);

/// Returns \p C, or a constant of another type with the same bytes in memory.
llvm::Constant *legalizeInitializer(llvm::Constant *C,
                                    const llvm::DataLayout &DL);

/// Replaces each unsupported type in a byval or sret attribute by its bytes.
bool legalizeParameterTypes(llvm::Function &F);

/// Redirects each call of a kernel to a clone, because SPIR-V forbids calling
/// an entry point.
bool cloneCalledKernels(llvm::Module &M);

/// Rewrites of single instructions. Each returns null if it does not apply to
/// \p I, \p I if it modified \p I in place, and otherwise the replacement
/// value. For a void instruction, any non-null value requests erasure. \p B
/// inserts before \p I.
llvm::Value *recognizeMulHi(llvm::Instruction &I, llvm::IRBuilderBase &B);
llvm::Value *expandIntrinsic(llvm::IntrinsicInst &I, llvm::IRBuilderBase &B);
llvm::Value *expandMemoryIntrinsic(llvm::IntrinsicInst &I,
                                   llvm::IRBuilderBase &B);
llvm::Value *expandConstrainedIntrinsic(llvm::ConstrainedFPIntrinsic &I,
                                        llvm::IRBuilderBase &B);
llvm::Value *lowerSPIRVIntrinsic(llvm::IntrinsicInst &I,
                                 llvm::IRBuilderBase &B);
llvm::Value *legalizeAtomic(llvm::Instruction &I, llvm::IRBuilderBase &B,
                            const SPIRVTarget &Target);
llvm::Value *splitAggregate(llvm::Instruction &I, llvm::IRBuilderBase &B);
llvm::Value *legalizeLayout(llvm::Instruction &I, llvm::IRBuilderBase &B);
llvm::Value *legalizeOperation(llvm::Instruction &I, llvm::IRBuilderBase &B);

/// Expands each division and remainder of more than 64 bits into a loop.
void expandWideDivisions(llvm::Function &F);

/// These split the values of illegal types in \p F. They report an error and
/// return false at an instruction that they cannot split.
bool splitVectors(llvm::Function &F);
bool splitIntegers(llvm::Function &F);

bool hasExtInstEquivalent(llvm::Intrinsic::ID ID);

/// Emits the OpenCL.std instruction for \p I, whose types must be legal.
/// Returns null if \p I is left to the emitter or is reported as unsupported.
llvm::Value *lowerIntrinsicToExtInst(llvm::IntrinsicInst &I,
                                     llvm::IRBuilderBase &B);

/// Emits the SPIR-V friendly call for the builtin \p Name. Returns null if no
/// overload matches \p Operands. \p IsSigned is the signedness of the integer
/// operands.
llvm::Value *emitBuiltinCall(llvm::IRBuilderBase &B, llvm::StringRef Name,
                             bool IsSigned,
                             llvm::ArrayRef<llvm::Value *> Operands);

/// Emits the friendly call that the name template \p Template describes. The
/// pointers among \p Operands point to \p Pointee.
llvm::CallInst *
emitFriendlyCall(llvm::IRBuilderBase &B, llvm::StringRef Template,
                 llvm::Type *ResultType, llvm::ArrayRef<llvm::Value *> Operands,
                 Kind Pointee = Kind::Char, Rounding Mode = Rounding::Default);

bool legalizeControlFlow(llvm::Function &F);

} // namespace ocllower::legalize

#endif // OCLLOWER_LEGALIZE_LEGALIZE_H
