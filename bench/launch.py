"""Times one kernel from several modules: `launch.py KERNEL SCALE LAUNCHES MODULE...`.

Prints the time in seconds for each module as JSON. This is a separate process because
environment variables select the runtime.
"""

import array
import ctypes
import json
import random
import struct
import sys
from pathlib import Path

import pyopencl as cl  # type: ignore

from harness import compute_paired_medians

SIDE_LENGTHS = {"hash": 512, "matmul": 512, "reduction": 2048, "stencil": 1024}
TILE_SIZE = 16
GROUP_SIZE = 256


def align_pocl_loops() -> None:
    """Starts each innermost loop at a cache line, in all modules.

    PoCL aligns loops to 16 bytes. The same machine code can be 1.7 times as slow if it then crosses
    a cache line, which depends on the size of the code before it and not on the loop.
    """
    arguments = [b"launch", b"-x86-experimental-pref-innermost-loop-alignment=6"]
    ctypes.CDLL("libpocl.so.2").LLVMParseCommandLineOptions(
        len(arguments), (ctypes.c_char_p * len(arguments))(*arguments), None)


def main(kernel_name: str, scale: str, launch_count: str, *modules: str) -> None:
    side_length = max(1, round(SIDE_LENGTHS[kernel_name] * float(scale) ** 0.5 / 64)) * 64
    grid = (
        ((side_length * side_length // 16,), (GROUP_SIZE,))
        if kernel_name == "reduction"
        else ((side_length, side_length), (TILE_SIZE, TILE_SIZE))
    )
    # Sums of small integers are exact, so every correct module gives the same bytes.
    data = array.array(
        "f", random.Random(0).choices(range(8), k=side_length * side_length)
    ).tobytes()

    platform = cl.get_platforms()[0]
    if platform.name == "Portable Computing Language":
        align_pocl_loops()
    context = cl.Context(platform.get_devices()[:1])
    queue = cl.CommandQueue(context, properties=cl.command_queue_properties.PROFILING_ENABLE)
    input_buffer = cl.Buffer(context, cl.mem_flags.COPY_HOST_PTR, hostbuf=data)
    output_buffer = cl.Buffer(context, cl.mem_flags.READ_WRITE, len(data))

    kernels, results = {}, {}
    for module in map(Path, modules):
        try:
            kernel = cl.Kernel(cl.Program(context, module.read_bytes()).build(), kernel_name)
        except cl.Error:
            continue
        for index, value in enumerate([input_buffer, output_buffer, struct.pack("i", side_length)]):
            kernel.set_arg(index, value)
        result = bytearray(len(data))
        cl.enqueue_copy(queue, output_buffer, result)
        cl.enqueue_nd_range_kernel(queue, kernel, *grid)
        cl.enqueue_copy(queue, result, output_buffer)
        kernels[module.stem], results[module.stem] = kernel, result
    for stem, result in results.items():
        reference_stem = next(iter(results))
        if not any(result):
            sys.exit(f"{kernel_name} from {stem} wrote no output")
        if result != results[reference_stem]:
            sys.exit(f"{kernel_name} gives different results from {stem} and from {reference_stem}")

    times: dict[str, list[float]] = {stem: [] for stem in kernels}
    for _ in range(int(launch_count)):
        for stem, kernel in random.sample(list(kernels.items()), len(kernels)):
            event = cl.enqueue_nd_range_kernel(queue, kernel, *grid)
            event.wait()
            times[stem].append((event.profile.end - event.profile.start) / 1e9)
    json.dump(dict(zip(times, compute_paired_medians(*times.values()))), sys.stdout)


if __name__ == "__main__":
    main(*sys.argv[1:])
