//! What the edits need to know of each language, as tables. The edits themselves are written once.
//!
//! A [`Dialect`] has the words that read and print, the ways to write a few statements, and the
//! language's usual slips: [`Confusion`]s, [`Rewrite`]s and [`Omission`]s. Most new slips are one
//! more row. In a pattern, a hole such as `$a` stands for any one piece of syntax. A template is
//! what is written in the pattern's place, once for each usable variable if it has `$?`. A row's
//! cost is on the scale that [`costs`](super::costs) describes.

mod c;
mod common;
mod java;
mod javascript;
mod python;

use super::costs::search::Effort;
use crate::problem::EditKind;
use crate::syntax::Language;

pub struct Dialect {
    /// The names that mark a statement as reading the input.
    pub reads: &'static [&'static str],
    /// The names that mark a statement as printing.
    pub prints: &'static [&'static str],
    /// The tables of slips. A language lists the shared tables, and then its own.
    pub confusions: &'static [&'static [Confusion]],
    pub rewrites: &'static [&'static [Rewrite]],
    /// The statements about a list that people forget.
    pub omissions: &'static [Omission],
    /// The built-in names that are handed round as values, in a language in which a program with an
    /// undefined name still starts.
    pub built_in_values: Option<&'static [&'static str]>,
    /// Declares `$a` with the value `$b`.
    pub declare: &'static str,
    /// What a function gives when it returns no value.
    pub no_value: &'static str,
    /// Lets a function assign to the outer names `$a`, where that must be said.
    pub declare_global: Option<&'static str>,
    /// Prints the number `$a` on a line.
    pub print_line: &'static str,
    /// Ends the line of output.
    pub end_line: &'static str,
    /// Prints a space, and does not end the line.
    pub print_space: &'static str,
    /// The library's functions that a rewrite may bring in, and that need a header.
    pub imports: &'static [Import],
    /// The values that a search for the largest and for the smallest number may start from.
    pub extremes: [&'static str; 2],
    /// The types of number that may be too narrow, in a language that declares them.
    pub widenings: &'static [Widening],
    /// How `scanf` and `printf` convert each type, in a language that has them.
    pub number_formats: &'static [NumberFormat],
    /// Gives the whole input as a text, where one expression can.
    pub read_all: Option<&'static str>,
    /// Prints the text `$a`, whatever the program has imported. It marks the branches that a run takes.
    pub print_text: &'static str,
    /// How much a search for a fix may try, given what a candidate costs to build and run.
    pub search_effort: Effort,
}

impl Dialect {
    pub fn of(language: Language) -> &'static Self {
        match language {
            Language::C => &c::C,
            Language::Cpp => &c::CPP,
            Language::Java => &java::JAVA,
            Language::JavaScript => &javascript::JAVASCRIPT,
            Language::Python => &python::PYTHON,
        }
    }
}

/// Two words or signs of which either is written for the other.
pub struct Confusion {
    pub kind: EditKind,
    pub words: [&'static str; 2],
    pub cost: f32,
}

const fn confusion(kind: EditKind, one: &'static str, other: &'static str, cost: f32) -> Confusion {
    Confusion { kind, words: [one, other], cost }
}

/// Code that matches a pattern, and what should perhaps stand in its place.
pub struct Rewrite {
    pub kind: EditKind,
    pub context: Context,
    pub pattern: &'static str,
    pub template: &'static str,
    pub cost: f32,
    /// The key of a sentence that says why it is made, if its kind does not say enough.
    pub reason: Option<&'static str>,
}

impl Rewrite {
    pub const fn because(self, reason: &'static str) -> Self {
        Self { reason: Some(reason), ..self }
    }
}

pub const fn rewrite(
    kind: EditKind,
    context: Context,
    pattern: &'static str,
    template: &'static str,
    cost: f32,
) -> Rewrite {
    Rewrite { kind, context, pattern, template, cost, reason: None }
}

/// A function of the library, with the header that declares it.
pub struct Import {
    pub function: &'static str,
    pub line: &'static str,
}

/// A statement about a list `$a` that people forget around a loop.
pub struct Omission {
    pub kind: EditKind,
    pub template: &'static str,
    pub cost: f32,
}

const fn omission(kind: EditKind, template: &'static str, cost: f32) -> Omission {
    Omission { kind, template, cost }
}

/// A type of number that may be too narrow for its values, and the one to write in its place.
pub struct Widening {
    pub narrow: &'static str,
    pub wide: &'static str,
    pub cost: f32,
}

const fn widening(narrow: &'static str, wide: &'static str, cost: f32) -> Widening {
    Widening { narrow, wide, cost }
}

/// The letters after `%` that read and print a type.
pub struct NumberFormat {
    pub type_name: &'static str,
    pub read: &'static str,
    pub print: &'static str,
}

/// Where a [`Rewrite`] applies.
#[derive(Clone, Copy, PartialEq)]
pub enum Context {
    Anywhere,
    /// A limit of a loop, of a test or of an array, unless it is a plain number.
    Limit,
    /// An index, a shift, or a number that is assigned or passed, unless it is a limit.
    Amount,
    /// What is assigned, returned or handed to a function.
    Value,
    /// Arithmetic whose result is assigned, returned, printed or compared.
    Formula,
    /// A formula in which a variable is declared as a real number.
    RealFormula,
    /// A number that is handed to a print.
    Printed,
    /// A variable that is added, subtracted or compared, in a program that squares other values.
    BesideSquares,
    /// An argument of one of the program's functions, whose parameter is a list or a pointer.
    ListArgument,
    /// A value that is a list.
    List,
    /// What a loop goes through.
    Iterated,
    /// A list that a loop goes through and adds to.
    Growing,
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
    UnusedCall,
    /// A local number that is declared without a value.
    Unset,
    /// A local array or object that is declared without a value.
    UnsetList,
    /// The declared name of a parameter or a variable that is not a plain number.
    Object,
}

/// Writes new statements in a language.
#[derive(Clone, Copy)]
pub struct Writer(pub Language);

impl Writer {
    /// Writes an expression as a statement.
    pub fn statement(self, expression: &str) -> String {
        format!("{expression}{}", if self.0.has_braces() { ";" } else { "" })
    }

    pub fn assignment(self, target: &str, value: &str) -> String {
        self.statement(&format!("{target} = {value}"))
    }

    pub fn declaration(self, name: &str, value: &str) -> String {
        self.statement(&Dialect::of(self.0).declare.replace("$a", name).replace("$b", value))
    }

    /// Writes a statement that prints a number on a line of its own.
    pub fn print_line(self, value: &str) -> String {
        self.statement(&Dialect::of(self.0).print_line.replace("$a", value))
    }

    /// Spells the operator "and".
    pub fn and(self) -> &'static str {
        if self.0.has_braces() { "&&" } else { "and" }
    }

    /// Spells the operator "or".
    pub fn or(self) -> &'static str {
        if self.0.has_braces() { "||" } else { "or" }
    }

    /// Writes a further branch of an `if` on one line.
    pub fn else_if(self, condition: &str, statement: &str) -> String {
        match self.0.has_braces() {
            true => format!("else if ({condition}) {{ {statement} }}"),
            false => format!("elif {condition}: {statement}"),
        }
    }

    /// Joins two conditions by "or".
    pub fn either(self, one: &str, other: &str) -> String {
        format!("{one} {} {other}", self.or())
    }

    /// Writes an `if` over several lines, with an `else` unless there is nothing for it. A tab stands
    /// for a level of indentation.
    pub fn if_else(self, condition: &str, then: &[String], otherwise: &[String]) -> String {
        let body =
            |lines: &[String]| lines.iter().map(|line| format!("\n\t{line}")).collect::<String>();
        let (then, other) = (body(then), body(otherwise));
        match (self.0.has_braces(), otherwise.is_empty()) {
            (true, true) => format!("if ({condition}) {{{then}\n}}"),
            (true, false) => format!("if ({condition}) {{{then}\n}} else {{{other}\n}}"),
            (false, true) => format!("if {condition}:{then}"),
            (false, false) => format!("if {condition}:{then}\nelse:{other}"),
        }
    }
}
