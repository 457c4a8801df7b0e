//! The engine, tested through its public surface: text goes in and text comes out.

mod recorded;
mod reduction;
mod support;
