//! Generated questions. A generator only sets a scene; which answers are right is found by running the engine.

mod claim;
mod evict;
mod fault;
mod fit;
mod land;
mod pool;
mod skew;
pub(super) mod tolerations;
mod version;
mod volume;

use std::collections::BTreeSet;

use super::{rng::Rng, scene};
use crate::{
    api::{Json, Text, object},
    cluster::{Cluster, Kubelet},
    course::{
        catalogue::WORLDS,
        grade::answers::{self, Judged},
    },
    kubectl::Shell,
    text::{Message, msg},
};

/// A scene whose answer is "all of them" or "none" is drawn again, at most this often.
const MAX_DRAWS: usize = 200;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Topic {
    Fit,
    Land,
    Evict,
    Skew,
    Fault,
    Volume,
    Pool,
    Claim,
}

impl Topic {
    pub const ALL: [Topic; 8] =
        [Topic::Fit, Topic::Land, Topic::Evict, Topic::Skew, Topic::Fault, Topic::Volume, Topic::Pool, Topic::Claim];
    /// The topics of a mixed round. Another would change what a released seed gives.
    pub const MIXED: [Topic; 5] = [Topic::Fit, Topic::Land, Topic::Evict, Topic::Skew, Topic::Fault];

    pub fn id(self) -> &'static str {
        ["fit", "land", "evict", "skew", "fault", "volume", "pool", "claim"][self as usize]
    }

    pub fn top_level(self) -> u32 {
        match self {
            Topic::Fit | Topic::Land | Topic::Evict | Topic::Skew | Topic::Fault => 4,
            Topic::Volume | Topic::Pool => 3,
            Topic::Claim => WORLDS.len() as u32,
        }
    }

    pub fn title(self) -> Message {
        match self {
            Topic::Fit => msg!("drills-topic-fit"),
            Topic::Land => msg!("drills-topic-land"),
            Topic::Evict => msg!("drills-topic-evict"),
            Topic::Skew => msg!("drills-topic-skew"),
            Topic::Fault => msg!("drills-topic-fault"),
            Topic::Volume => msg!("drills-topic-volume"),
            Topic::Pool => msg!("drills-topic-pool"),
            Topic::Claim => msg!("drills-topic-claim"),
        }
    }
}

/// All that it takes to make a question again.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Id {
    pub topic: Topic,
    pub level: u32,
    pub seed: u32,
}

impl Id {
    /// The stored form.
    pub fn tree(&self) -> Json {
        object! { "topic" => self.topic.id(), "level" => i64::from(self.level), "seed" => i64::from(self.seed) }
    }

    pub fn of(tree: &Json) -> Option<Id> {
        let topic = Topic::ALL.into_iter().find(|topic| topic.id() == tree["topic"].str())?;
        Some(Id {
            topic,
            level: tree["level"].uint().filter(|level| (1..=topic.top_level()).contains(level))?,
            seed: tree["seed"].uint()?,
        })
    }
}

/// One choice to make. Each allowed option is a right answer.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Row {
    /// The pod that the row is about, where a question has several rows.
    pub pod: Option<Text>,
    /// What is said of that pod above the options.
    pub subject: Message,
    pub options: Vec<Judged<Message>>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum AnswerForm {
    /// Mark every allowed node on the board.
    Mark(Vec<Judged<Text>>),
    Pick(Vec<Row>),
}

#[derive(Clone)]
pub struct Question {
    pub scene: Shell,
    pub ask: Message,
    /// What the board does not show, as lesson text.
    pub facts: Message,
    pub form: AnswerForm,
    /// The rule that the question teaches, shown after the answer.
    pub takeaway: Message,
    /// The script that the board plays after the answer.
    pub reveal: String,
    /// How fast the board's clock then runs.
    pub speed: u32,
    /// The label by which the board groups the nodes, and the app that it counts once the question is answered.
    pub domains: Option<(Text, Text)>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Grade {
    pub right: bool,
    /// For a wrong answer, the reason for each mistake.
    pub reasons: Vec<Message>,
}

impl Id {
    pub fn question(self, tie_seed: u64) -> Result<Question, Message> {
        let mut rng = Rng::new(self.seed, self.level);
        // Drawn once, so that a variant that is often drawn again does not become rare.
        let variant = rng.below(60);
        let draw = match self.topic {
            Topic::Fit => fit::draw,
            Topic::Land => land::draw,
            Topic::Evict => evict::draw,
            Topic::Skew => skew::draw,
            Topic::Fault => fault::draw,
            Topic::Volume => volume::draw,
            Topic::Pool => pool::draw,
            Topic::Claim => return claim::question(self.level, self.seed, tie_seed),
        };
        for _ in 0..MAX_DRAWS {
            if let Some(mut question) = draw(&mut Draw { rng: &mut rng, level: self.level, variant, tie_seed })? {
                question.scene.cluster.set_kubelet(Kubelet::Lifelike);
                return Ok(question);
            }
        }
        Err(msg!("drills-error-no-scene"))
    }
}

/// What a generator works with.
struct Draw<'a> {
    rng: &'a mut Rng,
    level: u32,
    variant: usize,
    tie_seed: u64,
}

impl Draw<'_> {
    /// Picks one of the things, each listed with its lowest level. Those new at this level are twice as likely.
    fn pick_for_level<T: Clone>(&mut self, things: &[(u32, T)]) -> T {
        let pool = weighted(things, self.level);
        self.rng.pick(&pool)
    }

    /// Like `pick_for_level`, but the choice stays the same when the scene is drawn again.
    fn variant<T: Clone>(&self, things: &[(u32, T)]) -> T {
        let pool = weighted(things, self.level);
        pool[self.variant % pool.len()].clone()
    }
}

fn weighted<T: Clone>(things: &[(u32, T)], level: u32) -> Vec<T> {
    let newest = things.iter().filter(|(from, _)| *from == level);
    things.iter().filter(|(from, _)| *from <= level).chain(newest).map(|(_, thing)| thing.clone()).collect()
}

fn option<T>(subject: T, allowed: bool, why: Message) -> Judged<T> {
    Judged { subject, allowed, why }
}

/// Whether some options are right and some are wrong.
fn is_mixed<T>(options: &[Judged<T>]) -> bool {
    options.iter().any(|option| option.allowed) && options.iter().any(|option| !option.allowed)
}

/// Every node, and whether the waiting pod can land there.
fn judge_nodes(cluster: &Cluster, pod: &str) -> Vec<Judged<Text>> {
    cluster.pod(&scene::named(pod)).map(|pod| answers::fits(cluster, pod)).unwrap_or_default()
}

impl AnswerForm {
    fn one(options: Vec<Judged<Message>>) -> AnswerForm {
        AnswerForm::Pick(vec![Row { pod: None, subject: Message::default(), options }])
    }

    /// `marked` answers a `Mark`, and `picked`, an option for each row, a `Pick`.
    pub fn grade(&self, marked: &BTreeSet<Text>, picked: &[Option<usize>]) -> Grade {
        let mut mistakes = Vec::new();
        let mut confirmations = Vec::new();
        match self {
            AnswerForm::Mark(nodes) => {
                for node in nodes.iter().filter(|node| marked.contains(&node.subject) != node.allowed) {
                    let mistake = match node.allowed {
                        true => msg!("question-left-out", node = &node.subject),
                        false => msg!("question-wrongly-marked", node = &node.subject),
                    };
                    mistakes.push(mistake.then(node.why.clone()));
                }
                let allowed: Vec<&Text> = nodes.iter().filter(|node| node.allowed).map(|node| &node.subject).collect();
                confirmations.push(match allowed.is_empty() {
                    true => msg!("question-fits-nowhere"),
                    false => msg!("question-can-land", nodes = Message::list(allowed)),
                });
            }
            AnswerForm::Pick(rows) => {
                for (index, row) in rows.iter().enumerate() {
                    match picked.get(index).and_then(|picked| row.options.get((*picked)?)) {
                        Some(option) if option.allowed => confirmations.push(option.why.clone()),
                        Some(option) => mistakes.push(option.why.clone()),
                        None => mistakes.push(msg!("question-unanswered", row = &row.subject)),
                    }
                }
            }
        }
        Grade { right: mistakes.is_empty(), reasons: if mistakes.is_empty() { confirmations } else { mistakes } }
    }
}
