//! A move that went wrong: what was wrong with it, and what to play instead.

use tic_tac_toe::coach::{self, Miss, Rule};
use tic_tac_toe::{Prospect, Solver};

use super::advice::Advice;
use super::result_of;
use super::story::Story;
use super::topics::Topic;

pub struct Correction {
    pub fault: Fault,
    /// The first rule that the move broke. A move that breaks none is safe.
    pub broken: Option<Rule>,
    /// Whether the opponent can force a win after the move.
    pub loses: bool,
    /// Whether the move kept the opponent from forking at once, but only for a while.
    pub delays_a_fork: bool,
    pub advice: Advice,
    /// A move that loses is played out. After any other, this shows the win that was missed.
    pub story: Story,
}

pub enum Fault {
    LostTheGame,
    CouldHaveLost,
    MissedWin,
    MissedBlock,
    MissedWayToWin,
}

impl Correction {
    /// `None` only if the lesson's move cannot be played on its grid.
    pub fn of(solver: &mut Solver, topic: &Topic) -> Option<Self> {
        let grid = &topic.lesson.before;
        let played = topic.lesson.played;
        let opponent = played.mark.other();
        let advice = Advice::of(solver, grid, played.mark)?;
        let broken = coach::rule_against(grid, played);
        let loses = result_of(solver, grid, played)? == Prospect::Loss;
        let delays_a_fork = loses
            && broken == Some(Rule::LeaveNoFork)
            && coach::forks(&played.on(grid), opponent).is_empty();
        let story = if loses {
            Story::of_win(solver, grid, played, opponent)
        } else {
            Story::of_win(solver, grid, advice.best, played.mark)
        };
        Some(Self {
            fault: fault(topic, loses),
            broken,
            loses,
            delays_a_fork,
            advice,
            story,
        })
    }
}

fn fault(topic: &Topic, loses: bool) -> Fault {
    if topic.lost_the_game {
        return Fault::LostTheGame;
    }
    if loses && topic.lesson.mistake.is_some() {
        return Fault::CouldHaveLost;
    }
    match topic.lesson.miss {
        Some(Miss::Win(_)) => Fault::MissedWin,
        Some(Miss::Block(_)) => Fault::MissedBlock,
        None => Fault::MissedWayToWin,
    }
}
