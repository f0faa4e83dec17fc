//! The coach's sentences. Scripts match on them, so their wording is an interface.

use tic_tac_toe::coach::{Hint, Mistake, Reason};
use tic_tac_toe::{Mark, Prospect, Square};

use super::players::Players;

pub fn hint(Hint { square, reason }: Hint, mover: Mark) -> String {
    let opponent = mover.other();
    let reason = match reason {
        Reason::Wins => "wins the game",
        Reason::Lost => "holds out as long as any move, but against best play the game is lost",
        Reason::Blocks => &format!("blocks a win for {opponent}"),
        Reason::Forks => "makes two threats at once, and only one can be stopped",
        Reason::ForcesWin => &format!("forces a win, whatever {opponent} does"),
        Reason::StopsFork => &format!("stops a fork: {opponent} would win by threatening twice"),
        Reason::KeepsDraw => "keeps the draw",
    };
    format!("Hint: {} {reason}.", as_typed(square))
}

pub fn review(mistakes: &[Mistake], players: &Players) -> String {
    if mistakes.is_empty() {
        return "Review: no mistakes.".to_owned();
    }
    let line = |mistake: &Mistake| {
        let (number, player) = (mistake.number, players.of(mistake.played.mark));
        let [played, better] = [mistake.played.square, mistake.better].map(as_typed);
        let lost = match mistake.thrown_away {
            Prospect::Win => "a win",
            Prospect::Draw | Prospect::Loss => "a draw",
        };
        format!(
            "Review: move {number}, {player} played {played} and threw away {lost}; \
             {better} would have kept it."
        )
    };
    mistakes.iter().map(line).collect::<Vec<_>>().join("\n")
}

fn as_typed(square: Square) -> String {
    format!("{} {}", square.row() + 1, square.column() + 1)
}
