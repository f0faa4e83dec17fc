//! The facts of a lesson: what was wrong with a move, and what to play instead.

use tic_tac_toe::coach::{self, Lesson, Miss, Rule};
use tic_tac_toe::{Prospect, Solver, Square};

use super::suggestion::best_among;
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
        let place = if lost_the_game { 0 } else { topics.len() };
        topics.insert(
            place,
            Topic {
                lesson,
                lost_the_game,
            },
        );
    }
    topics
}

pub struct Correction {
    pub fault: Fault,
    /// Whether the opponent can force a win after the move that was played.
    pub loses: bool,
    /// The first rule that the move broke.
    pub rule: Option<Rule>,
    /// Whether the rules allow a move that is a mistake too.
    pub takes_looking_ahead: bool,
    pub better: Square,
    pub purpose: Purpose,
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
    BeSafe,
}

impl Correction {
    pub fn of(solver: &mut Solver, topic: &Topic) -> Self {
        let lesson = &topic.lesson;
        let map = coach::map(solver, &lesson.before, lesson.played.mark);
        let loses = map.contains(&(lesson.played.square, Prospect::Loss));

        // After a move that loses, the aim is to be safe. After any other, it is to win.
        let aim = if loses { Prospect::Draw } else { Prospect::Win };
        let allowed = coach::allowed(&lesson.before, lesson.played.mark);
        let mut enough = Vec::new();
        for &(square, prospect) in &map {
            if allowed.contains(&square) && prospect >= aim {
                enough.push(square);
            }
        }

        let better = match lesson.mistake {
            Some(mistake) if enough.is_empty() || allowed.contains(&mistake.better) => {
                mistake.better
            }
            _ => best_among(&allowed, &map).unwrap_or(lesson.played.square),
        };
        let rule = coach::broken_rule(&lesson.before, lesson.played);
        Self {
            fault: fault(topic, loses),
            loses,
            rule,
            takes_looking_ahead: lesson.mistake.is_some() && enough != allowed,
            better,
            purpose: if loses {
                purpose(lesson, rule, better)
            } else {
                Purpose::Win
            },
        }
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

/// What the better square achieves in place of a move that loses.
fn purpose(lesson: &Lesson, rule: Option<Rule>, better: Square) -> Purpose {
    if lesson.mistake.is_none() {
        Purpose::BlockInLostGame
    } else if rule == Some(Rule::Win) {
        Purpose::WinAtOnce
    } else if rule == Some(Rule::Block) {
        Purpose::Block
    } else if coach::forks(&lesson.before, lesson.played.mark).contains(&better) {
        Purpose::Fork
    } else {
        Purpose::BeSafe
    }
}
