//! The words and the usual slips of Java.

use super::Context::*;
use super::{Confusion, Dialect, Rewrite, common, confusion, omission, rewrite, widening};
use crate::problem::EditKind::*;
use crate::repair::costs::search::COMPILED;

pub static JAVA: Dialect = Dialect {
    reads: &["nextInt", "nextToken", "readLine", "parseInt", "split", "nval"],
    prints: &["println", "print", "printf", "write"],
    confusions: &[common::CONFUSIONS, common::BRACED_CONFUSIONS, CONFUSIONS],
    rewrites: &[common::REWRITES, common::BRACED_REWRITES, REWRITES],
    omissions: &[
        omission(Reset, "$a.clear()", 3.3),
        omission(Reverse, "Collections.reverse($a)", 5.0),
        omission(Reverse, "java.util.Collections.reverse($a)", 5.5),
        omission(Add, "$a.add($?)", 6.5),
        omission(Add, "$a[0] = $?", 6.5),
    ],
    built_in_values: None,
    declare: "int $a = $b",
    no_value: "null",
    declare_global: None,
    print_line: "System.out.println($a)",
    end_line: "System.out.println()",
    print_space: "System.out.print(\" \")",
    imports: &[],
    extremes: ["Integer.MIN_VALUE", "Integer.MAX_VALUE"],
    widenings: &[
        widening("int", "long", 7.0),
        widening("int", "double", 8.0),
        widening("float", "double", 5.0),
    ],
    number_formats: &[],
    read_all: None,
    print_text: "System.out.print(\"$a\\n\")",
    search_effort: COMPILED,
};

const CONFUSIONS: &[Confusion] = &[
    confusion(Format, "print", "println", 4.5),
    confusion(Replace, "pop", "peek", 5.5),
    confusion(Reverse, "poll", "pollLast", 5.0),
    confusion(Reverse, "pollFirst", "pollLast", 5.0),
    confusion(Reverse, "getFirst", "getLast", 5.0),
    confusion(Reverse, "addFirst", "addLast", 5.5),
    confusion(Reverse, "add", "push", 7.5),
];

const REWRITES: &[Rewrite] = &[
    rewrite(Replace, Formula, "$a", "Math.abs($a)", 8.0).because("reason-absolute-value"),
    rewrite(Replace, Anywhere, "new StringReader($a)", "new InputStreamReader(System.in)", 1.5),
    rewrite(Alias, Growing, "$a", "new ArrayList<>($a)", 2.0)
        .because("reason-grows-while-iterated"),
    rewrite(Alias, List, "$a", "$a.clone()", 4.0),
    rewrite(Alias, List, "$a", "new ArrayList<>($a)", 4.5),
    rewrite(
        Alias,
        Anywhere,
        "$a.clone()",
        "java.util.Arrays.stream($a).map(int[]::clone).toArray(int[][]::new)",
        5.5,
    ),
    rewrite(Convert, Value, "$a * $b", "(long) $a * $b", 7.5).because("reason-narrow-type"),
    rewrite(Convert, Anywhere, "$a.get($i) == $b", "$a.get($i).equals($b)", 6.0),
    rewrite(Reverse, Anywhere, "$a.add($b)", "$a.add(0, $b)", 7.0),
    rewrite(Convert, Anywhere, "$a.charAt($i)", "$a.charAt($i) - '0'", 5.0),
    rewrite(Format, Anywhere, "$a.append($b);", "$a.append($b).append('\\n');", 5.5),
    rewrite(Format, Anywhere, "$a + '\\n'", "$a + \"\\n\"", 2.0),
    rewrite(Format, Print, "$a.write($b);", "$a.write($b); $a.flush();", 5.0),
    rewrite(Format, Print, "$a.write($b)", "$a.write($b + \"\\n\")", 4.0),
];
