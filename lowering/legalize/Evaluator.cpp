//===- Evaluator.cpp - Runs a constructor at compile time -----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// An interpreter whose values are LLVM constants. Unlike llvm::Evaluator it
// runs loops, so the result does not depend on the optimization level. Memory
// is a sparse map of the bytes that have been written over each initializer,
// and each alloca is a temporary global variable.
//
//===----------------------------------------------------------------------===//

#include "legalize/Evaluator.h"
#include "parse/OCLType.h"
#include "support/GlobalReferences.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/ADT/SmallVectorExtras.h"
#include "llvm/Analysis/ConstantFolding.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/Module.h"
#include "llvm/Support/SaveAndRestore.h"
#include <map>

using namespace llvm;
using namespace ocllower;

namespace {

class Evaluator {
public:
  explicit Evaluator(Module &M) : M(M), DL(M.getDataLayout()) {}
  ~Evaluator();

  /// Returns the result, any constant for a void function, or null on failure.
  Constant *evaluateCall(Function &F, ArrayRef<Constant *> Arguments);
  bool commit();

private:
  /// A byte with the value Bits or, if Pointer is set, byte number Bits of it.
  struct Byte {
    Constant *Pointer = nullptr;
    uint8_t Bits = 0;
  };
  struct Address {
    GlobalVariable *Variable = nullptr;
    uint64_t Offset = 0;
  };

  bool consumeSteps(uint64_t Count);
  std::optional<Address> resolve(Constant *Pointer, uint64_t Size) const;
  std::optional<Byte> readByte(Address Base, uint64_t Index);
  Constant *load(Address Source, Type *Ty);
  bool writeBytes(Constant *Pointer, ArrayRef<Byte> Bytes);
  bool store(Constant *Pointer, Constant *Object);
  bool copy(Constant *Destination, Constant *Source, uint64_t Size);
  Constant *allocate(Type *Ty, unsigned AddressSpace);
  Constant *evaluateMemoryIntrinsic(MemIntrinsic &I,
                                    ArrayRef<Constant *> Operands);
  Constant *evaluateInstruction(Instruction &I, ArrayRef<Constant *> Operands);
  Constant *rebuild(Constant *Original, Address Start);

  Module &M;
  const DataLayout &DL;
  MapVector<GlobalVariable *, std::map<uint64_t, Byte>> Memory;
  std::vector<std::unique_ptr<GlobalVariable>> Temporaries;
  /// These bound the time and the stack. A step is an instruction or a byte.
  uint64_t RemainingSteps = 4'000'000;
  unsigned RemainingDepth = 256;
};

} // namespace

Evaluator::~Evaluator() {
  for (const std::unique_ptr<GlobalVariable> &Temporary : Temporaries)
    Temporary->removeDeadConstantUsers();
}

bool Evaluator::consumeSteps(uint64_t Count) {
  RemainingSteps -= std::min(Count, RemainingSteps);
  return RemainingSteps != 0;
}

std::optional<Evaluator::Address> Evaluator::resolve(Constant *Pointer,
                                                     uint64_t Size) const {
  APInt Offset(DL.getIndexTypeSizeInBits(Pointer->getType()), 0);
  auto *Variable =
      dyn_cast<GlobalVariable>(Pointer->stripAndAccumulateConstantOffsets(
          DL, Offset, /*AllowNonInbounds=*/true));
  if (!Variable || !Variable->hasDefinitiveInitializer() ||
      Variable->getAddressSpace() == LocalSpace)
    return std::nullopt;
  uint64_t VariableSize = DL.getTypeAllocSize(Variable->getValueType());
  if (Size > VariableSize || Offset.ugt(VariableSize - Size))
    return std::nullopt;
  return Address{Variable, Offset.getZExtValue()};
}

std::optional<Evaluator::Byte> Evaluator::readByte(Address Base,
                                                   uint64_t Index) {
  if (auto *Object = Memory.find(Base.Variable); Object != Memory.end())
    if (auto Entry = Object->second.find(Base.Offset + Index);
        Entry != Object->second.end())
      return Entry->second;
  Constant *Initial = ConstantFoldLoadFromConst(
      Base.Variable->getInitializer(), Type::getInt8Ty(M.getContext()),
      APInt(64, Base.Offset + Index), DL);
  if (auto *Integer = dyn_cast_or_null<ConstantInt>(Initial))
    return Byte{.Bits = static_cast<uint8_t>(Integer->getZExtValue())};
  return isa_and_nonnull<UndefValue>(Initial) ? std::optional(Byte())
                                              : std::nullopt;
}

Constant *Evaluator::load(Address Source, Type *Ty) {
  if (Ty->isAggregateType() || Ty->isTargetExtTy() ||
      !DL.typeSizeEqualsStoreSize(Ty))
    return nullptr;
  uint64_t Size = DL.getTypeStoreSize(Ty);
  std::map<uint64_t, Byte> &Written = Memory[Source.Variable];
  if (Written.lower_bound(Source.Offset) ==
      Written.lower_bound(Source.Offset + Size))
    return ConstantFoldLoadFromConst(Source.Variable->getInitializer(), Ty,
                                     APInt(64, Source.Offset), DL);

  APInt Bits(8 * Size, 0);
  Constant *Pointer = readByte(Source, 0).value_or(Byte()).Pointer;
  for (uint64_t Index = 0; Index != Size; ++Index) {
    std::optional<Byte> Next = readByte(Source, Index);
    if (!Next || Next->Pointer != Pointer || (Pointer && Next->Bits != Index))
      return nullptr;
    Bits.insertBits(Next->Bits, 8 * Index, 8);
  }
  if (Pointer)
    return Pointer->getType() == Ty ? Pointer : nullptr;
  if (Ty->isPtrOrPtrVectorTy())
    return Bits.isZero() ? Constant::getNullValue(Ty) : nullptr;
  return ConstantFoldCastOperand(
      Instruction::BitCast, ConstantInt::get(M.getContext(), Bits), Ty, DL);
}

bool Evaluator::writeBytes(Constant *Pointer, ArrayRef<Byte> Bytes) {
  std::optional<Address> Destination = resolve(Pointer, Bytes.size());
  if (!Destination || Destination->Variable->isConstant() ||
      !Destination->Variable->hasUniqueInitializer())
    return false;
  for (auto [Index, Next] : enumerate(Bytes))
    Memory[Destination->Variable][Destination->Offset + Index] = Next;
  return true;
}

bool Evaluator::store(Constant *Pointer, Constant *Object) {
  Type *Ty = Object->getType();
  SmallVector<Byte, 16> Bytes(DL.getTypeStoreSize(Ty));
  if (Object->isNullValue() || isa<UndefValue>(Object))
    return writeBytes(Pointer, Bytes);

  if (Ty->isPointerTy()) {
    for (auto [Index, Next] : enumerate(Bytes))
      Next = {Object, static_cast<uint8_t>(Index)};
    return writeBytes(Pointer, Bytes);
  }
  if (Ty->getPrimitiveSizeInBits() != 8 * Bytes.size())
    return false;
  auto *Bits = dyn_cast_or_null<ConstantInt>(ConstantFoldCastOperand(
      Instruction::BitCast, Object,
      Type::getIntNTy(M.getContext(), 8 * Bytes.size()), DL));
  if (!Bits)
    return false;
  for (auto [Index, Next] : enumerate(Bytes))
    Next.Bits = Bits->getValue().extractBitsAsZExtValue(8, 8 * Index);
  return writeBytes(Pointer, Bytes);
}

bool Evaluator::copy(Constant *Destination, Constant *Source, uint64_t Size) {
  std::optional<Address> Start = resolve(Source, Size);
  if (!Start || !consumeSteps(Size))
    return false;
  std::vector<Byte> Bytes;
  for (uint64_t Index = 0; Index != Size; ++Index) {
    std::optional<Byte> Next = readByte(*Start, Index);
    if (!Next)
      return false;
    Bytes.push_back(*Next);
  }
  return writeBytes(Destination, Bytes);
}

Constant *Evaluator::allocate(Type *Ty, unsigned AddressSpace) {
  return Temporaries
      .emplace_back(new GlobalVariable(
          Ty, /*isConstant=*/false, GlobalValue::InternalLinkage,
          UndefValue::get(Ty), "", GlobalValue::NotThreadLocal, AddressSpace))
      .get();
}

Constant *Evaluator::evaluateMemoryIntrinsic(MemIntrinsic &I,
                                             ArrayRef<Constant *> Operands) {
  auto *Length = dyn_cast<ConstantInt>(Operands[2]);
  if (!Length)
    return nullptr;
  uint64_t Size = Length->getLimitedValue();
  if (isa<MemTransferInst>(I))
    return copy(Operands[0], Operands[1], Size) ? Length : nullptr;
  auto *Fill = dyn_cast<ConstantInt>(Operands[1]);
  if (!Fill || !consumeSteps(Size))
    return nullptr;
  std::vector<Byte> Bytes(Size,
                          {.Bits = static_cast<uint8_t>(Fill->getZExtValue())});
  return writeBytes(Operands[0], Bytes) ? Length : nullptr;
}

Constant *Evaluator::evaluateInstruction(Instruction &I,
                                         ArrayRef<Constant *> Operands) {
  if (I.isVolatile() || I.isAtomic())
    return nullptr;
  if (auto *Variable = dyn_cast<AllocaInst>(&I))
    return Variable->isArrayAllocation()
               ? nullptr
               : allocate(Variable->getAllocatedType(),
                          Variable->getAddressSpace());
  if (isa<LoadInst>(I)) {
    std::optional<Address> Source =
        resolve(Operands[0], DL.getTypeStoreSize(I.getType()));
    return Source ? load(*Source, I.getType()) : nullptr;
  }
  if (isa<StoreInst>(I))
    return store(Operands[1], Operands[0]) ? Operands[0] : nullptr;
  if (auto *Intrinsic = dyn_cast<MemIntrinsic>(&I))
    return evaluateMemoryIntrinsic(*Intrinsic, Operands);

  if (auto *Compare = dyn_cast<ICmpInst>(&I);
      Compare && Operands[0]->getType()->isPointerTy()) {
    std::optional<Address> Left = resolve(Operands[0], 0),
                           Right = resolve(Operands[1], 0);
    if (Left && Right && Left->Variable == Right->Variable)
      return ConstantInt::getBool(I.getType(),
                                  ICmpInst::compare(APInt(64, Left->Offset),
                                                    APInt(64, Right->Offset),
                                                    Compare->getPredicate()));
  }
  auto *Call = dyn_cast<CallInst>(&I);
  if (!Call || isa<IntrinsicInst>(Call))
    return ConstantFoldInstOperands(&I, Operands, DL);
  Function *Callee = Call->getCalledFunction();
  return Callee ? evaluateCall(*Callee, Operands.drop_back()) : nullptr;
}

Constant *Evaluator::evaluateCall(Function &F, ArrayRef<Constant *> Arguments) {
  if (F.isDeclaration() || F.isInterposable() ||
      F.arg_size() != Arguments.size() || RemainingDepth == 0)
    return nullptr;
  SaveAndRestore Depth(RemainingDepth, RemainingDepth - 1);
  DenseMap<Value *, Constant *> Values;
  auto GetValue = [&](Value *V) {
    return isa<Constant>(V) ? cast<Constant>(V) : Values.lookup(V);
  };
  for (auto [Parameter, Argument] : zip_equal(F.args(), Arguments)) {
    Type *Ty = Parameter.getParamByValType();
    Constant *Object =
        Ty ? allocate(Ty, Argument->getType()->getPointerAddressSpace())
           : Argument;
    if (Ty && !copy(Object, Argument, DL.getTypeAllocSize(Ty)))
      return nullptr;
    Values[&Parameter] = Object;
  }

  for (BasicBlock *Block = &F.front(), *Previous = nullptr;;) {
    // The phis of a block read their operands at the same time.
    SmallVector<std::pair<Value *, Constant *>> Phis;
    for (PHINode &Phi : Block->phis())
      Phis.emplace_back(&Phi, GetValue(Phi.getIncomingValueForBlock(Previous)));
    for (auto [Phi, Input] : Phis)
      Values[Phi] = Input;

    Instruction *Terminator = Block->getTerminator();
    for (Instruction &I :
         make_range(Block->getFirstNonPHIIt(), Terminator->getIterator())) {
      if (auto *Hint = dyn_cast<IntrinsicInst>(&I);
          Hint && Hint->isAssumeLikeIntrinsic() &&
          (I.use_empty() || isa<DbgInfoIntrinsic>(I)))
        continue;
      auto Operands = map_to_vector(I.operand_values(), GetValue);
      if (is_contained(Operands, nullptr) || !consumeSteps(1) ||
          !(Values[&I] = evaluateInstruction(I, Operands)))
        return nullptr;
    }

    if (auto *Return = dyn_cast<ReturnInst>(Terminator))
      return Return->getReturnValue() ? GetValue(Return->getReturnValue()) : &F;
    if (!isa<BranchInst, SwitchInst>(Terminator) || !consumeSteps(1))
      return nullptr;
    Previous = std::exchange(Block, Terminator->getSuccessor(0));
    if (Terminator->getNumSuccessors() == 1)
      continue;
    auto *Condition =
        dyn_cast_or_null<ConstantInt>(GetValue(Terminator->getOperand(0)));
    if (!Condition)
      return nullptr;
    auto *Switch = dyn_cast<SwitchInst>(Terminator);
    Block = Switch ? Switch->findCaseValue(Condition)->getCaseSuccessor()
                   : Terminator->getSuccessor(Condition->isZero());
  }
}

/// Returns \p Original, which is at \p Start, with the written bytes, and
/// removes those from the memory.
Constant *Evaluator::rebuild(Constant *Original, Address Start) {
  Type *Ty = Original->getType();
  std::map<uint64_t, Byte> &Written = Memory[Start.Variable];
  auto First = Written.lower_bound(Start.Offset);
  auto Last = Written.lower_bound(Start.Offset + DL.getTypeStoreSize(Ty));
  if (First == Last)
    return Original;
  if (!Ty->isAggregateType()) {
    Constant *Result = load(Start, Ty);
    Written.erase(First, Last);
    return Result;
  }

  auto *Struct = dyn_cast<StructType>(Ty);
  SmallVector<Constant *> Elements;
  for (unsigned I = 0; Constant *Element = Original->getAggregateElement(I);
       ++I) {
    uint64_t Offset = Struct ? DL.getStructLayout(Struct)->getElementOffset(I)
                             : I * DL.getTypeAllocSize(Element->getType());
    if (!consumeSteps(1) ||
        !Elements.emplace_back(
            rebuild(Element, {Start.Variable, Start.Offset + Offset})))
      return nullptr;
  }
  return Struct ? ConstantStruct::get(Struct, Elements)
                : ConstantArray::get(cast<ArrayType>(Ty), Elements);
}

bool Evaluator::commit() {
  SmallVector<std::pair<GlobalVariable *, Constant *>> Initializers;
  bool HasAddresses = false;
  for (auto &[Variable, Written] : Memory) {
    if (!Variable->getParent() || Written.empty())
      continue;
    Constant *Initializer = rebuild(Variable->getInitializer(), {Variable, 0});
    // What remains is in the type's padding, where a union can have data.
    if (!Initializer || any_of(make_second_range(Written), [](Byte Padding) {
          return Padding.Pointer || Padding.Bits;
        }))
      return false;
    for (const GlobalVariable *Referenced :
         collectReferencedVariables(*Initializer)) {
      if (!Referenced->getParent())
        return false;
      HasAddresses = true;
    }
    Initializers.emplace_back(Variable, Initializer);
  }

  auto SwapInitializers = [&] {
    for (auto &[Variable, Initializer] : Initializers)
      Variable->setInitializer(
          std::exchange(Initializer, Variable->getInitializer()));
  };
  SwapInitializers();
  std::vector<const GlobalVariable *> Order;
  bool IsCyclic = HasAddresses && sortByInitializers(M, Order);
  if (IsCyclic)
    SwapInitializers();
  return !IsCyclic;
}

bool legalize::evaluateConstructor(Function &Constructor) {
  Evaluator State(*Constructor.getParent());
  return State.evaluateCall(Constructor, {}) && State.commit();
}
