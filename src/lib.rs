//! Two simulation problems from Baekjoon Online Judge: rolling a die over a map (14499) and
//! dragon curves (15685). `docs/architecture.md` describes the layers.

mod error;
mod memory;
mod problem;
mod random;
mod reader;
mod simd;
mod templates;
mod translation;

mod dice;
mod dragon;

mod diagnosis;
mod draw;
mod repair;
mod sandbox;
mod syntax;

mod python;
