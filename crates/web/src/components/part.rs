//! Parts of the app that are downloaded when they are first shown.
//!
//! ```ignore
//! part!(fide_norms: fn(Memo<Month>) -> AnyView = norms::tab);
//! lazy(fide_norms, move |tab| tab(month))
//! ```

use futures::FutureExt;
use futures::future::LocalBoxFuture;
use leptos::prelude::*;

use super::status::status;
use crate::load::Query;
use crate::net::LoadError;

const NOT_LOADED: &str = "This could not be loaded. Check your connection and try again. \
                          If that doesn’t help, reload the page.";

/// Declares `async fn NAME()`, which downloads all the code that only the value needs.
macro_rules! part {
    ($name:ident: $type:ty = $value:expr) => {
        #[cfg(not(feature = "unsplit"))]
        #[wasm_split_helpers::wasm_split($name, fallible)]
        fn $name() -> Result<$type, wasm_split_helpers::SplitLoaderError> {
            Ok($value)
        }

        #[cfg(feature = "unsplit")]
        async fn $name() -> Result<$type, wasm_split_helpers::SplitLoaderError> {
            Ok($value)
        }
    };
}

pub(crate) use part;

/// What `draw` makes of a part, once that has come.
pub fn lazy<T, E, F>(
    part: impl Fn() -> F + Copy + Send + Sync + 'static,
    draw: impl Fn(T) -> AnyView + Send + 'static,
) -> AnyView
where
    F: Future<Output = Result<T, E>> + 'static,
{
    let download = move || part().map(|part| part.is_ok()).boxed_local();
    let draw_if_here = move || part().now_or_never()?.ok().map(&draw);
    when_here(Box::new(download), Box::new(draw_if_here))
}

fn when_here(
    download: Box<dyn Fn() -> LocalBoxFuture<'static, bool> + Send + Sync>,
    draw_if_here: Box<dyn Fn() -> Option<AnyView> + Send>,
) -> AnyView {
    if let Some(view) = untrack(&draw_if_here) {
        return view;
    }
    let query = Query::new("Loading", move |_| {
        download().map(|is_here| match is_here {
            true => Ok(()),
            false => Err(LoadError::Failed(NOT_LOADED.to_owned())),
        })
    });
    let drawn = move || query.whole().and_then(|_| untrack(&draw_if_here));
    view! {
        {status([query.progress])}
        {drawn}
    }
    .into_any()
}
