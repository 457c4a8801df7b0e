//! The API server: it admits, stores and deletes objects, and keeps events.

pub mod action;
pub mod admission;
pub mod conditions;
pub mod deletion;
pub mod events;
pub mod eviction;
pub mod known_specs;
pub mod names;
pub mod plugins;
pub mod storage;
pub mod volumes;
pub mod watch;
