//! What the unit tests of the edits share: ranking a text's edits, and the tuning corpus.
//!
//! No program is run. `ranks-PROBLEM.json` beside the corpus records how early each labelled fix comes
//! among its program's edits. After a change that is meant to move them, write it anew with
//! `DICEDRAGON_RECORD_RANKS=1 cargo test rank`, and read its diff.

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};
use serde_json::Value;
use std::collections::BTreeMap;
use std::fs::read_to_string;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use super::ranking::rank_edits;
use super::{Additions, Analysis, apply};
use crate::syntax::Language;
use crate::syntax::tree::{Tree, without_comments, without_spaces};

/// One fix may fall to this many times its rank, and a few places more, if others make up for it.
const MAX_RANK_FACTOR: usize = 2;
const SPARE_PLACES: usize = 5;

pub fn distant_deadline() -> Instant {
    Instant::now() + Duration::from_secs(24 * 60 * 60)
}

/// The texts that one edit makes of a program that should print these answers, the likeliest first.
pub fn edited_texts(
    language: Language,
    text: &str,
    additions: &'static dyn Additions,
    answers: &[&str],
) -> Vec<String> {
    let Some(tree) = Tree::parse_bounded(language, text) else { return Vec::new() };
    let answers = answers.iter().map(|&answer| answer.into()).collect();
    let edits = rank_edits(&Analysis::of(&tree, additions, answers, distant_deadline()));
    edits.iter().filter_map(|edit| apply(text, 0..text.len(), edit.patches())).collect()
}

/// Copies of an ASCII text with some scraps put in at random places, the same ones every time.
pub fn garbled(text: &str, count: usize) -> Vec<String> {
    const SCRAPS: &[&str] = &[
        "",
        "(",
        ")",
        "{",
        "}",
        "[",
        "]",
        ";",
        ":",
        ",",
        "\n",
        "\r",
        "\t",
        "\"",
        "'",
        "#",
        "\\",
        "//",
        "/*",
        "한",
        "else",
        "if",
        "\0",
        "-1",
        "\n#if 0\n",
        "\n#define A 1 //",
    ];
    // Each copy gets up to this many scraps, and each replaces one of these numbers of bytes.
    const MAX_SCRAPS: usize = 7;
    const REPLACED_LENGTHS: [usize; 4] = [0, 1, 9, 30];
    let mut random = ChaCha8Rng::seed_from_u64(0);
    let mut below = |limit: usize| random.next_u32() as usize % limit;
    let garble = |_| {
        let mut pieces: Vec<_> = (0..text.len()).map(|at| &text[at..=at]).collect();
        for _ in 0..=below(MAX_SCRAPS) {
            let at = below(pieces.len());
            let end = pieces.len().min(at + REPLACED_LENGTHS[below(REPLACED_LENGTHS.len())]);
            pieces.splice(at..end, [SCRAPS[below(SCRAPS.len())]]);
        }
        pieces.concat()
    };
    (0..count).map(garble).collect()
}

fn corpus() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("benchmarks/corpus/tuning")
}

/// A program of the tuning corpus, with the labelled fix of each slip: new texts by line number.
pub struct Program {
    pub name: String,
    pub language: Language,
    pub text: String,
    fixes: Vec<Value>,
}

impl Program {
    pub fn all(problem: &str) -> Vec<Self> {
        let labels = read_to_string(corpus().join(format!("{problem}.json"))).unwrap();
        let labels: BTreeMap<String, Value> = serde_json::from_str(&labels).unwrap();
        let load = |(name, label): (String, Value)| Self {
            language: Language::ALL
                .into_iter()
                .find(|language| name.ends_with(language.extensions()[0]))
                .unwrap(),
            text: read_to_string(corpus().join(&name)).unwrap(),
            fixes: label["slips"]
                .as_array()
                .unwrap()
                .iter()
                .map(|slip| slip["fix"].clone())
                .collect(),
            name,
        };
        labels.into_iter().map(load).collect()
    }

    /// Its text with every slip mended, but for one if that is given.
    fn mend(&self, except: Option<usize>) -> String {
        let fixes = || self.fixes.iter().enumerate().filter(|&(slip, _)| Some(slip) != except);
        let mend_line = |(number, line)| {
            fixes().find_map(|(_, fix)| fix[usize::to_string(&number)].as_str()).unwrap_or(line)
        };
        (1..).zip(self.text.split('\n')).map(mend_line).collect::<Vec<_>>().join("\n")
    }

    /// The rank, from 1, of the edit that mends one slip as its label does, once the others are mended.
    fn rank(&self, slip: usize, additions: &'static dyn Additions) -> Option<usize> {
        let (right, wrong) = (self.mend(None), self.mend(Some(slip)));
        // Comments and layout do not count, but for Python's indentation.
        let code = |text: &str| {
            let uncommented = without_comments(self.language.name(), text);
            let line_code = |line: &str| {
                let indent = if self.language.has_braces() {
                    0
                } else {
                    line.len() - line.trim_start().len()
                };
                " ".repeat(indent) + &without_spaces(line).replace(['{', '}'], "")
            };
            uncommented
                .lines()
                .filter(|line| !line.trim().is_empty())
                .map(line_code)
                .collect::<String>()
        };
        // Counting letters rules out most texts without parsing them.
        let letters = |text: &str| text.bytes().filter(u8::is_ascii_alphanumeric).count();
        let (right_code, right_letters) = (code(&right), letters(&right));
        let is_right = |text: &String| letters(text) == right_letters && code(text) == right_code;
        Some(edited_texts(self.language, &wrong, additions, &[]).iter().position(is_right)? + 1)
    }
}

/// Fails if a labelled fix is no longer among the edits, if one has fallen far, or if they have fallen
/// on the whole. A label that no single edit writes letter for letter has no rank.
pub fn assert_ranks_hold(problem: &str, additions: &'static dyn Additions) {
    let mut ranks = BTreeMap::new();
    for program in Program::all(problem) {
        for slip in 0..program.fixes.len() {
            let rank = program.rank(slip, additions);
            ranks.extend(rank.map(|rank| (format!("{} slip {}", program.name, slip + 1), rank)));
        }
    }
    let path = corpus().join(format!("ranks-{problem}.json"));
    if std::env::var_os("DICEDRAGON_RECORD_RANKS").is_some() {
        std::fs::write(&path, serde_json::to_string_pretty(&ranks).unwrap() + "\n").unwrap();
    }
    let recorded: BTreeMap<String, usize> =
        serde_json::from_str(&read_to_string(path).unwrap()).unwrap();
    assert!(!recorded.is_empty());
    let mut doublings = 0.0;
    for (slip, &before) in &recorded {
        let now = *ranks.get(slip).unwrap_or_else(|| panic!("no edit mends {slip} any more"));
        assert!(
            now <= MAX_RANK_FACTOR * before + SPARE_PLACES,
            "{slip} has fallen from rank {before} to {now}"
        );
        doublings += (now as f64 / before as f64).log2();
    }
    assert!(doublings <= 0.0, "the ranks have fallen by {doublings:.1} doublings in all");
}
