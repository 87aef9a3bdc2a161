"""Compiles ../kernels/saxpy.cl with ocl2spv, and runs it on the first device with PyOpenCL.

    python3 saxpy.py [PATH_OF_OCL2SPV]
"""

import subprocess
import sys
from array import array
from pathlib import Path

import pyopencl as cl  # type: ignore

KERNEL = Path(__file__).resolve().parents[1] / "kernels" / "saxpy.cl"


def main(ocl2spv: str = "ocl2spv") -> None:
    module = subprocess.check_output([ocl2spv, "--target-env=opencl3.0", str(KERNEL), "-o", "-"])

    context = cl.Context(cl.get_platforms()[0].get_devices()[:1])
    queue = cl.CommandQueue(context)
    program = cl.Program(context, module).build()

    x, y = array("f", [1, 2, 3, 4]), array("f", [10, 20, 30, 40])
    buffers = [cl.Buffer(context, cl.mem_flags.COPY_HOST_PTR, hostbuf=data) for data in (x, y)]
    program.saxpy(queue, (len(y),), None, *buffers)
    cl.enqueue_copy(queue, y, buffers[1])
    print(*(f"{value:g}" for value in y))


if __name__ == "__main__":
    main(*sys.argv[1:])
