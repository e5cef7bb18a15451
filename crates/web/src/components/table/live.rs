//! A table whose rows change, and which can be sorted, searched, paged and saved.

use leptos::prelude::*;
use links::common::TableParams;
use words::grouped;

use super::arrange::{Sort, arranged};
use super::grid::{Column, Grid, Line};
use super::rows::Rows;
use super::{csv, sorting, view};
use crate::components::fields::TextBox;
use crate::components::figures::{FoldedFigure, folded_figures};
use crate::link::use_link;

/// Paper has no "Show more", so a paged table opens out to this many rows. As many have their
/// figures in the page.
const PRINTED_ROWS: usize = 1000;

/// This many rows are taken in at a glance, so a phone spends no line on sorting them.
const FEW_ROWS: usize = 8;

pub struct LiveTable {
    caption: String,
    params: TableParams,
    first_rows: usize,
    is_searchable: bool,
    is_downloadable: bool,
    /// The CSV file's name, unless it is blank.
    file_name: Signal<String>,
}

/// The rows that match the search, in order.
struct Arranged {
    grid: Grid,
    rows: Vec<usize>,
}

#[derive(PartialEq)]
struct OnShow {
    columns: Vec<Column>,
    lines: Vec<Line>,
}

impl LiveTable {
    pub fn new(caption: &str, params: TableParams) -> Self {
        Self {
            caption: caption.to_owned(),
            params,
            first_rows: usize::MAX,
            is_searchable: false,
            is_downloadable: false,
            file_name: Signal::default(),
        }
    }

    /// Shows this many rows at first, with a button for more.
    pub fn paged(self, first_rows: usize) -> Self {
        Self { first_rows, ..self }
    }

    pub fn searchable(self) -> Self {
        Self { is_searchable: true, ..self }
    }

    /// Offers every row that matches the search as a CSV file.
    pub fn downloadable(self) -> Self {
        Self { is_downloadable: true, ..self }
    }

    pub fn saved_as(self, file_name: Signal<String>) -> Self {
        Self { file_name, ..self }
    }

    /// `rows` runs again when a signal that it reads changes. Its columns' closures read none.
    pub fn show<T: Send + Sync + 'static>(
        self,
        rows: impl Fn() -> Rows<T> + Send + Sync + 'static,
    ) -> AnyView {
        self.show_grid(Box::new(move || rows().into_grid()))
    }

    fn show_grid(self, grid: Box<dyn Fn() -> Grid + Send + Sync>) -> AnyView {
        let link = use_link();
        let (search, sort) = (link.watch(self.params.find), link.watch(self.params.sort));
        let arrange = move |_: Option<&Arranged>| {
            let grid = grid();
            Arranged { rows: arranged(&grid, &search.read(), Sort::parse(&sort.read())), grid }
        };
        let table = Memo::new_with_compare(arrange, |_, _| true);
        let shown = RwSignal::new(self.first_rows);
        let printing = window_event_listener_untyped("beforeprint", move |_| {
            shown.set(PRINTED_ROWS.max(shown.get_untracked()));
        });
        on_cleanup(move || printing.remove());

        let columns = Memo::new(move |_| table.read().grid.columns.clone());
        let class = Signal::derive(move || view::table_class(&table.read().grid) + " sortable");
        let frame = view::frame(&self.caption, class, self.headings(columns), body(table, shown));
        view! {
            <div class="stack table">
                {self.tools(table, columns)} {frame}
                {move || figures_of_folded_rows(&table.read(), shown.get())}
                {move || footer(table.read().rows.len(), shown, !search.read().is_empty())}
            </div>
        }
        .into_any()
    }

    fn headings(&self, columns: Memo<Vec<Column>>) -> AnyView {
        let params = self.params;
        let headings = move || {
            let columns = columns.get().into_iter().enumerate();
            columns
                .map(|(index, column)| sorting::heading(params, index, column))
                .collect::<Vec<AnyView>>()
        };
        headings.into_any()
    }

    fn tools(&self, table: Memo<Arranged>, columns: Memo<Vec<Column>>) -> AnyView {
        let (link, params) = (use_link(), self.params);
        let search = self.is_searchable.then(|| {
            let label = format!("Search {}", self.caption.to_lowercase());
            let set = move |text: String| link.set(params.find, &text);
            view! { <TextBox label value=link.watch(params.find) set /> }
        });
        let download = self.is_downloadable.then(|| {
            let label = format!("Download {} as CSV", params.name);
            let file_name = self.file_name;
            let save = move |_| {
                let own = file_name.get();
                let name = if own.trim().is_empty() { params.name } else { own.trim() };
                csv::save(name, &table.read().grid, &table.read().rows);
            };
            view! {
                <button type="button" class="chip" aria-label=label on:click=save>
                    "CSV"
                </button>
            }
        });
        let has_tools = self.is_searchable || self.is_downloadable;
        let offers_sorting = Memo::new(move |_| {
            let grid = &table.read().grid;
            !grid.fits_a_phone && (has_tools || grid.source.count() > FEW_ROWS)
        });
        let sort =
            move || offers_sorting.get().then(|| sorting::drop_down(params, &columns.read()));
        view! { <div class="table-tools">{search}{sort}{download}</div> }.into_any()
    }
}

fn body(table: Memo<Arranged>, shown: RwSignal<usize>) -> AnyView {
    let on_show = Memo::new(move |_| {
        let Arranged { grid, rows } = &*table.read();
        let lines = rows.iter().take(shown.get()).map(|row| grid.line(*row)).collect();
        OnShow { columns: grid.columns.clone(), lines }
    });
    (move || on_show.with(|own| view::body(&own.columns, own.lines.clone()))).into_any()
}

fn figures_of_folded_rows(Arranged { grid, rows }: &Arranged, shown: usize) -> AnyView {
    let mut figures = Vec::new();
    for row in rows.iter().take(PRINTED_ROWS).skip(shown) {
        for (index, column) in grid.columns.iter().enumerate() {
            if let Some(name) = column.figure {
                let cell = grid.source.cell(*row, index);
                figures.extend(cell.value.map(|value| FoldedFigure { name, value }));
                figures.extend(cell.figures);
            }
        }
    }
    folded_figures(&figures)
}

fn footer(total: usize, shown: RwSignal<usize>, is_searched: bool) -> AnyView {
    if total == 0 && is_searched {
        return view! {
            <p class="hint" role="status">
                "Nothing matches that search."
            </p>
        }
        .into_any();
    }
    if total <= shown.get() {
        return ().into_any();
    }
    let more = move |_| shown.set(shown.get_untracked().saturating_mul(4));
    view! {
        <p class="row hint">
            <button type="button" class="chip" on:click=more>
                "Show more"
            </button>
            {format!("Showing {} of {}.", grouped(shown.get()), grouped(total))}
        </p>
    }
    .into_any()
}
