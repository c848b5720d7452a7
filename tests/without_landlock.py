"""Runs a command as on a kernel that has no Landlock."""

import ctypes
import errno
import os
import struct
import sys

import pytest

WITHOUT_LANDLOCK = [sys.executable, __file__]

needs_root = pytest.mark.skipif(
    sys.platform != "linux" or os.geteuid() != 0, reason="only root can become another user"
)

if __name__ == "__main__":
    CREATE_RULESET = 444
    load_call, if_equal, give = 0x20, 0x15, 0x06
    steps = [
        (load_call, 0, 0, 0),
        (if_equal, 0, 1, CREATE_RULESET),
        (give, 0, 0, 0x50000 | errno.ENOSYS),
        (give, 0, 0, 0x7FFF0000),
    ]
    code = ctypes.create_string_buffer(b"".join(struct.pack("HBBI", *step) for step in steps))
    program = (ctypes.c_size_t * 2)(len(steps), ctypes.addressof(code))
    assert ctypes.CDLL(None).prctl(22, 2, program) == 0  # PR_SET_SECCOMP, SECCOMP_MODE_FILTER
    os.execvp(sys.argv[1], sys.argv[1:])
