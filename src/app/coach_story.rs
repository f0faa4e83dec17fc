//! The story on a coach's page: imagined moves, lettered A, B, C, with a sentence for each.

use tic_tac_toe::coach::{self, threats};
use tic_tac_toe::grid::playable;
use tic_tac_toe::{Grid, Line, Mark, Move, Solver};

use super::coach_text::{Names, one_of};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Story {
    /// Who wins, if both play their best.
    pub winner: Option<Mark>,
    /// A sentence that leads into the story, and then one for each move.
    pub sentences: Vec<String>,
    pub moves: Vec<(char, Move)>,
    /// The lines that matter, and whose they are: one that A blocks, and those that win.
    pub lines: Vec<(Mark, Line)>,
}

impl Story {
    pub fn new(winner: Option<Mark>, opening: String) -> Self {
        Self {
            winner,
            sentences: vec![opening],
            ..Self::default()
        }
    }

    /// Tells of this move and the best moves after it, up to a win or a fork. If nobody will win,
    /// it stops when nothing is left to block.
    pub fn tell(&mut self, solver: &mut Solver, names: &Names, mut grid: Grid, mut played: Move) {
        for letter in 'A'..='I' {
            let threats_made = self.tell_move(names, &grid, letter, played);
            if threats_made >= 2 || (threats_made == 0 && self.winner.is_none()) {
                break;
            }
            grid = played.on(&grid);
            played.mark = played.mark.other();
            match coach::hint(solver, &grid, played.mark) {
                Some(hint) => played.square = hint.square,
                None => break,
            }
        }
    }

    /// Gives the number of threats that the move makes. `grid` is from before it.
    fn tell_move(&mut self, names: &Names, grid: &Grid, letter: char, played: Move) -> usize {
        let (Move { mark, square }, next) = (played, played.on(grid));
        let threat_here = |of| threats(grid, of).into_iter().find(|it| it.square == square);
        let won = threat_here(mark);
        let blocked = threat_here(mark.other()).filter(|_| won.is_none());
        // Threats count for nothing if the game is over, or the opponent can win first.
        let in_danger = !threats(&next, mark.other()).is_empty();
        let mut made = threats(&next, mark);
        made.retain(|_| won.is_none() && !in_danger);

        let (who, other) = (names.who(mark), names.who(mark.other()));
        let s = names.verb_ending(mark);
        let wins_at = one_of(made.iter().map(|it| (names.square)(it.square)));
        let fork = format!("{who} can win at {wins_at}, and {other} can block only one");
        // The page has already said where A is.
        let action = match (letter, blocked) {
            ('A', Some(_)) => format!("block{s} here"),
            ('A', None) => format!("play{s} here"),
            (_, Some(_)) => format!("must block at {}", (names.square)(square)),
            (_, None) => format!("take{s} {}", names.place(square)),
        };
        let effect = match made.len() {
            _ if won.is_some() => &format!(", and win{s} with three in a line"),
            _ if in_danger && blocked.is_some() => ", but there is a second threat",
            _ if in_danger => " instead of blocking",
            2.. => &format!(", and make{s} a fork: {fork}"),
            1 => &format!(", and threaten{s} to win at {wins_at}"),
            0 if !playable(&next) => ", and the grid is full",
            0 if self.winner == Some(mark) => &format!(", and now no move can save {other}"),
            0 if letter != 'A' && blocked.is_none() => ", but any other move would lose too",
            0 => "",
        };
        let sentence = format!("{letter}: {} {action}{effect}.", names.subject(mark));
        self.sentences.push(sentence);
        self.moves.push((letter, played));
        if let ('A', Some(blocked)) = (letter, blocked) {
            self.lines.push((mark.other(), blocked.line));
        }
        for threat in made.iter().filter(|_| made.len() >= 2).chain(&won) {
            self.lines.push((mark, threat.line));
        }
        made.len()
    }
}
