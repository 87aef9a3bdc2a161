//===- OperandMapping.cpp - Inverts an operand mapping --------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// matchOperands() pairs each source of a mapping with an argument of the
// friendly call. Constants must be equal or become overload constraints; other
// arguments are recorded as builtin operands. invertTransform() emits the IR
// for an operand after an overload is selected.
//
//===----------------------------------------------------------------------===//

#include "match/MemoryModel.h"
#include "parse/Friendly.h"
#include "raise/OperandMatch.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/PatternMatch.h"

using namespace llvm;
using namespace llvm::PatternMatch;
using namespace ocllower;
using namespace ocllower::raise;

OperandMatch::OperandMatch(ArrayRef<raise::Argument> Arguments) {
  for (const raise::Argument &A : Arguments)
    Operands.push_back({A, OperandTransform::Operand, A.V->getType()});
}

/// Returns X if \p V is `icmp Predicate X, 0`, and null otherwise.
static Value *matchCompareWithZero(Value *V, CmpInst::Predicate Predicate) {
  auto *Compare = dyn_cast<ICmpInst>(V);
  return Compare && Compare->getPredicate() == Predicate &&
                 match(Compare->getOperand(1), m_Zero())
             ? Compare->getOperand(0)
             : nullptr;
}

namespace {

class OperandMatcher {
public:
  OperandMatcher(const Builtin &Entry, OperandMatch &Result)
      : Entry(Entry), Result(Result) {}
  bool matchSource(const OperandSource &S, const raise::Argument &Arg);

private:
  bool setOperand(unsigned Index, MatchedOperand Op);
  bool matchIntegerSource(const OperandSource &S, const raise::Argument &Arg);
  bool matchLocalId(unsigned FirstIndex, const raise::Argument &Arg);
  bool matchSampledImage(Value *V);
  bool matchImageOperands(uint64_t ActualMask, unsigned ExpectedMask);

  const Builtin &Entry;
  OperandMatch &Result;
};

} // namespace

bool OperandMatcher::setOperand(unsigned Index, MatchedOperand Op) {
  if (Index >= Entry.Operands.size())
    return false;
  if (Index >= Result.Operands.size())
    Result.Operands.resize(Index + 1);
  Result.Operands[Index] = Op;
  return true;
}

bool OperandMatcher::matchLocalId(unsigned FirstIndex,
                                  const raise::Argument &Arg) {
  Type *Ty = Arg.V->getType();
  auto *Vector = dyn_cast<FixedVectorType>(Ty);
  if (!Vector)
    return setOperand(FirstIndex, {Arg, OperandTransform::Operand, Ty});
  return all_of(seq(Vector->getNumElements()), [&](unsigned LaneIndex) {
    return setOperand(FirstIndex + LaneIndex, {{Arg.V, {}},
                                               OperandTransform::LocalId,
                                               Ty->getScalarType(),
                                               LaneIndex});
  });
}

bool OperandMatcher::matchSampledImage(Value *V) {
  auto *SampledImageCall = dyn_cast<CallInst>(V);
  if (!SampledImageCall || SampledImageCall->arg_size() != 2 ||
      !SampledImageCall->getCalledOperand()->getName().contains(
          "__spirv_SampledImage"))
    return false;
  return all_of(enumerate(SampledImageCall->args()), [&](const auto &CallArg) {
    return setOperand(CallArg.index(), {{CallArg.value(), {}},
                                        OperandTransform::Operand,
                                        CallArg.value()->getType()});
  });
}

bool OperandMatcher::matchImageOperands(uint64_t ActualMask,
                                        unsigned ExpectedMask) {
  constexpr uint64_t SignExtend = spv::ImageOperandsSignExtendMask;
  constexpr uint64_t ZeroExtend = spv::ImageOperandsZeroExtendMask;
  if (ActualMask & (SignExtend | ZeroExtend))
    Result.Constraints.IsSigned = (ActualMask & SignExtend) != 0;
  return (ActualMask & ~(SignExtend | ZeroExtend)) == ExpectedMask;
}

/// Matches a source whose value is an integer: a constant, a scope or
/// semantics.
bool OperandMatcher::matchIntegerSource(const OperandSource &S,
                                        const raise::Argument &Arg) {
  Type *Ty = Arg.V->getType();
  auto *Constant = dyn_cast<ConstantInt>(Arg.V);
  uint64_t N = Constant ? Constant->getLimitedValue(UINT32_MAX) : UINT32_MAX;
  switch (S.Transform) {
  case OperandTransform::Constant:
  case OperandTransform::SizeConstant:
    return N == S.Value;
  case OperandTransform::LaneCount:
    Result.Constraints.LaneCount = N;
    return N != 0;
  case OperandTransform::ByteCount:
    Result.Constraints.Bytes = N;
    return N != 0;
  case OperandTransform::Rounding:
    Result.Constraints.Mode = static_cast<Rounding>(N);
    return N < std::to_underlying(Rounding::Default);
  case OperandTransform::ImageOperands:
    return matchImageOperands(N, S.Value);
  case OperandTransform::RelaxedOrder:
    return (N & OrderBits) == 0;
  case OperandTransform::Fence:
    // An acquire-release fence matches any order; other fences match exactly.
    return Ty->isIntegerTy(32) &&
           (S.Value == (table::Acquire | table::Release) ||
            (N & OrderBits) == S.Value) &&
           setOperand(0, {Arg, OperandTransform::Fence, Ty});
  case OperandTransform::FenceOrder:
    setOperand(0, {Arg, OperandTransform::Fence, Ty});
    [[fallthrough]];
  default:
    return Ty->isIntegerTy(32) && setOperand(S.Index, {Arg, S.Transform, Ty});
  }
}

bool OperandMatcher::matchSource(const OperandSource &S,
                                 const raise::Argument &Arg) {
  Value *V = Arg.V;
  Type *Ty = V->getType();
  Type *Int32Ty = Type::getInt32Ty(V->getContext());
  switch (S.Transform) {
  case OperandTransform::Operand:
    return setOperand(S.Index, {Arg, S.Transform, Ty});
  case OperandTransform::NonZero:
    if (Value *X = matchCompareWithZero(V, CmpInst::ICMP_NE);
        X && X->getType() == Int32Ty)
      return setOperand(S.Index, {{X, {}}, OperandTransform::Operand, Int32Ty});
    return Ty->isIntegerTy() &&
           setOperand(S.Index, {Arg, S.Transform, Int32Ty});
  case OperandTransform::SignBit:
    if (Value *X = matchCompareWithZero(V, CmpInst::ICMP_SLT);
        X && fromLLVMType(X->getType()).isInteger() &&
        !X->getType()->isPointerTy())
      return setOperand(S.Index,
                        {{X, {}}, OperandTransform::Operand, X->getType()});
    return Ty->isIntOrIntVectorTy() &&
           setOperand(S.Index,
                      {{V, {}}, S.Transform, Ty->getWithNewBitWidth(8)});
  case OperandTransform::LocalId:
    return matchLocalId(S.Index, Arg);
  case OperandTransform::SampledImage:
    return matchSampledImage(V);
  case OperandTransform::BaseLevel:
  case OperandTransform::NoEvents:
    return isa<llvm::Constant>(V) && cast<llvm::Constant>(V)->isNullValue();
  case OperandTransform::Derivative:
    if (fromLLVMType(Ty) != OCLType(Kind::Float, 3))
      return setOperand(S.Index, {Arg, OperandTransform::Operand, Ty});
    return setOperand(
        S.Index,
        {{V, {}}, S.Transform, FixedVectorType::get(Ty->getScalarType(), 4)});
  case OperandTransform::Negated:
    // The entry without the negation has the same instruction and is used
    // instead.
    return false;
  default:
    return matchIntegerSource(S, Arg);
  }
}

bool raise::matchOperands(const Builtin &Entry, ArrayRef<Argument> Arguments,
                          OperandMatch &Result) {
  if (Entry.Mapping.empty()) {
    Result = OperandMatch(Arguments);
    return true;
  }
  OperandMatcher Matcher(Entry, Result);
  for (const OperandSource &S : Entry.Mapping) {
    if (Arguments.empty())
      return S.Transform == OperandTransform::ImageOperands && S.Value == 0;
    if (!Matcher.matchSource(S, Arguments.front()))
      return false;
    Arguments = Arguments.drop_front();
  }
  return Arguments.empty();
}

Value *raise::invertTransform(IRBuilderBase &B, const MatchedOperand &Op) {
  Value *V = Op.Arg.V;
  switch (Op.Transform) {
  case OperandTransform::NonZero:
    return B.CreateZExtOrTrunc(V, Op.Ty);
  case OperandTransform::SignBit:
    // The translator's reader represents a vector of i1 as a vector of i8.
    return B.CreateSExt(B.CreateTrunc(V, Op.Ty->getWithNewBitWidth(1)), Op.Ty);
  case OperandTransform::Scope:
    return toOpenCL(B, V, getMemoryScopeMap());
  case OperandTransform::AtomicOrder:
  case OperandTransform::FenceOrder:
    return toOpenCL(B, B.CreateAnd(V, OrderBits), getFenceOrderMap());
  case OperandTransform::Fence:
    return convertSemanticsToFlags(B, V);
  case OperandTransform::LocalId:
    return B.CreateExtractElement(V, Op.LaneIndex);
  case OperandTransform::Derivative:
    return B.CreateShuffleVector(V, Constant::getNullValue(V->getType()),
                                 {0, 1, 2, 3});
  default:
    return V;
  }
}
