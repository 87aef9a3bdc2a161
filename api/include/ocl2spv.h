/*===- ocl2spv.h - OpenCL C to SPIR-V, in memory ------------------*- C -*-===*\
|*                                                                            *|
|* SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception                    *|
|*                                                                            *|
|* The library does not link LLVM. It runs the compiler in child processes,   *|
|* so it never exits, prints or installs a signal handler, and it can be      *|
|* loaded alongside any other LLVM.                                           *|
|*                                                                            *|
\*===----------------------------------------------------------------------===*/

#ifndef OCL2SPV_H
#define OCL2SPV_H

#include <stddef.h>

#define OCL2SPV_API __attribute__((visibility("default")))

#ifdef __cplusplus
extern "C" {
#endif

/* NOLINTBEGIN(readability-identifier-naming, modernize-use-using) */

typedef struct ocl2spv_compiler ocl2spv_compiler;
typedef struct ocl2spv_result ocl2spv_result;

/** An input or a header. The data need not be null-terminated. */
typedef struct ocl2spv_file {
  const char *name;
  const void *data;
  size_t size;
} ocl2spv_file;

/** The version of the library, such as "1.2.3". The string is static. */
OCL2SPV_API const char *ocl2spv_get_version(void);

/**
 * Creates a thread-safe compiler. Its worker process starts with the first
 * compilation and runs until ocl2spv_destroy or the end of the host.
 *
 * `executable` is the path of ocl2spv, or NULL for the one that was installed
 * with the library. Returns NULL only if memory runs out.
 */
OCL2SPV_API ocl2spv_compiler *ocl2spv_create(const char *executable);

/** Stops the worker. No compilation may be in progress. NULL is allowed. */
OCL2SPV_API void ocl2spv_destroy(ocl2spv_compiler *compiler);

/**
 * Compiles and links `inputs` into one module.
 *
 * An input is OpenCL C, C++ for OpenCL (named *.clcpp), LLVM IR (named *.ll),
 * bitcode, SPIR-V or SPIR-V assembly (named *.spvasm).
 *
 * `options` are those of ocl2spv, except -Xclang and those that name an input
 * or output; or NULL. They are split as clBuildProgram's are: double quotes
 * group, and a single quote does so only at the start of an argument. The
 * default limits are --timeout=120 (seconds) and --memory-limit=4096 (MiB).
 *
 * `#include`, `#embed`, --cl-device-info and --builtin-library find `headers`
 * by their names. From disk, source can read only what -I, -isystem and
 * -include name.
 *
 * Returns NULL only if memory runs out. The functions below treat NULL as a
 * failed compilation.
 */
OCL2SPV_API ocl2spv_result *
ocl2spv_compile(ocl2spv_compiler *compiler, const ocl2spv_file *inputs,
                size_t input_count, const ocl2spv_file *headers,
                size_t header_count, const char *options);

/**
 * Makes the compilations that other threads are running on `compiler` fail,
 * without waiting for them. Later ones are not affected. NULL is allowed.
 */
OCL2SPV_API void ocl2spv_cancel(ocl2spv_compiler *compiler);

OCL2SPV_API int ocl2spv_result_succeeded(const ocl2spv_result *result);

/** The output, followed by a null byte; NULL after a failure. */
OCL2SPV_API const void *ocl2spv_result_data(const ocl2spv_result *result);
OCL2SPV_API size_t ocl2spv_result_size(const ocl2spv_result *result);

/**
 * The JSON of --reflect for the output. NULL after a failure, and with options
 * that give no SPIR-V, such as --emit-llvm.
 */
OCL2SPV_API const char *ocl2spv_result_reflection(const ocl2spv_result *result);

/** The errors and warnings. Never NULL, and never empty after a failure. */
OCL2SPV_API const char *ocl2spv_result_log(const ocl2spv_result *result);

/** Frees the result and all that it has returned. NULL is allowed. */
OCL2SPV_API void ocl2spv_result_destroy(ocl2spv_result *result);

/* NOLINTEND(readability-identifier-naming, modernize-use-using) */

#ifdef __cplusplus
}
#endif

#endif /* OCL2SPV_H */
