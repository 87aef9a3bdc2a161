//===- FileSystem.h - The files that Clang sees ---------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef OCLLOWER_COMPILER_FILESYSTEM_H
#define OCLLOWER_COMPILER_FILESYSTEM_H

#include "compiler/Compile.h"
#include "llvm/Support/VirtualFileSystem.h"

namespace ocllower::compile {

/// The directory of Clang's OpenCL headers, which exists only in memory.
constexpr llvm::StringLiteral HeaderDirectory = "/<ocl2spv>/";

/// Overlays the disk, or the part of it that the options allow, with Clang's
/// OpenCL headers and the headers of \p Request.
llvm::IntrusiveRefCntPtr<llvm::vfs::FileSystem>
createFileSystem(const CompileRequest &Request);

/// opencl-c.h, named by its path. It is not in that file system, which would
/// hash its 800 kB for every compilation.
llvm::MemoryBufferRef getFullHeader();

} // namespace ocllower::compile

#endif // OCLLOWER_COMPILER_FILESYSTEM_H
