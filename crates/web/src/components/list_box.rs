//! A box to paste an entry list into, or to open one from a file.

use leptos::prelude::*;
use ratings::pasted::{MAX_BYTES, TooLong};
use tournament::entries::{self, Entry};

use super::{Field, FileButton, Keyboard};
use crate::link::use_link;
use crate::task::Task;
use crate::words::counted;

/// Unread lines all stay in the box; only this many are explained at a time.
const EXPLAINED_LINES: usize = 30;

/// How many entries were kept and what there is to say of the rest, or why all were refused.
type Taken = Result<(usize, Vec<String>), String>;

/// `take` gets the entries. Lines that were not read stay in the box.
#[component]
pub fn ListBox(
    label: &'static str,
    hint: &'static str,
    /// Where the text is kept.
    #[prop(default = "#paste")]
    param: &'static str,
    #[prop(into)] take: Callback<Vec<Entry>, Taken>,
) -> impl IntoView {
    let (link, task) = (use_link(), Task::new());
    let (report, problems) = (RwSignal::new(String::new()), RwSignal::new(Vec::<String>::new()));
    let add = move |text: &str| {
        report.set(String::new());
        let taken = entries::read(text)
            .map_err(|why| why.to_string())
            .and_then(|list| Ok((take.run(list.entries)?, list.unread)));
        let ((added, mut remarks), unread) = match taken {
            Ok(taken) => taken,
            Err(why) => return problems.set(vec![why]),
        };
        remarks.splice(
            ..0,
            unread
                .iter()
                .map(|(line, text, why)| format!("Line {line} of your list, “{text}”: {why}.")),
        );
        let hidden = remarks.len().saturating_sub(EXPLAINED_LINES);
        remarks.truncate(EXPLAINED_LINES);
        remarks.extend((hidden > 0).then(|| format!("And {hidden} more.")));
        problems.set(remarks);
        report.set(format!("Added {}.", counted(added, "player")));
        link.set(
            param,
            &unread.iter().map(|(_, text, _)| text.as_str()).collect::<Vec<_>>().join("\n"),
        );
    };
    let open = move |file: web_sys::File| {
        if file.size() > MAX_BYTES as f64 {
            return problems.set(vec![TooLong.to_string()]);
        }
        task.start(async move {
            match crate::browser::read(&file).await {
                Some(bytes) => add(&entries::decode(&bytes)),
                None => problems.set(vec![format!("{} could not be opened.", file.name())]),
            }
        });
    };
    view! {
        <Field label param keyboard=Keyboard::Lines hint />
        <div class="row">
            <button class="primary" on:click=move |_| add(&link.peek(param))>"Add these players"</button>
            <FileButton label="Open a CSV" take=open />
        </div>
        <div role="status">
            <p>{report}</p>
            {move || problems.get().into_iter().map(|text| view! { <p class="problem">{text}</p> }).collect_view()}
        </div>
    }
}
