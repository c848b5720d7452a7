//! Chooses the vector instructions that the reader and the simulators use, once for a process.

use fearless_simd::Level;
use std::sync::LazyLock;

/// Returns the processor's best level, unless `DICEDRAGON_SIMD` names a lower one that it has. Tests
/// set that to run the code of older processors.
#[inline]
pub fn level() -> Level {
    static LEVEL: LazyLock<Level> = LazyLock::new(|| {
        let best = Level::new();
        let lower = match std::env::var("DICEDRAGON_SIMD").as_deref() {
            Ok("baseline") => Some(Level::baseline()),
            #[cfg(target_arch = "x86_64")]
            Ok("sse4.2") => best.as_sse4_2().map(Level::Sse4_2),
            #[cfg(target_arch = "x86_64")]
            Ok("avx2") => best.as_avx2().map(Level::Avx2),
            _ => None,
        };
        lower.unwrap_or(best)
    });
    *LEVEL
}

/// Whether a vector's bytes can be shuffled by one instruction, as they cannot with SSE2 alone.
#[inline]
pub fn can_shuffle() -> bool {
    #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
    return level().as_sse4_2().is_some();
    #[cfg(not(any(target_arch = "x86", target_arch = "x86_64")))]
    return !level().is_fallback();
}
