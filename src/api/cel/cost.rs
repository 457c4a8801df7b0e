//! Charges the current budget while an expression runs. The interpreter only counts iterations, which does not stop a
//! value that doubles in each. So the compiler wraps every value that may be large in a call that pays for its size.

use cel::{
    Context, ExecutionError, FunctionContext, IdedExpr,
    common::{
        ast::{CallExpr, Expr, LiteralValue},
        types::{CelBytes, CelList, CelMap, CelOptional, CelString},
        value::{CowVal, Val},
    },
};

use super::functions;
use crate::task::budget;

const LINEAR: &str = "@linear";
const SQUARED: &str = "@squared";
const FIXED: &str = "@fixed";
pub const BYTES_PER_UNIT: usize = 8;

pub fn add_to(context: &mut Context) {
    for name in [LINEAR, SQUARED, FIXED] {
        functions::add(context, name, Box::new(charge));
    }
}

pub fn call(name: &str, args: Vec<IdedExpr>) -> IdedExpr {
    node(Expr::Call(CallExpr { func_name: name.into(), target: None, args }))
}

pub fn node(expr: Expr) -> IdedExpr {
    IdedExpr { id: 0, expr }
}

pub fn by_size(value: IdedExpr) -> IdedExpr {
    call(LINEAR, vec![value])
}

/// For an operand of a function whose work is the product of its operands' sizes.
pub fn by_size_squared(value: IdedExpr) -> IdedExpr {
    call(SQUARED, vec![value])
}

pub fn fixed(value: IdedExpr, units: usize) -> IdedExpr {
    call(FIXED, vec![value, node(Expr::Literal(LiteralValue::Int((units as i64).into())))])
}

/// Returns its first argument.
fn charge<'b, 'v>(call: &mut FunctionContext<'b, 'v>) -> Result<CowVal<'b, 'v>, ExecutionError> {
    let value = call.args.swap_remove(0);
    budget::spend(match call.name {
        LINEAR => size(value.as_ref()),
        SQUARED => size(value.as_ref()).saturating_pow(2),
        _ => match functions::value_of(&call.args[0])? {
            cel::Value::Int(units) => units as usize,
            _ => 1,
        },
    });
    if budget::is_spent() { Err(ExecutionError::Interrupted) } else { Ok(value) }
}

fn size(value: &dyn Val) -> usize {
    nested_size(value, 0)
}

fn nested_size(value: &dyn Val, depth: usize) -> usize {
    // Each variable can wrap the one before it, and copying a value takes a stack as deep as the value.
    if depth > 2 * crate::api::limits::MAX_NESTING {
        return usize::MAX;
    }
    let inner = |item: &dyn Val| nested_size(item, depth + 1);
    let content = if let Some(text) = value.downcast_ref::<CelString>() {
        text.inner().len() / BYTES_PER_UNIT
    } else if let Some(bytes) = value.downcast_ref::<CelBytes>() {
        bytes.inner().len() / BYTES_PER_UNIT
    } else if let Some(list) = value.downcast_ref::<CelList>() {
        list.inner().iter().map(|item| inner(item.as_ref())).fold(0, usize::saturating_add)
    } else if let Some(map) = value.downcast_ref::<CelMap>() {
        let entries = map.inner().iter().map(|(key, item)| inner(key.inner()).saturating_add(inner(item.as_ref())));
        entries.fold(0, usize::saturating_add)
    } else {
        value.downcast_ref::<CelOptional>().and_then(CelOptional::inner).map_or(0, inner)
    };
    content.saturating_add(1)
}
