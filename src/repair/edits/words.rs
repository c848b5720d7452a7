//! One word for another: a constant, an operator or a name.

use rustc_hash::FxHashMap;

use super::{Drafts, names, numbers};
use crate::repair::deed::Deed;
use crate::repair::roles::Roles;
use crate::repair::study::Study;
use crate::syntax::tree::{Kind, Node, Sort};

/// A word, what writing it does, and the cost.
pub type Choice = (String, Deed, f32);

/// The most words that are taken to be choices for one place, as the six faces are.
const PEERS: usize = 12;

pub fn draft<'t>(study: &Study<'t>, drafts: &mut Drafts<'t>) {
    let mut peers: FxHashMap<_, Vec<Node>> = FxHashMap::default();
    for (node, family) in study.nodes().filter_map(|node| Some((node, family(study, node)?))) {
        let known = peers.entry(family).or_default();
        if known.len() < PEERS && known.iter().all(|it| it.text() != node.text()) {
            known.push(node);
        }
    }
    for node in study.nodes() {
        let mut choices = match node.kind() {
            Kind::Number => numbers::choices(study, node),
            Kind::Name | Kind::Field if study.names.is_declaration(node) => continue,
            Kind::Name => names::choices(study, node),
            Kind::Field => study
                .twins
                .twin(node.text())
                .map(|twin| (twin.into(), Deed::Mirror, 4.5))
                .into_iter()
                .collect(),
            _ => Vec::new(),
        };
        choices.extend(confusions(study, node));
        let is_usable = |peer: &&Node| {
            !peer.is(Kind::Name) || study.names.lookup(peer.text(), node, node.start()).is_some()
        };
        let peers = family(study, node).and_then(|family| peers.get(&family)).into_iter().flatten();
        choices
            .extend(peers.filter(is_usable).map(|peer| (peer.text().into(), Deed::Replace, 5.3)));

        choices.sort_by(|a, b| a.0.cmp(&b.0).then(a.2.total_cmp(&b.2)));
        let old = node.text();
        for same in choices.chunk_by(|a, b| a.0 == b.0).filter(|same| same[0].0 != old) {
            let (new, deed, cost) = (same[0].0.as_str(), same[0].1, same[0].2);
            let draft = drafts.replace(deed, node, cost, new);
            draft.deeds = same.iter().map(|it| it.1).collect();
            // The second joins both directions, which swaps the two words.
            draft.like(format!("{old} to {new}")).like(format!(
                "{} or {}",
                old.min(new),
                old.max(new)
            ));
            if node.is(Kind::Name)
                && study.twins.twin(old).is_some_and(|twin| twin != new)
                && study.twins.are_kin(old, new)
            {
                draft.like(format!(
                    "{} and its twin to {}",
                    study.twins.either(old),
                    study.twins.either(new)
                ));
            }
        }
    }
}

/// Words of one family are used alike: as indices of one list, as members, or as values moved about.
fn family<'t>(study: &Study, node: Node<'t>) -> Option<(Kind, &'t str)> {
    let parent = node.parent();
    let (kind, sort) = (node.kind(), study.names.sort(node.text()));
    match kind {
        Kind::Field if sort == Some(Sort::Scalar) && parent.is(Kind::Member) => Some((kind, "")),
        Kind::Number | Kind::Text | Kind::Name if parent.is(Kind::Index) => {
            let (list, index) = parent.sides()?;
            let is_constant = !node.is(Kind::Name) || study.twins.twin(node.text()).is_none();
            (index == node && is_constant).then(|| (kind, list.text()))
        }
        Kind::Name if sort == Some(Sort::Scalar) && is_named_constant(study, node) => {
            Some((kind, "constants"))
        }
        Kind::Name if sort == Some(Sort::Scalar) && !study.plays(node, Roles::STEP) => {
            study.plays(node, Roles::COPY | Roles::PRINT).then_some((kind, ""))
        }
        _ => None,
    }
}

fn is_named_constant(study: &Study, name: Node) -> bool {
    let is_capital =
        !name.text().contains(char::is_lowercase) && study.twins.twin(name.text()).is_none();
    is_capital && !study.is_from_input(name.text()) && study.plays(name, Roles::WAY)
}

fn confusions(study: &Study, node: Node) -> impl Iterator<Item = Choice> {
    let is_stream = study.plays(node, Roles::READ | Roles::PRINT);
    let (word, parent) = (node.text(), node.parent());
    let is_sign = node.is(Kind::Token) && !word.starts_with(char::is_alphabetic);
    let is_operator = matches!(parent.kind(), Kind::Binary | Kind::Assignment | Kind::Update);
    let is_open = node.is_leaf() && (!is_sign || is_operator);
    let is_statement = parent.parent().is(Kind::Simple);
    let is_test = parent.outwards().take(3).any(|it| it.label() == "condition");
    let known = node.tree.language.confusions.iter().copied().flatten().filter(move |_| is_open);
    known.filter_map(move |&(deed, one, other, cost)| {
        let new = if word == one { other } else { (word == other).then_some(one)? };
        let cost = match (word, new) {
            // A comparison whose result is thrown away, or an assignment that is tested.
            ("==" | "===", "=") => is_statement.then_some(1.0)?,
            ("=", "==" | "===") => is_test.then_some(1.0)?,
            ("=", _) if parent.parts().next()?.is(Kind::List) => return None,
            ("=", _) => cost + 2.5,
            // One of several alone is less likely than all of them.
            ("&&" | "||" | "and" | "or", _) if parent.operands().len() != 2 => cost + 2.5,
            ("<=", "<") | (">", ">=") => cost - 0.5,
            ("<<" | ">>", _) if is_stream => return None,
            ("of", _) => cost + 6.0,
            ("continue", _) | ("<", "<=") => cost + 0.7,
            ("return", _)
                if parent.parts().count() > 0
                    || !parent.outwards().any(|it| it.kind().is_loop()) =>
            {
                return None;
            }
            ("++" | "--", _) if node.header_of().is_some() => return None,
            _ => cost,
        };
        Some((new.into(), deed, cost))
    })
}
