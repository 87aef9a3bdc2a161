"""Generates small random OpenCL C kernels whose results are fully specified."""
