//! A condition that lacks one of its clauses, or joins them all in the wrong way.

use super::Drafts;
use crate::repair::deed::Deed;
use crate::repair::patch::Patch;
use crate::repair::study::Study;
use crate::syntax::tree::{Kind, squeezed};

pub fn draft<'t>(study: &Study<'t>, drafts: &mut Drafts<'t>) {
    for test in study.all(Kind::Binary) {
        let (operator, operands) = (test.operator(), test.operands());
        if !matches!(operator, "&&" | "||" | "and" | "or" | "&" | "+") || operands.len() > 8 {
            continue;
        }
        if let Some(other) =
            ["&&", "||", "&&", "and", "or", "and"].iter().skip_while(|it| **it != operator).nth(1)
        {
            let signs = operands.iter().rev().skip(1).filter_map(|it| it.following());
            drafts.add(
                Deed::Logic,
                test,
                4.2,
                signs.map(|sign| Patch::new(sign.range(), *other)).collect::<Vec<_>>(),
            );
        }
        let has = |clause: &String| squeezed(test.text()).contains(&squeezed(clause));
        let mirrored = operands
            .iter()
            .filter(|it| {
                it.is_ordering()
                    && it
                        .all(Kind::Name)
                        .next()
                        .is_some_and(|it| study.twins.twin(it.text()).is_some())
            })
            .filter_map(|&it| study.twins.mirrored(it));
        for clause in mirrored.filter(|clause| !has(clause)) {
            drafts
                .add(
                    Deed::Check,
                    test,
                    3.0,
                    [Patch::insert(test.end(), format!(" {operator} {clause}"))],
                )
                .like("clause");
        }
    }
}
