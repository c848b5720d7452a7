//! Finding the answer in output that has debug prints in it too.

use rustc_hash::{FxHashMap, FxHashSet};

use super::words;
use crate::problem::{Behaviour, JUNK, Problem, TEXT, Word};

/// What stands for the middle of an output that was too long to keep.
const CUT: &str = "[... cut ...]";
/// What a program may print for a value, besides a number.
const VALUES: [&str; 4] = ["undefined", "NaN", "None", "null"];
const JUNK_VALUES: &[&str] = VALUES.split_at(2).0;
/// The shape of a line that is one value and nothing else.
const BARE: &str = "#";

/// An input, its right answer, and what a program printed, unless it crashed.
pub struct Run<P> {
    pub input: P,
    pub answer: Behaviour,
    /// What a prediction for it costs.
    pub work: usize,
    pub output: Option<String>,
}

/// A way to pick a program's answer out of its output.
#[derive(Clone, PartialEq)]
pub struct Sieve(Values, Pick);

#[derive(Clone, PartialEq)]
enum Values {
    EveryWord,
    /// The last value on each line, or on each that has this shape.
    AtLineEnds(Option<String>),
    OnTheLastLine,
}

#[derive(Clone, Copy, PartialEq)]
enum Pick {
    All,
    Last,
    First,
    AllBut { first: usize, last: usize },
    Every { period: usize, from: usize },
}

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

/// A line with `#` for each of its values, and those values.
fn parsed(line: &str) -> (String, Vec<Word>) {
    let (mut shape, mut values, mut rest) = (String::new(), Vec::new(), line);
    while let Some(first) = rest.chars().next() {
        let sign = usize::from(first == '-');
        let digits = rest[sign..].bytes().take_while(u8::is_ascii_digit).count();
        let named = VALUES.iter().find(|name| rest.starts_with(*name)).map_or(0, |name| name.len());
        let length = if digits > 0 { sign + digits } else { named };
        shape.push(if length > 0 { '#' } else { first });
        values.extend((length > 0).then(|| number(&rest[..length])));
        rest = &rest[length.max(first.len_utf8())..];
    }
    (shape, values)
}

/// A word is a number only as the judge would write it, so `07` and `+7` are not.
fn number(word: &str) -> Word {
    let is_plain = word == "0" || !word.starts_with(['0', '+']);
    match word.parse::<i128>() {
        Ok(number @ 0..1_000_000) if is_plain => number as Word,
        Ok(_) if is_plain => JUNK,
        _ if JUNK_VALUES.contains(&word) => JUNK,
        _ => TEXT,
    }
}

impl Values {
    fn of(&self, output: &str) -> Vec<Word> {
        let lines = output.lines().map(parsed);
        match self {
            Self::EveryWord => words(output).map(number).collect(),
            Self::AtLineEnds(shape) => lines
                .filter(|line| shape.as_ref().is_none_or(|shape| *shape == line.0))
                .filter_map(|mut line| line.1.pop())
                .collect(),
            Self::OnTheLastLine => output.lines().last().map_or(Vec::new(), |line| parsed(line).1),
        }
    }
}

impl Pick {
    fn among(self, values: &[Word]) -> Vec<Word> {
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

impl Sieve {
    /// The judge's own reading.
    pub const NONE: Self = Self(Values::EveryWord, Pick::All);

    /// `None` if the answer cannot be told in this run.
    pub fn read<P: Problem>(&self, run: &Run<P>) -> Option<Behaviour> {
        let Some(output) = &run.output else { return Some(Behaviour::Crashes) };
        self.can_read(run, output).then(|| Behaviour::Prints(self.1.among(&self.0.of(output))))
    }

    fn can_read<P: Problem>(&self, run: &Run<P>, output: &str) -> bool {
        if matches!(self, Self(Values::OnTheLastLine, _) | Self(_, Pick::First | Pick::Last)) {
            return true;
        }
        // A dump of a line of the input that is one number would look like a line of the answer.
        let is_narrow = |text: String| text.lines().skip(1).any(|line| !line.contains(' '));
        !output.contains(CUT)
            && (*self == Self::NONE || !run.input.text(usize::MAX).is_ok_and(is_narrow))
    }

    /// The sieves worth trying, the likeliest first. They are judged by how near they come to the
    /// right answers, which most wrong programs share in length at least.
    pub fn likely<P: Problem>(runs: &[Run<P>]) -> Vec<Self> {
        let printed = runs.iter().filter_map(|run| match (&run.output, &run.answer) {
            (Some(output), Behaviour::Prints(answer)) => Some((output, answer)),
            _ => None,
        });
        let mut sample: Vec<_> = printed.collect();
        // Short outputs are quick to read, but an empty one shows nothing.
        sample.sort_by_key(|(output, answer)| {
            (answer.is_empty() || output.trim().is_empty(), output.len())
        });
        sample.truncate(48);
        if sample.iter().all(|(output, answer)| {
            let values = Values::EveryWord.of(output);
            values.len() == answer.len() && !values.contains(&TEXT)
        }) {
            return vec![Self::NONE];
        }

        let outputs: Vec<_> = sample.iter().map(|(output, _)| output.as_str()).collect();
        let shapes = common_shapes(&outputs).into_iter().map(Some).chain([None]);
        let kinds = [Values::EveryWord].into_iter().chain(shapes.map(Values::AtLineEnds));
        let mut scored: Vec<(usize, Self, Vec<Vec<Word>>)> = Vec::new();
        for kind in kinds.chain([Values::OnTheLastLine]) {
            let values: Vec<_> = outputs.iter().map(|output| kind.of(output)).collect();
            for pick in PICKS {
                let found: Vec<_> = values.iter().map(|values| pick.among(values)).collect();
                let nearness = |(found, (_, answer)): (&Vec<Word>, &(_, &Vec<Word>))| {
                    let is_alike = found.len() == answer.len() && !found.contains(&TEXT);
                    usize::from(is_alike) + usize::from(found == *answer)
                };
                if scored.iter().all(|(.., known)| *known != found) {
                    let score = found.iter().zip(&sample).map(nearness).sum();
                    scored.push((score, Self(kind.clone(), pick), found));
                }
            }
        }

        // The lines that are one number are the obvious answer, however wrong they are.
        let is_obvious = |Self(values, pick): &Self| {
            *pick == Pick::All
                && matches!(values, Values::AtLineEnds(Some(it)) if it.trim() == BARE)
        };
        let plain = scored[0].0;
        scored.retain(|(score, sieve, _)| is_obvious(sieve) || *score > plain + sample.len() / 4);
        scored.sort_by_key(|(score, sieve, _)| (!is_obvious(sieve), usize::MAX - score));
        scored.truncate(3);
        scored.sort_by_key(|(score, ..)| usize::MAX - score);
        let mut sieves: Vec<_> = scored.into_iter().map(|(_, sieve, _)| sieve).collect();
        let is_value = |word: &str| parsed(word).0 == BARE;
        let has_text = outputs.iter().any(|output| !words(output).all(is_value));
        let is_far_off = plain < sample.len() / 4;
        sieves.insert(if has_text || is_far_off { sieves.len() } else { 0 }, Self::NONE);
        sieves
    }
}

/// The shapes of line, with one or two values, that most outputs have.
fn common_shapes(outputs: &[&str]) -> Vec<String> {
    let mut counts = FxHashMap::<String, usize>::default();
    for output in outputs {
        let lines =
            output.lines().map(parsed).filter(|(_, values)| (1..=2).contains(&values.len()));
        for shape in lines.map(|(shape, _)| shape).collect::<FxHashSet<_>>() {
            *counts.entry(shape).or_default() += 1;
        }
    }
    let mut shapes: Vec<_> = counts.into_iter().filter(|it| 2 * it.1 > outputs.len()).collect();
    shapes.sort_by_key(|(shape, _)| (shape.len(), shape.clone()));
    shapes.into_iter().take(4).map(|(shape, _)| shape).collect()
}
