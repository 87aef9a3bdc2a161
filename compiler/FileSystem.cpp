//===- FileSystem.cpp - The files that Clang sees -------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Every directive that names a file goes through Clang's virtual file system,
// so that is where includes are restricted. A path is judged by its real path,
// which has no `..` or symbolic link. A path that is not allowed does not
// exist, so that source cannot test for a file either.
//
//===----------------------------------------------------------------------===//

#include "compiler/FileSystem.h"
#include "llvm/ADT/StringSet.h"
#include "llvm/Support/Path.h"

using namespace llvm;
using namespace ocllower;
using namespace ocllower::compile;

static constexpr char BaseHeader[] =
#include "BaseHeader.inc"
    // Clang 22 crashes on its own definitions of these two macros.
    R"(
#if (defined(__opencl_c_device_enqueue) || __OPENCL_C_VERSION__ == 200 || \
     __OPENCL_CPP_VERSION__ == 100) && !defined(__ocl2spv_null_event)
#define __ocl2spv_null_event
clk_event_t __CLK_NULL_EVENT(void) __asm__("__CLK_NULL_EVENT");
#undef CLK_NULL_EVENT
#define CLK_NULL_EVENT __CLK_NULL_EVENT()
#endif
#if (defined(__opencl_c_pipes) || __OPENCL_C_VERSION__ == 200 || \
     __OPENCL_CPP_VERSION__ == 100) && !defined(__ocl2spv_null_reserve_id)
#define __ocl2spv_null_reserve_id
reserve_id_t __CLK_NULL_RESERVE_ID(void) __asm__("__CLK_NULL_RESERVE_ID");
#undef CLK_NULL_RESERVE_ID
#define CLK_NULL_RESERVE_ID __CLK_NULL_RESERVE_ID()
#endif
)";
static constexpr char FullHeader[] =
#include "FullHeader.inc"
    ;

namespace {

class RestrictedFileSystem : public vfs::ProxyFileSystem {
public:
  explicit RestrictedFileSystem(const Options &Opts)
      : ProxyFileSystem(vfs::getRealFileSystem()) {
    for (StringRef Directory : Opts.IncludeDirectories)
      allowPath(Directory, Directories);
    for (StringRef File : Opts.IncludedFiles)
      allowPath(File, VisiblePaths);
    // A relative path to any of those starts here.
    if (!VisiblePaths.empty())
      allowPath(".", VisiblePaths);
  }

  ErrorOr<vfs::Status> status(const Twine &Path) override {
    // Clang assumes that the working directory exists.
    if (std::string Name = Path.str(); Name != "." && !isAllowed(Name))
      return getNotFoundError();
    return ProxyFileSystem::status(Path);
  }

  bool exists(const Twine &Path) override { return bool(status(Path)); }

  ErrorOr<std::unique_ptr<vfs::File>>
  openFileForRead(const Twine &Path) override {
    if (!isAllowed(Path.str()))
      return getNotFoundError();
    return ProxyFileSystem::openFileForRead(Path);
  }

  vfs::directory_iterator dir_begin(const Twine &,
                                    std::error_code &EC) override {
    EC = getNotFoundError();
    return {};
  }

private:
  static std::error_code getNotFoundError() {
    return std::make_error_code(std::errc::no_such_file_or_directory);
  }

  /// Returns an empty string if \p Path does not exist.
  std::string resolvePath(StringRef Path) {
    SmallString<256> RealPath;
    return getRealPath(Path, RealPath) ? "" : RealPath.str().str();
  }

  void allowPath(StringRef Path, StringSet<> &Set);
  bool isVisible(StringRef Path);
  bool isAllowed(StringRef Path);

  /// The real paths of the directories whose contents are allowed.
  StringSet<> Directories;
  /// The real paths of the single files that are allowed, and of the
  /// directories that lead to anything that is.
  StringSet<> VisiblePaths;
};

} // namespace

void RestrictedFileSystem::allowPath(StringRef Path, StringSet<> &Set) {
  std::string RealPath = resolvePath(Path);
  if (RealPath.empty())
    return;
  Set.insert(RealPath);
  for (StringRef Parent = RealPath; !Parent.empty();
       Parent = sys::path::parent_path(Parent))
    VisiblePaths.insert(Parent);
  // The path as it is spelled can lead through other directories.
  while (!(Path = sys::path::parent_path(Path)).empty())
    VisiblePaths.insert(resolvePath(Path));
}

bool RestrictedFileSystem::isVisible(StringRef Path) {
  std::string RealPath = resolvePath(Path);
  for (StringRef Parent = RealPath; !Parent.empty();
       Parent = sys::path::parent_path(Parent))
    if (Directories.contains(Parent))
      return true;
  return !RealPath.empty() && VisiblePaths.contains(RealPath);
}

bool RestrictedFileSystem::isAllowed(StringRef Path) {
  // The system calls would end the path at a null character.
  if (VisiblePaths.empty() || Path.contains('\0'))
    return false;
  // "hidden/../allowed/a.h" would reveal whether "hidden" exists.
  for (StringRef Prefix = Path; !Prefix.empty();) {
    StringRef Parent = sys::path::parent_path(Prefix);
    if (sys::path::filename(Prefix) == ".." && !Parent.empty() &&
        !isVisible(Parent))
      return false;
    Prefix = Parent;
  }
  return isVisible(Path);
}

IntrusiveRefCntPtr<vfs::FileSystem>
compile::createFileSystem(const CompileRequest &Request) {
  IntrusiveRefCntPtr<vfs::FileSystem> Disk = vfs::getRealFileSystem();
  if (Request.Opts.RestrictsIncludes)
    Disk = makeIntrusiveRefCnt<RestrictedFileSystem>(Request.Opts);
  auto Overlay = makeIntrusiveRefCnt<vfs::OverlayFileSystem>(Disk);
  auto MemoryFS = makeIntrusiveRefCnt<vfs::InMemoryFileSystem>();
  Overlay->pushOverlay(MemoryFS);
  MemoryFS->addFileNoOwn(HeaderDirectory + "opencl-c-base.h", 0,
                         {StringRef(BaseHeader, sizeof(BaseHeader) - 1), ""});
  for (MemoryBufferRef Header : Request.Headers)
    MemoryFS->addFileNoOwn(Header.getBufferIdentifier(), 0, Header);
  return Overlay;
}

MemoryBufferRef compile::getFullHeader() {
  static const std::string Path = (HeaderDirectory + "opencl-c.h").str();
  return {StringRef(FullHeader, sizeof(FullHeader) - 1), Path};
}
