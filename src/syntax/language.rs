//! The languages that a program may be written in: their names, extensions and grammars.

use std::ops::ControlFlow;
use tree_sitter::{ParseOptions, ParseState, Parser};

/// How many of the parser's progress reports may find it recovering from an error. A report comes
/// every hundred steps, so this allows thousands of typos, and ends a file of junk within a second.
const MAX_RECOVERY_REPORTS: usize = 400;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Language {
    C,
    Cpp,
    Java,
    JavaScript,
    Python,
}

impl Language {
    pub const ALL: [Self; 5] = [Self::C, Self::Cpp, Self::Java, Self::JavaScript, Self::Python];

    /// The language that goes by a name, in any case.
    pub fn named(name: &str) -> Option<Self> {
        let name = name.to_lowercase();
        Self::ALL.into_iter().find(|language| language.names().contains(&name.as_str()))
    }

    /// The name that reports and results use.
    pub fn name(self) -> &'static str {
        self.names()[0]
    }

    /// Its own name, and then the others that users and Markdown fences give it.
    fn names(self) -> &'static [&'static str] {
        match self {
            Self::C => &["c"],
            Self::Cpp => &["cpp", "c++", "cxx"],
            Self::Java => &["java"],
            Self::JavaScript => &["javascript", "js", "node"],
            Self::Python => &["python", "py", "python3"],
        }
    }

    /// The extensions of its files, the usual one first.
    pub fn extensions(self) -> &'static [&'static str] {
        match self {
            Self::C => &[".c"],
            Self::Cpp => &[".cpp", ".cc", ".cxx", ".c++"],
            Self::Java => &[".java"],
            Self::JavaScript => &[".js", ".cjs", ".mjs"],
            Self::Python => &[".py"],
        }
    }

    /// What starts a comment that runs to the end of its line.
    pub fn line_comment(self) -> &'static str {
        if self == Self::Python { "#" } else { "//" }
    }

    fn grammar(self) -> tree_sitter::Language {
        match self {
            Self::C => tree_sitter_c::LANGUAGE.into(),
            Self::Cpp => tree_sitter_cpp::LANGUAGE.into(),
            Self::Java => tree_sitter_java::LANGUAGE.into(),
            Self::JavaScript => tree_sitter_javascript::LANGUAGE.into(),
            Self::Python => tree_sitter_python::LANGUAGE.into(),
        }
    }

    /// Parses a source, errors and all. Returns `None` for one that is mostly errors, since
    /// recovering from those could take minutes.
    pub fn parse(self, text: &str) -> Option<tree_sitter::Tree> {
        let mut parser = Parser::new();
        parser.set_language(&self.grammar()).ok()?;
        let mut recovery_reports = 0;
        let mut on_progress = |state: &ParseState| {
            recovery_reports += usize::from(state.has_error());
            if recovery_reports > MAX_RECOVERY_REPORTS {
                ControlFlow::Break(())
            } else {
                ControlFlow::Continue(())
            }
        };
        let options = ParseOptions::new().progress_callback(&mut on_progress);
        let mut read = |offset: usize, _| text.as_bytes().get(offset..).unwrap_or_default();
        parser.parse_with_options(&mut read, None, Some(options))
    }
}
