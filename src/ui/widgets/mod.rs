//! Small parts of a page that know nothing of a board.

pub mod dialog;
pub mod drag;
pub mod editor;
pub mod icons;
pub mod menu;
pub mod motion;
pub mod offline;
pub mod presenter;
pub mod prose;
pub mod text;
pub mod tips;
pub mod title;
pub mod vocabulary;
mod work_gauge;

// BOUNDARY: pages/drills/mod.rs puts `Stored::notice` into a view without `text(...)`.
impl leptos::prelude::IntoRender for crate::text::Message {
    type Output = leptos::prelude::Signal<String>;

    fn into_render(self) -> Self::Output {
        text::text(self)
    }
}
