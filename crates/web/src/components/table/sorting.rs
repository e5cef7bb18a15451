//! The controls that sort a table: its headings, and a drop-down for a phone's rows, which have none.

use leptos::prelude::*;
use links::common::TableParams;

use super::arrange::Sort;
use super::grid::{Column, Kind};
use super::view;
use crate::link::use_link;

fn is_largest_first(column: &Column) -> bool {
    matches!(column.kind, Kind::Number | Kind::Lead)
}

pub fn heading(params: TableParams, index: usize, column: Column) -> AnyView {
    if column.kind == Kind::Action {
        return view! {
            <th role="columnheader" scope="col">
                <div class="unseen">{column.heading}</div>
            </th>
        }
        .into_any();
    }
    let link = use_link();
    let own = move || Sort::parse(&link.get(params.sort)).filter(|sort| sort.column == index);
    let direction =
        move || own().map(|sort| if sort.is_descending { "descending" } else { "ascending" });
    let largest_first = is_largest_first(&column);
    let turn = move |_| {
        let is_descending = own().map_or(largest_first, |sort| !sort.is_descending);
        link.set(params.sort, &Sort { column: index, is_descending }.to_string());
    };
    let class = view::class_of(column.kind);
    view! {
        <th role="columnheader" scope="col" class=class aria-sort=direction>
            <span>{column.heading.clone()}</span>
            <button type="button" on:click=turn>
                {column.heading.clone()}
            </button>
        </th>
    }
    .into_any()
}

pub fn drop_down(params: TableParams, columns: &[Column]) -> AnyView {
    let link = use_link();
    let option = move |value: String, label: String| {
        let written = value.clone();
        let is_chosen = move || link.get(params.sort) == value;
        view! {
            <option value=written prop:selected=is_chosen>
                {label}
            </option>
        }
        .into_any()
    };
    let mut options = vec![option(String::new(), "Sort".to_owned())];
    for (index, column) in columns
        .iter()
        .enumerate()
        .filter(|(_, own)| !matches!(own.kind, Kind::Round | Kind::Action))
    {
        for is_descending in [is_largest_first(column), !is_largest_first(column)] {
            let label = format!("{} {}", column.heading, if is_descending { "↓" } else { "↑" });
            options.push(option(Sort { column: index, is_descending }.to_string(), label));
        }
    }
    let choose = move |event| link.set(params.sort, &event_target_value(&event));
    view! {
        <select class="sort" aria-label="Sort by" on:change=choose>
            {options}
        </select>
    }
    .into_any()
}
