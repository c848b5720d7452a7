"""Downloads and tiny programs for the tests of courses."""

import csv
import io
import os
import sys
import tarfile
import zipfile

import pytest

import dicedragon as dd
from dicedragon.cli import main

CONFINES = sys.platform == "linux"
linux_only = pytest.mark.skipif(not CONFINES, reason="only Linux confines")
posix_only = pytest.mark.skipif(os.name != "posix", reason="needs what Windows lacks")

CASES = dd.samples("dragon")[:2]
RIGHT = 'print({"3": 4, "4": 11}[input()])\n'
HALF = 'print({"3": 4, "4": 12}[input()])\n'
BROKEN = "print(\n"


def zipped(files, time=(2027, 3, 1, 0, 0, 0), compression=zipfile.ZIP_STORED):
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w") as archive:
        for name, text in files.items():
            member = zipfile.ZipInfo(name, time) if isinstance(name, str) else name
            archive.writestr(member, text, compression)
    return content.getvalue()


def tarred(files, is_compressed=False):
    content = io.BytesIO()
    with tarfile.open(fileobj=content, mode="w:gz" if is_compressed else "w") as archive:
        for name, text in files.items():
            member = tarfile.TarInfo(name) if isinstance(name, str) else name
            member.size = len(text.encode())
            archive.addfile(member, io.BytesIO(text.encode()))
    return content.getvalue()


def contents(folder):
    """The bytes of every file in and below a folder."""
    return {
        path.relative_to(folder): path.read_bytes() for path in folder.rglob("*") if path.is_file()
    }


def table(folder):
    """The rows of a folder's grades.csv."""
    with open(folder / "grades.csv", encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


class Course:
    """An instructor's scratch folder, with two cases in cases/ and the results in out/."""

    def __init__(self, root, capsys):
        self.root, self.out, self._capsys = root, root / "out", capsys
        (root / "cases").mkdir()
        for i, case in enumerate(CASES):
            (root / "cases" / f"{i}.in").write_text(case.input)

    def download(self, name, files, **options):
        (self.root / name).write_bytes(zipped(files, **options))
        return self.root / name

    def run(self, *arguments, status=0):
        """What the command printed."""
        code = main(list(map(str, arguments)))
        printed = "".join(self._capsys.readouterr())
        assert code == status, printed
        return printed

    def grade(self, *arguments, status=0):
        cases = [] if (self.out / "cases").exists() else ["--cases", "cases"]
        cases += ["--unconfined"] * (not CONFINES)
        return self.run("grade", "dragon", *arguments, "-o", self.out, *cases, status=status)

    def book(self, files, **options):
        options = {"cases": CASES, "confined": CONFINES} | options
        return dd.grade("dragon", self.download("book.zip", files), **options)

    def column(self, name):
        return {row["student"]: row[name] for row in dd.Gradebook.open(self.out).rows}


@pytest.fixture
def course(tmp_path, capsys, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("signal.signal", lambda *_: None)
    yield Course(tmp_path, capsys)
    dd.set_locale(None)
