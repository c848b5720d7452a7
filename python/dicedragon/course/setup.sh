#!/usr/bin/env bash
# Gradescope runs this once, as root, to build the autograder's image.
set -euo pipefail
trap 'echo "setup.sh failed at: $BASH_COMMAND" >&2' ERR
cd "$(dirname "$0")"
[[ -d source ]] && cd source

missing=()
while read -r tool package; do
    command -v "$tool" >/dev/null || missing+=("$package")
done <packages.txt
command -v python3 >/dev/null || missing+=(python3)
if ((${#missing[@]})); then
    apt-get update
    DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends "${missing[@]}"
fi

# Loading the cases solves each one, which proves that the package runs here.
python3 -E -c '
import pathlib
from dicedragon.course.autograder import load
print("dicedragon is ready with", len(load(pathlib.Path()).cases), "cases")'
