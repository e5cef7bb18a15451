//! Axes: round ticks, and where a value lies between the ends.

use chrono::{Datelike, Months};
use ratings::Date;

#[derive(Clone, Debug, PartialEq)]
pub struct Axis {
    low: f64,
    high: f64,
    pub ticks: Vec<(f64, String)>,
}

fn extent(values: impl Iterator<Item = f64>) -> (f64, f64) {
    match values.fold((f64::MAX, f64::MIN), |(low, high), value| (low.min(value), high.max(value)))
    {
        (low, high) if low < high => (low, high),
        (low, high) if low == high => (low - 20.0, high + 20.0),
        _ => (0.0, 1.0),
    }
}

/// A date's place on an axis of dates.
pub fn day_number(date: Date) -> f64 {
    date.num_days_from_ce().into()
}

impl Axis {
    /// From one round number to another, with at most six ticks.
    pub fn numbers(values: impl Iterator<Item = f64>, unit: &str) -> Self {
        let (low, high) = extent(values);
        let mut steps =
            (0..9).flat_map(|power| [1.0, 2.0, 2.5, 5.0].map(|step| step * 10_f64.powi(power)));
        let fits =
            |step: &f64| step.fract() == 0.0 && (high / step).ceil() - (low / step).floor() <= 5.0;
        let step = steps.find(fits).unwrap_or(high - low);
        let (first, last) = ((low / step).floor(), (high / step).ceil());
        let tick = |n: i64| (n as f64 * step, words::whole(n as f64 * step) + unit);
        Self {
            low: first * step,
            high: last * step,
            ticks: (first as i64..=last as i64).map(tick).collect(),
        }
    }

    /// Over [`day_number`]s, with at most four ticks on the firsts of months or years.
    pub fn dates(days: impl Iterator<Item = f64>) -> Self {
        let (low, high) = extent(days);
        let date = |day: f64| Date::from_num_days_from_ce_opt(day as i32).unwrap_or_default();
        let step = [1, 2, 3, 6, 12, 24, 60, 120]
            .into_iter()
            .find(|m| (high - low) / (30.0 * f64::from(*m)) < 4.0)
            .unwrap_or(600);
        let start = Date::from_ymd_opt(date(low).year() / 10 * 10, 1, 1);
        let label = |first: Date| match step {
            12.. => first.year().to_string(),
            _ => format!("{} ’{:02}", &words::month(first)[..3], first.year() % 100),
        };
        let firsts =
            std::iter::successors(start, |first| first.checked_add_months(Months::new(step)));
        let inside = firsts
            .take_while(|first| day_number(*first) <= high)
            .filter(|first| day_number(*first) >= low);
        let mut ticks: Vec<_> = inside.map(|first| (day_number(first), label(first))).collect();
        if ticks.len() < 2 {
            ticks = [low, high].map(|day| (day, words::date(date(day)))).to_vec();
        }
        Self { low, high, ticks }
    }

    /// From 0 at the low end to 100 at the high end.
    pub fn percent(&self, value: f64) -> f64 {
        ((value - self.low) / (self.high - self.low) * 10_000.0).round() / 100.0
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn labels(axis: &Axis) -> Vec<&str> {
        axis.ticks.iter().map(|(_, label)| label.as_str()).collect()
    }

    #[test]
    fn ticks_are_round_and_cover_the_data() {
        assert_eq!(
            labels(&Axis::numbers([695.0, 1571.0].into_iter(), "")),
            ["600", "800", "1000", "1200", "1400", "1600"]
        );
        assert_eq!(Axis::numbers([1500.0].into_iter(), "").percent(1500.0), 50.0);
        let days =
            ["2019-06-01", "2026-03-01"].map(|day| day_number(ratings::parse_date(day).unwrap()));
        assert_eq!(labels(&Axis::dates(days.into_iter())), ["2020", "2022", "2024", "2026"]);
    }
}
