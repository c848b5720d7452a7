//! Two simulation problems from Baekjoon Online Judge: rolling a die over a map (14499) and
//! dragon curves (15685). `docs/architecture.md` describes the layers.

pub mod error;
pub mod memory;
pub mod problem;
pub mod random;
pub mod reader;

pub mod dice;
pub mod dragon;

pub mod checking;
pub mod draw;
pub mod sandbox;

mod python;
