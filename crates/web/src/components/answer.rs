//! The answer block: one number and a sentence, before anything else.

use leptos::html;
use leptos::prelude::*;

use super::figures::figure;
use crate::browser;
use crate::link::{use_forms, use_typing};

/// It keeps its height while a field is typed in, so that the field stays where it is.
#[component]
pub fn AnswerBlock(children: Children) -> impl IntoView {
    let (typing, forms, block) = (use_typing(), use_forms(), NodeRef::<html::Section>::new());
    Effect::new(move |_| {
        let Some(block) = block.get() else { return };
        let height = match typing.is_going_on() {
            true => format!("{}px", block.get_bounding_client_rect().height()),
            false => String::new(),
        };
        drop(web_sys::HtmlElement::style(&block).set_property("height", &height));
    });
    let class =
        move || if forms.is_held() { "answer-block held" } else { "answer-block" }.to_owned();
    view! {
        <section node_ref=block class=class aria-label="Answer">
            {children()}
        </section>
    }
}

/// A new rating, and the change from `before` when there was one.
#[component]
pub fn Headline(
    #[prop(into)] label: String,
    before: Option<f64>,
    after: f64,
    /// The change before rounding, where the rules round it.
    #[prop(optional)]
    change: Option<f64>,
    /// Put after the rating, as in "1500?".
    #[prop(optional)]
    mark: &'static str,
) -> impl IntoView {
    let label = match before {
        Some(before) => format!("{label}, from {}", words::whole(before)),
        None => label,
    };
    let change = before.map(|before| {
        let text = words::signed(ratings::shown_change(before, after), 0);
        let class = format!("beside {}", words::trend(&text));
        let shown = figure("change", change.unwrap_or(after - before), text);
        view! { <span class=class>{shown}</span> }
    });
    view! {
        <div>
            <h2 class="eyebrow">{label}</h2>
            <p class="headline">
                <span class="big">{figure("new-rating", after, words::whole(after) + mark)}</span>
                {change}
            </p>
        </div>
    }
}

/// The answer's place while the form is empty or wrong.
#[component]
pub fn NoAnswer(
    label: &'static str,
    #[prop(into)] prompt: String,
    /// The address of an example, offered while the form is empty.
    example: Option<&'static str>,
    /// Puts the form on show, if it is on another tab.
    #[prop(into)]
    show_form: Callback<()>,
) -> impl IntoView {
    let go_to_problem = move |_| {
        show_form.run(());
        request_animation_frame(|| browser::focus_first("[aria-invalid=true]"));
    };
    let forms = use_forms();
    let advice = move || match forms.problems().0.len() {
        0 => view! {
            <p class="sentence">{prompt.clone()}</p>
            {example
                .map(|href| {
                    view! {
                        <a class="chip" href=href>
                            "Load an example"
                        </a>
                    }
                })}
        }
        .into_any(),
        count => view! {
            <p class="sentence">
                {format!("Fix {} marked in red to see the answer.", words::counted(count, "field"))}
            </p>
            <button type="button" class="chip" on:click=go_to_problem>
                "Show me"
            </button>
        }
        .into_any(),
    };
    view! {
        <div>
            <h2 class="eyebrow">{label}</h2>
            <p class="big blank" aria-hidden="true"></p>
        </div>
        {advice}
    }
}
