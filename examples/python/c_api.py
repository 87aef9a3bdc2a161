"""Compiles a kernel with the C API, through ctypes, and prints its signature from the reflection.

    python3 c_api.py KERNEL OUTPUT [PATH_OF_LIBOCL2SPV]
"""

import ctypes
import json
import sys
from ctypes import POINTER, c_char_p, c_int, c_size_t, c_void_p
from pathlib import Path


class File(ctypes.Structure):
    _fields_ = [("name", c_char_p), ("data", c_char_p), ("size", c_size_t)]


def load_library(path: str) -> ctypes.CDLL:
    library = ctypes.CDLL(path)
    files = [POINTER(File), c_size_t]
    for name, result_type, parameter_types in [
        ("create", c_void_p, [c_char_p]),
        ("destroy", None, [c_void_p]),
        ("compile", c_void_p, [c_void_p, *files, *files, c_char_p]),
        ("result_succeeded", c_int, [c_void_p]),
        ("result_data", c_void_p, [c_void_p]),
        ("result_size", c_size_t, [c_void_p]),
        ("result_reflection", c_char_p, [c_void_p]),
        ("result_log", c_char_p, [c_void_p]),
        ("result_destroy", None, [c_void_p]),
    ]:
        function = getattr(library, f"ocl2spv_{name}")
        function.restype, function.argtypes = result_type, parameter_types
    return library


def main(kernel_path: str, output_path: str, library_path: str = "libocl2spv.so.0") -> int:
    library = load_library(library_path)
    kernel = Path(kernel_path)
    source = kernel.read_bytes()
    # Source can include only from the directories that the options name.
    options = b'-I "%s"' % bytes(kernel.parent)

    compiler = library.ocl2spv_create(None)
    result = library.ocl2spv_compile(
        compiler, File(bytes(kernel), source, len(source)), 1, None, 0, options)
    try:
        sys.stderr.buffer.write(library.ocl2spv_result_log(result))
        if not library.ocl2spv_result_succeeded(result):
            return 1
        Path(output_path).write_bytes(ctypes.string_at(
            library.ocl2spv_result_data(result), library.ocl2spv_result_size(result)))
        for entry in json.loads(library.ocl2spv_result_reflection(result))["kernels"]:
            arguments = (f"{item['type']} {item['name']}" for item in entry["arguments"])
            print(f"{entry['name']}({', '.join(arguments)})")
        return 0
    finally:
        library.ocl2spv_result_destroy(result)
        library.ocl2spv_destroy(compiler)


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
