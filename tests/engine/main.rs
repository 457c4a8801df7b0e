//! The engine, tested through its public surface: text goes in and text comes out.

mod bad_commands;
mod bad_manifests;
mod by_hand;
mod cli;
mod encodings;
mod explain_fields;
mod export;
mod filters;
mod garbling;
mod kubelet;
mod lessons;
mod limits;
mod node_failure;
mod not_simulated;
mod objects;
mod properties;
mod random_commands;
mod recorded;
mod reduction;
mod shell;
mod support;
mod transcript;
mod waiting;
