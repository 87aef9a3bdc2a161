//===- Assembler.cpp - SPIR-V assembly input ------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Assembly has no syntax for the header, and the rules for an entry point's
// interface differ between versions. So the version is taken from the comment
// that disassemblers write, or found by trying each.
//
//===----------------------------------------------------------------------===//

#include "compiler/Assembler.h"
#include "compiler/Input.h"
#include "compiler/Validate.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/Regex.h"
#include <spirv-tools/libspirv.hpp>

using namespace llvm;
using namespace ocllower;
using spirv::Binary;

static Expected<Binary> assembleForVersion(StringRef Text, StringRef Name,
                                           char MinorVersion) {
  spv_target_env Environment{};
  [[maybe_unused]] bool IsKnown = spvParseTargetEnv(
      ("spv1." + Twine(MinorVersion)).str().c_str(), &Environment);
  assert(IsKnown && "the version is between 1.0 and 1.6");

  std::string Diagnostic;
  spvtools::SpirvTools Tools(Environment);
  Tools.SetMessageConsumer([&](spv_message_level_t, const char *,
                               const spv_position_t &Position,
                               const char *Message) {
    Diagnostic = formatv("{0}:{1}: {2}", Position.line + 1, Position.column + 1,
                         Message);
  });
  std::vector<spirv::Word> Words;
  if (!Tools.Assemble(Text.data(), Text.size(), &Words,
                      SPV_TEXT_TO_BINARY_OPTION_PRESERVE_NUMERIC_IDS))
    return makeError(Name + ":" + Diagnostic);
  // The syntax !<integer> can produce any word, also a wrong word count.
  Expected<Binary> Module =
      Binary::parse({reinterpret_cast<const char *>(Words.data()),
                     Words.size() * sizeof(spirv::Word)});
  if (!Module)
    return createFileError(Name, Module.takeError());
  return Module;
}

Expected<Binary> compile::assembleModule(MemoryBufferRef Input) {
  StringRef Name = Input.getBufferIdentifier();
  Expected<StringRef> Text = getUTF8Text(Input);
  if (!Text)
    return Text.takeError();
  if (SmallVector<StringRef, 2> Groups;
      Regex(R"(^; Version: 1\.([0-6]))", Regex::Newline).match(*Text, &Groups))
    return assembleForVersion(*Text, Name, Groups[1][0]);

  // If no version is valid, the caller reports the error in the newest.
  constexpr char NewestMinorVersion = '6';
  for (char Minor = '0'; Minor != NewestMinorVersion; ++Minor)
    if (std::optional<Binary> Module =
            expectedToOptional(assembleForVersion(*Text, Name, Minor));
        Module && !validateModule(*Module))
      return std::move(*Module);
  return assembleForVersion(*Text, Name, NewestMinorVersion);
}
