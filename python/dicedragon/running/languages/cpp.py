"""C++17, or C++20 for a program that needs it."""

from ..gcc import build, flags, installation
from ..language import Language
from ..toolchain import Needs


class CppBuild(build.GccBuild):
    dialects = (flags.CPP17, flags.CPP20)


LANGUAGE = Language(
    names=("cpp", "c++", "cxx"),
    extensions=(".cpp", ".cc", ".cxx", ".c++"),
    build=CppBuild,
    needs=Needs(tools=(installation.GXX,)),
    companions=build.companions,
    least="int main() {}",
    out_of_memory="std::bad_alloc",
    habits=build.HABITS,
)
