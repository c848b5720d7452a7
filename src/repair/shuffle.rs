//! Code that only moves values between places, as a roll of a die does. Written rightly it loses
//! no value, and some other shuffle of the program undoes it. So most slips in one can be told,
//! and most edits of one ruled out, without running anything.

use rustc_hash::{FxHashMap, FxHashSet};
use std::ops::Range;

use super::roles::Roles;
use super::study::Study;
use crate::syntax::tree::{Kind, Node, squeezed};

/// In statements. A longer run of copies is no roll of a die.
const LONGEST: usize = 16;

/// Where the value in each place came from, for the places that change.
pub type Moves = Vec<(String, String)>;

pub struct Shuffle<'t> {
    pub range: Range<usize>,
    /// Empty if it is a list that gives the new order, such as `[d[3], d[1], d[0]]`.
    pub statements: Vec<Node<'t>>,
    /// What was copied into variables beforehand.
    saved: FxHashMap<String, String>,
    pub moves: Option<Moves>,
}

impl<'t> Shuffle<'t> {
    pub fn all(study: &Study<'t>) -> Vec<Self> {
        let mut shuffles = Vec::<Self>::new();
        for node in study.nodes() {
            if shuffles.last().is_some_and(|last| node.start() < last.range.end) {
                continue;
            }
            let statements = chain(study, node);
            if statements.is_empty() && !is_order(node) {
                continue;
            }
            let range = node.start()..statements.last().unwrap_or(&node).end();
            let mut shuffle = Self { range, statements, saved: saved(study, node), moves: None };
            shuffle.moves = shuffle.moves_of(&study.tree.bare[shuffle.range.clone()]);
            shuffles.push(shuffle);
        }
        shuffles
    }

    pub fn loses_a_value(&self) -> bool {
        self.moves.is_none()
    }

    /// What it does when its text is this. `None` if a value is lost.
    pub fn moves_of(&self, text: &str) -> Option<Moves> {
        let origin = |place: &str| self.saved.get(place).cloned().unwrap_or_else(|| key(place));
        let mut moves: Moves = Vec::new();
        if self.statements.is_empty() {
            let origins: Vec<_> = items(text).iter().map(|it| origin(it)).collect();
            let mut places = origins.clone();
            places.sort();
            moves.extend(places.into_iter().zip(origins));
        } else {
            let (mut held, mut relays) =
                (FxHashMap::<String, String>::default(), FxHashSet::default());
            for step in steps(text) {
                relays.extend(
                    step.iter()
                        .map(|it| it.1.clone())
                        .filter(|it| held.contains_key(it) && *it == key(it)),
                );
                let values: Vec<_> = step
                    .iter()
                    .map(|it| held.get(&it.1).cloned().unwrap_or_else(|| origin(&it.1)))
                    .collect();
                held.extend(step.into_iter().map(|it| it.0).zip(values));
            }
            // A variable that is set, then used, and whose own value nothing gets, is a temporary.
            let origins: FxHashSet<_> = held.values().cloned().collect();
            let kept =
                held.into_iter().filter(|it| !relays.contains(&it.0) || origins.contains(&it.0));
            moves.extend(kept.map(|(place, value)| (key(&place), value)));
        }
        let (mut places, mut values): (Vec<_>, Vec<_>) = moves.iter().cloned().unzip();
        places.sort();
        places.dedup();
        values.sort();
        moves.retain(|(place, value)| place != value);
        moves.sort();
        (places == values).then_some(moves)
    }
}

pub fn inverse(moves: &Moves) -> Moves {
    let mut inverse: Moves =
        moves.iter().map(|(place, value)| (value.clone(), place.clone())).collect();
    inverse.sort();
    inverse
}

fn copies(study: &Study, statement: Node) -> bool {
    statement.action().is_some_and(|action| {
        action.inside().any(|it| study.plays(it, Roles::COPY))
            && !study.plays(action, Roles::STEP | Roles::READ)
            && !action.inside().any(Node::is_map_cell)
    })
}

/// The copies that start at a node, if there are three or more and they are no mere preparation.
fn chain<'t>(study: &Study, node: Node<'t>) -> Vec<Node<'t>> {
    if !node.is_statement() || !copies(study, node) {
        return Vec::new();
    }
    let (siblings, place) = node.siblings();
    let statements: Vec<_> = siblings[place..]
        .iter()
        .copied()
        .take_while(|&it| copies(study, it))
        .take(LONGEST + 1)
        .collect();
    let steps = steps(&study.tree.bare[node.start()..statements[statements.len() - 1].end()]);
    let is_followed = siblings[place..]
        .iter()
        .any(|it| matches!(it.kind(), Kind::If | Kind::Switch | Kind::Return));
    let is_chain =
        steps.iter().map(Vec::len).sum::<usize>() >= 3 && !(is_followed && is_saving(&steps));
    if is_chain && statements.len() <= LONGEST { statements } else { Vec::new() }
}

/// What was copied into variables on the way to a node, within its function.
fn saved(study: &Study, node: Node) -> FxHashMap<String, String> {
    let around =
        node.outwards().take_while(|it| !it.is(Kind::Function)).filter(|it| it.is_listed());
    let before = around.flat_map(|it| {
        let (siblings, place) = it.siblings();
        siblings[place.saturating_sub(8)..place].to_vec()
    });
    let steps =
        before.filter(|&it| copies(study, it)).flat_map(|it| steps(&study.tree.bare[it.range()]));
    steps
        .flatten()
        .filter(|it| it.0 == key(&it.0))
        .map(|(target, value)| (target, key(&value)))
        .collect()
}

/// Whether copies only put values aside in variables.
fn is_saving(steps: &[Moves]) -> bool {
    steps.iter().flatten().all(|(target, value)| *target == key(target) && *value != key(value))
}

fn is_order(node: Node) -> bool {
    let is_place = |it: Node| it.kind().is_place() || it.number().is_some_and(|it| it >= 0);
    let is_row = node.outwards().skip(1).take(2).any(Node::is_table)
        || node.parts().any(|it| it.kind().is_place());
    node.is(Kind::List)
        && (6..=7).contains(&node.parts().count())
        && node.parts().all(is_place)
        && is_row
        && node.label() != "left"
}

/// What tells a place from the others of its list or object: `3` for `d[3]`, `top` for `d.top`.
fn key(place: &str) -> String {
    let start = place.find(['[', '.', '>']).map_or(0, |at| at + 1);
    let inner = place
        .rfind('.')
        .filter(|&at| place[at..].contains('['))
        .and_then(|_| place.find('['))
        .map_or(start, |at| at + 1);
    place[inner..].replace(']', "")
}

/// The items of a list, with or without brackets.
fn items(text: &str) -> Vec<String> {
    let text = text.trim();
    let inner = text.strip_prefix(['[', '(', '{']).and_then(|it| it.strip_suffix([']', ')', '}']));
    inner
        .unwrap_or(text)
        .split(',')
        .map(|it| it.trim().to_owned())
        .filter(|it| !it.is_empty())
        .collect()
}

/// The assignments of a text, as targets and values. Those of one step happen at once.
/// It goes by the text, so that an edited shuffle needs no parsing.
fn steps(text: &str) -> Vec<Moves> {
    let text = text.replace(",\r\n", ",").replace(",\n", ",");
    let statements = text.split([';', '\n']).flat_map(|it| {
        if it.matches('=').count() > 1 { it.split(',').collect() } else { vec![it] }
    });
    let step = |(targets, values): (&str, &str)| {
        let targets = ["const ", "let ", "var ", "int ", "auto "]
            .iter()
            .fold(targets.trim(), |it, word| it.trim_start_matches(word));
        let (targets, mut values) = (items(targets), items(values));
        if let ([whole], 2..) = (values.as_slice(), targets.len()) {
            let (list, first) =
                whole.strip_suffix("[1:]").map_or((whole.as_str(), 0), |it| (it, 1));
            values = (0..targets.len()).map(|i| format!("{list}[{}]", first + i)).collect();
        }
        targets
            .iter()
            .zip(values)
            .map(|(target, value)| (squeezed(target), squeezed(&value)))
            .collect()
    };
    statements.filter_map(|it| it.split_once('=')).map(step).collect()
}
