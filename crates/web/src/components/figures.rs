//! Numbers that are a page's answer.

use leptos::prelude::*;

/// A named figure: `text` for people, and the unrounded `value` for programs.
pub fn figure(name: &'static str, value: f64, text: String) -> AnyView {
    // Adding zero turns a negative zero into a plain one.
    text_figure(name, (value + 0.0).to_string(), text)
}

/// A named figure whose value is not a number.
pub fn text_figure(name: &'static str, value: String, text: String) -> AnyView {
    view! {
        <data data-figure=name value=value>
            {text}
        </data>
    }
    .into_any()
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct FoldedFigure {
    pub name: &'static str,
    pub value: f64,
}

/// The figures of rows that are folded away, for programs alone. There can be thousands, so they
/// are written as one piece of HTML, which holds nothing but our own names and numbers.
pub fn folded_figures(figures: &[FoldedFigure]) -> AnyView {
    let one = |FoldedFigure { name, value }: &FoldedFigure| {
        format!(r#"<data data-figure="{name}" value="{}"></data>"#, value + 0.0)
    };
    let html: String = figures.iter().map(one).collect();
    view! { <div hidden inner_html=html></div> }.into_any()
}

/// A label, its value, and a line under it.
pub struct Fact {
    label: String,
    value: AnyView,
    hint: String,
}

impl Fact {
    pub fn new(label: &str, value: impl IntoAny) -> Self {
        Self { label: label.to_owned(), value: value.into_any(), hint: String::new() }
    }

    pub fn hint(self, hint: impl Into<String>) -> Self {
        Self { hint: hint.into(), ..self }
    }
}

/// Facts side by side. `class` is `facts`, or `facts lead` for a page's main answer.
pub fn facts(class: &'static str, facts: Vec<Fact>) -> AnyView {
    let one = |Fact { label, value, hint }| {
        let hint = (!hint.is_empty()).then(|| view! { <dd class="hint">{hint}</dd> });
        view! {
            <div>
                <dt>{label}</dt>
                <dd>{value}</dd>
                {hint}
            </div>
        }
    };
    view! { <dl class=class>{facts.into_iter().map(one).collect_view()}</dl> }.into_any()
}

/// One step of a calculation.
pub struct WorkingStep {
    title: &'static str,
    text: String,
}

impl WorkingStep {
    pub fn new(title: &'static str, text: impl Into<String>) -> Self {
        Self { title, text: text.into() }
    }
}

pub fn steps(steps: Vec<WorkingStep>) -> AnyView {
    let step = |WorkingStep { title, text }| {
        view! {
            <li>
                <strong>{title}". "</strong>
                {text}
            </li>
        }
    };
    view! { <ol class="steps">{steps.into_iter().map(step).collect_view()}</ol> }.into_any()
}
