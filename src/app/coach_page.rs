//! A page about one move, in a child's words. Each front end draws it in its own way.

use std::cmp::Reverse;

use tic_tac_toe::coach::{self, Lesson, Miss, Rule};
use tic_tac_toe::{Grid, Move, Prospect, Solver, Square};

use super::coach_story::Story;
use super::coach_text::{Names, capital, one_of, rule_says};
use super::series::Series;

const LOOK_AHEAD: &str = "The rules are not enough here: this one takes looking ahead.";
const HINT_DIFFERS: &str = "A hint looks further ahead, for the best chance to win.";
const SAFE: &str = "It is safe: if nobody makes a mistake, the game will be a draw.";

#[derive(Clone, Debug, PartialEq)]
pub struct Page {
    /// The number of the move that the heading names.
    pub number: usize,
    pub heading: String,
    /// The rule and the better square.
    pub advice: Vec<String>,
    /// The grid that the story starts from.
    pub grid: Grid,
    pub better: Move,
    pub story: Story,
    /// How to try again, if a move went wrong.
    pub way_back: Option<String>,
}

/// A page for each lesson of a finished game. The move that lost the game comes first.
pub fn lessons(solver: &mut Solver, series: &Series, names: &Names) -> Vec<Page> {
    let mut lessons = series.lessons(solver);
    let losing = series.losing_move(&lessons);
    lessons.sort_by_key(|it| Some(it.number) != losing);
    let page = |it: &Lesson| lesson(solver, names, it, Some(it.number) == losing);
    lessons.iter().map(page).collect()
}

fn lesson(solver: &mut Solver, names: &Names, lesson: &Lesson, lost_the_game: bool) -> Page {
    let (grid, played, mark) = (lesson.before, lesson.played, lesson.played.mark);
    let map = coach::map(solver, &grid, mark);
    let loses = map.contains(&(played.square, Prospect::Loss));
    let what = match lesson.miss {
        _ if lost_the_game => "lost the game",
        _ if loses && lesson.mistake.is_some() => "could have lost the game",
        Some(Miss::Win(_)) => "missed a win",
        Some(Miss::Block(_)) => "missed a block",
        None => "missed a way to win",
    };
    let (who, other) = (names.who(mark), names.who(mark.other()));
    let turn = capital(&(names.turn)(lesson.number));
    let heading = format!("{turn} {what}: {who} took {}.", names.place(played.square));

    // After a move that loses, the aim is to be safe. After any other, it is to win.
    let aim = if loses { Prospect::Draw } else { Prospect::Win };
    let allowed = best_first(map, &coach::allowed(&grid, mark));
    let enough = allowed.iter().filter(|(_, it)| *it >= aim).count();
    let square = match (lesson.mistake, allowed.first()) {
        (Some(it), _) if enough == 0 || allowed.iter().any(|(at, _)| *at == it.better) => it.better,
        (_, best) => best.map_or(played.square, |(square, _)| *square),
    };
    let better = Move { mark, square };
    let rule = coach::broken_rule(&grid, played);
    let mut advice = Vec::from_iter(rule.map(rule_says));
    if lesson.mistake.is_some() && enough < allowed.len() {
        advice.push(LOOK_AHEAD.to_owned());
    }
    let purpose = match rule {
        _ if !loses => "",
        _ if lesson.mistake.is_none() => " to block, even in a lost game",
        Some(Rule::Win) => " to win at once",
        Some(Rule::Block) => " to block",
        _ if coach::forks(&grid, mark).contains(&square) => " to make a fork",
        _ => " to be safe",
    };
    let (subject, place) = (names.subject(mark), names.place(square));
    advice.push(format!("{subject} should have taken {place}{purpose}."));

    let (first, winner, wins) = if loses {
        let wins = format!("{other} can win after the move that {who} made");
        (played, mark.other(), wins)
    } else {
        (better, mark, format!("{who} could have won"))
    };
    let mut story = Story::new(Some(winner), format!("The letters show how {wins}."));
    story.tell(solver, names, grid, first);
    let retry = (names.retry)(lesson.number);
    Page {
        number: lesson.number,
        heading,
        advice,
        grid,
        better,
        story,
        way_back: Some(format!("{retry} to try that move again.")),
    }
}

/// The page for the move that a hint gives. `None` if the game is over.
pub fn hint(solver: &mut Solver, series: &Series, names: &Names) -> Option<Page> {
    let (grid, mark) = (*series.game().grid(), series.game().turn());
    let opponent = mark.other();
    let square = coach::hint(solver, &grid, mark)?.square;
    let map = coach::map(solver, &grid, mark);
    let (better, place) = (Move { mark, square }, names.place(square));
    let (who, other) = (names.who(mark), names.who(opponent));
    let (winner, losing) = match map.iter().map(|(_, prospect)| prospect).max()? {
        Prospect::Win => (Some(mark), None),
        Prospect::Draw => (None, None),
        Prospect::Loss => (Some(opponent), series.losing_move(&series.lessons(solver))),
    };
    let number = losing.unwrap_or(series.game().moves().len() + 1);
    let turn = capital(&(names.turn)(number));
    let mut heading = format!("{turn} is next: {who} should take {place}.");
    let mut advice = Vec::new();
    if losing.is_some() {
        heading = format!("{turn} lost the game: only a mistake by {other} can save {who} now.");
        advice.push(format!("The best that {who} can try is {place}."));
    }
    let allowed = coach::allowed(&grid, mark);
    if allowed.contains(&square) {
        let rule = coach::deciding_rule(&grid, mark)?;
        advice.push(rule_says(rule));
        let forks = coach::forks(&grid, opponent);
        if rule == Rule::LeaveNoFork && winner.is_none() && !forks.is_empty() {
            let at = one_of(forks.into_iter().map(names.square));
            advice.push(format!("This stops {other} from making a fork at {at}."));
        }
    } else if losing.is_none() {
        let safe = names.place(best_first(map, &allowed).first()?.0);
        advice.push(format!("The rules would pick {safe}, which is safe too."));
        advice.push(HINT_DIFFERS.to_owned());
    }
    let opening = winner.map(|it| format!("The letters show how {} can win.", names.who(it)));
    let mut story = Story::new(winner, opening.unwrap_or(SAFE.to_owned()));
    story.tell(solver, names, grid, better);
    let way_back = losing.map(|number| match (names.undo, series.undos_to(number)) {
        (undo, 1) => format!("{undo} to try that move again."),
        (undo, times) => {
            format!("{undo} to go back. After {times} undos, you can try that move again.")
        }
    });
    Some(Page {
        number,
        heading,
        advice,
        grid,
        better,
        story,
        way_back,
    })
}

/// The part of the map that is about these squares, with the best prospect first.
fn best_first(mut map: Vec<(Square, Prospect)>, squares: &[Square]) -> Vec<(Square, Prospect)> {
    map.retain(|(square, _)| squares.contains(square));
    map.sort_by_key(|&(_, prospect)| Reverse(prospect));
    map
}
