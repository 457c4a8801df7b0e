//! One fuzz target for all ways in, so that the engine is instrumented and linked once. `$WAY_IN` chooses.

#![no_main]

use std::sync::LazyLock;

static WAY_IN: LazyLock<fn(&str)> = LazyLock::new(|| {
    let name = std::env::var("WAY_IN").unwrap_or_default();
    lunch_rush::fuzzing::way_in(&name).expect("WAY_IN should name a file in tests/fuzz/seeds")
});

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| WAY_IN(&String::from_utf8_lossy(bytes)));
