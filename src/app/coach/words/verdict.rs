//! The answer to a second try. It names the move, since the computer may have replied already.

use tic_tac_toe::coach::Rule;
use tic_tac_toe::{Move, Prospect};

use super::names::Names;
use super::rule_text::{it_broke, rule_says};
use crate::app::coach::facts::Verdict;

/// The first sentence says how the move turned out, and any others say why or what to do.
pub fn verdict(played: Move, verdict: &Verdict, names: &Names) -> Vec<String> {
    let taking = format!("Taking {}", names.place(played.square));
    let who = names.who(played.mark);
    let s = names.verb_ending(played.mark);
    let other = names.who(played.mark.other());
    let undo = names.undo;
    let try_again = format!("{undo} to try again.");
    let why_it_loses = format!("it gives {other} a sure way to win");
    match *verdict {
        Verdict::WinsAtOnce => vec![format!("Well done! {taking} wins the game.")],
        Verdict::PassesUpAWin { win, result } => vec![
            match result {
                Prospect::Win => format!("{taking} wins in the end, if {who} make{s} no mistake."),
                Prospect::Draw => format!("{taking} is safe, but it only draws."),
                Prospect::Loss => format!("{taking} loses: {why_it_loses}."),
            },
            format!("Taking {} would have won at once.", names.place(win)),
            rule_says(Rule::Win),
            try_again,
        ],
        Verdict::Wins => vec![
            format!("Well done! {taking} wins."),
            format!("If {who} make{s} no mistake, nothing can save {other} now."),
        ],
        Verdict::Safe => vec![
            format!("Well done! {taking} is safe."),
            format!("It gives {other} no sure way to win."),
        ],
        Verdict::SafeButMissesAWin {
            follows_the_rules: true,
        } => vec![
            format!("Good! {taking} follows the rules, and it is safe."),
            format!("There was also a sure way to win. {undo} if you want to look for it."),
        ],
        Verdict::SafeButMissesAWin {
            follows_the_rules: false,
        } => vec![
            format!("{taking} is safe, but there was a sure way to win."),
            try_again,
        ],
        Verdict::Loses { broken, as_before } => {
            let loses = if as_before { "still loses" } else { "loses" };
            vec![
                format!("{taking} {loses}: {why_it_loses}."),
                it_broke(broken),
                try_again,
            ]
        }
        Verdict::InLostGame {
            blocks,
            losing_move,
            undos,
        } => {
            let turn = (names.turn)(losing_move);
            let go_back = format!("{undo} {undos} times to go back to {turn}, which lost it.");
            if blocks {
                vec![
                    format!("Well done! {taking} blocks the threat."),
                    format!(
                        "But the game was lost earlier, so only a mistake by {other} can save {who}."
                    ),
                    go_back,
                ]
            } else {
                vec![
                    format!("{taking} misses the block."),
                    it_broke(Rule::Block),
                    "But the game was lost earlier.".to_owned(),
                    go_back,
                ]
            }
        }
    }
}
