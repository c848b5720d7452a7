"""C. A file that only compiles as C++ is taken as that."""

from ..gcc import build, flags, installation
from ..language import Language
from ..toolchain import Needs


class CBuild(build.GccBuild):
    dialects = (flags.C, flags.CPP17, flags.CPP20)


LANGUAGE = Language(
    names=("c",),
    extensions=(".c",),
    build=CBuild,
    needs=Needs(tools=(installation.GCC, installation.GXX)),
    companions=build.companions,
    least="int main(void) { return 0; }",
    out_of_memory="std::bad_alloc",
    habits=build.HABITS,
)
