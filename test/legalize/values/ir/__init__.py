"""Cases in LLVM IR for the harness."""
