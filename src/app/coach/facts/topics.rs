//! The lessons of a game, in the order in which they are taught.

use tic_tac_toe::Solver;
use tic_tac_toe::coach::Lesson;

use crate::app::series::Series;

/// A lesson, and its place among the others.
pub struct Topic {
    pub lesson: Lesson,
    pub lost_the_game: bool,
    pub is_last: bool,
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
            is_last: false,
        };
        if lost_the_game {
            topics.insert(0, topic);
        } else {
            topics.push(topic);
        }
    }
    if let Some(last) = topics.last_mut() {
        last.is_last = true;
    }
    topics
}
