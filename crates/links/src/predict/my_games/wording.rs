//! A player's progress in words.

use ratings::us_chess::norm::{Barred, Eligibility, Norm, Verdict};
use words::{counted, whole};

use super::Progress;

/// A norm takes a score that is more than this above the level's own.
const NORM_MARGIN: f64 = 1.0;
/// The next level is worth naming when it is within this many points.
const WITHIN_SIGHT: f64 = 1.0;

impl Progress {
    /// The score, and what a win would do. `prize` is what that win also gives, such as "first place".
    pub fn in_words(&self, prize: Option<&str>) -> String {
        let score = match self.done {
            0 => String::new(),
            done => format!("{} of {done}. ", self.score),
        };
        let round = if self.only_last_round_left { "in the last round" } else { "next" };
        let outlook = match self.after_next {
            Some(after) => {
                let prize = prize.map(|prize| format!(", and {prize}")).unwrap_or_default();
                format!("A win {round} makes it about {}{prize}.", whole(after.win))
            }
            None => format!("{} to go.", counted(self.left, "round")),
        };
        score + &outlook
    }

    /// The whole event in one sentence, to share. Either name may be blank.
    pub fn result(&self, player: &str, event: &str) -> String {
        let who = if player.is_empty() { "You" } else { player };
        let place = if event.is_empty() { String::new() } else { format!(" at {event}") };
        let scored = format!("{who} scored {} of {}{place}", self.score, self.done);
        let Some(found) = self.estimate() else { return format!("{scored}, with no rated game.") };
        let rating = match self.chain.start {
            Some(start) => format!("going from {} to about {}", whole(start), whole(found.rating)),
            None => format!("for a first rating of about {}", whole(found.rating)),
        };
        let norm = found.norms.best().map(|norm| {
            let is_sure = norm.verdict == Verdict::Earned && !norm.borderline;
            format!(", with {}a {} norm", if is_sure { "" } else { "perhaps " }, norm.level.title())
        });
        format!("{scored}, {rating}{}.", norm.unwrap_or_default())
    }

    /// How the norms stand while there are games to come.
    pub fn norms_so_far(&self) -> Option<String> {
        let found = self.estimate().filter(|_| !self.is_over())?;
        match found.norms.eligibility {
            Eligibility::Barred(Barred::TooFewGames) | Eligibility::ThreeGames
                if found.games.len() + self.left < 4 =>
            {
                return None;
            }
            Eligibility::Barred(Barred::TooFewGames)
            | Eligibility::ThreeGames
            | Eligibility::Counts => {}
            Eligibility::Barred(_) => return None,
        }
        let is_met = |norm: &&Norm| norm.margin > NORM_MARGIN;
        let levels = &found.norms.levels;
        let met = levels
            .iter()
            .rfind(is_met)
            .map(|norm| format!("On course for a {} norm.", norm.level.title()));
        let next = levels
            .iter()
            .find(|norm| !is_met(norm))
            .filter(|norm| NORM_MARGIN - norm.margin < WITHIN_SIGHT);
        let next = next.map(|norm| format!("A {} norm is within a point.", norm.level.title()));
        met.or(next).or(Some("Not on course for a norm yet.".to_owned()))
    }

    /// How the target stands.
    pub fn target_in_words(&self) -> Option<String> {
        let (target, now) = (self.chain.target?, self.rating()?.round());
        let reaches = |rating: f64| rating.round() >= target.get();
        let is_last = self.left == 1;
        Some(match self.after_next {
            _ if self.is_over() && reaches(now) => format!("That reaches {target}."),
            _ if self.is_over() => {
                format!("That is {} short of {target}.", whole(target.get() - now))
            }
            Some(after) if is_last && reaches(after.loss) => {
                format!("{target} is already safe, even with a loss.")
            }
            Some(after) if is_last && reaches(after.draw) => {
                format!("A draw is enough for {target}.")
            }
            Some(after) if is_last && reaches(after.win) => {
                format!("Reaching {target} takes a win.")
            }
            Some(_) if is_last => format!("{target} is out of reach here."),
            _ if reaches(now) => format!("That is {target} or more for now."),
            Some(after) if reaches(after.win) => format!("A win next reaches {target}."),
            _ => format!("{target} is {} points away.", whole(target.get() - now)),
        })
    }
}
