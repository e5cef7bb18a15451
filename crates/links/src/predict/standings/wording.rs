//! The standings and their ties, in words.

use tournament::tiebreak::{Method, Placing};
use words::counted;

use super::{Group, Line, Table};

/// More leaders than this are counted, not named.
const MOST_NAMED: usize = 3;
/// Ties are explained this far down, and wherever one decides a trophy or concerns the followed player.
const TIES_EXPLAINED: usize = 10;

pub const fn meaning(method: Method) -> &'static str {
    match method {
        Method::ModifiedMedian => {
            "The opponents’ scores added up, without the lowest for a plus score, the highest for a \
             minus score, or both for an even one."
        }
        Method::Solkoff => "All the opponents’ scores added up.",
        Method::Cumulative => {
            "The player’s own score after each round added up, so early wins count for more."
        }
        Method::OpponentsCumulative => "The opponents’ Cumulative figures added up.",
        Method::SonnebornBerger => {
            "The scores of those beaten, and half the scores of those drawn with."
        }
        Method::HeadToHead => "The points from games among those who are still tied.",
    }
}

/// The first tiebreak on which two players differ, by position.
fn deciding(ahead: &Placing, behind: &Placing) -> Option<usize> {
    ahead
        .tiebreaks
        .iter()
        .zip(&behind.tiebreaks)
        .position(|(own, theirs)| own.value() != theirs.value())
}

impl Table {
    /// Says which of the flyer's awards the director must work out by hand.
    pub fn awards_to_hand_out(&self) -> Option<String> {
        let quoted: Vec<String> =
            self.awards_left_out.iter().map(|words| format!("“{words}”")).collect();
        (!quoted.is_empty()).then(|| {
            format!(
                "These awards are not worked out here: {}. Check them by hand.",
                quoted.join(", ")
            )
        })
    }

    /// The tiebreaks in use for the followed player's group, or the first.
    pub fn order(&self) -> Vec<Method> {
        let placing = self.main_group().and_then(|group| group.lines.first()?.placing.as_ref());
        placing
            .iter()
            .flat_map(|placing| &placing.tiebreaks)
            .map(|tiebreak| tiebreak.method)
            .collect()
    }

    fn main_group(&self) -> Option<&Group> {
        self.setup.me.and_then(|me| self.group_of(me)).or(self.groups.first())
    }

    /// Who leads or has won: in the followed player's quad, if there are several.
    pub fn in_words(&self) -> String {
        let Some(group) = self.main_group().filter(|_| self.games > 0) else {
            return "No results are in yet.".to_owned();
        };
        let lead = if group.name.is_empty() { String::new() } else { format!("{}: ", group.name) };
        lead + &self.leaders_of(group)
    }

    fn leaders_of(&self, group: &Group) -> String {
        let placings = group.lines.iter().filter_map(|line| line.placing.as_ref());
        let Some(first) = placings.clone().next() else { return "Everyone has left.".to_owned() };
        let leaders: Vec<&Placing> = placings.take_while(|own| own.score == first.score).collect();
        let names: Vec<&str> = leaders.iter().map(|own| self.setup.name(own.player)).collect();
        let who = if names.len() > MOST_NAMED {
            counted(names.len(), "player")
        } else {
            words::listed(&names)
        };
        let score = first.score;
        if !self.is_final {
            let verb = if names.len() == 1 { "leads" } else { "lead" };
            let round = self.games.div_ceil(self.setup.event.games_a_round());
            let when = if self.players_missing_results() > 0 { "so far in" } else { "after" };
            return format!("{who} {verb} with {score} {when} round {round}.");
        }
        let [winner, runner_up, ..] = leaders[..] else {
            return format!("{who} won with {score} of {}.", group.games_each);
        };
        let settled = match deciding(winner, runner_up) {
            Some(index) => {
                let prize = match &group.lines[0].trophy {
                    Some(trophy) => format!("takes the first-place {}", trophy.kind),
                    None => "is first".to_owned(),
                };
                format!("{} {prize} on {}.", names[0], winner.tiebreaks[index].method.name())
            }
            None => "No tiebreak separates the first two.".to_owned(),
        };
        format!("{who} tied on {score}. {settled}")
    }

    /// Where the followed player stands, once there are results.
    pub fn own_place(&self) -> Option<String> {
        let me = self.setup.me.filter(|_| self.games > 0)?;
        let group = self.group_of(me)?;
        let line = group.lines.iter().find(|line| line.player == me)?;
        let (placing, name) = (line.placing.as_ref()?, self.setup.name(me));
        let verb = if self.is_final { "finished" } else { "is" };
        Some(format!(
            "{name} {verb} No. {} of {}, with {}.",
            placing.place,
            group.lines.len(),
            placing.score
        ))
    }

    /// Why each player who matters is ahead of the next on their score.
    pub fn ties(&self) -> Vec<String> {
        let matters = |line: &Line| line.trophy.is_some() || Some(line.player) == self.setup.me;
        let pairs = self.groups.iter().flat_map(|group| group.lines.windows(2));
        let explained =
            pairs.filter(|pair| pair[0].number < TIES_EXPLAINED || pair.iter().any(matters));
        explained.filter_map(|pair| self.tie(&pair[0], &pair[1])).collect()
    }

    /// The ties that no tiebreak settles, where a trophy hangs on them.
    pub fn unsettled_trophies(&self) -> Vec<String> {
        let place = |line: &Line| line.placing.as_ref().map(|placing| placing.place);
        let pairs = self.groups.iter().flat_map(|group| group.lines.windows(2));
        let level =
            pairs.filter(|pair| place(&pair[0]) == place(&pair[1]) && pair[0].trophy.is_some());
        level.filter_map(|pair| self.tie(&pair[0], &pair[1])).collect()
    }

    fn tie(&self, upper: &Line, lower: &Line) -> Option<String> {
        let (ahead, behind) = (upper.placing.as_ref()?, lower.placing.as_ref()?);
        if ahead.score != behind.score {
            return None;
        }
        let (first, second, score) =
            (self.setup.name(ahead.player), self.setup.name(behind.player), ahead.score);
        let Some(index) = deciding(ahead, behind) else {
            return Some(format!(
                "{first} and {second} have {score} and are level on every tiebreak. They are listed by \
                 seed; a playoff or a coin toss would settle it."
            ));
        };
        let level: Vec<&str> =
            ahead.tiebreaks[..index].iter().map(|own| own.method.name()).collect();
        let level = if level.is_empty() {
            String::new()
        } else {
            format!(", and are level on {}", words::listed(&level))
        };
        let [own, theirs] = [ahead, behind].map(|placing| placing.tiebreaks[index].value());
        let method = ahead.tiebreaks[index].method.name();
        Some(format!(
            "{first} and {second} have {score}{level}. {first} is ahead on {method}, {own} to {theirs}."
        ))
    }
}
