//! Finds the wording of the expected outputs, for the edits of `wording`.
//!
//! The lines that recur in the answers, their numbers aside, are [`OutputTemplate`]s. No number that
//! varies is a part of one, so no answer can be copied into a program.

use std::collections::BTreeMap;

/// Only the commonest templates are offered. A problem has a few messages, and the rest is data.
const MAX_TEMPLATES: usize = 8;

/// Templates are sought in this many lines of each answer, if those are no longer than a sentence.
const LINES_SEARCHED: usize = 20;
const MAX_LINE_BYTES: usize = 200;

/// A number is taken to be constant, or to repeat an earlier one of its line, only if that holds in
/// this many different lines. In fewer it may be chance.
const MIN_LINES_FOR_RULE: usize = 5;

/// A line of the expected output with its numbers taken out.
pub struct OutputTemplate {
    /// What stands before, between and after the numbers.
    fragments: Vec<String>,
    pub numbers: Vec<Number>,
}

/// A place in a template where a number varies.
pub struct Number {
    pub decimals: usize,
    /// Which of the line's different values it shows, counted from 0, since one may be shown twice.
    pub value: usize,
}

/// Splits a line into its numbers, and the fragments around them.
fn split_numbers(mut line: &str) -> (Vec<&str>, Vec<&str>) {
    let (mut fragments, mut numbers) = (Vec::new(), Vec::new());
    let length_after_digits =
        |text: &str| text.trim_start_matches(|c: char| c.is_ascii_digit()).len();
    while let Some(first_digit) = line.find(|c: char| c.is_ascii_digit()) {
        let start = first_digit - usize::from(line[..first_digit].ends_with('-'));
        let mut end = line.len() - length_after_digits(&line[first_digit..]);
        if let Some(rest) =
            line[end..].strip_prefix('.').filter(|rest| length_after_digits(rest) < rest.len())
        {
            end = line.len() - length_after_digits(rest);
        }
        fragments.push(&line[..start]);
        numbers.push(&line[start..end]);
        line = &line[end..];
    }
    fragments.push(line);
    (fragments, numbers)
}

/// Finds the templates that are more than whole numbers, the commonest first.
pub fn find_templates(answers: &[String]) -> Vec<OutputTemplate> {
    let mut lines_by_wording: BTreeMap<_, Vec<_>> = BTreeMap::new();
    for line in answers.iter().flat_map(|answer| answer.lines().take(LINES_SEARCHED)) {
        // A line with one of these characters would need escapes in some language.
        if line.len() <= MAX_LINE_BYTES && !line.contains(['"', '\\', '%', '{', '`']) {
            let (fragments, numbers) = split_numbers(line.trim());
            lines_by_wording.entry(fragments).or_default().push(numbers);
        }
    }
    let mut common: Vec<_> =
        lines_by_wording.into_iter().filter(|(_, lines)| lines.len() > 1).collect();
    common.sort_by_key(|(_, lines)| std::cmp::Reverse(lines.len()));
    let templates =
        common.into_iter().map(|(fragments, lines)| OutputTemplate::of(&fragments, lines));
    templates.filter(OutputTemplate::has_wording).take(MAX_TEMPLATES).collect()
}

impl OutputTemplate {
    /// Makes the template of some lines, given their common fragments and each one's numbers.
    fn of(fragments: &[&str], mut lines: Vec<Vec<&str>>) -> Self {
        lines.sort_unstable();
        lines.dedup();
        let always = |test: &dyn Fn(&[&str]) -> bool| {
            lines.len() >= MIN_LINES_FOR_RULE && lines.iter().all(|line| test(line))
        };
        let mut template = Self { fragments: Vec::new(), numbers: Vec::new() };
        let mut fragment = fragments[0].to_owned();
        // Where in a line each of its different values first stands.
        let mut first_places: Vec<usize> = Vec::new();
        for (place, &number) in lines[0].iter().enumerate() {
            if always(&|line| line[place] == number) {
                fragment += number;
            } else {
                let is_repeated = |&earlier: &usize| always(&|line| line[earlier] == line[place]);
                let value = first_places.iter().position(is_repeated).unwrap_or_else(|| {
                    first_places.push(place);
                    first_places.len() - 1
                });
                let decimals = number.split_once('.').map_or(0, |(_, decimals)| decimals.len());
                template.fragments.push(std::mem::take(&mut fragment));
                template.numbers.push(Number { decimals, value });
            }
            fragment += fragments[place + 1];
        }
        template.fragments.push(fragment);
        template
    }

    /// Whether it is more than whole numbers and spaces.
    fn has_wording(&self) -> bool {
        self.fragments.iter().any(|fragment| !fragment.trim().is_empty())
            || self.numbers.iter().any(|number| number.decimals > 0)
    }

    /// Its text, if it has no numbers.
    pub fn message(&self) -> Option<&str> {
        self.numbers.is_empty().then(|| self.fragments[0].as_str())
    }

    /// How many different values it shows.
    pub fn value_count(&self) -> usize {
        self.numbers.iter().map(|number| number.value + 1).max().unwrap_or(0)
    }

    /// Writes its numbers from the one at `first` on with these placeholders, and the words around
    /// them.
    pub fn write(&self, first: usize, placeholders: &[&str]) -> String {
        let mut text = self.fragments[first].clone();
        for (place, placeholder) in (first..).zip(placeholders) {
            text += &with_decimals(placeholder, self.numbers[place].decimals);
            text += &self.fragments[place + 1];
        }
        text
    }

    /// Each part of it that has as many numbers as there are placeholders, written with those. The
    /// words between two parts may go with either.
    pub fn parts(&self, placeholders: &[&str]) -> Vec<String> {
        let mut parts = Vec::new();
        for (first, fragments) in self.fragments.windows(placeholders.len() + 1).enumerate() {
            let text = self.write(first, placeholders);
            if first > 0 {
                parts.push(text[fragments[0].len()..].into());
            }
            if first + placeholders.len() < self.numbers.len() {
                parts.push(text[..text.len() - fragments[placeholders.len()].len()].into());
            }
            parts.push(text);
        }
        parts
    }
}

/// Has a placeholder for a number show this many decimals.
fn with_decimals(placeholder: &str, decimals: usize) -> String {
    let shows_them = [format!(".{decimals}f"), format!(".{decimals}lf")]
        .iter()
        .any(|ending| placeholder.trim_end_matches('}').ends_with(ending));
    match placeholder.strip_suffix('}') {
        _ if decimals == 0 || shows_them => placeholder.into(),
        Some(inner) if inner.starts_with('{') => {
            format!("{}:.{decimals}f}}", inner.split(':').next().unwrap_or(inner))
        }
        None if placeholder.ends_with(['d', 'f', 'g', 'e']) => format!("%.{decimals}f"),
        _ => placeholder.into(),
    }
}

/// How many decimals the answers' real numbers have, if there are any.
pub fn decimals_of(answers: &[String]) -> Option<usize> {
    let numbers = find_templates(answers).into_iter().flat_map(|template| template.numbers);
    numbers.map(|number| number.decimals).find(|&decimals| decimals > 0)
}
