"""Fails if a Markdown page under the directory sys.argv[1] links to a missing file."""

import re
import sys
from pathlib import Path

root = Path(sys.argv[1])
links = [(page, target) for page in {root / "README.md", *root.rglob("*.md")}
         for target in re.findall(r"\]\((?!\w+:)([^)#\s]+)[)#]", page.read_text(encoding="utf-8"))]
assert links
broken_links = [(page, target) for page, target in links if not (page.parent / target).exists()]
assert not broken_links, broken_links
