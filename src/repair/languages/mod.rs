//! What differs from one language to the next. The edits themselves are written once.
//!
//! In a pattern `$a` stands for any one piece of syntax, and in what is written `$?` stands for
//! each variable at hand. A cost is how surprising an edit is, in bits, more or less.

mod c;
mod common;
mod java;
mod javascript;
mod python;

use super::deed::Deed;

pub struct Language {
    pub grammar: fn() -> tree_sitter::Language,
    /// If not, it goes by indentation, ends no statement with a sign, and declares by assigning.
    pub has_braces: bool,
    /// Whether a function may use a name that is declared below it.
    pub hoists: bool,
    /// Words that mark a statement as reading the input, and as printing.
    pub reads: &'static [&'static str],
    pub prints: &'static [&'static str],
    /// Words and signs of which either is written for the other.
    pub confusions: &'static [&'static [Confusion]],
    pub rewrites: &'static [&'static [Rewrite]],
    /// Statements that people forget about a list `$a`, with their costs.
    pub chores: &'static [(Deed, &'static str, f32)],
    /// Declares `$a` with the value `$b`.
    pub declare: &'static str,
    /// What a function gives that returns no value.
    pub nothing: &'static str,
    /// Lets a function assign to the outer names `$a`, where that must be said.
    pub share: Option<&'static str>,
    /// Prints `$a`, whatever the program has imported.
    pub trace: &'static str,
    pub pace: Pace,
}

pub type Confusion = (Deed, &'static str, &'static str, f32);

/// What it does, where it applies, the pattern, what is written in its place, and the cost.
pub type Rewrite = (Deed, Site, &'static str, &'static str, f32);

#[derive(Clone, Copy, PartialEq)]
pub enum Site {
    Anywhere,
    /// A limit of a loop, of a test or of an array, unless it is a plain number.
    Limit,
    /// An index, or another whole number that is worked with.
    Amount,
    /// What is assigned, returned or handed to a function.
    Value,
    /// A value that is a list.
    List,
    /// What a loop goes through.
    Iterated,
    /// A value in a statement that reads the input, or a variable that was set in one.
    Read,
    /// The whole condition of an `if`.
    Condition,
    /// A comparison outside the header of a loop.
    Guard,
    /// The header of a counting loop, from its variable on.
    Header,
    /// A statement that prints, or a part of one.
    Print,
    /// A call of one of the program's functions, whose result is not used.
    Dropped,
    /// A local number that is declared without a value, and such an array or object.
    Unset,
    UnsetList,
    /// The declared name of a parameter or a variable that is not a plain number.
    Object,
}

/// How to spend the time, given what a trial costs.
pub struct Pace {
    /// The bound on the whole search.
    pub seconds: f64,
    /// How many edits the first batch has. Later ones have three to seven times as many.
    pub batch: usize,
    /// On how many cases an edit is tried before its proof, and how many it may get wrong.
    pub screened: usize,
    pub patience: usize,
    /// On how many cases progress is measured, and for how many edits of a batch.
    pub probes: usize,
    pub surveyed: usize,
}

/// A batch and a proof are cheap to start, and each case costs.
const INTERPRETED: Pace =
    Pace { seconds: 5.0, batch: 12, screened: 18, patience: 2, probes: 48, surveyed: 4 };
/// Each costs a run of the compiler, so there are fewer of them.
const COMPILED: Pace =
    Pace { seconds: 10.0, batch: 20, screened: 48, patience: 2, probes: 48, surveyed: 4 };

impl Language {
    pub fn named(name: &str) -> Option<&'static Self> {
        Some(match name {
            "python" => &python::PYTHON,
            "c" => &c::C,
            "cpp" => &c::CPP,
            "java" => &java::JAVA,
            "javascript" => &javascript::JAVASCRIPT,
            _ => return None,
        })
    }

    pub fn assignment(&self, target: &str, value: &str) -> String {
        self.statement(&format!("{target} = {value}"))
    }

    pub fn declaration(&self, name: &str, value: &str) -> String {
        self.statement(&self.declare.replace("$a", name).replace("$b", value))
    }

    pub fn either(&self, one: &str, other: &str) -> String {
        format!("{one} {} {other}", if self.has_braces { "||" } else { "or" })
    }

    /// An `if` over several lines, with an `else` unless there is nothing for it. A tab is a level.
    pub fn choice(&self, condition: &str, then: &[String], otherwise: &[String]) -> String {
        let body =
            |lines: &[String]| lines.iter().map(|it| format!("\n\t{it}")).collect::<String>();
        let (then, other) = (body(then), body(otherwise));
        match (self.has_braces, otherwise.is_empty()) {
            (true, true) => format!("if ({condition}) {{{then}\n}}"),
            (true, false) => format!("if ({condition}) {{{then}\n}} else {{{other}\n}}"),
            (false, true) => format!("if {condition}:{then}"),
            (false, false) => format!("if {condition}:{then}\nelse:{other}"),
        }
    }

    /// An expression as a statement.
    pub fn statement(&self, expression: &str) -> String {
        format!("{expression}{}", if self.has_braces { ";" } else { "" })
    }
}
