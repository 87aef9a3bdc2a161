//===- Output.cpp - Atomic output of multiple files -----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Writes each regular output to a temporary file in the destination directory,
// then writes the streams, and finally renames the temporary files. An error
// before the renames leaves existing files unchanged.
//
//===----------------------------------------------------------------------===//

#include "Output.h"
#include "support/Diagnostics.h"
#include "llvm/ADT/ScopeExit.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Signals.h"
#include <filesystem>

using namespace llvm;
using namespace ocllower;
using namespace ocllower::tool;

/// Returns whether \p Path is standard output, a device or a pipe, which a
/// rename cannot replace.
static bool isStream(StringRef Path) {
  return Path == "-" || Path.starts_with("/dev/std") ||
         Path.starts_with("/dev/fd/") ||
         (sys::fs::exists(Path) && !sys::fs::is_regular_file(Path));
}

/// Resolves symbolic links, so that the rename replaces the target of a link
/// and not the link.
static Expected<std::filesystem::path> resolvePath(const std::string &Path) {
  std::error_code EC, IgnoredEC;
  std::filesystem::path RealPath = std::filesystem::absolute(Path, EC);
  // weakly_canonical() leaves a dangling link as it is.
  constexpr unsigned MaxLinkCount = 40;
  for (unsigned LinkCount = 0; !EC && LinkCount != MaxLinkCount; ++LinkCount) {
    RealPath = weakly_canonical(RealPath, EC);
    if (EC)
      break;
    if (!is_symlink(symlink_status(RealPath, IgnoredEC)))
      return RealPath;
    RealPath = RealPath.parent_path() / read_symlink(RealPath, EC);
  }
  return createFileError(
      Path,
      EC ? EC : make_error_code(std::errc::too_many_symbolic_link_levels));
}

static Error writeFile(const OutputFile &File, StringRef Path,
                       sys::fs::CreationDisposition Mode) {
  std::error_code EC;
  raw_fd_ostream OS(Path, EC, Mode);
  if (!EC) {
    OS << File.Contents;
    Path == "-" ? OS.flush() : OS.close();
    EC = OS.error();
    OS.clear_error();
  }
  return EC ? createFileError(File.Path, EC) : Error::success();
}

Error tool::writeOutputFiles(ArrayRef<OutputFile> Files,
                             ArrayRef<std::string> Inputs) {
  struct TemporaryFile {
    std::string Path, Destination;
  };
  std::vector<TemporaryFile> TemporaryFiles;
  scope_exit RemoveTemporaryFiles([&] {
    for (const TemporaryFile &Temp : TemporaryFiles)
      std::remove(Temp.Path.c_str());
  });

  for (const OutputFile &File : Files) {
    if (isStream(File.Path))
      continue;
    std::filesystem::path Destination;
    if (Error E = resolvePath(File.Path).moveInto(Destination))
      return E;
    if (any_of(Inputs, [&](StringRef Input) {
          return sys::fs::equivalent(Input, File.Path);
        }))
      return makeError("the output '" + File.Path + "' is also an input");
    if (any_of(TemporaryFiles, [&](const TemporaryFile &Temp) {
          return Temp.Destination == Destination;
        }))
      return makeError("two outputs are named '" + File.Path + "'");

    // sys::fs::TempFile would also substitute each % in the directory names.
    SmallString<32> Name;
    sys::fs::createUniquePath(".ocl2spv-%%%%%%%%%%%%", Name,
                              /*MakeAbsolute=*/false);
    TemporaryFiles.push_back({.Path = Destination.parent_path() / Name.c_str(),
                              .Destination = Destination});
    sys::RemoveFileOnSignal(TemporaryFiles.back().Path);
    if (Error E =
            writeFile(File, TemporaryFiles.back().Path, sys::fs::CD_CreateNew))
      return E;
  }

  for (const OutputFile &File : Files)
    if (isStream(File.Path))
      if (Error E = writeFile(File, File.Path, sys::fs::CD_CreateAlways))
        return E;
  for (; !TemporaryFiles.empty(); TemporaryFiles.pop_back()) {
    const TemporaryFile &Temp = TemporaryFiles.back();
    if (std::error_code EC = sys::fs::rename(Temp.Path, Temp.Destination))
      return createFileError(Temp.Destination, EC);
  }
  return Error::success();
}
