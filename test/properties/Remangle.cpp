//===- Remangle.cpp - Round-trips symbols through the demangler -----------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Reads one symbol per line from stdin, demangles and remangles it, and prints
// each symbol whose remangled name differs.
//
//===----------------------------------------------------------------------===//

#include "parse/Signature.h"
#include "llvm/ADT/SmallString.h"
#include <iostream>

using namespace llvm;
using namespace ocllower;

int main() {
  size_t SymbolCount = 0;
  for (std::string Line; std::getline(std::cin, Line); ++SymbolCount) {
    Symbol Sym(Line);
    SmallString<128> Remangled;
    if (std::optional<Signature> Sig = parseParameters(Sym.MangledParameters))
      mangle(Remangled, Sym.Name, *Sig, ManglingScheme::OpenCL);
    if (Remangled != Line)
      std::cout << Line << " becomes " << Remangled.c_str() << '\n';
  }
  std::cout << SymbolCount << " symbols\n";
}
