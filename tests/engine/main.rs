//! The engine, tested through its public surface.
