"""Build this checkout for Windows, and run its tests under Wine. Arguments go to pytest.

`python3 dev.py test --windows` calls this, on Debian or Ubuntu with micromamba on the path.
Windows's own Python, Node, JDK and MinGW come from conda-forge. If Wine or the cross-compiler is
missing, apt installs it. The rest stays in `target/windows`, so only the first run is slow.
"""

import os
import re
import shutil
import subprocess
import sys
import zlib
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
FOLDER = ROOT / "target" / "windows"
TOOLS = FOLDER / "tools"
"""A conda environment for Windows."""
SITE_PACKAGES = TOOLS / "Lib" / "site-packages"
WINE_PREFIX = FOLDER / "wine"

TARGET = "x86_64-pc-windows-gnu"
CROSS_COMPILER = "x86_64-w64-mingw32-gcc"
DEBIAN_PACKAGES = ["wine", "wine64", "gcc-mingw-w64-x86-64-posix"]
PYTHON_VERSION = "3.11"
"""From 3.12 on, the `platform` module asks WMI, which crashes Wine 8."""
CONDA_PACKAGES = [f"python={PYTHON_VERSION}", "nodejs=20", "openjdk=17", "m2w64-toolchain"]
TEST_PACKAGES = [
    *("pytest", "pytest-xdist", "fluent.syntax", "ipykernel", "nbclient", "mypy"),
    *("matplotlib", "pandas<3", "numpy<2"),
    # Others need these on Windows, which pip overlooks when it runs on Linux.
    *("colorama", "pywin32", "tzdata"),
]
"""NumPy 2 calls functions of the C runtime that Wine 8 lacks."""
TOOL_FOLDERS = ["", "Library/bin", "Library/mingw-w64/bin", "Library/lib/jvm/bin"]
LIBRARY_OVERRIDES = [
    # Wine would start its debugger for each program that crashes, which takes a second.
    "winedbg.exe=d",
    # Wine would ask its mount manager about each file that is opened, which doubles the cost.
    "mountmgr.sys=d",
    # Wine's C runtime never raises SIGBREAK, so Python gets Microsoft's, which lies beside it.
    "ucrtbase=n,b",
]
WINE_SETTINGS = {
    "WINEPREFIX": str(WINE_PREFIX),
    "WINEDEBUG": "-all",
    "WINEDLLOVERRIDES": ";".join(LIBRARY_OVERRIDES),
}
WINE_REPAIRS = ROOT / "tools" / "wine.c"
PROCESS_PRNG_SOURCE = """
unsigned char SystemFunction036(void *buffer, unsigned long length);
int ProcessPrng(void *buffer, unsigned long long length) {
    return SystemFunction036(buffer, length);
}
"""
"""Every extension that is written in Rust calls this function of `bcryptprimitives.dll`, which Wine
8 lacks. SystemFunction036 is better known as RtlGenRandom."""
WORKERS = (os.cpu_count() or 1) + 2
"""More than the cores, since a process under Wine often waits for Wine's server."""


def run(*command: str | Path, stdin: str = "", **environment: str) -> None:
    done = subprocess.run(command, input=stdin, text=True, cwd=ROOT, env=os.environ | environment)
    if done.returncode:
        sys.exit(done.returncode)


def create_environment(folder: Path, *arguments: str) -> None:
    if not shutil.which("micromamba"):
        sys.exit("Install micromamba first: https://mamba.readthedocs.io")
    run("micromamba", "create", "-qy", "--prefix", folder, "--channel=conda-forge", *arguments)


def install_wine() -> None:
    if not (shutil.which("wine") and shutil.which(CROSS_COMPILER)):
        apt = ["apt-get"] if os.geteuid() == 0 else ["sudo", "apt-get"]
        run(*apt, "update", "-qq")
        run(*apt, "install", "-qqy", "--no-install-recommends", *DEBIAN_PACKAGES)
    if not WINE_PREFIX.exists():
        # This creates the prefix, as Windows 10, since Node refuses Wine's default of Windows 7.
        run("wine", "winecfg", "-v", "win10", WINEDLLOVERRIDES="")
        run("wineserver", "--wait")  # The overrides take effect only when it starts again.
    library = WINE_PREFIX / "drive_c" / "windows" / "system32" / "bcryptprimitives.dll"
    if not library.exists():  # A newer Wine has it.
        run(CROSS_COMPILER, "-shared", "-o", library, "-xc", "-", stdin=PROCESS_PRNG_SOURCE)


def install_windows_tools() -> None:
    if not (TOOLS / "python.exe").exists():
        create_environment(TOOLS, "--platform=win-64", *CONDA_PACKAGES)
    installed = SITE_PACKAGES / "installed.txt"
    if not installed.exists() or installed.read_text().split() != TEST_PACKAGES:
        for_windows = ["--platform=win_amd64", f"--python-version={PYTHON_VERSION}"]
        pip = [sys.executable, "-m", "pip", "install", "--quiet", "--only-binary=:all:"]
        run(*pip, *for_windows, "--upgrade", "--target", SITE_PACKAGES, *TEST_PACKAGES)
        installed.write_text(" ".join(TEST_PACKAGES))


def standard_library_source() -> Path:
    """The source of this compiler's standard library, which has to be built for the target too."""
    version = subprocess.check_output(["rustc", "--version"], text=True).split()[1]
    folder = FOLDER / f"rust-{version}"
    if not folder.exists():
        create_environment(folder, "--no-deps", f"rust-src={version}")
    return folder / "lib" / "rustlib" / "src" / "rust" / "library"


def flags_to_repair_wine() -> list[str]:
    """What rustc needs to link `wine.c` in place of the system calls that it mends."""
    source = WINE_REPAIRS.read_text()
    # Cargo links again only if a flag has changed, so the name changes with the source.
    compiled = FOLDER / f"wine-{zlib.crc32(source.encode()):x}.o"
    run(CROSS_COMPILER, "-O2", "-c", "-o", compiled, WINE_REPAIRS)
    wrapped = re.findall(r"__wrap_(\w+)\(", source)
    arguments = [compiled, *(f"-Wl,--wrap={name}" for name in wrapped), "-lkernel32"]
    return [f"-Clink-arg={argument}" for argument in arguments]


def install_package() -> None:
    run(
        *("cargo", "rustc", "--locked", "--target", TARGET, "--target-dir", FOLDER),
        "-Zbuild-std=std,panic_unwind",
        "--features=rust-embed/debug-embed",  # The checkout's Unix path means nothing on drive C.
        *("--", *flags_to_repair_wine()),
        RUSTC_BOOTSTRAP="1",
        # This tells -Zbuild-std where the source is, without rustup.
        __CARGO_TESTS_ONLY_SRC_ROOT=str(standard_library_source()),
        CARGO_TARGET_X86_64_PC_WINDOWS_GNU_LINKER=CROSS_COMPILER,
        CARGO_PROFILE_DEV_OPT_LEVEL="1",
        CARGO_PROFILE_DEV_DEBUG="false",
        PYO3_NO_PYTHON="1",
        PYO3_BUILD_EXTENSION_MODULE="1",
    )
    package = SITE_PACKAGES / "dicedragon"
    shutil.rmtree(package, ignore_errors=True)
    shutil.copytree(ROOT / "python" / "dicedragon", package, ignore=shutil.ignore_patterns("*.so"))
    shutil.copy(FOLDER / TARGET / "debug" / "dicedragon.dll", package / "_native.pyd")


def run_tests(arguments: list[str]) -> int:
    """Python under Wine needs pipes for its standard streams, so its output is passed on."""
    path = ";".join(f"Z:{TOOLS / folder}".replace("/", "\\") for folder in TOOL_FOLDERS)
    in_parallel = [f"--numprocesses={WORKERS}", "--dist=worksteal"]
    pytest = subprocess.Popen(
        ["wine", TOOLS / "python.exe", "-u", "-m", "pytest", *in_parallel, *arguments],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        cwd=ROOT,
        env=os.environ | {"WINEPATH": path, "XDG_CACHE_HOME": "C:\\cache"},
    )
    assert pytest.stdout
    while output := os.read(pytest.stdout.fileno(), 1 << 16):
        os.write(sys.stdout.fileno(), output)
    return pytest.wait()


if __name__ == "__main__":
    FOLDER.mkdir(parents=True, exist_ok=True)
    os.environ.update(WINE_SETTINGS)
    install_wine()
    install_windows_tools()
    install_package()
    sys.exit(run_tests(sys.argv[1:]))
