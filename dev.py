"""Build this checkout into .venv, and run something with it. Needs only Rust and Python.

python3 dev.py test [pytest's arguments]
python3 dev.py test --windows [pytest's arguments]      (under Wine)
python3 dev.py lint
python3 dev.py bench [table ...]
python3 dev.py solve dice examples/dice.in      (or any other command of dicedragon)
"""

import os
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent
BIN = ROOT / ".venv" / ("Scripts" if os.name == "nt" else "bin")
PYTHON = str(BIN / "python")
SOURCES = ["*.toml", "*.rs", "*.lock", "src/**/*", "python/**/*", "locales/**/*", "templates/*"]
BUILDING = "Building dicedragon into .venv. The first time takes a few minutes."


def run(*command: str, cwd: Path | None = ROOT) -> None:
    environment = {**os.environ, "PYO3_PYTHON": PYTHON, "PYO3_BUILD_EXTENSION_MODULE": "1"}
    if status := subprocess.call(command, cwd=cwd, env=environment):
        sys.exit(status)


def install(*groups: str) -> None:
    """Install the package and these dependency groups, unless no source has changed since."""
    pip = [PYTHON, "-m", "pip", "install", "--quiet"]
    if not any(BIN.glob("pip*")):  # A first try may have failed for want of python3-venv.
        venv.create(BIN.parent, with_pip=True)
    changed = max(path.stat().st_mtime for pattern in SOURCES for path in ROOT.glob(pattern))
    for name in ("dicedragon", *groups):
        stamp = BIN.parent / f"{name}.installed"
        if not stamp.exists() or stamp.read_text() != str(changed):
            print(f"Installing the {name} tools." if name in groups else BUILDING, file=sys.stderr)
            run(*pip, "pip>=25.1")
            run(*pip, f"--group={name}" if name in groups else ".")
            stamp.write_text(str(changed))


def main() -> None:
    match sys.argv[1:]:
        case []:
            sys.exit(__doc__)
        case ["test", "--windows", *arguments]:
            run(sys.executable, "tools/windows.py", *arguments)
        case ["test", *arguments]:
            install("test")
            if not arguments:
                run("cargo", "test", "--locked", "--quiet")
            run(PYTHON, "-m", "pytest", "--numprocesses=auto", "--dist=loadfile", *arguments)
        case ["lint"]:
            install("lint")
            run("cargo", "fmt", "--check")
            run("cargo", "clippy", "--locked", "--all-targets", "--", "--deny", "warnings")
            run(PYTHON, "-m", "ruff", "format", "--check")
            run(PYTHON, "-m", "ruff", "check")
            run(PYTHON, "-m", "mypy")
            run(PYTHON, "-m", "mypy.stubtest", "dicedragon._native")
        case ["bench", *tables]:
            install("bench")
            run(PYTHON, "benchmarks/run.py", *tables)
        case arguments:
            install()
            run(PYTHON, "-m", "dicedragon", *arguments, cwd=None)


if __name__ == "__main__":
    main()
