//! Finds the code that rolls the die, and works out how it permutes the faces without running it.
//!
//! A [`Roll`] is a run of statements that only copy values, or a list that gives the new order. Written
//! rightly it loses no value, and some other roll undoes it. `rolls` uses that to tell most slips in
//! one, and to rule out most edits of one.

use rustc_hash::{FxHashMap, FxHashSet};
use std::ops::Range;

use super::FACES;
use crate::problem::Roles;
use crate::repair::{Analysis, Patch, apply};
use crate::syntax::tree::{Kind, Node, without_spaces};

/// A longer run of copies is no roll of a die.
const MAX_STATEMENTS: usize = 16;

/// How many statements before a roll are searched for faces that were put aside.
const MAX_SAVES: usize = 8;

/// Fewer copies than this cannot even swap two faces through a temporary.
const MIN_COPIES: usize = 3;

/// Pairs of a place and the place that its value came from, for the places that change.
pub type Moves = Vec<(String, String)>;

pub struct Roll<'t> {
    /// Its list, or its first statement.
    pub site: Node<'t>,
    pub range: Range<usize>,
    /// Empty if it is a list that gives the new order, such as `[d[3], d[1], d[0]]`.
    pub statements: Vec<Node<'t>>,
    /// What was copied into variables beforehand.
    saved: FxHashMap<String, String>,
    /// What it does, or `None` if it loses a value.
    pub moves: Option<Moves>,
}

impl<'t> Roll<'t> {
    pub fn find_all(analysis: &Analysis<'t>) -> Vec<Self> {
        let mut rolls = Vec::<Self>::new();
        for node in analysis.nodes() {
            if rolls.last().is_some_and(|last| node.start() < last.range.end) {
                continue;
            }
            let statements = copies_from(analysis, node);
            if statements.is_empty() && !is_new_order(node) {
                continue;
            }
            let range = node.start()..statements.last().unwrap_or(&node).end();
            let mut roll = Self {
                site: node,
                range,
                statements,
                saved: saved_before(analysis, node),
                moves: None,
            };
            roll.moves = roll.moves_of(&analysis.tree.uncommented[roll.range.clone()]);
            rolls.push(roll);
        }
        rolls
    }

    pub fn loses_a_value(&self) -> bool {
        self.moves.is_none()
    }

    /// Works out what it would do if its text were this. Returns `None` if a value is lost.
    pub fn moves_of(&self, text: &str) -> Option<Moves> {
        let mut moves = if self.statements.is_empty() {
            self.moves_of_list(text)
        } else {
            self.moves_of_copies(text)
        };
        let (mut places, mut values): (Vec<_>, Vec<_>) = moves.iter().cloned().unzip();
        places.sort();
        places.dedup();
        values.sort();
        moves.retain(|(place, value)| place != value);
        moves.sort();
        (places == values).then_some(moves)
    }

    /// Writes the roll that undoes it, if it is one list or one statement, by reordering the values.
    pub fn inverse_text(&self) -> Option<String> {
        let values = match self.statements[..] {
            [] => self.site,
            [statement] => statement.expression()?.assignment()?.1,
            _ => return None,
        };
        let (moves, values) = (self.moves.as_ref()?, Vec::from_iter(values.parts()));
        let origin_of = |value: &Node| self.origin(&without_spaces(value.text()));
        let destination_of =
            |face: &String| moves.iter().find(|(_, source)| source == face).map(|(place, _)| place);
        let mut patches = Vec::new();
        for value in &values {
            // The roll sends face A to B, and B to C. Where it reads A, its inverse reads C.
            let Some(face_b) = destination_of(&origin_of(value)) else { continue };
            let face_c = destination_of(face_b)?;
            let new_value = values.iter().find(|value| origin_of(value) == *face_c)?;
            patches.push(Patch::new(value.range(), new_value.text()));
        }
        apply(self.site.tree.text, self.range.clone(), &patches)
    }

    /// The face whose value a place holds when the roll starts.
    fn origin(&self, place: &str) -> String {
        self.saved.get(place).cloned().unwrap_or_else(|| place_key(place))
    }

    /// Pairs each face with the one that a list puts in its place, which may be itself.
    fn moves_of_list(&self, text: &str) -> Moves {
        let origins: Vec<_> = items(text).iter().map(|item| self.origin(item)).collect();
        let mut places = origins.clone();
        places.sort();
        places.into_iter().zip(origins).collect()
    }

    /// Pairs each face that some statements assign to with the one whose value it ends up with.
    fn moves_of_copies(&self, text: &str) -> Moves {
        let mut origin_by_place = FxHashMap::<String, String>::default();
        let mut temporaries = FxHashSet::default();
        for step in assignments(text) {
            let sources = step.iter().map(|(_, source)| source);
            let is_temporary =
                |source: &&String| origin_by_place.contains_key(*source) && is_variable(source);
            temporaries.extend(sources.clone().filter(is_temporary).cloned());
            let value_of = |source: &String| {
                origin_by_place.get(source).cloned().unwrap_or_else(|| self.origin(source))
            };
            let values: Vec<_> = sources.map(value_of).collect();
            origin_by_place.extend(step.into_iter().map(|(target, _)| target).zip(values));
        }
        // A variable that is set, then used, and whose own value nothing gets, is a temporary.
        let origins: FxHashSet<_> = origin_by_place.values().cloned().collect();
        let kept = origin_by_place
            .into_iter()
            .filter(|(place, _)| !temporaries.contains(place) || origins.contains(place));
        kept.map(|(place, value)| (place_key(&place), value)).collect()
    }
}

/// The moves that undo these.
pub fn inverse(moves: &Moves) -> Moves {
    let mut inverse: Moves =
        moves.iter().map(|(place, value)| (value.clone(), place.clone())).collect();
    inverse.sort();
    inverse
}

fn only_copies(analysis: &Analysis, statement: Node) -> bool {
    statement.expression().is_some_and(|action| {
        action.descendants().any(|node| analysis.has_role(node, Roles::COPY))
            && !analysis.has_role(action, Roles::STEP | Roles::READ)
            && !action.descendants().any(Node::is_variable_cell)
    })
}

/// The copies that start at a node, if there are enough for a roll, and they do not merely save the
/// faces for a later branch.
fn copies_from<'t>(analysis: &Analysis, node: Node<'t>) -> Vec<Node<'t>> {
    if !node.is_statement() || !only_copies(analysis, node) {
        return Vec::new();
    }
    let (siblings, place) = node.siblings();
    let statements: Vec<_> = siblings[place..]
        .iter()
        .copied()
        .take_while(|&next| only_copies(analysis, next))
        .take(MAX_STATEMENTS + 1)
        .collect();
    let steps = assignments(
        &analysis.tree.uncommented[node.start()..statements[statements.len() - 1].end()],
    );
    let is_followed = siblings[place..]
        .iter()
        .any(|next| matches!(next.kind(), Kind::If | Kind::Switch | Kind::Return));
    let copy_count: usize = steps.iter().map(Vec::len).sum();
    let is_roll = copy_count >= MIN_COPIES && !(is_followed && only_saves(&steps));
    if is_roll && statements.len() <= MAX_STATEMENTS { statements } else { Vec::new() }
}

/// What was copied into variables on the way to a node, within its function.
fn saved_before(analysis: &Analysis, node: Node) -> FxHashMap<String, String> {
    let around = node
        .ancestors()
        .take_while(|outer| !outer.is(Kind::Function))
        .filter(|outer| outer.is_in_block());
    let before = around.flat_map(|statement| {
        let (siblings, place) = statement.siblings();
        siblings[place.saturating_sub(MAX_SAVES)..place].to_vec()
    });
    let steps = before
        .filter(|&earlier| only_copies(analysis, earlier))
        .flat_map(|earlier| assignments(&analysis.tree.uncommented[earlier.range()]));
    steps
        .flatten()
        .filter(|(target, _)| is_variable(target))
        .map(|(target, value)| (target, place_key(&value)))
        .collect()
}

/// Whether copies only put values aside in variables.
fn only_saves(steps: &[Moves]) -> bool {
    steps.iter().flatten().all(|(target, value)| is_variable(target) && !is_variable(value))
}

/// Whether it lists the six faces in some order, perhaps after a filler.
fn is_new_order(node: Node) -> bool {
    let is_place =
        |item: Node| item.kind().is_place() || item.number().is_some_and(|index| index >= 0);
    let is_row = node.ancestors().skip(1).take(2).any(Node::is_table)
        || node.parts().any(|item| item.kind().is_place());
    node.is(Kind::List)
        && (FACES..=FACES + 1).contains(&node.parts().count())
        && node.parts().all(is_place)
        && is_row
        && node.field() != "left"
}

/// Whether a place is a plain variable, and not an element or a member.
fn is_variable(place: &str) -> bool {
    place == place_key(place)
}

/// What tells a place from the others of its list or object: `3` for `d[3]`, `top` for `d.top`.
fn place_key(place: &str) -> String {
    let start = place.find(['[', '.', '>']).map_or(0, |at| at + 1);
    // In `self.d[3]` the key is the index, and not all that follows the dot.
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
    let inner =
        text.strip_prefix(['[', '(', '{']).and_then(|rest| rest.strip_suffix([']', ')', '}']));
    inner
        .unwrap_or(text)
        .split(',')
        .map(|item| item.trim().to_owned())
        .filter(|item| !item.is_empty())
        .collect()
}

/// Splits a text into steps, each with the targets and values that are assigned at once. It goes by
/// the text, so that an edited roll needs no parsing.
fn assignments(text: &str) -> Vec<Moves> {
    let text = text.replace(",\r\n", ",").replace(",\n", ",");
    let statements = text.split([';', '\n']).flat_map(|line| {
        if line.matches('=').count() > 1 { line.split(',').collect() } else { vec![line] }
    });
    let step = |(targets, values): (&str, &str)| {
        let targets = ["const ", "let ", "var ", "int ", "auto "]
            .iter()
            .fold(targets.trim(), |rest, word| rest.trim_start_matches(word));
        let (targets, mut values) = (items(targets), items(values));
        // Unpacking a list, as in `a, b = d` or `a, b = d[1:]`, copies its elements in turn.
        if let ([whole], 2..) = (values.as_slice(), targets.len()) {
            let (list, first) =
                whole.strip_suffix("[1:]").map_or((whole.as_str(), 0), |list| (list, 1));
            values = (0..targets.len()).map(|i| format!("{list}[{}]", first + i)).collect();
        }
        targets
            .iter()
            .zip(values)
            .map(|(target, value)| (without_spaces(target), without_spaces(&value)))
            .collect()
    };
    statements.filter_map(|statement| statement.split_once('=')).map(step).collect()
}
