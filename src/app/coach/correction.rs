//! The facts of a lesson: what was wrong with a move, and what to play instead.

use tic_tac_toe::coach::{self, Lesson, Miss, Rule};
use tic_tac_toe::{Move, Prospect, Solver, Square};

use super::gain::{Gain, gain};
use super::method::{self, ForkStop};
use crate::app::series::Series;

/// A lesson that can have a page.
pub struct Topic {
    pub lesson: Lesson,
    pub lost_the_game: bool,
}

/// The lessons of the current game. The move that lost it comes first.
pub fn topics(solver: &mut Solver, series: &Series) -> Vec<Topic> {
    let lessons = series.lessons(solver);
    let losing_move = series.losing_move(&lessons);
    let mut topics = Vec::new();
    for lesson in lessons {
        let lost_the_game = Some(lesson.number) == losing_move;
        let topic = Topic {
            lesson,
            lost_the_game,
        };
        if lost_the_game {
            topics.insert(0, topic);
        } else {
            topics.push(topic);
        }
    }
    topics
}

pub struct Correction {
    pub fault: Fault,
    /// Whether the opponent can force a win after the move that was played.
    pub loses: bool,
    /// Whether the move kept the opponent from forking at once, but only for a while.
    pub delays_a_fork: bool,
    /// The rule that the move broke, and `better` follows. `None` if no rule finds a better move.
    pub rule: Option<Rule>,
    pub better: Square,
    pub purpose: Purpose,
    /// The square that the review names, if that is not `better`.
    pub alternative: Option<Alternative>,
}

pub struct Alternative {
    pub square: Square,
    pub gain: Gain,
}

pub enum Fault {
    LostTheGame,
    CouldHaveLost,
    MissedWin,
    MissedBlock,
    MissedWayToWin,
}

/// What the better square achieves.
pub enum Purpose {
    /// The page's story shows how.
    Win,
    WinAtOnce,
    Block,
    BlockInLostGame,
    Fork,
    StopFork(ForkStop),
    BeSafe,
}

impl Correction {
    pub fn of(solver: &mut Solver, topic: &Topic) -> Self {
        let lesson = &topic.lesson;
        let map = coach::map(solver, &lesson.before, lesson.played.mark);
        let loses = map.contains(&(lesson.played.square, Prospect::Loss));
        let mut better = rules_pick(lesson);
        let mut rule = method::broken_rule(&lesson.before, lesson.played);
        // A move that draws is bettered only by a win, and the rules do not find every win.
        if let Some(mistake) = lesson.mistake {
            if !loses && !map.contains(&(better, Prospect::Win)) {
                better = mistake.better;
                rule = None;
            }
        }
        let delays_a_fork = rule == Some(Rule::LeaveNoFork)
            && method::fork_stop(&lesson.before, lesson.played).is_some();
        Self {
            fault: fault(topic, loses),
            loses,
            delays_a_fork,
            rule,
            better,
            purpose: if loses {
                purpose(lesson, rule, better)
            } else {
                Purpose::Win
            },
            alternative: alternative(solver, lesson, better),
        }
    }

    /// A square that gives the best result that the player could have had.
    pub fn best(&self) -> Square {
        match &self.alternative {
            Some(alternative) if alternative.gain == Gain::Win => alternative.square,
            _ => self.better,
        }
    }
}

/// One of the squares that the rules pick: the review's own, if they pick that.
fn rules_pick(lesson: &Lesson) -> Square {
    let picks = method::picks(&lesson.before, lesson.played.mark);
    match lesson.mistake {
        Some(mistake) if picks.contains(&mistake.better) => mistake.better,
        // There was a free square, so the rules pick at least one.
        _ => picks[0],
    }
}

fn alternative(solver: &mut Solver, lesson: &Lesson, better: Square) -> Option<Alternative> {
    let square = lesson.mistake?.better;
    if square == better {
        return None;
    }
    let mark = lesson.played.mark;
    let gain = gain(solver, &lesson.before, Move { mark, square }, better);
    Some(Alternative { square, gain })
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

/// What the better square achieves in place of a move that loses.
fn purpose(lesson: &Lesson, rule: Option<Rule>, better: Square) -> Purpose {
    if lesson.mistake.is_none() {
        return Purpose::BlockInLostGame;
    }
    match rule {
        Some(Rule::Win) => Purpose::WinAtOnce,
        Some(Rule::Block) => Purpose::Block,
        Some(Rule::Fork) => Purpose::Fork,
        Some(Rule::LeaveNoFork) => {
            let played = Move {
                mark: lesson.played.mark,
                square: better,
            };
            match method::fork_stop(&lesson.before, played) {
                Some(stop) => Purpose::StopFork(stop),
                None => Purpose::BeSafe,
            }
        }
        Some(Rule::BestPlace) | None => Purpose::BeSafe,
    }
}
