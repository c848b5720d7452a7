"""The commands that grade a class, and hand the marks back."""

from __future__ import annotations

import sys
from argparse import BooleanOptionalAction, Namespace

import dicedragon as dd

from ..translation import listed, printable, retranslate, translate
from .arguments import add_judging, own_cases
from .parser import Commands

MOST_NOTES = 10


def declare(commands: Commands) -> None:
    grade = commands.add(_grade)
    # With "*", an option before the downloads would end their list.
    grade.add_argument("downloads", nargs="+", default=[], metavar="DOWNLOAD").required = False
    grade.add_argument("-o", "--output", metavar="DIR", required=True)
    grade.add_argument("--partial", action=BooleanOptionalAction)
    grade.add_argument("--fix", action=BooleanOptionalAction)
    grade.add_argument("--layout", metavar="NAME")
    grade.add_argument("--file", metavar="GLOB")
    grade.add_argument("--regrade", action="store_true")
    grade.add_argument("--reset", action="store_true")
    grade.add_argument("--jobs", type=int, metavar="N")
    grade.add_argument("--unconfined", action="store_true")
    add_judging(grade)
    grade.set_defaults(sanitize=None)

    handback = commands.add(_handback, has_problem=False)
    handback.add_argument("results", metavar="DIR")
    handback.add_argument("--sheet", metavar="EXPORT.csv", required=True)
    handback.add_argument("--column", metavar="TITLE")
    handback.add_argument("--points", type=float, metavar="N")
    handback.add_argument("--late-penalty", type=float, default=0, metavar="PERCENT")
    handback.add_argument("-o", "--output", metavar="OUT", required=True)


def _grade(options: Namespace) -> int:
    from pathlib import Path

    from ..course import intake, pages
    from ..course.grading import grade_into
    from ..course.marking import Marker
    from ..running.options import Options

    folder, downloads = Path(options.output), list(map(Path, options.downloads))
    given = {name: getattr(options, name, None) for name in vars(Options())}
    secret = [folder, *downloads, *([Path(options.cases)] if options.cases else [])]
    marker = Marker(options.jobs, not options.unconfined, secret)
    ledger, told = grade_into(
        folder,
        intake.begun(options.problem, options.seed, own_cases(options)),
        downloads,
        intake.Wishes.of(options.partial, options.file, options.locale, **given),
        marker,
        layout=options.layout,
        sets_cases=options.seed is not None or options.cases is not None,
        sets_options=options.reset,
        again=options.regrade,
    )
    files = {"sheet": str(folder / "grades.csv"), "page": str(folder / "index.html")}
    done = translate("course-done", summary=pages.summary(ledger), judged=marker.judged, **files)
    print(printable("\n".join([done, *told, pages.scoring(ledger.assignment)])))

    unscored: dict[str, list[str]] = {}
    for record in (record for record in ledger.records if record.score is None):
        unscored.setdefault(" ".join(map(retranslate, record.mark.notes)), []).append(
            record.student.name
        )
    if unscored:
        lines = [f"  {listed(names)}: {note}" for note, names in unscored.items()]
        lead = translate("course-unscored", count=sum(map(len, unscored.values())))
        print(printable("\n".join([lead, *lines[:MOST_NOTES]])), file=sys.stderr)
    return 0


def _handback(options: Namespace) -> int:
    choices = {name: getattr(options, name) for name in ("column", "points", "late_penalty")}
    print(dd.Gradebook.open(options.results).handback(options.sheet, options.output, **choices))
    return 0
