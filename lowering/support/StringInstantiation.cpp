//===- StringInstantiation.cpp - Supports an older libstdc++ --------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// From GCC 13 on, std::string calls one function that libstdc++ exports with
// the symbol version GLIBCXX_3.4.31. Instantiating it here lets the libraries
// load with Debian 12's libstdc++, whose last version is GLIBCXX_3.4.30.
//
//===----------------------------------------------------------------------===//

#include <string>

#if _GLIBCXX_RELEASE >= 13
template void std::string::_M_replace_cold(char *, size_type, const char *,
                                           size_type, size_type);
#endif
