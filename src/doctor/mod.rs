//! The doctor: reads pasted text, and says why a pod is Pending and what cures it.

pub mod read;
