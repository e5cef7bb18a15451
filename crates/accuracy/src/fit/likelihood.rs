//! Finds the constants under which what happened was most likely.
//!
//! This is the method of Berndt, Hall, Hall and Hausman: Newton's steps, with the curvature judged
//! from how the cases' gradients vary. It needs nothing but each case's log-likelihood.

use anyhow::{Context, Result};
use nalgebra::{DMatrix, DVector};
use rayon::prelude::*;
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

const MOST_STEPS: usize = 40;
/// A step that gains less log-likelihood than this is the last.
const SETTLED: f64 = 1.0;
const NUDGE: f64 = 1e-6;
/// A penalty on the square of each constant's distance from its start. It holds still those that
/// the data says nothing about.
const RIDGE: f64 = 2.0;
/// Constants are kept to this many parts of 1.
const PRECISION: f64 = 1000.0;

/// Every number in `value`, in a fixed order.
fn numbers(value: &mut Value) -> Vec<&mut Value> {
    match value {
        Value::Array(items) => items.iter_mut().flat_map(numbers).collect(),
        Value::Object(fields) => fields.values_mut().flat_map(numbers).collect(),
        number => vec![number],
    }
}

/// `shape`, with its numbers replaced.
fn filled<T: DeserializeOwned>(shape: &Value, with: &DVector<f64>) -> Result<T> {
    let mut value = shape.clone();
    for (place, number) in numbers(&mut value).into_iter().zip(with) {
        *place = Value::from(*number);
    }
    Ok(serde_json::from_value(value)?)
}

/// `start` is a struct of numbers. `of_case` gives one case's log-likelihood.
///
/// # Errors
/// When a log-likelihood near the start is not a number.
pub fn maximize<T, Case>(
    start: &T,
    cases: &[Case],
    of_case: impl Fn(&T, &Case) -> f64 + Sync,
) -> Result<T>
where
    T: Serialize + DeserializeOwned + Sync,
    Case: Sync,
{
    let mut shape = serde_json::to_value(start)?;
    let start =
        DVector::from(Vec::from_iter(numbers(&mut shape).iter().filter_map(|it| it.as_f64())));
    let each = |point: &DVector<f64>| -> Result<DVector<f64>> {
        let constants: T = filled(&shape, point)?;
        Ok(cases.par_iter().map(|case| of_case(&constants, case)).collect::<Vec<f64>>().into())
    };
    let total = |point: &DVector<f64>| -> Result<f64> {
        Ok(each(point)?.sum() - RIDGE / 2.0 * (point - &start).norm_squared())
    };

    let mut point = start.clone();
    for _ in 0..MOST_STEPS {
        let here = each(&point)?;
        let mut gradients = DMatrix::zeros(cases.len(), point.len());
        for (index, mut column) in gradients.column_iter_mut().enumerate() {
            let mut nudged = point.clone();
            nudged[index] += NUDGE;
            column.copy_from(&((each(&nudged)? - &here) / NUDGE));
        }
        let slope = gradients.row_sum_tr() - RIDGE * (&point - &start);
        let ridge = DMatrix::from_diagonal_element(point.len(), point.len(), RIDGE);
        let curvature = (gradients.tr_mul(&gradients) + ridge).cholesky();
        let step = curvature.context("a log-likelihood is not a number")?.solve(&slope);

        let before = total(&point)?;
        let (mut best, mut best_total) = (point.clone(), before);
        for length in [0.03, 0.1, 0.3, 0.6, 1.0, 1.6] {
            let candidate = &point + length * &step;
            let candidate_total = total(&candidate)?;
            if candidate_total > best_total {
                (best, best_total) = (candidate, candidate_total);
            }
        }
        point = best;
        if best_total - before < SETTLED {
            break;
        }
    }
    filled(&shape, &point.map(|number| (number * PRECISION).round() / PRECISION))
}
