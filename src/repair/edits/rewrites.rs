//! The rewrites of a language's table, each where it makes sense.

use super::Drafts;
use super::pattern::Match;
use super::sites::{counted_loop, is_at};
use crate::repair::deed::Deed;
use crate::repair::languages::{Rewrite, Site};
use crate::repair::patch::Patch;
use crate::repair::roles::Roles;
use crate::repair::study::Study;
use crate::syntax::tree::{Kind, Node, Sort, words};

pub fn draft<'t>(study: &Study<'t>, drafts: &mut Drafts<'t>) {
    let rewrites = study.tree.language.rewrites.iter().copied().flatten();
    for node in study.nodes().filter(|node| !node.is(Kind::Token) && !node.is(Kind::Block)) {
        for rewrite @ &(deed, site, pattern, template, cost) in rewrites.clone() {
            let found = match site {
                Site::Header => {
                    counted_loop(node).and_then(|header| Match::leading(pattern, node, header))
                }
                _ => Match::whole(pattern, node),
            };
            let Some(found) = found.filter(|_| is_at(study, node, site)) else { continue };
            // A turn the other way changes a sign for each axis, whichever way each goes.
            let key =
                if deed == Deed::Flip { "flip".into() } else { format!("{pattern} to {template}") };
            let subject = found.get("a").map_or("", Node::text);
            let cost = cost + context(study, node, rewrite);
            let less = found.get("n").and_then(one_less);
            let template = &less.map_or(template.into(), |less| template.replace("$n - 1", &less));
            for (template, surprise) in with_variables(study, node, template) {
                let patches = found.rewritten(&bracketed(node, &template));
                drafts
                    .add(deed, node, cost + surprise, patches)
                    .like(&key)
                    .like(format!("{key} for {subject}"));
            }
        }
        mirror(study, node, drafts);
    }
}

/// How much less likely its surroundings make a rewrite.
fn context(study: &Study, node: Node, &(deed, site, pattern, template, _): &Rewrite) -> f32 {
    let around = node
        .outwards()
        .take(4)
        .take_while(|it| !it.is(Kind::Function) && !it.is_statement())
        .last()
        .unwrap_or(node);
    let is_call = |word: &&str| {
        word.len() > 2 && !matches!(*word, "and" | "for" | "range") && !pattern.contains(word)
    };
    let is_done =
        words(template).filter(is_call).any(|word| words(around.text()).any(|it| it == word));
    let works_on_a_list = || {
        node.statement().is_some_and(|it| {
            it.inside().take(400).any(|it| study.plays(it, Roles::SERIES))
                || study.plays(node, Roles::COPY)
        })
    };
    let given = node.parent().assigns().map(|it| it.0);
    let is_converted = |list: Node| {
        ["int(", "Int(", "Number(", "= +"]
            .iter()
            .any(|call| study.tree.text.contains(&format!("{call}{}[", list.text())))
    };
    match site {
        _ if is_done => 3.5,
        // A constant is better changed than worked on.
        Site::Print if node.is(Kind::Index) && node.all(Kind::Number).next().is_some() => 4.0,
        Site::List if deed == Deed::Alias && given.is_some_and(|it| it.is(Kind::Name)) => -2.5,
        // Who converts the items of a list one by one has forgotten one of them.
        Site::Read
            if deed == Deed::Convert
                && node.is(Kind::Index)
                && node.parts().next().is_some_and(is_converted) =>
        {
            if study.tree.text.contains(template.trim_end_matches("$a)")) { -3.0 } else { -2.0 }
        }
        _ if deed == Deed::Convert && given.is_some_and(is_converted) => 2.5,
        // A function that returns nothing has no other way to keep what it sets.
        Site::Object if node.function().is_some_and(|it| it.text().starts_with("void")) => -1.5,
        // What is read is seldom wrong itself, and to change it makes up for a slip elsewhere.
        Site::Amount if study.plays(node, Roles::READ) => 1.5,
        // Four comparisons are all that a test of bounds needs.
        Site::Guard if node.statement().is_some_and(|it| limits(it) >= 4) => 3.0,
        Site::List | Site::Iterated | Site::Header if !works_on_a_list() => 1.8,
        Site::List | Site::Iterated | Site::Header => -0.5,
        _ => 0.0,
    }
}

/// As a person would write it, if that is other than with `- 1` after it.
fn one_less(amount: Node) -> Option<String> {
    let Some((rest, last)) = amount.sides().filter(|_| amount.is(Kind::Binary)) else {
        return Some((amount.number()? - 1).to_string());
    };
    match (amount.operator(), last.number()?) {
        ("+", 1) => Some(rest.text().into()),
        ("-", taken) => Some(format!("{} - {}", rest.text(), taken + 1)),
        _ => None,
    }
}

/// How many comparisons a statement has before its block.
fn limits(statement: Node) -> usize {
    let header = statement.inside().take_while(|it| !it.is(Kind::Block));
    header.filter(|it| it.is(Kind::Token) && it.parent().is_ordering()).count()
}

/// A template with each variable at hand for its `$?`. Those of the input are the likelier.
pub fn with_variables<'t>(study: &Study<'t>, at: Node<'t>, template: &str) -> Vec<(String, f32)> {
    if !template.contains("$?") {
        return vec![(template.into(), 0.0)];
    }
    let surprise = |name| if study.is_from_input(name) { 0.0 } else { 1.5 };
    study
        .names
        .usable(at, Sort::Scalar)
        .map(|name| (template.replace("$?", name), surprise(name)))
        .collect()
}

/// A template with the brackets that it needs in the place of this node.
fn bracketed(node: Node, template: &str) -> String {
    let is_operand = node.parent().is(Kind::Binary);
    match template {
        "!$a" | "not $a" | "-$a" if node.is(Kind::Binary) => template.replace("$a", "($a)"),
        _ if template.starts_with("1 <<") && is_operand => format!("({template})"),
        _ if template.starts_with("if (") && !node.is_listed() => format!("{{ {template} }}"),
        _ => template.into(),
    }
}

/// A list that a counting loop should go through from its other end.
fn mirror<'t>(study: &Study<'t>, index: Node<'t>, drafts: &mut Drafts<'t>) {
    if !index.is(Kind::Name) || !index.parent().is(Kind::Index) || study.plays(index, Roles::CELL) {
        return;
    }
    let counts = |it: &Node| {
        it.kind().is_loop()
            && it.all(Kind::Name).next().is_some_and(|name| name.text() == index.text())
    };
    let header = index.outwards().find(counts).and_then(|it| it.labelled(&["condition", "right"]));
    let limits = ["$i < $n", "$i < $n;", "range($n)"]
        .map(|pattern| Match::whole(pattern, header?)?.get("n"));
    if let Some(limit) = limits.into_iter().flatten().next() {
        drafts.add(
            Deed::Reverse,
            index,
            if study.plays(index, Roles::SERIES) { 4.0 } else { 6.5 },
            [Patch::insert(index.start(), format!("{} - 1 - ", limit.text()))],
        );
    }
}
