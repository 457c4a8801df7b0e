//! The limits on all input. `docs/maintainers/architecture.md` says where each is enforced.

/// The tests inside the crate test what the web page does, so they get the browser's limits.
const IN_BROWSER: bool = cfg!(any(target_family = "wasm", test));

/// A fuzzer's limits are low, so that it reaches them and does not mistake a large input for a hang.
const fn limit(browser: usize, command_line: usize, fuzzer: usize) -> usize {
    match (cfg!(fuzzing), IN_BROWSER) {
        (true, _) => fuzzer,
        (_, true) => browser,
        _ => command_line,
    }
}

/// Of one input, of one command's output, and of the shell's files together.
pub const MAX_BYTES: usize = limit(64 << 20, 1 << 30, 2 << 20);
/// What aliases may add to an input, and what a link may inflate to.
pub const MAX_ADDED_BYTES: usize = limit(64 << 20, 64 << 20, 1 << 20);
pub const MAX_NODES: usize = limit(1_000, 5_000, 20);
pub const MAX_PODS: usize = limit(10_000, 150_000, 60);
pub const MAX_NESTING: usize = 128;
