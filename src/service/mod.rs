//! Lunch service, the game in which the player runs a cluster through a lunch hour. The engine decides every placement
//! and eviction. What the game adds is in `rules.rs`.

mod authorizer;
pub mod catalogue;
pub mod check;
mod demand;
pub mod game_day;
mod hour;
pub mod level;
mod player;
pub mod pools;
mod postmortem;
mod queue;
mod rack;
mod record;
pub mod rules;
mod scene;
mod score;
pub mod script;
pub mod story;
pub mod trouble;

pub use hour::{Frame, Hour, News, PromiseState, time_of_day};
pub use level::Level;
pub use postmortem::{Postmortem, postmortem};
pub use queue::Queue;
pub use record::{Best, Record};
pub use score::{Mood, Score};
