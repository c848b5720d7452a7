//! The tuned numbers of the search, in groups, each with its reason.
//!
//! A cost says how surprising an edit would be as the fix, in bits, more or less: one more halves its
//! chance. About 1 to 2 is nearly always a bug, 3 to 4 a common slip, 5 to 6 an ordinary one, and 7 or
//! more a long shot. A name that ends in `_EXTRA` is added to a cost, and is a discount if negative.
//!
//! An edit's first cost is in [`edits`], or in its row of a dialect's table. [`ranking`] adjusts it by
//! the rest of the program, and [`search`] by how the program fails. A problem keeps the costs of its
//! own edits beside them. After a change, `cargo test rank` tells whether the labelled fixes of the
//! tuning corpus still rank as well.

pub mod edits;
pub mod ranking;
pub mod search;
