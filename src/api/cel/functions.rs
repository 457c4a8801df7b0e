//! The functions that Kubernetes adds to CEL: quantities, regular expressions and lists.

use std::{cmp::Ordering, sync::Arc};

use cel::{
    Context, DeclarationError, Env, ExecutionError, FunctionContext, Value,
    common::{
        types::{CelInt, CelList, DYN_TYPE, LIST_TYPE},
        value::CowVal,
    },
    objects::Opaque,
};
use regex_lite::RegexBuilder;

use crate::{api::Quantity, task::budget};

/// Those that `apply` has.
pub const OWN: &str = "add asApproximateFloat asInteger compareTo find findAll isGreaterThan isInteger isLessThan \
    isQuantity isSorted matches max min quantity sign sub sum";
/// Those of the `cel` crate that Kubernetes has too.
pub const OF_LIBRARY: &str = "bool bytes charAt cidr contains containsCIDR containsIP double dyn endsWith equivalent \
    family format hasValue indexOf int intersects ip isCIDR isCanonical isGlobalUnicast isIP isLinkLocalMulticast \
    isLinkLocalUnicast isLoopback isUnspecified join lastIndexOf lowerAscii masked none of ofNonZeroValue or orValue \
    prefixLength quote replace size split startsWith string substring trim type uint upperAscii value";
/// Those that only a real API server has.
pub const UNSUPPORTED: &str = "allowed byte check date datetime distinct dns1035Label dns1035LabelPrefix dns1123Label \
    dns1123LabelPrefix dns1123Subdomain dns1123SubdomainPrefix duration error errored existsOne exists_one \
    fieldSelector first flatten getDate getDayOfMonth getDayOfWeek getDayOfYear getEscapedPath getFullYear getHost \
    getHostname getHours getMilliseconds getMinutes getMonth getPort getQuery getScheme getSeconds group isSemver \
    isURL labelSelector labelValue last major minor name named namespace optFlatMap optMap patch path qualifiedName \
    range reason resource reverse semver serviceAccount slice sort sortBy subresource timestamp transformList \
    transformMap transformMapEntry unwrap unwrapOpt uri url uuid validate";
/// Their work, or the size of their result, is the product of their operands' sizes.
pub const QUADRATIC: &str = "equivalent indexOf intersects join lastIndexOf replace";

const MAX_REGEX_BYTES: usize = 1 << 16;

type Function =
    Box<dyn for<'b, 'v> Fn(&mut FunctionContext<'b, 'v>) -> Result<CowVal<'b, 'v>, ExecutionError> + Send + Sync>;

#[derive(Debug)]
struct Amount(Quantity);

impl PartialEq for Amount {
    fn eq(&self, other: &Amount) -> bool {
        self.0.compare(other.0).is_eq()
    }
}

impl Eq for Amount {}

impl Opaque for Amount {
    fn runtime_type_name(&self) -> &str {
        "kubernetes.Quantity"
    }
}

pub fn add(context: &mut Context, name: &str, function: Function) {
    context.add_function(name, function).expect("the library has no function of this name");
}

pub fn add_to(context: &mut Context) {
    for name in OWN.split_whitespace() {
        add(context, name, Box::new(dispatch));
    }
}

/// The library has these two for strings, so they are overloads and not functions of their own.
pub fn declare_list_search(environment: &mut Env) -> Result<(), DeclarationError> {
    environment
        .add_member_overload("indexOf", "list_index_of", LIST_TYPE, vec![DYN_TYPE], |args| Ok(search(&args, false)))?;
    environment.add_member_overload("lastIndexOf", "list_last_index_of", LIST_TYPE, vec![DYN_TYPE], |args| {
        Ok(search(&args, true))
    })
}

fn search<'b, 'v>(args: &[CowVal<'b, 'v>], from_end: bool) -> CowVal<'b, 'v> {
    let mut items = args[0].downcast_ref::<CelList>().map_or(&[][..], |list| list.inner()).iter();
    let found = if from_end {
        items.rposition(|item| item.equals(args[1].as_ref()))
    } else {
        items.position(|item| item.equals(args[1].as_ref()))
    };
    CowVal::owned(CelInt::from(found.map_or(-1, |index| index as i64)))
}

pub fn value_of(value: &CowVal) -> Result<Value, ExecutionError> {
    value.as_ref().try_into()
}

fn dispatch<'b, 'v>(call: &mut FunctionContext<'b, 'v>) -> Result<CowVal<'b, 'v>, ExecutionError> {
    let operands = call.this.iter().chain(&call.args).map(value_of).collect::<Result<Vec<_>, _>>()?;
    match apply(call.name, &operands) {
        Ok(value) => Ok(CowVal::Owned(value.try_into()?)),
        Err(_) if budget::is_spent() => Err(ExecutionError::Interrupted),
        Err(RICHER_PATTERN) => Err(ExecutionError::UndeclaredReference(Arc::new(RICHER_PATTERN.into()))),
        Err(why) => Err(call.error(why)),
    }
}

const NO_OVERLOAD: &str = "no such overload";
/// Go reads Unicode classes, quoted spans and far larger patterns.
const RICHER_PATTERN: &str = "RE2";

fn apply(name: &str, operands: &[Value]) -> Result<Value, &'static str> {
    match (name, operands) {
        ("quantity", [Value::String(text)]) => Quantity::parse(text).map(amount),
        ("isQuantity", [Value::String(text)]) => Ok(Quantity::parse(text).is_ok().into()),
        (_, [Value::String(text), Value::String(pattern), rest @ ..]) => of_pattern(name, text, pattern, rest),
        (_, [Value::List(items)]) => of_list(name, items),
        (_, [first @ Value::Opaque(_), rest @ ..]) => of_quantity(name, quantity(first)?, rest),
        _ => Err(NO_OVERLOAD),
    }
}

fn amount(quantity: Quantity) -> Value {
    Value::Opaque(Arc::new(Amount(quantity)))
}

fn quantity(value: &Value) -> Result<Quantity, &'static str> {
    match value {
        Value::Opaque(opaque) => opaque.downcast_ref::<Amount>().map(|amount| amount.0).ok_or(NO_OVERLOAD),
        Value::Int(number) => Quantity::parse(&number.to_string()),
        _ => Err(NO_OVERLOAD),
    }
}

fn of_quantity(name: &str, own: Quantity, rest: &[Value]) -> Result<Value, &'static str> {
    Ok(match (name, rest) {
        ("sign", []) => own.millis().signum().into(),
        ("isInteger", []) => own.is_whole().into(),
        ("asInteger", []) if own.is_whole() => own.units().into(),
        ("asInteger", []) => return Err("cannot convert value to integer"),
        ("asApproximateFloat", []) => own.approximate().into(),
        ("add", [other]) => amount(own + quantity(other)?),
        ("sub", [other]) => amount(own - quantity(other)?),
        ("compareTo", [other]) => (own.compare(quantity(other)?) as i64).into(),
        ("isGreaterThan", [other]) => own.exceeds(quantity(other)?).into(),
        ("isLessThan", [other]) => quantity(other)?.exceeds(own).into(),
        _ => return Err(NO_OVERLOAD),
    })
}

fn of_pattern(name: &str, text: &str, pattern: &str, rest: &[Value]) -> Result<Value, &'static str> {
    // A search takes the text's length times the pattern's states, of which a counted repetition makes many.
    let states = if pattern.contains('{') { MAX_REGEX_BYTES / 32 } else { pattern.len() };
    let search_cost = states.saturating_mul(text.len() + 16) / 64;
    let pay = || {
        budget::spend(search_cost);
        if budget::is_spent() { Err(NO_OVERLOAD) } else { Ok(()) }
    };
    pay()?;
    let regex = RegexBuilder::new(pattern).size_limit(MAX_REGEX_BYTES).build().map_err(|error| {
        let is_richer = [r"\p", r"\P", r"\Q"].iter().any(|escape| pattern.contains(escape));
        if is_richer || error.to_string().contains("limit") { RICHER_PATTERN } else { "error parsing regexp" }
    })?;
    let most = match (name, rest) {
        ("matches", []) => return Ok(regex.is_match(text).into()),
        ("find", []) => return Ok(regex.find(text).map_or("", |found| found.as_str()).into()),
        ("findAll", []) => usize::MAX,
        ("findAll", [Value::Int(most)]) => usize::try_from(*most).unwrap_or(usize::MAX),
        _ => return Err(NO_OVERLOAD),
    };
    let found = regex.find_iter(text).take(most).map(|found| pay().map(|()| found.as_str().into()));
    Ok(Value::List(Arc::new(found.collect::<Result<_, _>>()?)))
}

fn of_list(name: &str, items: &[Value]) -> Result<Value, &'static str> {
    let order = |a: &Value, b: &Value| a.partial_cmp(b).ok_or(NO_OVERLOAD);
    let extreme = |wanted: Ordering, if_empty| {
        let first = items.first().ok_or(if_empty)?;
        items.iter().try_fold(first, |best, item| Ok(if order(item, best)? == wanted { item } else { best })).cloned()
    };
    match name {
        "min" => extreme(Ordering::Less, "min called on empty list"),
        "max" => extreme(Ordering::Greater, "max called on empty list"),
        "isSorted" => items
            .windows(2)
            .try_fold(true, |sorted, pair| Ok(sorted && order(&pair[0], &pair[1])?.is_le()))
            .map(Value::Bool),
        "sum" => items.iter().skip(1).try_fold(items.first().cloned().unwrap_or(Value::Int(0)), |sum, item| {
            match (sum, item) {
                (Value::Int(a), Value::Int(b)) => a.checked_add(*b).map(Value::Int).ok_or("integer overflow"),
                (Value::UInt(a), Value::UInt(b)) => {
                    a.checked_add(*b).map(Value::UInt).ok_or("unsigned integer overflow")
                }
                (Value::Float(a), Value::Float(b)) => Ok(Value::Float(a + b)),
                _ => Err(NO_OVERLOAD),
            }
        }),
        _ => Err(NO_OVERLOAD),
    }
}
