//===- Friendly.cpp - Names of SPIR-V friendly calls ----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "parse/Friendly.h"
#include "llvm/ADT/SmallString.h"
#include "llvm/IR/Module.h"

using namespace llvm;
using namespace ocllower;

StringRef ocllower::getInstructionBaseName(StringRef Name) {
  // The translator writes one underscore before the "R" and reads two.
  return Name.take_front(std::min(Name.find("__"), Name.find("_R")));
}

std::optional<FriendlyName> ocllower::parseFriendlyName(StringRef Name) {
  if (!Name.consume_front(FriendlyPrefix))
    return std::nullopt;
  FriendlyName Result{.Instruction = getInstructionBaseName(Name),
                      .Fields = {}};
  StringRef Postfixes = Name.drop_front(Result.Instruction.size());
  consumeModifiers(Postfixes, Result.Fields);
  Postfixes = Postfixes.ltrim('_');
  if (Postfixes.consume_front("R"))
    Result.Fields.Type = parseNumberType(Postfixes).value_or(OCLType());
  return Result;
}

std::optional<FriendlyName> ocllower::parseFriendlySymbol(StringRef Symbol) {
  size_t Length = Symbol.find('.');
  if (Symbol.consume_front("_Z") && Symbol.consumeInteger(10, Length))
    return std::nullopt;
  return parseFriendlyName(Symbol.take_front(Length));
}

void ocllower::appendFriendlySymbol(SmallVectorImpl<char> &Out,
                                    StringRef Template,
                                    const NameFields &Fields,
                                    const Signature &Sig) {
  SmallString<64> Name(FriendlyPrefix);
  expandName(Name, Template, Fields);
  if (Template.ends_with("__"))
    Out.append(Name);
  else
    mangle(Out, Name, Sig, ManglingScheme::SPIRV);
}

Function &ocllower::declareFunction(Module &M, StringRef Name,
                                    FunctionType *Ty) {
  SmallString<128> CandidateName(Name);
  for (unsigned Suffix = 1;; ++Suffix) {
    GlobalValue *ExistingValue = M.getNamedValue(CandidateName);
    if (!ExistingValue)
      break;
    if (auto *F = dyn_cast<Function>(ExistingValue);
        F && F->getFunctionType() == Ty)
      return *F;
    CandidateName.clear();
    (Name + "." + Twine(Suffix)).toVector(CandidateName);
  }
  Function *F =
      Function::Create(Ty, GlobalValue::ExternalLinkage, CandidateName, M);
  F->setCallingConv(CallingConv::SPIR_FUNC);
  return *F;
}
