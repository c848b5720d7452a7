//! The words and the usual slips of C and C++.

use super::Context::*;
use super::{
    Confusion, Dialect, Import, NumberFormat, Rewrite, common, confusion, omission, rewrite,
    widening,
};
use crate::problem::EditKind::*;
use crate::repair::costs::search::COMPILED;

const SHARED: Dialect = Dialect {
    reads: &["scanf", "cin", "getchar"],
    prints: &["printf", "puts", "putchar", "cout"],
    confusions: &[common::CONFUSIONS, common::BRACED_CONFUSIONS],
    rewrites: &[common::REWRITES, common::BRACED_REWRITES, REWRITES],
    omissions: &[omission(Add, "$a[0] = $?", 6.5)],
    built_in_values: None,
    declare: "int $a = $b",
    no_value: "0",
    declare_global: None,
    print_line: "printf(\"%d\\n\", $a)",
    end_line: "printf(\"\\n\")",
    print_space: "printf(\" \")",
    imports: &[
        Import { function: "abs", line: "#include <stdlib.h>" },
        Import { function: "fabs", line: "#include <math.h>" },
        Import { function: "sqrt", line: "#include <math.h>" },
    ],
    extremes: ["-2147483647", "2147483647"],
    widenings: &[
        widening("int", "long long", 7.0),
        widening("int", "double", 8.0),
        widening("float", "double", 5.0),
    ],
    number_formats: &[
        NumberFormat { type_name: "int", read: "d", print: "d" },
        NumberFormat { type_name: "long", read: "ld", print: "ld" },
        NumberFormat { type_name: "long long", read: "lld", print: "lld" },
        NumberFormat { type_name: "float", read: "f", print: "f" },
        NumberFormat { type_name: "double", read: "lf", print: "f" },
    ],
    read_all: None,
    print_text: "__builtin_puts(\"$a\")",
    search_effort: COMPILED,
};

pub static C: Dialect = SHARED;

pub static CPP: Dialect = Dialect {
    confusions: &[common::CONFUSIONS, common::BRACED_CONFUSIONS, CPP_CONFUSIONS],
    rewrites: &[common::REWRITES, common::BRACED_REWRITES, REWRITES, CPP_REWRITES],
    omissions: &[
        omission(Reset, "$a.clear()", 3.3),
        omission(Reverse, "reverse($a.begin(), $a.end())", 5.5),
        omission(Add, "$a.push_back($?)", 6.5),
        omission(Add, "$a[0] = $?", 6.5),
    ],
    print_line: "std::cout << $a << '\\n'",
    end_line: "std::cout << '\\n'",
    print_space: "std::cout << ' '",
    ..SHARED
};

const REWRITES: &[Rewrite] = &[
    rewrite(Zero, UnsetList, "$a", "$a = {0}", 3.0),
    rewrite(Zero, Unset, "$a", "$a = 0", 3.0),
    rewrite(Zero, Anywhere, "malloc($n)", "calloc(1, $n)", 4.0),
    rewrite(Reset, Anywhere, "static $type $a;", "$type $a;", 7.0),
    rewrite(Replace, Anywhere, "size_t $a = $b - 1;", "int $a = $b - 1;", 2.0),
    rewrite(Replace, Anywhere, "unsigned $a = $b - 1;", "int $a = $b - 1;", 2.0),
    rewrite(Replace, Anywhere, "unsigned int $a = $b - 1;", "int $a = $b - 1;", 2.0),
    rewrite(Replace, Anywhere, "char $a;", "int $a;", 6.0),
    rewrite(Replace, Anywhere, "bool $a;", "int $a;", 7.0),
    rewrite(Replace, Unset, "$a", "$a = 1", 5.5),
    rewrite(Convert, Value, "$a * $b", "(long long) $a * $b", 7.5).because("reason-narrow-type"),
    rewrite(Replace, RealFormula, "$a", "fabs($a)", 5.5).because("reason-absolute-value"),
    rewrite(Replace, Formula, "$a", "abs($a)", 8.0).because("reason-absolute-value"),
    rewrite(Replace, RealFormula, "$a", "sqrt($a)", 8.0),
    rewrite(Replace, ListArgument, "$a[$b]", "$a", 2.0).because("reason-element-for-list"),
    rewrite(Replace, ListArgument, "*$a", "$a", 2.0).because("reason-element-for-list"),
    rewrite(Replace, Print, "&$a", "$a", 1.5).because("reason-address-printed"),
    rewrite(Format, Print, "printf($format, $a)", "printf(\"%d\\n\", $a)", 5.0),
];

const CPP_CONFUSIONS: &[Confusion] =
    &[confusion(Reverse, "front", "back", 4.5), confusion(Reverse, "push_back", "push_front", 7.0)];

const CPP_REWRITES: &[Rewrite] = &[
    rewrite(Alias, Growing, "$a", "std::vector($a)", 2.0).because("reason-grows-while-iterated"),
    rewrite(Alias, Object, "$a", "&$a", 4.5),
    rewrite(Alias, Anywhere, "&$a = $b", "$a = $b", 4.5),
    rewrite(Reverse, Iterated, "$a", "std::vector<int>($a.rbegin(), $a.rend())", 7.0),
    rewrite(Replace, Anywhere, "auto $a = $b.size() - 1;", "int $a = $b.size() - 1;", 2.0),
    rewrite(Reverse, Anywhere, "($a.begin(), $a.end())", "($a.rbegin(), $a.rend())", 4.5),
    rewrite(Reverse, Anywhere, "($p, $a.begin(), $a.end())", "($p, $a.rbegin(), $a.rend())", 4.5),
    rewrite(Reset, Anywhere, "$a.push_back($b)", "$a = {$b}", 7.0),
    rewrite(Format, Print, "$out << $a;", "$out << $a << '\\n';", 4.5),
    rewrite(Format, Print, "$out << $a", "$out", 5.5),
];
