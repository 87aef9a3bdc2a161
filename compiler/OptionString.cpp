//===- OptionString.cpp - The options of the C API ------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Splits the options as OpenCL runtimes do. LLVM's tokenizers follow a shell,
// which would remove the quotes and the backslash from -D C='\n'.
//
//===----------------------------------------------------------------------===//

#include "compiler/OptionString.h"
#include "support/Diagnostics.h"
#include "llvm/ADT/SmallVectorExtras.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;
using namespace ocllower;
using namespace ocllower::compile;

static constexpr ResourceLimits DefaultLimits = {.TimeoutSeconds = 120,
                                                 .MemoryMiB = 4096};

/// The length of the character constant at the start of \p Text, or 0.
static size_t getCharacterConstantLength(StringRef Text) {
  if (!Text.starts_with('\''))
    return 0;
  size_t End = Text.starts_with("'\\") ? Text.find_if_not(isAlnum, 3) : 2;
  return Text.substr(End).starts_with('\'') ? End + 1 : 0;
}

static bool startsWithEscape(StringRef Text) {
  return Text.size() > 1 && Text[0] == '\\' &&
         (isSpace(Text[1]) || StringRef("\"'\\").contains(Text[1]));
}

/// Removes the argument at the start of \p Text, and returns it unquoted.
static Expected<std::string> consumeArgument(StringRef &Text) {
  StringRef Start = Text;
  std::string Argument;
  char OpenQuote = Text.consume_front("'") ? '\'' : 0;
  while (!Text.empty() && (OpenQuote || !isSpace(Text[0]))) {
    if (Text[0] == (OpenQuote ? OpenQuote : '"')) {
      OpenQuote = OpenQuote ? 0 : '"';
      Text = Text.drop_front();
      continue;
    }
    size_t Length = OpenQuote ? 0 : getCharacterConstantLength(Text);
    if (OpenQuote != '\'' && startsWithEscape(Text))
      Text = Text.drop_front();
    Length = std::max<size_t>(Length, 1);
    Argument += Text.take_front(Length);
    Text = Text.drop_front(Length);
  }
  if (OpenQuote)
    return makeError("unterminated quote in the options: " + Start);
  return Argument;
}

Expected<Options> compile::parseOptionString(StringRef Text,
                                             ArrayRef<MemoryBufferRef> Files) {
  std::vector<std::string> Arguments;
  while (!(Text = Text.ltrim()).empty())
    if (Error E = consumeArgument(Text).moveInto(Arguments.emplace_back()))
      return E;
  Expected<Options> Opts = parseOptions(
      map_to_vector(Arguments, [](const std::string &A) { return A.c_str(); }),
      Files, DefaultLimits);
  if (!Opts)
    return Opts;

  if (Opts->RequestedAction != Options::Action::Compile ||
      !Opts->Inputs.empty() || !Opts->Output.empty() ||
      !Opts->OutputDirectory.empty() || !Opts->ReflectionFile.empty() ||
      Opts->WriteDepfile || Opts->OutputFormat == Format::Dependencies)
    return makeError("the options of an in-memory compilation cannot specify "
                     "inputs or outputs");
  if (Opts->HasClangArguments)
    return makeError("the options of an in-memory compilation cannot include "
                     "-Xclang, which can read and write any file");
  Opts->RestrictsIncludes = true;
  Opts->EmitsReflection = Opts->emitsSPIRV();
  return Opts;
}
