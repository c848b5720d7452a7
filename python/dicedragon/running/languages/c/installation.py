"""Where a C or C++ compiler lives."""

from __future__ import annotations

import os
import re
import shutil
import sys

from ...sandboxes.toolchain import Installation, Tool, query, shared_libraries

_START_OF_SEARCH_LIST = "search starts here"
_HELPER_PROGRAMS = ("cc1", "cc1plus", "collect2", "lto-wrapper", "liblto_plugin.so", "as", "ld")


def is_gcc(compiler: str) -> bool:
    """Whether it is really GCC, which alone gets precompiled headers and the sanitized fork server.

    Clang fails on a stale precompiled header, and links its sanitizers in another way.
    """
    return sys.platform != "darwin" and "clang" not in os.path.realpath(compiler)


def _locate_compiler(driver: str) -> Installation:
    """A compiler tells where it looks for its headers, its libraries and its own programs."""
    verbose = query(driver, "-v", "-E", "-x", "c++", os.devnull)
    if _START_OF_SEARCH_LIST not in verbose:  # A GCC may be installed without its C++ part.
        verbose = query(driver, "-v", "-E", "-x", "c", os.devnull)
    named = re.search(r'(?m)^COLLECT_GCC=(.+)|^ "(.+?)" -cc1', verbose)
    real = shutil.which(named[1] or named[2]) if named else None
    # Clang goes by the name that it is called by, so a mere link to it is kept.
    if real and os.path.realpath(real) != os.path.realpath(driver):
        driver = real

    search_list = verbose.partition(_START_OF_SEARCH_LIST)[2].partition("End of")[0]
    header_folders = re.findall(r"(?m)^ (/\S.*)$", search_list)
    library_lists = re.findall(r"(?m)^libraries: =?(.*)", query(driver, "-print-search-dirs"))
    names = (query(driver, f"-print-prog-name={name}").strip() for name in _HELPER_PROGRAMS)
    helpers = [shutil.which(name) or name for name in names if name]
    plugin_folders = [os.path.dirname(helper) for helper in helpers if helper.endswith("cc1")]
    paths = [*header_folders, *":".join(library_lists).split(":"), *plugin_folders, *helpers]
    return Installation(driver, [*filter(os.path.isabs, paths), *shared_libraries(*helpers)])


_MACOS_COMMAND = "xcode-select --install"
_WINDOWS_COMMAND = r"winget install BrechtSanders.WinLibs.POSIX.UCRT --location C:\mingw"
"""Without a location it goes under the user's name, and its linker reads only ASCII paths."""
GCC = Tool("gcc", _locate_compiler, "gcc", _MACOS_COMMAND, _WINDOWS_COMMAND)
GXX = Tool("g++", _locate_compiler, "g++", _MACOS_COMMAND, _WINDOWS_COMMAND)
