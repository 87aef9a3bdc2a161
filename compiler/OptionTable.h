//===- OptionTable.h - What the option parsers share ----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef OCLLOWER_COMPILER_OPTIONTABLE_H
#define OCLLOWER_COMPILER_OPTIONTABLE_H

#include "compiler/Options.h"
#include "support/Diagnostics.h"
#include "llvm/Option/ArgList.h"
#include "llvm/Option/OptTable.h"

namespace ocllower::compile {

enum OptionId : uint8_t {
  OPT_INVALID = 0,
#define OPTION(...) LLVM_MAKE_OPT_ID(__VA_ARGS__),
#include "Options.inc"
#undef OPTION
};

inline llvm::Error makeInvalidValueError(const llvm::opt::Arg &A,
                                         const llvm::Twine &ExpectedValues) {
  return makeError("invalid value '" + llvm::Twine(A.getValue()) + "' for " +
                   A.getSpelling().rtrim('=') + "; expected " + ExpectedValues);
}

/// Applies \p A if it is an option that has a value and is meant for Clang.
llvm::Error applyFrontendOption(const llvm::opt::Arg &A, Options &Opts);

/// Reads the options that select the outputs, and rejects those that conflict.
llvm::Error readOutputOptions(const llvm::opt::ArgList &Args, Options &Opts);

} // namespace ocllower::compile

#endif // OCLLOWER_COMPILER_OPTIONTABLE_H
