"""Runs a command as on a kernel that lacks something, by making one system call fail.

Put WITHOUT_LANDLOCK or WITH_FIXED_STACK before the command's own words.
"""

import ctypes
import errno
import os
import platform
import struct
import sys

import pytest

WITHOUT_LANDLOCK = [sys.executable, __file__, "landlock"]
WITH_FIXED_STACK = [sys.executable, __file__, "stack"]
"""As on macOS, the stack's limit can be read but not set."""

needs_root = pytest.mark.skipif(
    sys.platform != "linux" or os.geteuid() != 0, reason="only root can become another user"
)

LOAD, IF_EQUAL, RETURN = 0x20, 0x15, 0x06
ALLOW, FAIL_WITH = 0x7FFF0000, 0x50000
CALL_NUMBER, SECOND_ARGUMENT, THIRD_ARGUMENT = 0, 24, 32
LANDLOCK_CREATE_RULESET, RLIMIT_STACK = 444, 3
PRLIMIT = 302 if platform.machine() == "x86_64" else 261
PR_SET_SECCOMP, PR_SET_NO_NEW_PRIVS, SECCOMP_MODE_FILTER = 22, 38, 2

# Each step of a seccomp filter is an operation, how far to jump if true and if false, and a value.
FILTERS = {
    "landlock": [
        (LOAD, 0, 0, CALL_NUMBER),
        (IF_EQUAL, 0, 1, LANDLOCK_CREATE_RULESET),
        (RETURN, 0, 0, FAIL_WITH | errno.ENOSYS),
        (RETURN, 0, 0, ALLOW),
    ],
    "stack": [
        (LOAD, 0, 0, CALL_NUMBER),
        (IF_EQUAL, 0, 5, PRLIMIT),
        (LOAD, 0, 0, SECOND_ARGUMENT),
        (IF_EQUAL, 0, 3, RLIMIT_STACK),
        (LOAD, 0, 0, THIRD_ARGUMENT),
        (IF_EQUAL, 1, 0, 0),
        (RETURN, 0, 0, FAIL_WITH | errno.EINVAL),
        (RETURN, 0, 0, ALLOW),
    ],
}

if __name__ == "__main__":
    steps, command = FILTERS[sys.argv[1]], sys.argv[2:]
    code = ctypes.create_string_buffer(b"".join(struct.pack("HBBI", *step) for step in steps))
    program = (ctypes.c_size_t * 2)(len(steps), ctypes.addressof(code))
    prctl = ctypes.CDLL(None).prctl
    assert prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) == 0
    assert prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, program) == 0
    os.execvp(command[0], command)
