//! Java.

use super::Site::*;
use super::{COMPILED, Confusion, Language, Rewrite, common};
use crate::repair::deed::Deed::*;

pub static JAVA: Language = Language {
    grammar: || tree_sitter_java::LANGUAGE.into(),
    has_braces: true,
    hoists: true,
    reads: &["nextInt", "nextToken", "readLine", "parseInt", "split", "nval"],
    prints: &["println", "print", "printf", "write"],
    confusions: &[common::CONFUSIONS, common::BRACED_CONFUSIONS, CONFUSIONS],
    rewrites: &[common::REWRITES, common::BRACED_REWRITES, REWRITES],
    chores: &[
        (Reset, "$a.clear()", 3.3),
        (Reverse, "Collections.reverse($a)", 5.0),
        (Reverse, "java.util.Collections.reverse($a)", 5.5),
        (Add, "$a.add($?)", 6.5),
        (Add, "$a[0] = $?", 6.5),
    ],
    declare: "int $a = $b",
    nothing: "null",
    share: None,
    trace: "System.out.print(\"$a\\n\")",
    pace: COMPILED,
};

const CONFUSIONS: &[Confusion] = &[
    (Format, "print", "println", 4.5),
    (Replace, "pop", "peek", 5.5),
    (Reverse, "poll", "pollLast", 5.0),
    (Reverse, "pollFirst", "pollLast", 5.0),
    (Reverse, "getFirst", "getLast", 5.0),
    (Reverse, "addFirst", "addLast", 5.5),
    (Reverse, "add", "push", 7.5),
];

const REWRITES: &[Rewrite] = &[
    (Alias, List, "$a", "$a.clone()", 4.0),
    (Alias, List, "$a", "new ArrayList<>($a)", 4.5),
    (
        Alias,
        Anywhere,
        "$a.clone()",
        "java.util.Arrays.stream($a).map(int[]::clone).toArray(int[][]::new)",
        5.5,
    ),
    (Convert, Anywhere, "$a.get($i) == $b", "$a.get($i).equals($b)", 6.0),
    (Reverse, Anywhere, "$a.add($b)", "$a.add(0, $b)", 7.0),
    (Convert, Anywhere, "$a.charAt($i)", "$a.charAt($i) - '0'", 5.0),
    (Format, Anywhere, "$a.append($b);", "$a.append($b).append('\\n');", 5.5),
    (Format, Anywhere, "$a + '\\n'", "$a + \"\\n\"", 2.0),
    (Format, Print, "$a.write($b);", "$a.write($b); $a.flush();", 5.0),
    (Format, Print, "$a.write($b)", "$a.write($b + \"\\n\")", 4.0),
];
