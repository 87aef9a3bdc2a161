"""Compiles test kernels to SPIR-V, runs them and checks their values."""
