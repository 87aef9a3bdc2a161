//===- Reachability.h - Skips unreachable function definitions ------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef OCLLOWER_COMPILER_REACHABILITY_H
#define OCLLOWER_COMPILER_REACHABILITY_H

#include <memory>

namespace clang {
class ASTConsumer;
class CodeGenerator;
} // namespace clang

namespace ocllower::compile {

/// Returns a consumer that passes to \p Generator only the function definitions
/// that a kernel or a variable can reach. The translation unit must be a whole
/// program in C: C++ has calls that are not in the AST.
std::unique_ptr<clang::ASTConsumer>
createReachabilityFilter(std::unique_ptr<clang::CodeGenerator> Generator);

} // namespace ocllower::compile

#endif // OCLLOWER_COMPILER_REACHABILITY_H
