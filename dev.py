"""Build this checkout into .venv, and run something with it. Needs only Rust and Python.

python3 dev.py test [pytest's arguments]
python3 dev.py test --windows [pytest's arguments]      (under Wine)
python3 dev.py lint
python3 dev.py ci      (all that .ci/run does before pytest)
python3 dev.py bench [table ...]
python3 dev.py solve dice examples/dice.in      (or any other command of dicedragon)
"""

import os
import subprocess
import sys
import venv
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

ROOT = Path(__file__).resolve().parent
BIN = ROOT / ".venv" / ("Scripts" if os.name == "nt" else "bin")
PYTHON = str(BIN / "python")
PIP_INSTALL = [PYTHON, "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
CARGO_OPTIONS = ["--locked", "--profile=quick"]
WORKERS = (os.cpu_count() or 1) + 1
"""One more than the cores, since many tests wait out a time limit."""
SOURCES = ["*.toml", "*.rs", "*.lock", "src/**/*", "python/**/*", "locales/**/*", "templates/*"]
BUILDING_MESSAGE = "Building dicedragon into .venv. The first time takes a few minutes."


def run(*command: str, cwd: Path | None = ROOT) -> None:
    environment = {**os.environ, "PYO3_PYTHON": PYTHON, "PYO3_BUILD_EXTENSION_MODULE": "1"}
    if status := subprocess.call(command, cwd=cwd, env=environment):
        sys.exit(status)


def install(*groups: str, profile: str = "quick") -> None:
    """Install the package and these dependency groups, unless no source has changed since.

    `profile` is one of Cargo.toml's. Only the benchmarks need to wait for a release build.
    """
    if not any(BIN.glob("pip*")):  # A first try may have failed for want of python3-venv.
        venv.create(BIN.parent, with_pip=True)
    last_changed = max(path.stat().st_mtime for pattern in SOURCES for path in ROOT.glob(pattern))
    state = f"{profile} {last_changed}"
    for name in ("dicedragon", *groups):
        stamp = BIN.parent / f"{name}.installed"
        if stamp.exists() and stamp.read_text() == state:
            continue
        if name in groups:
            print(f"Installing the {name} tools.", file=sys.stderr)
            run(*PIP_INSTALL, "pip>=25.1")
            run(*PIP_INSTALL, f"--group={name}")
        else:
            print(BUILDING_MESSAGE, file=sys.stderr)
            run(*PIP_INSTALL, ".", f"--config-settings=build-args=--profile={profile}")
        stamp.write_text(state)


def lint_rust() -> None:
    run("cargo", "fmt", "--check")
    run("cargo", "clippy", *CARGO_OPTIONS, "--all-targets", "--", "--deny", "warnings")


def test_rust() -> None:
    run("cargo", "test", *CARGO_OPTIONS, "--quiet")


def lint_python() -> None:
    install("lint")
    run(PYTHON, "-m", "ruff", "format", "--check")
    run(PYTHON, "-m", "ruff", "check")
    run(PYTHON, "-m", "mypy")
    run(PYTHON, "-m", "mypy.stubtest", "dicedragon._native")


def prepare_ci() -> None:
    """Lint, run Rust's unit tests, and install pytest's tools.

    pip and mypy use only one core, so Cargo works beside them.
    """

    def check_rust() -> None:
        lint_rust()
        test_rust()

    install()
    with ThreadPoolExecutor() as pool:
        rust = pool.submit(check_rust)
        lint_python()
        install("test")
        rust.result()


def main() -> None:
    match sys.argv[1:]:
        case []:
            sys.exit(__doc__)
        case ["test", "--windows", *arguments]:
            run(sys.executable, "tools/windows.py", *arguments)
        case ["test", *arguments]:
            install("test")
            if not arguments:
                test_rust()
            run(PYTHON, "-m", "pytest", f"--numprocesses={WORKERS}", "--dist=loadfile", *arguments)
        case ["lint"]:
            install()
            lint_rust()
            lint_python()
        case ["ci"]:
            prepare_ci()
        case ["bench", *tables]:
            install("bench", profile="release")
            run(PYTHON, "benchmarks/run.py", *tables)
        case arguments:
            install()
            run(PYTHON, "-m", "dicedragon", *arguments, cwd=None)


if __name__ == "__main__":
    main()
