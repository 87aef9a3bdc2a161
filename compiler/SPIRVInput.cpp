//===- SPIRVInput.cpp - Loads the SPIR-V inputs of a compilation ----------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "compiler/SPIRVInput.h"
#include "compiler/Assembler.h"
#include "compiler/Validate.h"
#include "raise/Raise.h"
#include "spirv/reader/Reader.h"
#include "support/Diagnostics.h"
#include "llvm/ADT/APFloat.h"

using namespace llvm;
using namespace ocllower;
using namespace ocllower::compile;
using spirv::Binary;

static bool isAssemblyInput(MemoryBufferRef Input) {
  return Input.getBufferIdentifier().ends_with(".spvasm") &&
         !Binary::hasMagicNumber(Input.getBuffer());
}

bool compile::isSPIRVInput(MemoryBufferRef Input) {
  return Binary::hasMagicNumber(Input.getBuffer()) ||
         Input.getBufferIdentifier().ends_with(".spv") ||
         isAssemblyInput(Input);
}

/// The bits of \p Text as a value of the scalar type \p Ty.
static std::optional<uint64_t> parseScalar(StringRef Text, Type &Ty) {
  if (Ty.isFloatingPointTy()) {
    APFloat Number(Ty.getFltSemantics());
    auto Status = expectedToOptional(
        Number.convertFromString(Text, RoundingMode::NearestTiesToEven));
    if (!Status || (*Status & APFloat::opOverflow))
      return std::nullopt;
    return Number.bitcastToAPInt().getZExtValue();
  }

  unsigned Width = Ty.getIntegerBitWidth();
  if (Width == 1 && (Text == "true" || Text == "false"))
    return Text == "true";
  // The type has no sign, so both ranges are valid.
  if (uint64_t Number = 0;
      !Text.getAsInteger(0, Number) && isUIntN(Width, Number))
    return Number;
  if (int64_t Number = 0;
      Width > 1 && !Text.getAsInteger(0, Number) && isIntN(Width, Number))
    return Number;
  return std::nullopt;
}

static Error validateInput(const Binary &Module) {
  std::optional<ValidationError> Failure = validateModule(Module);
  if (!Failure)
    return Error::success();
  size_t Offset = Failure->Offset;
  return makeError(
      (Offset ? spirv::describeLocation(Offset, Module.getWords()[Offset] &
                                                    spv::OpCodeMask) +
                    ": "
              : "") +
      "the SPIR-V is invalid: " + Failure->Message);
}

Expected<std::unique_ptr<Module>>
SPIRVLoader::readBinary(StringRef Name, LLVMContext &Context) {
  auto Specialize = [&](uint32_t SpecId,
                        Type &Ty) -> Expected<std::optional<uint64_t>> {
    auto Text = Opts.SpecConstants.find(SpecId);
    if (Text == Opts.SpecConstants.end())
      return std::nullopt;
    SpecializedIds.insert(SpecId);
    if (std::optional<uint64_t> Bits = parseScalar(Text->second, Ty))
      return Bits;
    return makeError(
        "invalid value '" + Text->second +
        "' for the specialization constant " + Twine(SpecId) + "; expected " +
        (Ty.isIntegerTy(1)
             ? "true or false"
             : (Ty.isIntegerTy() ? "an integer of " : "a number of ") +
                   std::to_string(Ty.getScalarSizeInBits()) + " bits"));
  };

  // The module's OpName instructions become the names of values.
  Context.setDiscardValueNames(false);
  // The reader goes first, because it is bounded and locates every error.
  Expected<std::unique_ptr<Module>> M = spirv::readModule(
      *LastBinary, Name, Context,
      {.Specialize = Specialize, .KeepsSpecConstants = KeepsSpecConstants});
  if (!M)
    return M;
  if (Opts.Validates)
    if (Error E = validateInput(*LastBinary))
      return E;
  raise::replaceBuiltinVariableLoads(**M);
  return M;
}

Expected<std::unique_ptr<Module>> SPIRVLoader::load(MemoryBufferRef Input,
                                                    LLVMContext &Context) {
  StringRef Name = Input.getBufferIdentifier();
  bool IsAssembly = isAssemblyInput(Input);
  Expected<Binary> Parsed =
      IsAssembly ? assembleModule(Input) : Binary::parse(Input.getBuffer());
  if (!Parsed)
    return IsAssembly ? Parsed.takeError()
                      : createFileError(Name, Parsed.takeError());
  LastBinary = std::make_unique<Binary>(std::move(*Parsed));
  Expected<std::unique_ptr<Module>> M = readBinary(Name, Context);
  if (!M)
    return createFileError(Name, M.takeError());
  return M;
}

Error SPIRVLoader::checkSpecConstants() const {
  for (const auto &[SpecId, Text] : Opts.SpecConstants)
    if (!SpecializedIds.contains(SpecId))
      return makeError("no SPIR-V input has the specialization constant " +
                       Twine(SpecId));
  return Error::success();
}
