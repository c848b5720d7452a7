//! Two simulation problems from Baekjoon Online Judge: rolling a die over a map (14499) and
//! dragon curves (15685). `docs/architecture.md` describes the layers.

// Unit tests leave out the bindings, so that they link without Python. Much is unused then.
#![cfg_attr(test, allow(dead_code, unused_imports, unused_macros))]

mod error;
mod markdown;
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

#[cfg(not(test))]
mod python;
