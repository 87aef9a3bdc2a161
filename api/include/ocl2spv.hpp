//===- ocl2spv.hpp - C++17 wrapper of the C API ---------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef OCL2SPV_HPP
#define OCL2SPV_HPP

#include "ocl2spv.h"
#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace ocl2spv {

struct File {
  std::string Name;
  std::string_view Contents;
};

class Result {
public:
  explicit Result(ocl2spv_result *RawResult)
      : Handle(RawResult, ocl2spv_result_destroy) {}

  explicit operator bool() const {
    return ocl2spv_result_succeeded(Handle.get()) != 0;
  }

  /// The views that these functions return are valid for the lifetime of the
  /// Result.
  std::string_view output() const {
    return {static_cast<const char *>(ocl2spv_result_data(Handle.get())),
            ocl2spv_result_size(Handle.get())};
  }
  std::string_view log() const { return ocl2spv_result_log(Handle.get()); }
  /// Empty unless the compilation gave SPIR-V.
  std::string_view reflection() const {
    const char *JSON = ocl2spv_result_reflection(Handle.get());
    return JSON ? JSON : "";
  }

private:
  std::unique_ptr<ocl2spv_result, void (*)(ocl2spv_result *)> Handle;
};

/// Thread-safe: multiple threads can call compile() concurrently.
class Compiler {
public:
  explicit Compiler(const char *Executable = nullptr)
      : Handle(ocl2spv_create(Executable), ocl2spv_destroy) {}

  Result compile(const std::vector<File> &Inputs,
                 const std::string &Options = {},
                 const std::vector<File> &Headers = {}) const {
    return Result(ocl2spv_compile(Handle.get(), convertFiles(Inputs).data(),
                                  Inputs.size(), convertFiles(Headers).data(),
                                  Headers.size(), Options.c_str()));
  }

  /// Ends the calls of compile() that are running in other threads.
  void cancel() const { ocl2spv_cancel(Handle.get()); }

private:
  static std::vector<ocl2spv_file>
  convertFiles(const std::vector<File> &Files) {
    std::vector<ocl2spv_file> CFiles;
    CFiles.reserve(Files.size());
    for (const File &F : Files)
      CFiles.push_back({F.Name.c_str(), F.Contents.data(), F.Contents.size()});
    return CFiles;
  }

  std::unique_ptr<ocl2spv_compiler, void (*)(ocl2spv_compiler *)> Handle;
};

} // namespace ocl2spv

#endif // OCL2SPV_HPP
