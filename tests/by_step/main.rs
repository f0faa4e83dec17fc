//! `main.rs`, with a test for each step of the handout. `cargo test --test by_step` runs them.
//!
//! Cargo runs test programs in the order of their names, and stops at one that fails. This name
//! sorts first, so a wrong step is named before anything that depends on it can fail.
//!
//! The tests here run in the order of their names too, which is the handout's. Each relies on later
//! steps as little as it can, so that the first to fail is the step at fault.

mod advice;
#[path = "../common/built.rs"]
mod built;
mod dialogue;
#[path = "../common/difference.rs"]
mod difference;
#[path = "../common/guard.rs"]
mod guard;
#[path = "../common/queue.rs"]
mod queue;
#[path = "../common/reference.rs"]
mod reference;
mod script;

use dialogue::Kind::*;
use script::Script;

const OUT_OF_RANGE: &str = "row and column must each be 1, 2 or 3";
const NOT_TWO_NUMBERS: &str = "expected two numbers, a row and a column, such as 2 3";
const FROM_TOP_LEFT: &str = "the diagonal from the top left";
const DRAW: &str = "1 1|1 2|1 3|2 2|2 1|2 3|3 2|3 1|3 3";

#[derive(Clone, Copy)]
struct Player {
    name: &'static str,
    mark: char,
}

const X: Player = Player {
    name: "Player 1",
    mark: 'x',
};
const O: Player = Player {
    name: "Player 2",
    mark: 'o',
};

impl Player {
    fn types(self, entry: &str) -> String {
        format!(
            "{} ({}), enter row and column: {entry}",
            self.name, self.mark
        )
    }

    fn loses_turn(self, error: &str) -> String {
        format!("Error: {error}. {} loses this turn.", self.name)
    }

    fn wins(self, line: &str) -> String {
        format!("{} won the game with {line}!", self.name)
    }
}

/// The players in the order in which the game asks them. Only step 4's test minds who starts.
fn in_order() -> [Player; 2] {
    if Script::run("||quit")
        .lines(&[MovePrompts])
        .starts_with(&[&O.types("quit")])
    {
        [O, X]
    } else {
        [X, O]
    }
}

#[test]
fn step_2_and_3_ask_each_player_for_a_name() {
    // The input ends before the game begins.
    let names = [
        "Player 1 (x), enter your name: Ann",
        "Player 2 (o), enter your name: ",
    ];
    Script::run("Ann").expect(&[NamePrompts], &names);
}

#[test]
fn step_4_a_player_is_asked_for_a_move_and_can_quit() {
    let script = Script::run("||quit|1 1");
    let [first, _] = in_order();
    script.expect(&[MovePrompts, Errors, Wins, Draws], &[first.types("quit")]);
    script.expect_success();
}

/// Moves that neither fill the grid nor make a line, whichever marks they place.
const UNFINISHED: [&str; 2] = ["1 2|1 3|2 1|2 3|3 1|3 2", "1 1|2 2|1 2|2 1"];

// Every later test needs a game that goes on, so these two come ahead of the rest of `judge`.
#[test]
fn step_4_and_iv_to_vi_give_no_win_without_a_line() {
    for moves in UNFINISHED {
        Script::play(moves).expect_no(Wins);
    }
}

#[test]
fn step_4_and_vii_give_no_draw_while_a_cell_is_blank() {
    for moves in UNFINISHED {
        Script::play(moves).expect_no(Draws);
    }
}

#[test]
fn step_4_ends_with_a_message_when_the_input_does() {
    Script::run("|").expect_input_ended();
}

#[test]
fn step_4_goes_on_however_many_turns_are_lost() {
    let script = Script::play(&["a"; 20].join("|"));
    let turns = script.lines(&[MovePrompts]).len();
    if turns != 20 {
        script.fail(&format!("Expected: 20 turns\nGot:      {turns}\n"));
    }
}

#[test]
fn step_4_x_starts_and_the_players_take_turns() {
    let expected = [
        X.types("1 1"),
        O.types("2 2"),
        X.types("3 2"),
        O.types("1 2"),
    ];
    Script::play("1 1|2 2|3 2|1 2").expect(&[MovePrompts], &expected);
}

/// After a mark on 2 2, each player in turn types the entry, is told the error and loses the turn.
#[track_caller]
fn check_lost_turn(entry: &str, error: &str) {
    let [first, second] = in_order();
    let expected = [
        first.types("2 2"),
        second.types(entry),
        second.loses_turn(error),
        first.types(entry),
        first.loses_turn(error),
        second.types("1 1"),
    ];
    Script::play(&format!("2 2|{entry}|{entry}|1 1")).expect(&[MovePrompts, Errors], &expected);
}

#[test]
fn step_i_a_row_or_column_other_than_1_2_or_3_loses_the_turn() {
    for entry in ["0 1", "4 1", "1 0", "1 4", "-1 1"] {
        check_lost_turn(entry, OUT_OF_RANGE);
    }
    check_lost_turn("a b", NOT_TWO_NUMBERS);
}

#[test]
fn step_ii_a_taken_cell_loses_the_turn() {
    check_lost_turn("2 2", "row 2, column 2 is already taken");

    let [first, _] = in_order();
    let error = first.loses_turn("row 1, column 3 is already taken");
    Script::play("1 3|2 2|1 3").expect(&[Errors], &[error]);
}

/// The rows of each grid. A grid is given as its nine cells, with `1` for a mark of the player who
/// starts, `2` for the other's and `.` for a blank.
fn rows_of(grids: &[&str]) -> Vec<String> {
    let [first, second] = in_order();
    let mut rows = Vec::new();
    for grid in grids {
        for (number, cells) in (1..).zip(grid.as_bytes().chunks(3)) {
            let mut row = format!("{number} |");
            for cell in cells {
                let mark = match cell {
                    b'1' => first.mark,
                    b'2' => second.mark,
                    _ => ' ',
                };
                row += &format!(" {mark} |");
            }
            rows.push(row);
        }
    }
    rows
}

#[test]
fn step_ii_a_mark_goes_in_the_chosen_cell() {
    let grids = rows_of(&[".........", "..1......", "..1....2."]);
    let script = Script::play("1 3|3 2");
    let shown = script.lines(&[GridRows]);
    let is_right = |shown: &[&str]| grids.chunks(3).any(|grid| grid == shown);
    let has_both_marks = |shown: &[&str]| grids[6..] == *shown;

    // When the grid is shown is a matter for step iii, so a win also proves where marks go.
    let [first, _] = in_order();
    let is_proved = shown.chunks(3).any(has_both_marks)
        || Script::play("1 1|2 1|1 2|2 2|1 3").lines(&[Wins]) == [first.wins("row 1")];
    if !is_proved || !shown.chunks(3).all(is_right) {
        script.expect(&[GridRows], &grids);
    }
}

#[test]
fn step_iii_shows_the_grid_after_every_turn_even_a_lost_or_a_last_one() {
    let expected = rows_of(&[
        ".........",
        "1........",
        "1...2....",
        "1...2....",
        "1...2....",
        "1...2....",
    ]);
    Script::play("1 1|2 2|1 1|4 4|a b").expect(&[GridRows], &expected);

    let expected = rows_of(&[
        ".........",
        "1........",
        "12.......",
        "12..1....",
        "122.1....",
        "122.1...1",
    ]);
    Script::play("1 1|1 2|2 2|1 3|3 3").expect(&[GridRows], &expected);
}

#[test]
fn step_iii_shows_the_grid_after_the_error_for_each_kind_of_bad_move() {
    let [_, second] = in_order();
    for (entry, error) in [
        ("4 1", OUT_OF_RANGE),
        ("1 0", OUT_OF_RANGE),
        ("-1 1", OUT_OF_RANGE),
        ("a b", NOT_TWO_NUMBERS),
        ("1 1", "row 1, column 1 is already taken"),
    ] {
        let mut expected = rows_of(&[".........", "1........"]);
        expected.push(second.loses_turn(error));
        expected.extend(rows_of(&["1........"]));
        Script::play(&format!("1 1|{entry}")).expect(&[Errors, GridRows], &expected);
    }
}

/// Each player wins with the line, whichever of its cells comes last. `others` are three cells off
/// the line that make no line themselves.
#[track_caller]
fn check_win(name: &str, mut line: [&str; 3], others: [&str; 3]) {
    let [first, second] = in_order();
    let [p, q, r] = others;
    for _ in 0..3 {
        let [a, b, c] = line;
        for (winner, moves) in [
            (first, format!("{a}|{p}|{b}|{q}|{c}")),
            (second, format!("{p}|{a}|{q}|{b}|{r}|{c}")),
        ] {
            Script::play(&moves).expect(&[Wins, Draws], &[winner.wins(name)]);
        }
        line.rotate_left(1);
    }
}

#[test]
fn step_iv_a_complete_row_wins() {
    check_win("row 1", ["1 1", "1 2", "1 3"], ["2 1", "2 2", "3 1"]);
    check_win("row 2", ["2 1", "2 2", "2 3"], ["1 1", "1 2", "3 1"]);
    check_win("row 3", ["3 1", "3 2", "3 3"], ["1 1", "1 2", "2 1"]);
}

#[test]
fn step_v_a_complete_column_wins() {
    check_win("column 1", ["1 1", "2 1", "3 1"], ["1 2", "1 3", "2 2"]);
    check_win("column 2", ["1 2", "2 2", "3 2"], ["1 1", "1 3", "2 1"]);
    check_win("column 3", ["1 3", "2 3", "3 3"], ["1 1", "1 2", "2 1"]);
}

#[test]
fn step_vi_a_complete_diagonal_wins() {
    let from_left = ["1 1", "2 2", "3 3"];
    let from_right = ["1 3", "2 2", "3 1"];
    check_win(FROM_TOP_LEFT, from_left, ["1 2", "1 3", "2 1"]);
    check_win(
        "the diagonal from the top right",
        from_right,
        ["1 1", "1 2", "2 1"],
    );
}

#[test]
fn step_vii_a_full_grid_is_a_draw_unless_the_last_mark_wins() {
    // With a lost turn first, the other player fills the last cell. With two, the first does.
    for lost_turns in ["", "a|", "a|a|"] {
        Script::play(&format!("{lost_turns}{DRAW}"))
            .expect(&[Wins, Draws], &["The game is a draw."]);
    }
    check_last_move_wins("1 1|2 2|1 2|2 3|2 1|3 1|3 2|3 3|1 3", "row 1");
    check_last_move_wins("1 1|2 2|2 1|3 2|1 2|1 3|2 3|3 3|3 1", "column 1");
    check_last_move_wins("1 1|1 2|2 2|1 3|2 3|2 1|3 1|3 2|3 3", FROM_TOP_LEFT);
}

/// The last move, which is the first player's, ends the game with a win on this line.
#[track_caller]
fn check_last_move_wins(moves: &str, line: &str) {
    let [first, _] = in_order();
    let script = Script::play(&format!("{moves}|n"));
    // How a win is named is a matter for steps iv to vi.
    if script.lines(&[Wins]).is_empty() {
        script.expect(&[Wins, Draws], &[first.wins(line)]);
    }
    script.expect(&[Draws, PlayAgainPrompts], &["Play again? (y/n): n"]);
}

#[test]
fn whole_game_can_be_won_after_many_lost_turns() {
    let moves = format!("{}1 1|1 2|2 2|1 3|3 3", "a|".repeat(10));
    check_last_move_wins(&moves, FROM_TOP_LEFT);
}

#[test]
fn whole_game_calls_the_players_by_their_names() {
    let script = Script::run("Ann|Bob|1 1|quit");
    let names = [
        "Player 1 (x), enter your name: Ann",
        "Player 2 (o), enter your name: Bob",
    ];
    script.expect(&[NamePrompts], &names);

    let [first, second] = in_order().map(|player| match player.mark {
        'x' => Player {
            name: "Ann",
            ..player
        },
        _ => Player {
            name: "Bob",
            ..player
        },
    });
    script.expect(&[MovePrompts], &[first.types("1 1"), second.types("quit")]);
}

#[test]
fn whole_series_playing_again_starts_on_a_blank_grid_and_keeps_the_score() {
    let [first, second] = in_order();
    for yes in ["y", "Y", "yes", " YES "] {
        let expected = [
            "Score: Player 1 0, Player 2 0, draws 1",
            &format!("Play again? (y/n): {yes}"),
            "Score: Player 1 0, Player 2 0, draws 2",
            "Play again? (y/n): n",
        ];
        Script::play(&format!("{DRAW}|{yes}|{DRAW}|n"))
            .expect(&[Errors, Scores, PlayAgainPrompts], &expected);
    }

    // The same player starts again.
    let mut expected = Vec::new();
    for (player, entry) in [first, second].into_iter().cycle().zip(DRAW.split('|')) {
        expected.push(player.types(entry));
    }
    expected.push(first.types("2 2"));
    Script::play(&format!("{DRAW}|y|2 2")).expect(&[MovePrompts], &expected);
}

#[test]
fn whole_series_playing_again_is_asked_until_the_answer_is_yes_or_no() {
    for no in ["n", "N", "no", "No", "quit", "Quit"] {
        let script = Script::play(&format!("{DRAW}||yep|{no}|y"));
        let expected = ["", "yep", no].map(|answer| format!("Play again? (y/n): {answer}"));
        script.expect(&[PlayAgainPrompts], &expected);
        script.expect_success();
    }
}
