//! The browser app's entry. Trunk builds it.

fn main() {
    lunch_rush::set_up();
}
