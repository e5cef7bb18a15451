//! The order of the tiebreaks, as `#tiebreaks` has it.

use tournament::tiebreak::Method;

use crate::address::Address;
use crate::form::Form;
use crate::param::{Choice, Param, choice};
use crate::predict::TIEBREAKS;

const fn method(value: &'static str, method: Method) -> Choice<Method> {
    choice(value, method.name(), method)
}

pub const METHODS: [Choice<Method>; 6] = [
    method("median", Method::ModifiedMedian),
    method("solkoff", Method::Solkoff),
    method("cumulative", Method::Cumulative),
    method("opposition", Method::OpponentsCumulative),
    method("sonneborn", Method::SonnebornBerger),
    method("head-to-head", Method::HeadToHead),
];
/// Reads and spells one item of the list.
const ONE: Param<Method> = Param::one_of("#tiebreaks", &METHODS);

/// `None` for the default of each kind of event.
pub fn read(form: &mut Form<'_>) -> Option<Vec<Method>> {
    let mut order = Vec::new();
    for item in form.text(TIEBREAKS).split_terminator(',') {
        let method = form.check(TIEBREAKS, ONE.read(item.trim()))?;
        if !order.contains(&method) {
            order.push(method);
        }
    }
    (!order.is_empty()).then_some(order)
}

/// Puts `method` at `position`, from 0, and moves those after it down. With none, that position is
/// left out.
pub fn set(address: &mut Address, in_use: &[Method], position: usize, method: Option<Method>) {
    let mut order = in_use.to_vec();
    match method {
        Some(method) => {
            order.retain(|other| *other != method);
            order.insert(position.min(order.len()), method);
        }
        None if position < order.len() => drop(order.remove(position)),
        None => {}
    }
    let items: Vec<&str> = order.iter().map(|method| ONE.spelling(method)).collect();
    address.set(TIEBREAKS, &items.join(","));
}
