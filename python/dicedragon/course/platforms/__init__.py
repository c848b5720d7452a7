"""The course platforms, such as Canvas and Moodle.

Each has a file with a `Platform`, which reads the names in its download for `downloads.layout`. One
that can take marks back has an `Importer` too, which `handback` uses. To add a platform, write its
file, list it below, and add its `handback-advice-NAME` sentence to the catalogues.
"""

from .autolab import Autolab
from .base import Platform
from .blackboard import Blackboard
from .brightspace import Brightspace
from .canvas import AnonymousCanvas, Canvas
from .gradescope import Gradescope
from .moodle import Moodle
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
