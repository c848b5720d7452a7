"""The course platforms, such as Canvas and Moodle.

Each has a file with a `Platform`, which reads the names in its download for `downloads.layout`. One
that can take marks back has a `MarkSheet` too, which `handback` uses. To add a platform, write its
file, list it below, and add its `handback-advice-NAME` sentence to the catalogues.
"""

from .autolab import Autolab
from .base import Platform
from .blackboard import Blackboard
from .brightspace import Brightspace
from .canvas import AnonymousCanvas, Canvas
from .canvas_sheet import CanvasSheet
from .gradescope import Gradescope
from .mark_sheet import MarkSheet
from .moodle import Moodle
from .moodle_sheet import MoodleSheet
from .prairielearn import PrairieLearn

# A name goes to the first platform that recognises it, so the loosest patterns come last.
_IN_ORDER = (
    Moodle,
    Gradescope,
    Blackboard,
    Brightspace,
    PrairieLearn,
    Autolab,
    AnonymousCanvas,
    Canvas,
)
PLATFORMS: dict[str, Platform] = {platform.name: platform() for platform in _IN_ORDER}
MARK_SHEETS: dict[str, type[MarkSheet]] = {Canvas.name: CanvasSheet, Moodle.name: MoodleSheet}
