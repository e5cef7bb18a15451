//! FIDE's titles, and the ratings that a norm for one asks for.

/// A title that an opponent may hold, strongest first for the purposes of norms.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Title {
    Gm,
    Im,
    Wgm,
    Wim,
    Fm,
    Wfm,
    Cm,
    Wcm,
}

impl Title {
    pub const ALL: [Self; 8] =
        [Self::Gm, Self::Im, Self::Wgm, Self::Wim, Self::Fm, Self::Wfm, Self::Cm, Self::Wcm];

    pub const fn code(self) -> &'static str {
        ["GM", "IM", "WGM", "WIM", "FM", "WFM", "CM", "WCM"][self as usize]
    }

    /// The rating that the title needs.
    pub const fn rating(self) -> i32 {
        [2500, 2400, 2300, 2200, 2300, 2100, 2200, 2000][self as usize]
    }

    pub fn from_code(code: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|title| title.code().eq_ignore_ascii_case(code))
    }
}

/// A title that needs norms, and the performance that makes one.
#[derive(Clone, Copy, Debug)]
pub(super) struct Target {
    pub title: Title,
    pub performance: i32,
}

impl Target {
    pub const ALL: [Self; 4] = [
        Self { title: Title::Gm, performance: 2600 },
        Self { title: Title::Im, performance: 2450 },
        Self { title: Title::Wgm, performance: 2400 },
        Self { title: Title::Wim, performance: 2250 },
    ];

    pub const fn least_average(self) -> i32 {
        self.performance - 220
    }

    /// The single lowest opponent counts as at least this.
    pub const fn rating_floor(self) -> i32 {
        self.performance - 400
    }
}
