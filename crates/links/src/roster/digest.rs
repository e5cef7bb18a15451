//! What a coach wants to know on Monday: who played, who gained, and whose membership is ending.

use std::cmp::Reverse;

use careers::Moment;
use ratings::Date;
use ratings::us_chess::Pool;
use serde::{Deserialize, Serialize};
use uschess::{Member, MemberId, Membership, SectionEntry, SectionKey};
use words::counted;

const DAYS: i64 = 7;

/// One player's last seven days.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Week {
    pub member: MemberId,
    pub name: String,
    /// Their latest section, and its event's name.
    pub section: SectionKey,
    pub event: String,
    /// The roster's pool, unless they played only in another.
    pub pool: Pool,
    /// `None` for a first rating.
    pub change: Option<i64>,
}

impl Week {
    /// `None` when they did not play. `sections` come newest first.
    pub fn of(member: &Member, sections: &[SectionEntry], pool: Pool, today: Date) -> Option<Self> {
        let recent = || sections.iter().filter(|section| (today - section.date).num_days() <= DAYS);
        let (latest, pool) = std::iter::once(pool).chain(Pool::ALL).find_map(|pool| {
            recent().find(|section| section.record(pool).is_some()).map(|section| (section, pool))
        })?;
        Some(Self {
            member: member.id,
            name: member.name.clone(),
            section: latest.key,
            event: latest.event_name.clone(),
            pool,
            change: recent()
                .filter_map(|section| section.record(pool))
                .map(|record| record.change())
                .sum(),
        })
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ending {
    pub member: MemberId,
    pub name: String,
    pub date: Date,
}

/// It speaks only of those who have loaded.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Digest {
    /// Best gain first.
    pub played: Vec<Week>,
    /// Ended, or within 60 days of it. Soonest first.
    pub endings: Vec<Ending>,
    /// Those whose events have come.
    checked: usize,
    /// Those whose events have not.
    unchecked: usize,
}

impl Digest {
    pub fn add_member(&mut self, member: &Member, today: Date) {
        if let Some(date) =
            member.expires.filter(|_| member.membership(today) != Membership::Current)
        {
            let at = self.endings.partition_point(|earlier| earlier.date <= date);
            self.endings.insert(at, Ending { member: member.id, name: member.name.clone(), date });
        }
    }

    /// For a player whose events have come.
    pub fn add_week(&mut self, week: Option<Week>) {
        self.checked += 1;
        if let Some(week) = week {
            let at =
                self.played.partition_point(|other| Reverse(other.change) <= Reverse(week.change));
            self.played.insert(at, week);
        }
    }

    pub const fn add_unchecked(&mut self) {
        self.unchecked += 1;
    }

    pub const fn is_whole(&self) -> bool {
        self.unchecked == 0
    }

    pub fn in_words(&self) -> String {
        let (played, checked) = (self.played.len(), self.checked);
        let gained = self.played.iter().filter(|week| week.change > Some(0)).count();
        let gains = if played == 0 { String::new() } else { format!(", and {gained} gained") };
        match checked {
            0 => "Nobody’s events have loaded yet.".to_owned(),
            _ if !self.is_whole() => format!(
                "Of the {} loaded so far, {played} played this week{gains}.",
                counted(checked, "player")
            ),
            _ if played == 0 => "Nobody has a rated event from the last seven days.".to_owned(),
            _ => format!("{played} of {checked} played this week{gains}."),
        }
    }

    /// `None` until everyone has loaded.
    pub fn note(&self, taken: Moment) -> Option<Note> {
        let note = Note {
            players: self.checked,
            played: self.played.len(),
            endings: self.endings.len(),
            taken,
        };
        (self.is_whole() && self.checked > 0).then_some(note)
    }
}

/// The digest as the home page recalls it, which costs no call.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Note {
    players: usize,
    played: usize,
    endings: usize,
    taken: Moment,
}

impl Note {
    /// `ids` is the list as a link holds it.
    pub fn key(ids: &str) -> String {
        format!("roster/{ids}")
    }

    pub fn in_words(self, now: Moment) -> String {
        let age = self.taken.age_at(now).as_secs();
        let endings = match self.endings {
            0 => String::new(),
            count => format!(" · {} to renew", counted(count, "membership")),
        };
        if age < 86_400 {
            format!("{} of {} played this week{endings}", self.played, self.players)
        } else {
            format!("{}{endings}, as of {} ago", counted(self.players, "player"), words::span(age))
        }
    }
}
