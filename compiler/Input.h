//===- Input.h - Text encoding of input files -----------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef OCLLOWER_COMPILER_INPUT_H
#define OCLLOWER_COMPILER_INPUT_H

#include "support/Diagnostics.h"
#include "llvm/Support/ConvertUTF.h"
#include "llvm/Support/MemoryBuffer.h"

namespace ocllower::compile {

/// Returns the contents of \p File without its UTF-8 byte-order mark. Fails if
/// it has a UTF-16 byte-order mark.
inline llvm::Expected<llvm::StringRef> getUTF8Text(llvm::MemoryBufferRef File) {
  llvm::StringRef Text = File.getBuffer();
  if (llvm::hasUTF16ByteOrderMark({Text.data(), Text.size()}))
    return makeError(
        File.getBufferIdentifier() +
        ": unsupported encoding UTF-16; convert the file to UTF-8");
  Text.consume_front("\xEF\xBB\xBF");
  return Text;
}

/// Opens the one of \p Files that is named \p Path, or else the file on disk.
inline llvm::Expected<std::unique_ptr<llvm::MemoryBuffer>>
openFile(llvm::StringRef Path, llvm::ArrayRef<llvm::MemoryBufferRef> Files) {
  for (llvm::MemoryBufferRef File : Files)
    if (File.getBufferIdentifier() == Path)
      return llvm::MemoryBuffer::getMemBuffer(File);
  auto File = llvm::MemoryBuffer::getFile(Path);
  if (!File)
    return llvm::createFileError(Path, File.getError());
  return std::move(*File);
}

} // namespace ocllower::compile

#endif // OCLLOWER_COMPILER_INPUT_H
