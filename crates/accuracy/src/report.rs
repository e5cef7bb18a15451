//! Prints every figure.

use evidence::{
    ByModel, Calibration, Count, Figures, Forecasts, GameSet, Misses, Pairings, Ratings,
};

fn count(name: &str, count: Count) {
    println!("  {name}: {:.1}% ({} of {})", 100.0 * count.share(), count.hits, count.of);
}

fn calibration(name: &str, calibration: &Calibration) {
    println!("  {name}\n    {:>6} {:>9} {:>6} {:>9}", "said", "happened", "luck", "cases");
    for tenth in &calibration.0 {
        let [said, happened, luck] =
            [tenth.said, tenth.happened, tenth.luck()].map(|share| 100.0 * share);
        println!("    {said:6.1} {happened:9.1} {luck:6.1} {:9}", tenth.cases);
    }
}

fn games(name: &str, set: &GameSet) {
    let ByModel { measured, ordinary } = set.log_loss;
    println!("\nGames {name}: {}", set.games);
    println!(
        "  Log loss: measured {measured:.4}, ordinary {ordinary:.4}, gain {:.4}",
        ordinary - measured
    );
    println!("    {:>4} {:>7} {:>9} {:>9} {:>7}", "gap", "scored", "measured", "ordinary", "games");
    for band in &set.bands {
        let ByModel { measured, ordinary } = band.said;
        println!(
            "    {:4} {:7.3} {measured:9.3} {ordinary:9.3} {:7}",
            band.gap, band.scored, band.games
        );
    }
}

fn forecasts(name: &str, forecasts: &Forecasts) {
    println!("\nForecasts {name}: {} Swisses, for players who stayed", forecasts.sections);
    let in_range = forecasts.in_range;
    count("New rating in its middle 80%", in_range.all);
    count("  in low sections", in_range.low);
    count("  in middle sections", in_range.middle);
    count("  in high sections", in_range.high);
    count("  for provisional players", in_range.provisional);
    count("  for a first rating", in_range.unrated);
    calibration("First", &forecasts.first);
    calibration("Top three", &forecasts.top_three);
    calibration("A norm", &forecasts.norm);
}

fn pairings(pairings: &Pairings) {
    println!("\nPairings");
    count("Boards of round 1", pairings.first_round);
    count("Later boards", pairings.later_rounds);
    count("Later boards, where round 1 was right", pairings.with_right_seeds);
    calibration("The next opponent", &pairings.opponents);
    calibration("The next opponent, where round 1 was right", &pairings.opponents_with_right_seeds);
}

fn ratings(ratings: &Ratings) {
    println!("\nRatings");
    count("Whole sections, within a point", ratings.whole_sections);
    let Misses { floor, history, game_count, opponent, unexplained } = ratings.misses;
    println!(
        "    Misses: {floor} at a floor, {history} all wins or losses before, {game_count} under 50 games, \
         {opponent} an opponent's history or games, {unexplained} unexplained"
    );
    count("Dual-rated K", ratings.dual_rated_k);
    count("No bonus for three meetings", ratings.no_bonus_for_three_meetings);
    count("No bonus for a repeat in three games", ratings.no_bonus_for_a_repeat_in_three_games);
    count("Norm marks", ratings.norms);
    count("Overturned verdicts that were called provisional", ratings.overturned_norms_marked);
    count("Norms that are called provisional", ratings.norms_marked);
    count("One-player estimates in their range", ratings.estimates_in_range);
    println!(
        "    {:>6} {:>6} {:>7} {:>6} {:>9} {:>8}",
        "rating", "games", "median", "90th", "in range", "results"
    );
    for row in &ratings.estimator {
        println!(
            "    {:5}+ {:5}+ {:7.1} {:6.1} {:9.3} {:8}",
            row.rating, row.games, row.median, row.ninetieth_percentile, row.in_range, row.results
        );
    }
}

pub fn print(figures: &Figures) {
    let (fitted, held_out) = (figures.sections_fitted, figures.sections_held_out);
    println!("Fitted to {fitted} sections. Every figure is from {held_out} of other events.");
    games("after the rounds before them", &figures.games.in_their_events);
    games("of round 1", &figures.games.first_rounds);
    games("by ratings alone", &figures.games.by_ratings_alone);
    games("of 2021 to 2025", &figures.newer_games);
    forecasts("before round 1", &figures.events.before_round_one.measured);
    forecasts("before round 1, on the ordinary curve", &figures.events.before_round_one.ordinary);
    forecasts("after two rounds", &figures.events.after_two_rounds);
    pairings(&figures.pairings);
    ratings(&figures.ratings);
}
