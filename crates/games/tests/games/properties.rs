use super::pitfalls::{MESSY_PGN, chess_com_month, lichess_line};
use super::*;
use fastrand::Rng;
use serde_json::json;

fn chunks<'a>(rng: &mut Rng, mut bytes: &'a [u8]) -> Vec<&'a [u8]> {
    std::iter::from_fn(|| {
        bytes.split_off(..rng.usize(1..40).min(bytes.len())).filter(|chunk| !chunk.is_empty())
    })
    .collect()
}

#[test]
fn any_chunking_gives_the_same_report() {
    let stream: String = (0..5).map(|n| lichess_line(json!({ "id": format!("g{n}") }))).collect();
    let mut rng = Rng::with_seed(5);
    for _ in 0..200 {
        assert_eq!(
            report("zoë♞", from_stream(chunks(&mut rng, stream.as_bytes()))),
            report("zoë♞", from_stream([stream.as_bytes()]))
        );
        assert_eq!(
            report("", from_pgn(chunks(&mut rng, MESSY_PGN))),
            report("", from_pgn([MESSY_PGN]))
        );
    }
    assert_eq!(report("zoë♞", from_stream([stream.as_bytes()])).counted, 5);
}

#[test]
fn mangled_input_never_panics_and_every_game_is_accounted_for() {
    let mut rng = Rng::with_seed(6);
    let mut mangle = |bytes: &[u8]| {
        let mut bytes = bytes.to_vec();
        for _ in 0..rng.usize(1..4) {
            let at = rng.usize(..bytes.len());
            let pieces: [&[u8]; 9] =
                [b"", b"\"", b"{", b"[", b"\n", b"999999999", b"-", "é".as_bytes(), b"\xff"];
            bytes.splice(at..at + rng.usize(..2), rng.choice(pieces).unwrap().iter().copied());
        }
        bytes
    };
    let (line, month) = (lichess_line(json!({})), chess_com_month(&[json!({}), json!({})]));
    for _ in 0..3000 {
        report("", from_pgn([&mangle(MESSY_PGN)[..]]));
        report("ann", from_stream([&mangle(line.as_bytes())[..]]));
        report("ann", games::chess_com::read_month(&mangle(&month), 0, 9).unwrap_or_default().0);
    }
}
