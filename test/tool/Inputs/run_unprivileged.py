"""Runs a command, as `nobody` if the current user is root, so that file permissions apply."""

import os
import sys

NOBODY_UID = 65534

# Open the executable first: `nobody` may lack search permission on its directories.
program_fd = os.open(sys.argv[1], os.O_RDONLY)
if os.geteuid() == 0:
    os.setuid(NOBODY_UID)
os.execve(program_fd, sys.argv[1:], os.environ)
