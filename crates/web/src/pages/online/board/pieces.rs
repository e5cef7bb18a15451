//! The pieces, each drawn in a square of 100 units.

use study::Role;

pub struct Drawing {
    /// Filled with the piece's color, and outlined. It stands on [`BASE`].
    pub body: &'static str,
    /// Lines in the other color.
    pub detail: &'static str,
}

pub const BASE: &str = "M24 89h52v-6q0-7-7-7H31q-7 0-7 7z";

pub const fn drawing(role: Role) -> Drawing {
    match role {
        Role::King => Drawing {
            body: "M47 8h6v7h7v6h-7v9q4 3 4 9c9-8 26-5 26 8 0 8-8 13-15 19l1 10H31l1-10\
                   c-7-6-15-11-15-19 0-13 17-16 26-8q0-6 4-9v-9h-7v-6h7z",
            detail: "M34 66h32M50 44v22",
        },
        Role::Queen => Drawing {
            body: "M31 76l1-10-14-32a4.5 4.5 0 1 1 3-1l14 18-1-26a4.5 4.5 0 1 1 3-1l8 25 \
                   4-29a4.5 4.5 0 1 1 2 0l4 29 8-25a4.5 4.5 0 1 1 3 1l-1 26 14-18\
                   a4.5 4.5 0 1 1 3 1l-14 32 1 10z",
            detail: "M35 66h30",
        },
        Role::Rook => Drawing {
            body: "M27 17h11v8h7v-8h10v8h7v-8h11v17l-8 7 2 27 4 8H29l4-8 2-27-8-7z",
            detail: "M37 41h26M35 68h30",
        },
        Role::Bishop => Drawing {
            body: "M47 20a5.5 5.5 0 1 1 6 0c11 8 18 18 16 28-1 5-5 10-9 12l3 6h-4l7 10H34l7-10\
                   h-4l3-6c-4-2-8-7-9-12-2-10 5-20 16-28z",
            detail: "M57 33l-8 13M42 60h16",
        },
        Role::Knight => Drawing {
            body: "M32 76c0-12 13-17 17-29-5 4-10 4-14 7-3 3-5 7-9 6-5-1-10-5-8-10 3-7 9-13 12-21\
                   l4-4-1-12 10 8 5-9 4 10c17 4 24 24 20 54z",
            detail: "M37 35l1-2M56 31c7 7 10 19 10 35",
        },
        Role::Pawn => Drawing {
            body: "M43 45a12 12 0 1 1 14 0q7 2 7 8h-7c0 10 4 17 10 23H33c6-6 10-13 10-23h-7q0-6 7-8z",
            detail: "",
        },
    }
}
