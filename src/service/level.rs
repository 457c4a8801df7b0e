//! The level format, version 1. `docs/levels.md` describes it for authors.

use std::{collections::BTreeMap, sync::OnceLock};

use serde::Deserialize;

use super::{rack::RackRule, rules::MINUTES, trouble::Trouble};
use crate::{
    api::Json,
    course::{
        Check,
        format::{
            activity::parse_toleration,
            lesson::{Scene, read_error},
            limits,
            markup::plain,
        },
        grade::{check::WrittenTaint, counts::WrittenSelector},
    },
    kubectl::Shell,
    manifest::Written,
    text::{Authored, Message, msg},
};

const FORMAT: i64 = 1;
/// No count of diners, pods, nodes or minutes in a level is higher.
const MAX_COUNT: u32 = 600;
const MAX_SEEDS: usize = 8;
const MAX_ATTEMPTS: usize = 12;

#[derive(Deserialize)]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub struct Level {
    #[serde(rename = "format")]
    _format: i64,
    pub id: String,
    pub title: Authored,
    /// One line for the list of levels, which reads only a level's heading.
    #[serde(rename = "summary")]
    _summary: Authored,
    /// What the player reads before preparing.
    pub say: Authored,
    /// The level's idea, shown after three stars.
    pub then: Authored,
    #[serde(default)]
    pub hints: Vec<Authored>,
    /// The id of the lesson that teaches the idea.
    pub lesson: Option<String>,

    #[serde(default)]
    pub files: BTreeMap<String, String>,
    pub scene: Scene,
    /// A script that runs once the workloads exist.
    #[serde(default)]
    pub setup: String,
    #[serde(default)]
    pub pools: Vec<Pool>,
    #[serde(default)]
    pub prices: Vec<Price>,
    pub menus: Vec<Menu>,
    #[serde(default)]
    pub guests: Vec<Guest>,
    #[serde(default)]
    pub jobs: Vec<Job>,
    #[serde(default)]
    pub trouble: Vec<Trouble>,

    /// The percentage of diners that must be served.
    pub serve: u32,
    pub budget: u32,
    pub promises: Vec<Promise>,

    #[serde(default, rename = "locks")]
    pub(super) taints: Vec<WrittenTaint>,
    #[serde(default)]
    pub(super) keys: Vec<Json>,
    #[serde(default)]
    pub(super) rules: Vec<RackRule>,
    #[serde(default)]
    pub controls: Vec<Control>,
    /// Gives the nodes' menus, and the forms that make any taint or rule.
    #[serde(default)]
    pub palette: bool,
    /// Kinds that the player may also create, such as ValidatingAdmissionPolicy.
    #[serde(default)]
    pub allow: Vec<String>,
    #[serde(rename = "halls")]
    pub domains: Option<String>,

    #[serde(default = "default_seeds")]
    pub seeds: Vec<u32>,
    pub solutions: Vec<Attempt>,
    pub wrong: Vec<Attempt>,

    /// The cluster before any move. It is the same for every seed.
    #[serde(skip)]
    pub(super) start: OnceLock<Result<Shell, Message>>,
}

/// One of the player's workloads, and the diners who come for it.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Menu {
    pub name: String,
    #[serde(default = "one_cpu")]
    pub cpu: String,
    /// Diners a minute, at evenly spaced times from the start of the hour to its end.
    pub crowd: Vec<u32>,
    /// A selector for the nodes on which its pods can serve.
    pub needs: Option<WrittenSelector>,
    /// The seconds that a pod takes to become Ready.
    #[serde(default = "one_minute")]
    pub warmup: u32,
    /// How many pods the player may run beyond what the crowd needs.
    #[serde(default)]
    pub spare: u32,
}

/// A Deployment of another team.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Guest {
    pub name: String,
    #[serde(default = "one_cpu")]
    pub cpu: String,
    /// Its replicas, in equal parts of the hour.
    #[serde(rename = "trays")]
    pub replicas: Vec<u32>,
    #[serde(default)]
    pub noisy: bool,
    /// Announced when it first grows.
    #[serde(default)]
    pub say: Authored,
}

/// A Job of another team. It is suspended until its time.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Job {
    pub name: String,
    #[serde(default = "one_cpu")]
    pub cpu: String,
    #[serde(rename = "trays")]
    pub pods: u32,
    pub at: u32,
    /// How long each pod runs.
    pub minutes: u32,
    #[serde(default)]
    pub noisy: bool,
    #[serde(default)]
    pub say: Authored,
}

/// Nodes that the player rents.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Pool {
    pub name: String,
    #[serde(default)]
    pub min: u32,
    pub max: u32,
    /// How many it starts with; `min` by default.
    pub size: Option<u32>,
    #[serde(default)]
    pub labels: BTreeMap<String, String>,
    #[serde(default, rename = "locks")]
    pub taints: Vec<WrittenTaint>,
    #[serde(default)]
    pub capacity: BTreeMap<String, String>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub struct Price {
    pub nodes: WrittenSelector,
    pub per_minute: u32,
}

/// It has one of `always` and `once`, which is judged from minute `from` to minute `until`.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Promise {
    pub text: Authored,
    pub always: Option<Check>,
    pub once: Option<Check>,
    #[serde(default)]
    pub from: u32,
    #[serde(default = "whole_hour")]
    pub until: u32,
    /// The minutes in all for which `always` may be false.
    #[serde(default)]
    pub slack: u32,
}

/// What a menu's sheet lets the player set.
#[derive(Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Control {
    Budget,
    Priority,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Attempt {
    pub name: String,
    pub script: String,
    /// For a wrong attempt: the star that it must miss.
    pub loses: Option<Star>,
}

#[derive(Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Star {
    Diners,
    Money,
    Promises,
}

fn default_seeds() -> Vec<u32> {
    vec![1, 2, 3]
}

fn one_cpu() -> String {
    "1".into()
}

fn one_minute() -> u32 {
    60
}

fn whole_hour() -> u32 {
    MINUTES
}

impl Level {
    pub fn read(text: &str) -> Result<Level, Message> {
        limits::check_length(text)?;
        let written = Written::read(text).map_err(read_error)?;
        limits::check_contents(&written)?;
        if written.tree["format"].str().parse() != Ok(FORMAT) {
            return Err(msg!("level-format", format = FORMAT));
        }
        let level: Level = written.typed().map_err(read_error)?;
        level
            .validate()
            .map_err(|(path, problem)| msg!("lint-at-line", line = written.places.line_of(&path), problem))?;
        Ok(level)
    }

    /// An error is the path of a field, and what is wrong with it.
    fn validate(&self) -> Result<(), (String, Message)> {
        let require =
            |holds: bool, path: &str, problem: Message| if holds { Ok(()) } else { Err((path.into(), problem)) };
        let in_range = |path: &str, numbers: &[u32], max: u32| {
            let holds = !numbers.is_empty() && numbers.iter().all(|number| *number <= max);
            require(holds, path, msg!("level-out-of-range", max))
        };
        let listed = |path: &str, count: usize, max: usize| {
            require((1..=max).contains(&count), path, msg!("level-list-length", max))
        };
        let is_plain = |letter: char| letter.is_ascii_lowercase() || letter.is_ascii_digit() || letter == '-';
        require(!self.id.is_empty() && self.id.chars().all(is_plain), "id", msg!("level-id"))?;
        require(self.scene.from.is_none() && self.scene.state.is_none(), "scene", msg!("level-scene-base"))?;
        in_range("serve", &[self.serve], 100)?;
        listed("menus", self.menus.len(), 4)?;
        listed("promises", self.promises.len(), 3)?;
        listed("seeds", self.seeds.len(), MAX_SEEDS)?;
        listed("solutions", self.solutions.len(), MAX_ATTEMPTS)?;
        listed("wrong", self.wrong.len(), MAX_ATTEMPTS)?;
        for (index, menu) in self.menus.iter().enumerate() {
            in_range(&format!("menus[{index}].crowd"), &menu.crowd, MAX_COUNT)?;
            in_range(&format!("menus[{index}]"), &[menu.warmup, menu.spare], MAX_COUNT)?;
        }
        for (index, guest) in self.guests.iter().enumerate() {
            in_range(&format!("guests[{index}].trays"), &guest.replicas, MINUTES)?;
        }
        for (index, job) in self.jobs.iter().enumerate() {
            in_range(&format!("jobs[{index}]"), &[job.at, job.minutes, job.pods], MINUTES)?;
        }
        for (index, pool) in self.pools.iter().enumerate() {
            in_range(&format!("pools[{index}].max"), &[pool.max], 16)?;
            in_range(&format!("pools[{index}]"), &[pool.min, pool.size.unwrap_or(0)], pool.max)?;
        }
        for (index, promise) in self.promises.iter().enumerate() {
            let path = format!("promises[{index}]");
            in_range(&path, &[promise.from, promise.until, promise.slack], MINUTES)?;
            let checks: Vec<&Check> = promise.always.iter().chain(&promise.once).collect();
            require(matches!(checks[..], [check] if !check.runs_commands()), &path, msg!("level-promise"))?;
        }
        for (index, trouble) in self.trouble.iter().enumerate() {
            trouble.validate().map_err(|problem| (format!("trouble[{index}]"), problem))?;
        }
        for (index, attempt) in self.wrong.iter().enumerate() {
            require(attempt.loses.is_some(), &format!("wrong[{index}]"), msg!("level-wrong-loses"))?;
        }
        for key in &self.keys {
            parse_toleration(key).map_err(|problem| ("keys".into(), problem.message))?;
        }
        Ok(())
    }

    pub fn title(&self) -> Message {
        Message::from(&plain(&self.title))
    }
}
