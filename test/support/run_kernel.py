"""Runs a module's kernel `k` once on the first OpenCL device.

    run_kernel.py MODULE.spv [INT...]   passes a buffer of the ints, and prints it afterwards
    run_kernel.py MODULE.spv arguments  prints the clGetKernelArgInfo results instead

The environment variable BUILD_OPTIONS adds options for clBuildProgram.
"""

import os
import sys
from array import array
from pathlib import Path

import pyopencl as cl


def print_arguments(kernel):
    info = cl.kernel_arg_info
    for index in range(kernel.num_args):
        address_space = kernel.get_arg_info(index, info.ADDRESS_QUALIFIER)
        qualifiers = kernel.get_arg_info(index, info.TYPE_QUALIFIER)
        print(cl.kernel_arg_address_qualifier.to_string(address_space),
              cl.kernel_arg_type_qualifier.to_string(qualifiers) or "NONE",
              kernel.get_arg_info(index, info.TYPE_NAME))


def run_kernel(context, kernel, values):
    queue = cl.CommandQueue(context)
    buffer = cl.Buffer(context, cl.mem_flags.COPY_HOST_PTR, hostbuf=values)
    kernel(queue, (1,), None, buffer)
    cl.enqueue_copy(queue, values, buffer)
    print(*values)


def main(module_path, *arguments):
    context = cl.Context(cl.get_platforms()[0].get_devices()[:1])
    program = cl.Program(context, Path(module_path).read_bytes())
    options = ["-cl-std=CL3.0", "-cl-kernel-arg-info", *os.environ.get("BUILD_OPTIONS", "").split()]
    kernel = program.build(options).k
    if arguments == ("arguments",):
        print_arguments(kernel)
    else:
        run_kernel(context, kernel, array("i", map(int, arguments)))


if __name__ == "__main__":
    main(*sys.argv[1:])
