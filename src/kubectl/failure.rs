//! A command's failures, printed as kubectl prints them.

use crate::api::{ApiError, limits::MOST_BYTES};

#[derive(Clone, Debug)]
pub enum Fail {
    /// Printed after `error: `.
    Plain(String),
    /// Printed as it is.
    Raw(String),
    /// The API server's refusal, after words on what was being done, such as `error when creating "STDIN": `.
    Api(String, ApiError),
    /// A limit of the simulator: the whole command is undone.
    Limit(String),
}

impl Fail {
    pub fn plain(message: impl Into<String>) -> Fail {
        Fail::Plain(message.into())
    }

    pub fn usage(verb: &str, message: impl std::fmt::Display) -> Fail {
        Fail::Plain(format!("{message}\nSee 'kubectl {verb} -h' for help and examples"))
    }

    pub fn not_simulated(what: impl std::fmt::Display) -> Fail {
        Fail::Plain(format!("{what} is real, but not simulated here"))
    }

    /// kubectl words a failure differently when it is one of several.
    pub fn text(&self, alone: bool) -> String {
        match self {
            Fail::Plain(message) | Fail::Limit(message) if alone => format!("error: {message}"),
            Fail::Plain(message) | Fail::Limit(message) | Fail::Raw(message) => message.clone(),
            Fail::Api(_, ApiError::Invalid(kind, name, causes)) if alone => {
                let lines: String = causes.iter().map(|cause| format!("\n* {cause}")).collect();
                let causes = if let [only] = &causes[..] { only.to_string() } else { lines };
                format!("The {} {name:?} is invalid: {causes}", kind.name())
            }
            Fail::Api(doing, error) => format!("Error from server ({}): {doing}{error}", error.reason()),
        }
    }
}

impl From<ApiError> for Fail {
    fn from(error: ApiError) -> Fail {
        match error {
            ApiError::Simulator(limit) => Fail::Limit(limit),
            error => Fail::Api(String::new(), error),
        }
    }
}

/// Printers ask as they go, since a few objects that share a large branch can print to more than there is memory.
pub fn check_output(bytes: usize) -> Result<(), Fail> {
    match bytes <= MOST_BYTES {
        true => Ok(()),
        false => Err(Fail::Limit(format!("the output is over the limit of {} MiB", MOST_BYTES >> 20))),
    }
}
