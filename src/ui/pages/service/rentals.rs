//! The level's pools, each with buttons to rent one more node or one fewer.

use leptos::prelude::*;

use super::game::Game;
use crate::{service::rules, text::msg, ui::widgets::stepper::stepper, wording};

pub fn rentals(game: Game) -> Option<AnyView> {
    let level = game.level();
    let rows = level.pools.iter().enumerate().map(|(index, pool)| {
        let size = Memo::new(move |_| game.play.cluster(|cluster| game.level().pools[index].size_in(cluster) as usize));
        let sample = pool.sample();
        let cpu = wording::amount("cpu", sample.allocatable.cpu);
        let detail = msg!("service-pool-detail", cpu, rent = rules::rent_per_minute(&level, &sample));
        let set = Callback::new(move |size: usize| game.play.run(&game.level().pools[index].command(size as u32)));
        let range = pool.min as usize..=pool.max as usize;
        stepper(msg!("service-pool", pool = &pool.name), detail, size.into(), range, Some(set))
    });
    (!level.pools.is_empty()).then(|| view! { <div class="rentals">{rows.collect_view()}</div> }.into_any())
}
