//! A date for serde, as a count of days. As text it would bring chrono's parser into every page.

use chrono::Datelike;
use ratings::Date;
use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

fn from_days<E: Error>(days: i32) -> Result<Date, E> {
    Date::from_num_days_from_ce_opt(days).ok_or_else(|| E::custom("no such day"))
}

pub fn serialize<S: Serializer>(date: &Date, to: S) -> Result<S::Ok, S::Error> {
    date.num_days_from_ce().serialize(to)
}

pub fn deserialize<'de, D: Deserializer<'de>>(from: D) -> Result<Date, D::Error> {
    from_days(i32::deserialize(from)?)
}

pub mod optional {
    use super::{Date, Datelike, Deserialize, Deserializer, Serialize, Serializer, from_days};

    pub fn serialize<S: Serializer>(date: &Option<Date>, to: S) -> Result<S::Ok, S::Error> {
        date.map(|date| date.num_days_from_ce()).serialize(to)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(from: D) -> Result<Option<Date>, D::Error> {
        Option::<i32>::deserialize(from)?.map(from_days).transpose()
    }
}
