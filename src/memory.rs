//! Allocates and fills the buffers whose size a user chose.
//!
//! The reader and the simulators use these, so that running out of memory is an error and not an
//! abort, and so that large buffers fill quickly.

use std::mem::MaybeUninit;

use crate::error::Result;

/// Makes an empty vector with room for `count` items, or an error where `Vec` would abort.
#[inline]
pub fn try_with_capacity<T>(count: usize) -> Result<Vec<T>> {
    let mut items = Vec::new();
    items.try_reserve_exact(count)?;
    advise_huge_pages(items.spare_capacity_mut());
    Ok(items)
}

/// Appends as many items as there is room for. Unlike `extend` it is always inlined, and so gets its
/// caller's vector instructions; unlike `resize` it writes only once.
#[inline(always)]
pub fn append<const N: usize>(bytes: &mut Vec<u8>, items: impl Iterator<Item = [u8; N]>) {
    let mut length = bytes.len();
    for (room, item) in bytes.spare_capacity_mut().as_chunks_mut().0.iter_mut().zip(items) {
        *room = item.map(MaybeUninit::new);
        length += N;
    }
    // SAFETY: every byte up to that length has been written.
    unsafe { bytes.set_len(length) }
}

/// Asks for huge pages under a large buffer. With small ones, page faults take a quarter of the
/// time of a long run.
#[inline]
pub fn advise_huge_pages<T>(buffer: &mut [MaybeUninit<T>]) {
    const HUGE_PAGE: usize = 2 << 20;
    let size = size_of_val(buffer);
    if size >= 2 * HUGE_PAGE {
        #[cfg(target_os = "linux")]
        {
            use rustix::mm::{Advice, madvise};
            let start = buffer.as_mut_ptr().cast::<u8>();
            let skipped = start.align_offset(HUGE_PAGE);
            let aligned = start.wrapping_add(skipped).cast();
            // SAFETY: the range lies within the buffer, and this advice changes no contents.
            let _ = unsafe { madvise(aligned, size - skipped, Advice::LinuxHugepage) };
        }
    }
}
