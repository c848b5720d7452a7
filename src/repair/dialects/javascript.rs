//! The words and the usual slips of JavaScript.

use super::Context::*;
use super::{Confusion, Dialect, Rewrite, common, confusion, omission, rewrite};
use crate::problem::EditKind::*;
use crate::repair::costs::search::INTERPRETED;

pub static JAVASCRIPT: Dialect = Dialect {
    reads: &["readFileSync", "split", "input", "lines", "parseInt", "Number", "shift"],
    prints: &["log", "write", "table"],
    confusions: &[common::CONFUSIONS, common::BRACED_CONFUSIONS, CONFUSIONS],
    rewrites: &[common::REWRITES, common::BRACED_REWRITES, REWRITES],
    omissions: &[
        omission(Reset, "$a.length = 0", 4.5),
        omission(Reverse, "$a.reverse()", 6.0),
        omission(Add, "$a.push($?)", 6.5),
    ],
    declare: "let $a = $b",
    no_value: "null",
    declare_global: None,
    print_line: "console.log($a)",
    end_line: "console.log()",
    print_space: "process.stdout.write(' ')",
    imports: &[],
    extremes: ["-Infinity", "Infinity"],
    widenings: &[],
    number_formats: &[],
    read_all: Some("require('fs').readFileSync(0, 'utf8').trim()"),
    print_text: "console.log('$a')",
    search_effort: INTERPRETED,
};

const CONFUSIONS: &[Confusion] = &[
    confusion(Logic, "===", "!==", 4.5),
    confusion(Logic, "===", "=", 6.0),
    confusion(OffByOne, "===", ">=", 5.5),
    confusion(Convert, "===", "==", 7.0),
    confusion(Convert, "in", "of", 2.0),
    confusion(Replace, "const", "let", 7.5),
    confusion(Replace, "*", "**", 6.0),
    confusion(Replace, "^", "**", 4.0),
    confusion(Logic, "some", "every", 3.5),
    confusion(Reverse, "push", "unshift", 6.5),
    confusion(Reverse, "pop", "shift", 4.5),
    confusion(Alias, "slice", "splice", 5.5),
    confusion(Convert, "parseInt", "Number", 5.0),
];

const REWRITES: &[Rewrite] = &[
    rewrite(Replace, Formula, "$a", "Math.abs($a)", 8.0).because("reason-absolute-value"),
    rewrite(Alias, List, "$a", "[...$a]", 4.0),
    rewrite(Alias, List, "$a", "{ ...$a }", 4.6),
    rewrite(Alias, Anywhere, "[...$a]", "$a.map((row) => [...row])", 5.5),
    rewrite(Alias, Anywhere, "$a.slice()", "$a.map((row) => row.slice())", 5.5),
    rewrite(Zero, Anywhere, "[...Array($n).keys()]", "Array($n).fill(0)", 3.5),
    rewrite(AddCheck, Anywhere, "$a.filter($f)", "$a.filter((v) => v != null)", 4.5),
    rewrite(AddCheck, Condition, "$a", "$a != null", 5.0),
    rewrite(AddCheck, Anywhere, "!$a", "$a == null", 5.0),
    rewrite(Reverse, List, "$a", "[...$a].reverse()", 4.5),
    rewrite(Alias, Anywhere, "$a.reverse()", "[...$a].reverse()", 3.0),
    rewrite(Reverse, Anywhere, "$a.reverse()", "$a", 6.0),
    rewrite(Reverse, Anywhere, "[...$a]", "[...$a].reverse()", 4.5),
    rewrite(Reverse, Anywhere, "$a.slice()", "$a.slice().reverse()", 4.5),
    rewrite(Reverse, Anywhere, "$a.map($f)", "$a.map($f).reverse()", 5.5),
    rewrite(OffByOne, Anywhere, "$a.slice($b)", "$a", 5.5),
    rewrite(OffByOne, Iterated, "$a", "$a.slice(1)", 7.0),
    rewrite(Replace, Anywhere, "$a.push($b)", "$a.push(...$b)", 6.0),
    rewrite(Replace, Anywhere, "$a.concat($b);", "$a.push(...$b);", 3.0),
    rewrite(Alias, Anywhere, "$a.fill($b.fill($c))", "$a.fill().map(() => $b.fill($c))", 1.5),
    rewrite(Alias, Anywhere, "$a.fill([])", "$a.fill().map(() => [])", 1.5),
    rewrite(Alias, Anywhere, "$a.fill($b)", "$a.fill().map(() => [...$b])", 6.5),
    rewrite(Zero, Anywhere, "Array($n)", "Array($n).fill(0)", 6.0),
    rewrite(Zero, Anywhere, "new Array($n)", "new Array($n).fill(0)", 6.0),
    rewrite(Delete, Anywhere, "[$a, $b] = [$c, $d]", "$a = $c", 6.5),
    rewrite(Delete, Anywhere, "[$a, $b] = [$c, $d]", "$b = $d", 6.5),
    rewrite(Add, Value, "[]", "[$?]", 5.0),
    rewrite(Zero, Unset, "$a", "$a = 0", 3.5),
    rewrite(Convert, Anywhere, "$a.split($b)", "$a.split($b).map(Number)", 3.5),
    rewrite(Convert, Anywhere, "$a.split(\"\")", "$a.split(\" \")", 3.0),
    rewrite(Convert, Anywhere, "$a.split('')", "$a.split(' ')", 3.0),
    rewrite(Convert, Anywhere, "$a.toString().split($b)", "$a.toString().trim().split($b)", 3.0)
        .because("reason-untrimmed"),
    rewrite(Convert, Anywhere, "$a.split($b)", "$a.trim().split($b)", 6.0)
        .because("reason-untrimmed"),
    rewrite(Convert, Anywhere, "$a.sort()", "$a.sort((a, b) => a - b)", 2.5),
    rewrite(Convert, Read, "$a", "Number($a)", 6.0),
    rewrite(Convert, Read, "$a", "parseInt($a)", 6.5),
    rewrite(Replace, Anywhere, "$a / $b", "Math.floor($a / $b)", 4.0),
    rewrite(Replace, Anywhere, "`${$a}${$b}`", "`${$a},${$b}`", 3.0),
    rewrite(Format, Print, "$a.log($b, $c)", "$a.log($c)", 4.0),
    rewrite(Format, Print, "$a.log($b)", "$a.log($b.join(\"\\n\"))", 5.5),
    rewrite(Format, Print, "$a.join($b)", "$a.join(\"\\n\")", 4.5),
    rewrite(Format, Print, "$a.join()", "$a.join(\"\\n\")", 3.0),
];
