"""Runs a command with stderr on a pseudo-terminal and prints its output with CR replaced by LF."""

import os
import pty
import sys

master_fd, slave_fd = pty.openpty()
child_pid = os.posix_spawn(sys.argv[1], sys.argv[1:], os.environ,
                           file_actions=[(os.POSIX_SPAWN_DUP2, slave_fd, 2)])
os.close(slave_fd)
try:
    while chunk := os.read(master_fd, 4096):
        sys.stdout.buffer.write(chunk.replace(b"\r", b"\n"))
except OSError:  # Linux reports EIO once the slave side is closed
    pass
sys.exit(os.waitstatus_to_exitcode(os.waitpid(child_pid, 0)[1]))
