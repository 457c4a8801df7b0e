//! Dishes that fly up for a win.

use leptos::prelude::*;

use super::{
    art::dish,
    sound::{self, Sound},
};

const DISHES: [&str; 8] = ["soup", "pizza", "taco", "burger", "cake", "sushi", "tea", "fries"];

/// The dishes fly once, as soon as they are on the page, and the sound of a win goes with them.
pub fn confetti() -> AnyView {
    sound::play(Sound::Win);
    view! { <span class="confetti">{DISHES.map(dish).collect_view()}</span> }.into_any()
}
