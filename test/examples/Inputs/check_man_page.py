"""Fails if an option in the --help text on stdin has no entry in the man page sys.argv[1]."""

import re
import sys
from pathlib import Path

page = Path(sys.argv[1]).read_text()
options = re.findall(r"^  (-[\w-]+)", sys.stdin.read(), re.MULTILINE)
assert options
missing_options = [option for option in options
                   if not re.search(f"(^ {{7}}|, ){option}", page, re.M)]
assert not missing_options, missing_options
