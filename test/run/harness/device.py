"""Runs one program on the first OpenCL device: `device JOB MEMORY_OUT`.

This is a separate process because environment variables select the runtime and an invalid module
can crash it.
"""

import ctypes
import pickle
import struct
import sys
from pathlib import Path
from typing import Any

import pyopencl as cl  # type: ignore

from .case import ConstantBuffer, Image, Pipe, Resource
from .program import Launch

COPY_FLAGS = cl.mem_flags.READ_WRITE | cl.mem_flags.COPY_HOST_PTR
DEPTH_ORDER = 0x10BD  # CL_DEPTH, which PyOpenCL does not define


def create_image(context: Any, image: Image) -> Any:
    """Calls the C API directly, since PyOpenCL cannot describe a 1D image array."""
    order = DEPTH_ORDER if image.order == "DEPTH" else getattr(cl.channel_order, image.order)
    image_format = struct.pack("II", order, getattr(cl.channel_type, image.channel_type))
    flags, data, storage = COPY_FLAGS, image.data, None
    if image.kind == "IMAGE1D_BUFFER":
        flags = cl.mem_flags.READ_WRITE
        storage = cl.Buffer(context, COPY_FLAGS, hostbuf=bytearray(data))
    image_descriptor = struct.pack(
        "I6N2IP", getattr(cl.mem_object_type, image.kind), *(*image.shape, 0, 0)[:3],
        image.layer_count, 0, 0, 0, 0, storage.int_ptr if storage else 0)
    function, status = ctypes.CDLL("libOpenCL.so.1").clCreateImage, ctypes.c_int()
    function.restype = ctypes.c_void_p
    handle = function(ctypes.c_void_p(context.int_ptr), ctypes.c_uint64(flags), image_format,
                      image_descriptor, None if storage else data, ctypes.byref(status))
    if status.value:
        sys.exit(f"error: clCreateImage returned {status.value} for {image.kind} {image.order}")
    return cl.Image.from_int_ptr(handle, retain=False)


def create_resource(context: Any, resource: Resource) -> Any:
    if isinstance(resource, ConstantBuffer):
        return cl.Buffer(context, COPY_FLAGS, hostbuf=bytearray(resource.data))
    if isinstance(resource, Pipe):
        return cl.Pipe(context, 0, resource.packet_size, resource.capacity, ())
    if isinstance(resource, Image):
        return create_image(context, resource)
    return cl.Sampler(context, resource.normalized,
                      getattr(cl.addressing_mode, resource.addressing),
                      getattr(cl.filter_mode, resource.filter))


def create_default_device_queue(context: Any) -> Any:
    if not context.devices[0].max_on_device_queues:
        return None
    flags = cl.command_queue_properties
    return cl.CommandQueue(context, properties=[
        cl.queue_properties.PROPERTIES, flags.ON_DEVICE | flags.ON_DEVICE_DEFAULT
        | flags.OUT_OF_ORDER_EXEC_MODE_ENABLE | flags.PROFILING_ENABLE])


def run_kernels(code: bytes | str, options: list[str], launches: list[Launch],
                memory: bytearray) -> None:
    context = cl.Context(cl.get_platforms()[0].get_devices()[:1])
    queue = cl.CommandQueue(context)
    device_queue = create_default_device_queue(context)
    program = cl.Program(context, code).build(options)
    buffer = cl.Buffer(context, COPY_FLAGS, hostbuf=memory)
    memory_objects = {resource: create_resource(context, resource) for resource in
                      {resource for launch in launches for resource in launch.resources}}
    for launch in launches:
        kernel, grid = cl.Kernel(program, launch.kernel), launch.grid
        for index, value in enumerate([buffer, *map(memory_objects.get, launch.resources)]):
            kernel.set_arg(index, value)
        cl.enqueue_nd_range_kernel(queue, kernel, grid.size, grid.group_size,
                                   grid.offset)
        queue.finish()
    cl.enqueue_copy(queue, memory, buffer)
    del device_queue  # must stay alive until all kernels finish


def main(job_path: str, output_path: str) -> None:
    code, options, launches, memory = pickle.loads(Path(job_path).read_bytes())
    try:
        run_kernels(code, options, launches, memory)
    except cl.Error as error:
        sys.exit(str(error))
    Path(output_path).write_bytes(memory)


if __name__ == "__main__":
    main(*sys.argv[1:])
