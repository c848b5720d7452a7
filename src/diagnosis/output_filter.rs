//! Finds the answer in an output that has debug prints in it too.
//!
//! An [`OutputFilter`] takes the values from some [`Place`] in the output, and then a [`Pick`] of
//! those. One filter must serve every run of a program, and [`OutputFilter::likely`] proposes a few.

use rustc_hash::{FxHashMap, FxHashSet};
use std::cmp::Reverse;

use super::rules::{Behaviour, Diagnosable, JUNK, TEXT, Word};
use super::runs::{RawRun, Run};
use crate::problem::words;

/// What the runner puts in place of the middle of an output that was too long to keep.
const CUT_MARKER: &str = "[... cut ...]";
/// What a program may print for a value that went wrong.
const JUNK_VALUES: [&str; 2] = ["undefined", "NaN"];
/// What a program may print for a value that it never set.
const EMPTY_VALUES: [&str; 2] = ["None", "null"];
/// No answer within the judge's limits is this large.
const JUNK_FROM: i128 = 1_000_000;
/// What an address starts with, as in `<map object at 0x7f3a>`. Its digits are no values.
const ADDRESS_PREFIX: &str = "0x";
/// The pattern of a line that is one value and nothing else.
const BARE_VALUE: &str = "#";
/// How many outputs the filters are scored on. Every filter reads them all.
const SAMPLE_SIZE: usize = 48;
/// To be proposed, a filter must beat [`OutputFilter::NONE`] by a point for this many examples.
const EXAMPLES_PER_MARGIN_POINT: usize = 4;
/// A line with more values than this is a debug print of a list, and holds no answer.
const MAX_VALUES_ON_A_LINE: usize = 2;
/// How many patterns of line are tried, and how many filters are proposed. Each costs a search.
const MAX_PATTERNS: usize = 4;
const MAX_FILTERS: usize = 3;

/// A way to pick a program's answer out of its output.
#[derive(Clone, PartialEq)]
pub struct OutputFilter {
    place: Place,
    pick: Pick,
}

/// Where in an output the values are taken from.
#[derive(Clone, PartialEq)]
enum Place {
    EveryWord,
    /// The last value on each line.
    LineEnds,
    /// The last value on each line that has this pattern, such as `top: #`.
    LinesLike(String),
    LastLine,
}

/// Which of those values are the answer.
#[derive(Clone, Copy, PartialEq)]
enum Pick {
    All,
    Last,
    First,
    /// All but this many at the start and at the end.
    AllBut {
        first: usize,
        last: usize,
    },
    /// One value in every `period`, starting at the index `from`.
    Every {
        period: usize,
        from: usize,
    },
}

/// The picks that are tried. Of two that read the same, the earlier is kept.
const PICKS: [Pick; 12] = [
    Pick::All,
    Pick::Last,
    Pick::First,
    Pick::AllBut { first: 1, last: 0 },
    Pick::AllBut { first: 0, last: 1 },
    Pick::AllBut { first: 2, last: 0 },
    Pick::AllBut { first: 1, last: 1 },
    Pick::Every { period: 2, from: 1 },
    Pick::Every { period: 2, from: 0 },
    Pick::Every { period: 3, from: 2 },
    Pick::Every { period: 3, from: 1 },
    Pick::Every { period: 3, from: 0 },
];

/// A line of output, split into its values and the text around them.
struct Line {
    /// The line with `#` in place of each value.
    pattern: String,
    values: Vec<Word>,
}

impl Line {
    fn parse(mut rest: &str) -> Self {
        let mut line = Self { pattern: String::new(), values: Vec::new() };
        while let Some(first) = rest.chars().next() {
            if let Some(digits) = rest.strip_prefix(ADDRESS_PREFIX) {
                line.pattern.push_str(ADDRESS_PREFIX);
                rest = digits.trim_start_matches(|c: char| c.is_ascii_hexdigit());
            } else if let Some(value) = leading_value(rest) {
                line.pattern.push('#');
                line.values.push(parse_word(value));
                rest = &rest[value.len()..];
            } else {
                line.pattern.push(first);
                rest = &rest[first.len_utf8()..];
            }
        }
        line
    }
}

/// Returns the number, or the name of a value, that a text starts with.
fn leading_value(text: &str) -> Option<&str> {
    let sign = usize::from(text.starts_with('-'));
    let digits = text[sign..].bytes().take_while(u8::is_ascii_digit).count();
    if digits > 0 {
        return Some(&text[..sign + digits]);
    }
    JUNK_VALUES.into_iter().chain(EMPTY_VALUES).find(|name| text.starts_with(name))
}

/// Reads a word. It is a number only as the judge would write it, so `07` and `+7` are not.
fn parse_word(word: &str) -> Word {
    let is_plain = word == "0" || !word.starts_with(['0', '+']);
    match word.parse::<i128>() {
        Ok(number @ 0..JUNK_FROM) if is_plain => number as Word,
        Ok(_) if is_plain => JUNK,
        _ if JUNK_VALUES.contains(&word) => JUNK,
        _ => TEXT,
    }
}

impl Place {
    fn values_in(&self, output: &str) -> Vec<Word> {
        let lines = output.lines().map(Line::parse);
        let last_value = |mut line: Line| line.values.pop();
        match self {
            Self::EveryWord => words(output).map(parse_word).collect(),
            Self::LineEnds => lines.filter_map(last_value).collect(),
            Self::LinesLike(pattern) => {
                lines.filter(|line| line.pattern == *pattern).filter_map(last_value).collect()
            }
            Self::LastLine => Line::parse(output.lines().last().unwrap_or_default()).values,
        }
    }
}

impl Pick {
    fn apply(self, values: &[Word]) -> Vec<Word> {
        let (all, count) = (values.iter().copied(), values.len());
        match self {
            Self::All => all.collect(),
            Self::Last => all.skip(count.saturating_sub(1)).collect(),
            Self::First => all.take(1).collect(),
            Self::AllBut { first, last } => {
                all.take(count.saturating_sub(last)).skip(first).collect()
            }
            Self::Every { period, from } => all.skip(from).step_by(period).collect(),
        }
    }
}

/// An output beside its right answer.
struct Example<'a> {
    output: &'a str,
    answer: &'a [Word],
}

impl Example<'_> {
    /// Whether some words could be a wrong answer here: they are as many, and none is text.
    fn is_plausible(&self, found: &[Word]) -> bool {
        found.len() == self.answer.len() && !found.contains(&TEXT)
    }

    /// Gives a reading one point for being plausible, and another for being right.
    fn score(&self, found: &[Word]) -> usize {
        usize::from(self.is_plausible(found)) + usize::from(found == self.answer)
    }
}

/// A filter, with what it reads in each example and the points for that.
struct ScoredFilter {
    filter: OutputFilter,
    readings: Vec<Vec<Word>>,
    score: usize,
}

impl OutputFilter {
    /// The judge's own reading, which leaves nothing out.
    pub const NONE: Self = Self { place: Place::EveryWord, pick: Pick::All };

    /// Reads what a program did in a run, unless this filter cannot tell the answer there.
    pub fn read<P: Diagnosable>(&self, run: &Run<P>) -> Option<Behaviour> {
        let Some(output) = &run.output else { return Some(Behaviour::Crashes) };
        self.can_read(&run.input, output)
            .then(|| Behaviour::Prints(self.pick.apply(&self.place.values_in(output))))
    }

    fn can_read<P: Diagnosable>(&self, input: &P, output: &str) -> bool {
        // The two ends of an output are always kept.
        if self.place == Place::LastLine || matches!(self.pick, Pick::First | Pick::Last) {
            return true;
        }
        // If a line of the input is a single number, a debug print of it looks like a line of the
        // answer. So such a run is not read through a filter.
        let has_lone_number = |text: String| text.lines().skip(1).any(|line| !line.contains(' '));
        !output.contains(CUT_MARKER)
            && (*self == Self::NONE || !input.text(usize::MAX).is_ok_and(has_lone_number))
    }

    /// Whether it takes the lines that are one number. Those are the answer however wrong they are.
    fn is_obvious(&self) -> bool {
        self.pick == Pick::All
            && matches!(&self.place, Place::LinesLike(pattern) if pattern.trim() == BARE_VALUE)
    }

    /// Proposes filters for a program, the likeliest first. [`OutputFilter::NONE`] is among them.
    pub fn likely<P: Diagnosable>(runs: &[Run<P>]) -> Vec<Self> {
        let examples = runs.iter().filter_map(|run| match (&run.output, &run.answer) {
            (Some(output), Behaviour::Prints(answer)) => Some(Example { output, answer }),
            _ => None,
        });
        Self::likely_for(examples.collect())
    }

    /// Proposes filters for some outputs. Each is scored by how near it comes to the right answers,
    /// since most wrong programs at least print the right number of values.
    fn likely_for(mut examples: Vec<Example>) -> Vec<Self> {
        // Short outputs are quick to read, but an empty one shows nothing.
        examples.sort_by_key(|Example { output, answer }| {
            (answer.is_empty() || output.trim().is_empty(), output.len())
        });
        examples.truncate(SAMPLE_SIZE);
        let is_clean =
            |example: &Example| example.is_plausible(&Place::EveryWord.values_in(example.output));
        if examples.iter().all(is_clean) {
            return vec![Self::NONE];
        }

        // A filter must beat the judge's reading by a margin, or some filter would by chance.
        let mut scored = score_filters(&examples);
        let unfiltered_score = scored[0].score;
        let margin = examples.len() / EXAMPLES_PER_MARGIN_POINT;
        scored.retain(|each| each.filter.is_obvious() || each.score > unfiltered_score + margin);
        // The obvious filter is kept whatever its score, but is not put first for that.
        scored.sort_by_key(|each| (!each.filter.is_obvious(), Reverse(each.score)));
        scored.truncate(MAX_FILTERS);
        scored.sort_by_key(|each| Reverse(each.score));
        let mut filters: Vec<_> = scored.into_iter().map(|each| each.filter).collect();

        // The judge's reading goes first, unless there is text or it is seldom even plausible.
        let is_value = |word: &str| Line::parse(word).pattern == BARE_VALUE;
        let has_text = examples.iter().any(|example| !words(example.output).all(is_value));
        let is_far_off = unfiltered_score < margin;
        filters.insert(if has_text || is_far_off { filters.len() } else { 0 }, Self::NONE);
        filters
    }
}

/// Scores every filter that reads something new, starting with [`OutputFilter::NONE`].
fn score_filters(examples: &[Example]) -> Vec<ScoredFilter> {
    let mut places = vec![Place::EveryWord];
    places.extend(common_patterns(examples).into_iter().map(Place::LinesLike));
    places.extend([Place::LineEnds, Place::LastLine]);

    let mut scored: Vec<ScoredFilter> = Vec::new();
    for place in places {
        let values: Vec<_> = examples.iter().map(|each| place.values_in(each.output)).collect();
        for pick in PICKS {
            let readings: Vec<_> = values.iter().map(|values| pick.apply(values)).collect();
            if scored.iter().all(|known| known.readings != readings) {
                let score =
                    examples.iter().zip(&readings).map(|(each, read)| each.score(read)).sum();
                let filter = OutputFilter { place: place.clone(), pick };
                scored.push(ScoredFilter { filter, readings, score });
            }
        }
    }
    scored
}

/// Finds the patterns of line that may hold an answer and that most outputs have, shortest first.
fn common_patterns(examples: &[Example]) -> Vec<String> {
    let mut counts = FxHashMap::<String, usize>::default();
    for example in examples {
        let lines = example.output.lines().map(Line::parse);
        let short_lines =
            lines.filter(|line| (1..=MAX_VALUES_ON_A_LINE).contains(&line.values.len()));
        for pattern in short_lines.map(|line| line.pattern).collect::<FxHashSet<_>>() {
            *counts.entry(pattern).or_default() += 1;
        }
    }
    counts.retain(|_, count| 2 * *count > examples.len());
    let mut patterns: Vec<_> = counts.into_keys().collect();
    patterns.sort_by_key(|pattern| (pattern.len(), pattern.clone()));
    patterns.truncate(MAX_PATTERNS);
    patterns
}

/// Whether some input got two different answers, debug prints aside.
pub fn answers_vary<P: Diagnosable>(raw_runs: Vec<RawRun<P>>) -> bool {
    let runs = Run::all(raw_runs);
    let filter = OutputFilter::likely(&runs).remove(0);
    let mut first_answers = FxHashMap::default();
    runs.iter().any(|run| {
        let Some(seen) = filter.read(run) else { return false };
        *first_answers.entry(&run.input).or_insert(seen.clone()) != seen
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Reads the answer 4 7 with the likeliest filter for a program that prints in some way.
    fn read_back(print: impl Fn(&[Word]) -> String) -> Vec<Word> {
        let answers: Vec<Vec<Word>> = (1..9).map(|count| (1..=count).collect()).collect();
        let outputs: Vec<_> = answers.iter().map(|answer| print(answer)).collect();
        let examples = outputs.iter().zip(&answers);
        let examples = examples.map(|(output, answer)| Example { output, answer }).collect();
        let OutputFilter { place, pick } = OutputFilter::likely_for(examples).remove(0);
        pick.apply(&place.values_in(&print(&[4, 7])))
    }

    #[test]
    fn the_answer_is_found_among_debug_prints() {
        for line in
            ["#\n", "top: #\n", "at 3, 5\n#\n", "9\n#\n", "[0, 0, 3]\n#\n", "# <map at 0x7f3a>\n"]
        {
            let print = |answer: &[Word]| {
                answer.iter().map(|word| line.replace('#', &word.to_string())).collect()
            };
            assert_eq!(read_back(print), [4, 7], "{line:?}");
        }
    }

    #[test]
    fn a_word_is_a_number_only_as_the_judge_writes_it() {
        let words = ["0", "17", "07", "+7", "-1", "NaN", "None", "99999999"];
        assert_eq!(words.map(parse_word), [0, 17, TEXT, TEXT, JUNK, JUNK, TEXT, JUNK]);
    }
}
