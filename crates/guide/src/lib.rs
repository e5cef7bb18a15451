//! What the site says about its pages, as HTML. Internal to Chess Stats.
