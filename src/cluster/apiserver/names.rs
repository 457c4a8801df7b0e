//! Generated names, hashes and uids.

use crate::{
    api::{Json, fingerprint},
    cluster::Cluster,
};

/// No vowels, so that no word is spelt by accident.
const ALPHABET: &[u8] = b"bcdfghjklmnpqrstvwxz2456789";
const SUFFIX_LENGTH: usize = 5;
const MAX_PREFIX_LENGTH: usize = 63 - SUFFIX_LENGTH;

pub fn generate_name(cluster: &mut Cluster, prefix: &str) -> String {
    let suffix = (0..SUFFIX_LENGTH).map(|_| char::from(ALPHABET[usize::from(cluster.rng.u8(..ALPHABET.len() as u8))]));
    prefix.chars().take(MAX_PREFIX_LENGTH).chain(suffix).collect()
}

pub fn generate_uid(cluster: &mut Cluster) -> String {
    let high = cluster.rng.u64(..);
    let low = cluster.rng.u64(..);
    let a = high >> 32;
    let b = (high >> 16) & 0xffff;
    let c = high & 0xfff;
    format!("{a:08x}-{b:04x}-4{c:03x}-{:04x}-{:012x}", 0x8000 | (low >> 50), low & 0xffff_ffff_ffff)
}

/// One of several equal choices.
pub fn break_tie<T>(cluster: &mut Cluster, mut tied: Vec<T>) -> Option<T> {
    // Drawn as `u32`, so that a seed gives the same run in the browser as natively.
    (!tied.is_empty()).then(|| tied.swap_remove(cluster.rng.u32(..tied.len() as u32) as usize))
}

/// The FNV-1a hash of a pod template, in 5 to 10 characters of the alphabet.
pub fn template_hash(template: &Json, collisions: u8) -> String {
    let hash = fingerprint(&[template.to_string().as_bytes(), &[collisions]].concat());
    format!("{hash:05}").bytes().map(|digit| char::from(ALPHABET[usize::from(digit) % ALPHABET.len()])).collect()
}
