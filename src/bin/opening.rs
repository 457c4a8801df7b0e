//! The entry of the small wasm, which has only the home page's puzzles. Trunk builds it.

fn main() {
    lunch_rush::start_opening();
}
