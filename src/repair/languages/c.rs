//! C and C++.

use super::Site::*;
use super::{COMPILED, Confusion, Language, Rewrite, common};
use crate::repair::deed::Deed::*;

const SHARED: Language = Language {
    grammar: || tree_sitter_c::LANGUAGE.into(),
    has_braces: true,
    hoists: false,
    reads: &["scanf", "cin", "getchar"],
    prints: &["printf", "puts", "putchar", "cout"],
    confusions: &[common::CONFUSIONS, common::BRACED_CONFUSIONS],
    rewrites: &[common::REWRITES, common::BRACED_REWRITES, REWRITES],
    chores: &[(Add, "$a[0] = $?", 6.5)],
    declare: "int $a = $b",
    nothing: "0",
    share: None,
    trace: "__builtin_puts(\"$a\")",
    pace: COMPILED,
};

pub static C: Language = SHARED;

pub static CPP: Language = Language {
    grammar: || tree_sitter_cpp::LANGUAGE.into(),
    confusions: &[common::CONFUSIONS, common::BRACED_CONFUSIONS, CPP_CONFUSIONS],
    rewrites: &[common::REWRITES, common::BRACED_REWRITES, REWRITES, CPP_REWRITES],
    chores: &[
        (Reset, "$a.clear()", 3.3),
        (Reverse, "reverse($a.begin(), $a.end())", 5.5),
        (Add, "$a.push_back($?)", 6.5),
        (Add, "$a[0] = $?", 6.5),
    ],
    ..SHARED
};

const REWRITES: &[Rewrite] = &[
    (Zero, UnsetList, "$a", "$a = {0}", 3.0),
    (Zero, Unset, "$a", "$a = 0", 3.0),
    (Zero, Anywhere, "malloc($n)", "calloc(1, $n)", 4.0),
    (Reset, Anywhere, "static $type $a;", "$type $a;", 7.0),
    (Replace, Anywhere, "size_t $a = $b - 1;", "int $a = $b - 1;", 2.0),
    (Replace, Anywhere, "unsigned $a = $b - 1;", "int $a = $b - 1;", 2.0),
    (Replace, Anywhere, "unsigned int $a = $b - 1;", "int $a = $b - 1;", 2.0),
    (Replace, Anywhere, "char $a;", "int $a;", 6.0),
    (Replace, Anywhere, "bool $a;", "int $a;", 7.0),
    (Replace, Read, "scanf($format, $a)", "scanf($format, &$a)", 6.0),
    (Format, Print, "printf(\"%d\", $a)", "printf(\"%d\\n\", $a)", 3.5),
    (Format, Print, "printf($format, $a)", "printf(\"%d\\n\", $a)", 5.0),
];

const CPP_CONFUSIONS: &[Confusion] =
    &[(Reverse, "front", "back", 4.5), (Reverse, "push_back", "push_front", 7.0)];

const CPP_REWRITES: &[Rewrite] = &[
    (Alias, Object, "$a", "&$a", 4.5),
    (Alias, Anywhere, "&$a = $b", "$a = $b", 4.5),
    (Reverse, Iterated, "$a", "std::vector<int>($a.rbegin(), $a.rend())", 7.0),
    (Replace, Anywhere, "auto $a = $b.size() - 1;", "int $a = $b.size() - 1;", 2.0),
    (Reverse, Anywhere, "($a.begin(), $a.end())", "($a.rbegin(), $a.rend())", 4.5),
    (Reverse, Anywhere, "($p, $a.begin(), $a.end())", "($p, $a.rbegin(), $a.rend())", 4.5),
    (Reset, Anywhere, "$a.push_back($b)", "$a = {$b}", 7.0),
    (Format, Print, "$out << $a;", "$out << $a << '\\n';", 4.5),
    (Format, Print, "$out << $a", "$out", 5.5),
];
