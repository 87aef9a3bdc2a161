"""Runs passes with opt and checks the properties that hold for any module."""

import difflib
import os
import subprocess
import sys
from collections.abc import Sequence
from itertools import islice

SEED = int(os.environ["SEED"])


def run_command(command: Sequence[str], stdin_text: str = "") -> str:
    process = subprocess.run(command, input=stdin_text, text=True, capture_output=True, check=False)
    if process.returncode:
        sys.exit(f"{' '.join(command)} failed:\n{process.stderr[:4000]}")
    return process.stdout


def assert_equal(expected: str, actual: str, message: str) -> None:
    if expected != actual:
        diff_lines = difflib.unified_diff(expected.splitlines(), actual.splitlines(), lineterm="")
        sys.exit("\n".join([message, *islice(diff_lines, 40)]))


class PassRunner:
    def __init__(self, plugin: str, opt: str) -> None:
        self.command = [opt, f"-load-pass-plugin={plugin}", "-S", "-verify-each"]

    def run_pipeline(self, pipeline: str, module: str) -> str:
        """Fails unless the verifier accepts the output of each pass."""
        return run_command([*self.command, f"-passes={pipeline}"], module)

    def check_idempotent(self, name: str, module: str) -> str:
        """Runs the pass `name` and returns its output. Fails if a second run changes it."""
        output = self.run_pipeline(name, module)
        assert_equal(output, self.run_pipeline(f"{name},{name}", module),
                     f"{name} is not idempotent")
        return output
