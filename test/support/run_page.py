"""Runs a Markdown page's commands in the current directory: `run_page.py PAGE`.

A command is a line that starts with `$ `. It must print the lines that follow it in its block, and
must fail if and only if they report an error. A block after `<!-- file: NAME -->` is saved first.
"""

import re
import subprocess
import sys
from pathlib import Path

FILE_PATTERN = re.compile(r"<!-- file: (\S+) -->\n```\w*\n(.*?)```", re.DOTALL)
COMMAND_PATTERN = re.compile(r"^ *\$ (.*)\n((?:(?!```| *\$ ).+\n)*)", re.MULTILINE)

page = Path(sys.argv[1]).read_text(encoding="utf-8")
for name, text in FILE_PATTERN.findall(page):
    Path(name).write_text(text, encoding="utf-8")

commands = COMMAND_PATTERN.findall(page)
if not commands:
    sys.exit(f"{sys.argv[1]} contains no command")
for command, expected_output in commands:
    process = subprocess.run(["bash", "-c", command], stdout=subprocess.PIPE,
                             stderr=subprocess.STDOUT, text=True)
    if process.stdout != expected_output or bool(process.returncode) != (
        "error:" in expected_output
    ):
        sys.exit(
            f"$ {command}\nexited with status {process.returncode} and printed:\n{process.stdout}"
        )
