//! Turns the keys of `locales/` into sentences.
//!
//! Code makes a [`Phrase`], which is a key with its arguments, and displaying it translates it into
//! the current [`Locale`]. Reports, pages and errors in input use this. Errors in a call's arguments
//! are in English.

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use parking_lot::RwLock;
use std::cell::Cell;
use std::fmt;
use std::sync::{LazyLock, OnceLock};
use textwrap::core::Word;

#[derive(rust_embed::Embed)]
#[folder = "locales"]
struct Catalogues;

#[derive(Clone, Copy, PartialEq)]
pub enum Locale {
    English,
    Korean,
}

/// The system's locale until a user chooses another.
static PROCESS_LOCALE: LazyLock<RwLock<Locale>> =
    LazyLock::new(|| RwLock::new(Locale::of_the_system()));

thread_local! {
    /// Overrides the process's locale on one thread, as while it writes a course's pages.
    static THREAD_LOCALE: Cell<Option<Locale>> = const { Cell::new(None) };
}

impl Locale {
    pub const ALL: [Self; 2] = [Self::English, Self::Korean];

    pub fn code(self) -> &'static str {
        match self {
            Self::English => "en",
            Self::Korean => "ko",
        }
    }

    /// Reads a language tag such as `ko`, `ko-KR` or `ko_KR.UTF-8`.
    pub fn named(tag: &str) -> Option<Self> {
        let language = tag.split(['-', '_', '.']).next()?;
        Self::ALL.into_iter().find(|locale| locale.code().eq_ignore_ascii_case(language))
    }

    /// The locale that `DICEDRAGON_LOCALE` names, or else the system's, or else English.
    pub fn of_the_system() -> Self {
        let asked = std::env::var("DICEDRAGON_LOCALE").ok().and_then(|tag| Self::named(&tag));
        asked.or_else(|| Self::named(&sys_locale::get_locale()?)).unwrap_or(Self::English)
    }

    pub fn current() -> Self {
        THREAD_LOCALE.get().unwrap_or_else(|| *PROCESS_LOCALE.read())
    }

    /// Makes this the locale of every thread that has none of its own.
    pub fn set_for_process(self) {
        *PROCESS_LOCALE.write() = self;
    }

    /// Sets this thread's own locale, or removes it with `None`. Returns the one that it had.
    pub fn set_for_thread(locale: Option<Self>) -> Option<Self> {
        THREAD_LOCALE.replace(locale)
    }

    /// This locale's messages, which are parsed on first use.
    fn bundle(self) -> &'static FluentBundle<FluentResource> {
        static BUNDLES: [OnceLock<FluentBundle<FluentResource>>; 2] =
            [const { OnceLock::new() }; 2];
        BUNDLES[self as usize].get_or_init(|| {
            let mut bundle =
                FluentBundle::new_concurrent(self.code().parse().into_iter().collect());
            bundle.set_use_isolating(false);
            // A line break in a catalogue only keeps its file readable, and is no part of the text.
            bundle.set_transform(Some(|text| text.replace('\n', " ").into()));
            let folder = format!("{}/", self.code());
            let names = Catalogues::iter().filter(|name| name.starts_with(&folder));
            for file in names.filter_map(|name| Catalogues::get(&name)) {
                let parsed = FluentResource::try_new(String::from_utf8_lossy(&file.data).into());
                bundle.add_resource_overriding(parsed.unwrap_or_else(|(readable, _)| readable));
            }
            bundle
        })
    }
}

/// A key with its arguments. It becomes text, in the current locale, when it is displayed.
#[derive(Clone, Debug, PartialEq)]
pub struct Phrase {
    pub key: String,
    pub arguments: Vec<(String, Argument)>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Argument {
    /// A count, which a sentence may agree with.
    Number(i64),
    Text(String),
    Phrase(Phrase),
}

/// Makes a [`Phrase`], as in `phrase!("squares", count = 3)`.
macro_rules! phrase {
    ($key:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::translation::Phrase {
            key: $key.into(),
            arguments: vec![$((stringify!($name).into(), $value.into())),*],
        }
    };
}

pub(crate) use phrase;

impl Phrase {
    /// The sentence in the current locale, unless the key is unknown or needs other arguments.
    pub fn translate(&self) -> Option<String> {
        let bundle = Locale::current().bundle();
        let arguments: FluentArgs =
            self.arguments.iter().map(|(name, value)| (name.as_str(), value)).collect();
        let pattern = bundle.get_message(&self.key)?.value()?;
        let mut errors = Vec::new();
        let text = bundle.format_pattern(pattern, Some(&arguments), &mut errors);
        errors.is_empty().then(|| text.into())
    }
}

impl fmt::Display for Phrase {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let text = self.translate();
        debug_assert!(text.is_some(), "the catalogue cannot translate {self:?}");
        f.write_str(text.as_ref().unwrap_or(&self.key))
    }
}

impl<'a> From<&'a Argument> for FluentValue<'a> {
    fn from(argument: &'a Argument) -> Self {
        match argument {
            // Fluent's numbers are floats, which would round a large count.
            Argument::Number(number) if number.unsigned_abs() < 1 << f64::MANTISSA_DIGITS => {
                number.into()
            }
            Argument::Number(number) => number.to_string().into(),
            Argument::Text(text) => text.as_str().into(),
            Argument::Phrase(phrase) => phrase.to_string().into(),
        }
    }
}

/// Lets a phrase take any of these integers as an argument.
macro_rules! integer_arguments {
    ($($kind:ty),*) => {$(
        impl From<$kind> for Argument {
            fn from(number: $kind) -> Self {
                i64::try_from(number).map_or_else(|_| Self::Text(number.to_string()), Self::Number)
            }
        }
    )*};
}

integer_arguments!(u8, i32, u32, i64, u64, u128, usize);

impl From<&str> for Argument {
    fn from(text: &str) -> Self {
        Self::Text(text.into())
    }
}

impl From<String> for Argument {
    fn from(text: String) -> Self {
        Self::Text(text)
    }
}

impl From<Phrase> for Argument {
    fn from(phrase: Phrase) -> Self {
        Self::Phrase(phrase)
    }
}

/// Joins whole sentences into one phrase. There must be at least one.
pub fn paragraph(sentences: impl IntoIterator<Item = Phrase>) -> Phrase {
    let joined = |first: Phrase, second: Phrase| {
        phrase!("mistake-sentences", first = first, second = second)
    };
    sentences.into_iter().reduce(joined).expect("a paragraph has a sentence")
}

/// Breaks text at spaces into lines that take at most `width` columns, a Hangul syllable being two.
/// What is read as one value, such as "(0, 1)" or "36 MB", stays on one line.
pub fn wrap(text: &str, width: usize) -> Vec<String> {
    let options = textwrap::Options::new(width)
        .word_separator(textwrap::WordSeparator::Custom(split_at_breaks))
        .word_splitter(textwrap::WordSplitter::NoHyphenation);
    textwrap::wrap(text, options).into_iter().map(String::from).collect()
}

/// Splits a line after each run of spaces at which it may be broken.
fn split_at_breaks(line: &str) -> Box<dyn Iterator<Item = Word<'_>> + '_> {
    let after_spaces = line.match_indices(' ').map(|(space, _)| space + 1);
    let breaks = after_spaces.filter(|&start| {
        let (before, after) = line.split_at(start);
        !after.is_empty() && !after.starts_with(' ') && !is_one_value(before.trim_end(), after)
    });
    let mut start = 0;
    let ends = breaks.chain([line.len()]);
    Box::new(ends.map(move |end| Word::from(&line[std::mem::replace(&mut start, end)..end])))
}

/// Whether the texts on the two sides of a space belong to one value.
fn is_one_value(before: &str, after: &str) -> bool {
    /// The bytes of "(100, 100, 3,", which is as far as the longest tuple goes before a space.
    const MAX_TUPLE_START: usize = 13;
    const UNITS: [&str; 5] = ["s", "ms", "KB", "MB", "GB"];
    let is_digit = |character: char| character.is_ascii_digit();
    let next_word = after.split(|character: char| !character.is_ascii_alphabetic()).next();
    let has_unit =
        before.ends_with(is_digit) && next_word.is_some_and(|word| UNITS.contains(&word));
    let last_bracket = before.bytes().rev().take(MAX_TUPLE_START).find(|byte| b"()".contains(byte));
    let is_in_tuple = before.ends_with(',') && last_bracket == Some(b'(');
    let is_size = before.ends_with(is_digit) && after.starts_with("x ")
        || before.ends_with(" x") && after.starts_with(is_digit);
    let is_equation = before.ends_with(" =") || after.starts_with("= ");
    has_unit || is_in_tuple || is_size || is_equation
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_value_is_never_split_over_two_lines() {
        let text = "From (0, 1) or (10, 100, 3, 10), 36 MB였고 1.5 s on 20 x 20, if N = 1, so far.";
        for width in 18..60 {
            let lines = wrap(text, width);
            assert_eq!(lines.join(" "), text);
            for value in ["(0, 1)", "(10, 100, 3, 10)", "36 MB", "1.5 s", "20 x 20", "N = 1"] {
                assert!(lines.iter().any(|line| line.contains(value)), "{value} in {lines:?}");
            }
        }
    }

    #[test]
    fn other_spaces_are_breaks() {
        assert_eq!(wrap("(a) b, 3 steps", 5), ["(a)", "b, 3", "steps"]);
    }
}
