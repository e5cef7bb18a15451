//! Written by `cargo xtask accuracy`.

use super::spread::Spread;

/// By level, and then by experience.
pub const ESTIMATE_ERRORS: [[Spread; 3]; 5] = [
    [
        Spread { under: 24.2, over: 30.0 },
        Spread { under: 14.2, over: 22.9 },
        Spread { under: 13.0, over: 25.1 },
    ],
    [
        Spread { under: 28.0, over: 48.4 },
        Spread { under: 10.7, over: 23.6 },
        Spread { under: 9.3, over: 24.3 },
    ],
    [
        Spread { under: 22.0, over: 43.4 },
        Spread { under: 7.9, over: 15.9 },
        Spread { under: 5.9, over: 14.3 },
    ],
    [
        Spread { under: 11.3, over: 38.3 },
        Spread { under: 7.2, over: 12.9 },
        Spread { under: 3.4, over: 7.5 },
    ],
    [
        Spread { under: 8.0, over: 51.6 },
        Spread { under: 5.9, over: 15.2 },
        Spread { under: 1.5, over: 3.2 },
    ],
];

/// By level of norm.
pub const NORM_SHIFTS: [f64; 7] = [85.0, 70.0, 55.0, 40.0, 30.0, 25.0, 20.0];
