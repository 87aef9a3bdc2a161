"""Fails unless each macro of features.def is defined exactly if its builtins compile.

    check_macros.py LIST-FEATURE-CALLS OCL2SPV OPTIONS...

Each of OPTIONS is one target, as a space-separated list of options.
"""

import json
import re
import subprocess
import sys
import tempfile
from pathlib import Path

PRAGMAS = "#ifdef cl_khr_fp16\n#pragma OPENCL EXTENSION cl_khr_fp16 : enable\n#endif\n"
ATOMIC_LOAD = "int f(global atomic_int *p) {{ return atomic_load_explicit(p, {}, {}); }}"

# Features that are part of the language, or that select among the operands of a table entry.
EXTRA_SOURCES = {
    "__opencl_c_int64": "long f(long x) { return x * x; }",
    "cl_khr_fp16": "half f(half x) { return sqrt(x); }",
    "cl_khr_fp64": "double f(double x) { return sqrt(x); }",
    "__opencl_c_program_scope_global_variables": "global int n; int f(void) { return n++; }",
    "__opencl_c_pipes": "int f(read_only pipe int p) { int x; read_pipe(p, &x); return x; }",
    "__opencl_c_read_write_images": "int f(read_write image2d_t i) { return get_image_width(i); }",
    "cl_khr_3d_image_writes": "void f(write_only image3d_t i) { write_imagei(i, (int4)0, 1); }",
    "cl_khr_depth_images": "float f(image2d_depth_t i) { return read_imagef(i, (int2)0); }",
    "cl_khr_int64_base_atomics": "long f(global long *p) { return atom_add(p, 1L); }",
    "cl_khr_int64_extended_atomics": "long f(global long *p) { return atom_max(p, 1L); }",
    "__opencl_c_atomic_order_acq_rel":
        ATOMIC_LOAD.format("memory_order_acquire", "memory_scope_work_group"),
    "__opencl_c_atomic_order_seq_cst":
        ATOMIC_LOAD.format("memory_order_seq_cst", "memory_scope_work_group"),
    "__opencl_c_atomic_scope_device":
        ATOMIC_LOAD.format("memory_order_relaxed", "memory_scope_device"),
    "__opencl_c_atomic_scope_all_devices":
        ATOMIC_LOAD.format("memory_order_relaxed", "memory_scope_all_svm_devices"),
    "__opencl_c_ext_fp16_global_atomic_load_store":
        "half f(global atomic_half *p) { return atomic_load(p); }",
    "cl_intel_required_subgroup_size":
        "__attribute__((intel_reqd_sub_group_size(8))) kernel void k(void) {}",
    "cl_intel_device_side_avc_motion_estimation":
        "void f(void) { intel_sub_group_avc_mce_get_default_inter_shape_penalty(0, 0); }",
}

# Each of these macros announces the same builtins.
SUB_GROUP_MACROS = {"__opencl_c_subgroups", "cl_khr_subgroups", "cl_intel_subgroups"}
# OpenCL C 1.x has these features without their macros.
IMPLICIT_IN_OPENCL_1 = {
    "__opencl_c_int64", "__opencl_c_images", "__opencl_c_fp64", "__opencl_c_3d_image_writes"}
# Clang defines these only in OpenCL C 3.0.
IMPLICIT_IN_OPENCL_2 = {"__opencl_c_fp64", "__opencl_c_3d_image_writes"}


def get_defined_macros(command: list[str], macros: list[str]) -> set[str]:
    source = "".join(f"#ifdef {name}\n#warning defined {name}\n#endif\n" for name in macros)
    log = subprocess.run([*command, "-"], input=source.encode(), capture_output=True,
                         check=True).stderr.decode()
    return set(re.findall(r"warning: defined (\w+)", log))


def check_target(command: list[str], sources: dict[tuple[str, ...], str]) -> list[str]:
    defined = get_defined_macros(command, [name for macros in sources for name in macros]
                                 + sorted(SUB_GROUP_MACROS))
    if defined & SUB_GROUP_MACROS:
        defined |= SUB_GROUP_MACROS - {"cl_intel_subgroups"}
    exempt = (IMPLICIT_IN_OPENCL_1 if "-cl-std=CL1.2" in command else
              IMPLICIT_IN_OPENCL_2 if "-cl-std=CL2.0" in command else set())
    failures = []
    with tempfile.TemporaryDirectory() as directory:
        for macros, source in sources.items():
            Path(directory, f"{macros[0]}.cl").write_text(PRAGMAS + source + "\n")
        log = subprocess.run(
            [*command, "-w", "--output-dir=.", *(f"{macros[0]}.cl" for macros in sources)],
            cwd=directory, text=True, capture_output=True, check=False).stderr
        for macros in sources:
            compiles = Path(directory, f"{macros[0]}.spv").exists()
            error = re.search(rf"\b{macros[0]}\.cl\b.*error.*|$", log)[0]
            failures += [f"{name} is not defined, but its builtins compile" if compiles else
                         f"{name} is defined, but its builtins do not compile: {error}"
                         for name in macros
                         if name not in exempt and (name in defined) != compiles]
    return failures


def main(list_feature_calls: str, ocl2spv: str, *targets: str) -> None:
    sources = {}
    for feature in json.loads(subprocess.check_output([list_feature_calls])):
        macros = tuple(feature["macros"])
        if source := "\n".join([*feature["callers"], EXTRA_SOURCES.get(macros[0], "")]).strip():
            sources[macros] = source
    failures = [f"{target}: {failure}" for target in targets
                for failure in check_target([ocl2spv, "-c", "-O0", *target.split()], sources)]
    if failures:
        sys.exit("\n".join(failures))
    print(f"{len(sources)} features agree with their macros")


if __name__ == "__main__":
    main(*sys.argv[1:])
