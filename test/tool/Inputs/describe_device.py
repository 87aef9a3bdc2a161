"""Prints the first OpenCL device's properties in the conformance suite's format."""

import pyopencl as cl

device = cl.get_platforms()[0].get_devices()[0]
print(f"# OpenCL device info affecting {device.name} offline compilation:")
print(f"CL_DEVICE_ADDRESS_BITS={device.address_bits}")
print(f'CL_DEVICE_EXTENSIONS="{device.extensions}"')
print(f'CL_DEVICE_IL_VERSION="{device.il_version}"')
print(f'CL_DEVICE_VERSION="{device.version}"')
print(f"CL_DEVICE_IMAGE_SUPPORT={device.image_support}")
print(f'CL_DEVICE_NAME="{device.name}"')
