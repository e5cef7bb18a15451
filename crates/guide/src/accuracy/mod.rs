//! `/accuracy`, drawn from the figures that `cargo xtask accuracy` writes.

mod chart;
mod parts;

use evidence::{
    Band, ByModel, Calibration, Count, EstimatorRow, Figures, Forecasts, GameSet, InRange,
    Pairings, Ratings,
};
use maud::{Markup, html};
use words::{fixed, grouped, percent, whole};

use chart::{Axis, Chart, Line, Point, Role};
use parts::{folded, largest_miss, said_against_happened, section, table, tenths, to_a_tenth};

pub fn page() -> Markup {
    let Ok(figures) = evidence::published() else {
        return html! { p { "These figures could not be read." } };
    };
    let ByModel { measured, ordinary } = &figures.events.before_round_one;
    html! {
        div.evidence {
            (answer(measured))
            div.evidence-grid {
                (chance("Finishing first", &measured.first, &ordinary.first))
                (chance("Finishing in the top three", &measured.top_three, &ordinary.top_three))
                (chance("Earning a norm", &measured.norm, &ordinary.norm))
                (new_ratings(measured.in_range, ordinary.in_range, figures.events.after_two_rounds.in_range))
                (single_games(&figures))
                (opponents(&figures.pairings))
                (estimator(&figures.ratings))
                (limits(&figures))
            }
        }
    }
}

fn answer(forecasts: &Forecasts) -> Markup {
    let near_seventy = forecasts.top_three.0.iter().find(|tenth| tenth.said >= 0.7);
    html! {
        div {
            @if let Some(tenth) = near_seventy {
                p.sentence {
                    "Players whom we gave a " (percent(tenth.said)) " chance of the top three made it "
                    (percent(tenth.happened)) " of the time. A new rating landed in its “8 times in 10” range "
                    (percent(forecasts.in_range.all.share())) " of the time."
                }
            }
            p.hint {
                "That is from " (grouped(forecasts.sections)) " Swiss sections that the forecasts were not "
                "fitted to, each forecast before round 1, for the "
                "players who stayed to the end. In the charts, the nearer a line is to the dotted one, the truer it is."
            }
        }
    }
}

fn chance(heading: &str, ours: &Calibration, ordinary: &Calibration) -> Markup {
    let body = html! {
        p {
            "Our worst miss was " (largest_miss(ours)) " percentage points. "
            "The ordinary rating curve’s was " (largest_miss(ordinary)) "."
        }
        (said_against_happened(heading, ours, Some(ordinary)))
        (folded(&tenths(heading, ours)))
    };
    section(heading, &body)
}

fn new_ratings(ours: InRange, ordinary: InRange, later: InRange) -> Markup {
    let row = |name: &str, part: fn(InRange) -> Count| {
        vec![name.to_owned(), percent(part(ours).share()), percent(part(ordinary).share())]
    };
    let rows = [
        row("All rated players", |it| it.all),
        row("Sections under 1000", |it| it.low),
        row("1000 to 1599", |it| it.middle),
        row("1600 and up", |it| it.high),
        row("Provisional ratings", |it| it.provisional),
        row("First ratings", |it| it.unrated),
    ];
    let body = html! {
        p { "A forecast gives a range that should hold the new rating 80% of the time. This is how often it did." }
        (table("New ratings inside their range", &["Players", "Ours", "Ordinary"], &rows))
        p.hint {
            "Of " (grouped(ours.all.of)) " rated players. A section goes by its average rating. With two rounds entered, "
            "ours held " (percent(later.all.share())) "."
        }
    };
    section("New ratings", &body)
}

fn bands(caption: &str, set: &GameSet) -> Markup {
    let row = |band: &Band| {
        let shares = [band.scored, band.said.measured, band.said.ordinary].map(to_a_tenth);
        [format!("{}–{}", band.gap, band.gap + 99)].into_iter().chain(shares).collect()
    };
    let rows: Vec<Vec<String>> = set.bands.iter().map(row).collect();
    html! {
        p {
            (caption) ", " (grouped(set.games)) " games. Log loss, where lower is better: ours "
            (fixed(set.log_loss.measured, 3)) ", the ordinary curve " (fixed(set.log_loss.ordinary, 3)) "."
        }
        (table(caption, &["Gap", "Scored", "Ours", "Ordinary"], &rows))
    }
}

fn single_games(figures: &Figures) -> Markup {
    let set = &figures.games.in_their_events;
    let line = |role: Role, name: &'static str, share: fn(&Band) -> f64| {
        let point = |band: &Band| Point { x: f64::from(band.gap + 50), y: share(band) };
        Line { role, name, points: set.bands.iter().map(point).collect() }
    };
    let chart = Chart {
        x: Axis {
            title: "Rating points ahead",
            ticks: &[0.0, 100.0, 200.0, 300.0, 400.0, 500.0, 600.0, 700.0],
            label: whole,
        },
        y: Axis {
            title: "The favorite’s score",
            ticks: &[0.5, 0.6, 0.7, 0.8, 0.9, 1.0],
            label: percent,
        },
        lines: vec![
            line(Role::Ideal, "Real", |band| band.scored),
            line(Role::Ordinary, "Ordinary curve", |band| band.said.ordinary),
            line(Role::Ours, "Ours", |band| band.said.measured),
        ],
    };
    let numbers = html! {
        (bands("With the odds that each game had after the rounds before it", set))
        (bands("Round 1 only", &figures.games.first_rounds))
        (bands("All rounds, by ratings alone", &figures.games.by_ratings_alone))
        p {
            "Ratings alone flatter the favorite after round 1, since a Swiss pairs a favorite who is "
            "off form with an underdog who is on it."
        }
        (bands("From 2021 to 2025, by ratings alone", &figures.newer_games))
    };
    let body = html! {
        @if let Some(band) = set.bands.iter().find(|band| band.gap == 300) {
            p {
                "A favorite by 300 to 400 points scored " (percent(band.scored)) ". We said " (percent(band.said.measured))
                ", and the ordinary curve " (percent(band.said.ordinary)) "."
            }
        }
        (chart.draw("The favorite’s score by the gap in rating. The numbers follow."))
        (folded(&numbers))
    };
    section("Single games", &body)
}

fn opponents(pairings: &Pairings) -> Markup {
    let boards =
        |name: &str, count: Count| vec![name.to_owned(), percent(count.share()), grouped(count.of)];
    let rows = [
        boards("Round 1", pairings.first_round),
        boards("Later rounds", pairings.later_rounds),
        boards("Later, when round 1 was right", pairings.with_right_seeds),
    ];
    let worst =
        pairings.opponents.0.iter().max_by(|one, other| one.miss().total_cmp(&other.miss()));
    let is_too_sure = worst.is_some_and(|tenth| tenth.said > tenth.happened);
    let numbers = html! {
        (tenths("The next opponent", &pairings.opponents))
        p { "When round 1 has borne out the seeds:" }
        (tenths("The next opponent, with the right seeds", &pairings.opponents_with_right_seeds))
        p { "Our one best guess at each board, in sections of 10 to 60 rated players and 4 to 7 rounds whose colors are known:" }
        (table("Boards paired as the director did", &["Boards", "Right", "Of"], &rows))
    };
    let body = html! {
        p {
            "Knowing who was there to play, we got a board right " (percent(pairings.first_round.share())) " of the time in round 1, and "
            (percent(pairings.later_rounds.share())) " later. The chances that we show don’t know "
            "who will withdraw. Their worst miss was " (largest_miss(&pairings.opponents)) " percentage points"
            @if is_too_sure { ", on the side of being too sure" } "."
        }
        (said_against_happened("The next opponent", &pairings.opponents, None))
        (folded(&numbers))
    };
    section("The next opponent", &body)
}

fn estimator(ratings: &Ratings) -> Markup {
    let levels: Vec<&[EstimatorRow]> =
        ratings.estimator.chunk_by(|one, other| one.rating == other.rating).collect();
    let mut rows = Vec::new();
    for (number, level) in levels.iter().enumerate() {
        let name = match (level[0].rating, levels.get(number + 1)) {
            (0, Some(next)) => format!("Under {}", next[0].rating),
            (least, Some(next)) => format!("{least}–{}", next[0].rating - 1),
            (least, None) => format!("{least} and up"),
        };
        let errors = level.iter().map(|row| whole(row.ninetieth_percentile));
        rows.push([name].into_iter().chain(errors).collect());
    }
    let body = html! {
        p {
            "From one player’s results alone, nine estimates in ten were within about this many points "
            "of the official rating, by the player’s earlier games."
        }
        (table("The estimator’s error", &["Rating", "1–8 games", "9–25", "26+"], &rows))
        p.hint {
            "The range that the estimator shows held " (percent(ratings.estimates_in_range.share())) " of "
            (grouped(ratings.estimates_in_range.of)) " ratings. Given a whole section’s results, "
            (to_a_tenth(ratings.whole_sections.share())) " were within one point. Most of the rest sat on a rating floor, "
            "which the results don’t show."
        }
    };
    section("The rating estimator", &body)
}

fn limits(figures: &Figures) -> Markup {
    let newer = &figures.newer_games;
    let newer_miss =
        newer.bands.iter().map(|band| (band.said.measured - band.scored).abs()).fold(0.0, f64::max);
    let body = html! {
        ul {
            li {
                "The events are from 2013 and 2014. We fitted " (grouped(figures.sections_fitted)) " sections, and tested on "
                (grouped(figures.sections_held_out)) " from other events. In " (grouped(newer.games))
                " games from 2021 to 2025, our odds were within " ((100.0 * newer_miss).ceil()) " percentage points at every gap."
            }
            li { "Seeds are not published. We inferred them from monthly ratings, so some wrong pairings are our data’s fault." }
            li {
                "The tests used each player’s latest rating, and knew of half-point byes and late entries. "
                "With old ratings or missing byes, expect less."
            }
            li { "Whole events were tested only as Swisses. The odds know nothing of a player’s age, coach or recent progress." }
            li { "“Luck” is how far chance alone would move a figure, 19 times in 20. It is a little low, since players share events." }
        }
    };
    section("Limits", &body)
}
