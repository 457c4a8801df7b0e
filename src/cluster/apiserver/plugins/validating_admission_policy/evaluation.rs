//! Evaluates one policy for one request, with one object of parameters.

use super::{Request, variables};
use crate::{
    api::{
        Json, Object,
        cel::{Activation, Declarations, Error, Purpose},
    },
    cluster::Cluster,
    text::{Message, msg},
};

const MAX_MESSAGE_BYTES: usize = 5 * 1024;

pub enum Failure {
    /// The binding's actions say what follows from it.
    Validation {
        reason: &'static str,
        message: String,
    },
    /// The policy cannot be used at all. This denies the request, whatever the actions.
    Policy(String),
    Binding(String),
}

#[derive(Default)]
pub struct Verdict {
    pub failures: Vec<Failure>,
    /// Why a real cluster may decide otherwise.
    pub doubt: Option<Message>,
}

impl Verdict {
    pub fn doubted(why: Message) -> Verdict {
        Verdict { failures: Vec::new(), doubt: Some(why) }
    }
}

pub fn ignores_errors(policy: &Object) -> bool {
    policy.tree.at("spec.failurePolicy").str() == "Ignore"
}

struct Evaluation<'a> {
    cluster: &'a Cluster,
    request: &'a Request<'a>,
    params: Option<&'a Object>,
    declarations: Declarations,
    activation: Activation<'a>,
    doubt: Option<Message>,
}

/// What a condition came to.
enum Outcome {
    Holds(bool),
    Error(String),
    Unknown,
}

pub fn evaluate(
    cluster: &Cluster,
    policy: &Object,
    params: Option<&Object>,
    request: &Request,
    outer: &Activation,
) -> Verdict {
    let spec = &policy.tree["spec"];
    let declarations = Declarations::of(spec);
    let mut activation = outer.inner();
    activation.bind("params", params.map_or(&Json::Null, |params| &params.tree));
    for (name, program) in &declarations.variables {
        activation.bind_variable(name, program);
    }
    let mut evaluation = Evaluation { cluster, request, params, declarations, activation, doubt: None };
    let on_error =
        |message: String| (!ignores_errors(policy)).then_some(Failure::Validation { reason: "Invalid", message });

    // One condition that is false rules the request out, whatever became of the others.
    let mut errors = Vec::new();
    let mut may_not_match = false;
    for condition in spec["matchConditions"].items() {
        let earlier = evaluation.doubt.take();
        match evaluation.condition(condition) {
            Outcome::Holds(true) => {}
            Outcome::Holds(false) => return Verdict { failures: Vec::new(), doubt: evaluation.doubt },
            Outcome::Error(why) => errors.push(why),
            Outcome::Unknown => may_not_match = true,
        }
        evaluation.doubt = earlier.or(evaluation.doubt);
    }
    let failures = match &errors[..] {
        [] => {
            let failure = |validation: &Json| match evaluation.condition(validation) {
                Outcome::Holds(true) | Outcome::Unknown => None,
                Outcome::Holds(false) => Some(evaluation.failure(validation)),
                Outcome::Error(why) => on_error(why),
            };
            spec["validations"].items().iter().filter_map(failure).collect()
        }
        [only] => Vec::from_iter(on_error(only.clone())),
        several => Vec::from_iter(on_error(format!("[{}]", several.join(", ")))),
    };
    Verdict { failures: if may_not_match { Vec::new() } else { failures }, doubt: evaluation.doubt }
}

impl Evaluation<'_> {
    fn condition(&mut self, holder: &Json) -> Outcome {
        let source = holder["expression"].str();
        let program = self.declarations.compile(source, Purpose::Condition);
        let reads = || program.iter().flat_map(|program| &program.reads);
        if let Some(why) = reads().find_map(|path| variables::doubt(self.cluster, self.request, self.params, path)) {
            self.doubt.get_or_insert(why);
            return Outcome::Unknown;
        }
        let failed = |why: &str| Outcome::Error(format!("expression '{source}' resulted in error: {why}"));
        let (outcome, doubt) = match self.activation.condition(&program) {
            Ok(holds) => (Outcome::Holds(holds), None),
            Err(Error::Failed(why)) => (failed(&why), None),
            Err(Error::Unsupported(name)) => (Outcome::Unknown, Some(msg!("admission-doubt-function", name))),
            Err(Error::TooComplex) => (Outcome::Unknown, Some(msg!("admission-doubt-size"))),
            Err(Error::OverBudget) => {
                (failed("operation cancelled: actual cost limit exceeded"), Some(msg!("admission-doubt-cost")))
            }
        };
        let assumption = || reads().find_map(|path| variables::assumption(self.cluster, self.request, path));
        self.doubt = self.doubt.take().or(doubt).or_else(assumption);
        outcome
    }

    fn failure(&self, validation: &Json) -> Failure {
        let computed = validation.get("messageExpression").and_then(|source| {
            let text = self.activation.text(&self.declarations.compile(source.str(), Purpose::Message))?;
            Some(text.trim().to_string())
                .filter(|text| (1..=MAX_MESSAGE_BYTES).contains(&text.len()) && !text.contains('\n'))
        });
        let message = computed.unwrap_or_else(|| match validation["message"].str().trim() {
            "" => format!("failed expression: {}", validation["expression"].str().trim()),
            message => message.into(),
        });
        let reason =
            ["Forbidden", "RequestEntityTooLarge"].into_iter().find(|reason| *reason == validation["reason"].str());
        Failure::Validation { reason: reason.unwrap_or("Invalid"), message }
    }
}
