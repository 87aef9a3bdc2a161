"""Each module is a benchmark that defines `run_benchmark(context)`, which yields its results."""
