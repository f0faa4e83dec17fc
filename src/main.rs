//! The prompt loop and the lost-turn rule, and the exit code at the end.

mod failure;
mod options;
mod streams;
mod terminal;

use std::env;
use std::io::{self, ErrorKind, Write};
use std::process::ExitCode;

use tic_tac_toe::game::{Game, Outcome};
use tic_tac_toe::grid::Mark;
use tic_tac_toe::score::Score;

use failure::Failure;
use options::{Command, Options};
use terminal::console::Console;
use terminal::entry::{Answer, Entry};
use terminal::messages;
use terminal::players::{Player, Players};

fn main() -> ExitCode {
    let failure = match run() {
        Ok(()) => return ExitCode::SUCCESS,
        // Whoever was reading has seen enough, as `head` does.
        Err(Failure::Write(error)) if error.kind() == ErrorKind::BrokenPipe => {
            return ExitCode::SUCCESS;
        }
        Err(failure) => failure,
    };
    // If standard error fails too, the exit code is all that is left to tell.
    let _ = writeln!(io::stderr(), "tic-tac-toe: {failure}");
    match failure {
        Failure::Usage(_) => ExitCode::from(2),
        _ => ExitCode::from(1),
    }
}

fn run() -> Result<(), Failure> {
    match options::parse(env::args_os().skip(1))? {
        Command::Help => streams::print(options::HELP),
        Command::Version => streams::print(options::VERSION),
        Command::Play(options) => {
            let mut console = Console::open(options.color)?;
            let result = play(&mut console, &options);
            console.flush()?;
            result
        }
    }
}

/// Asks for the names, then plays games until the players have had enough.
fn play(console: &mut Console, _options: &Options) -> Result<(), Failure> {
    console.say(messages::OPENING)?;
    let players = Players {
        x: ask_name(console, Mark::X)?,
        o: ask_name(console, Mark::O)?,
    };
    let mut game = Game::new(Mark::X);
    let mut score = Score::default();

    while let Some(outcome) = play_game(console, &mut game, &players)? {
        score.record(outcome);
        console.say(messages::result(outcome, &players))?;
        console.say(messages::score(score, &players))?;
        if ask_play_again(console)? == Answer::No {
            break;
        }
        game.restart();
    }
    Ok(())
}

/// Plays one game to its outcome, or to `None` if a player quits.
fn play_game(
    console: &mut Console,
    game: &mut Game,
    players: &Players,
) -> Result<Option<Outcome>, Failure> {
    loop {
        console.show(game.grid())?;
        if let Some(outcome) = game.outcome() {
            return Ok(Some(outcome));
        }
        let player = players.of(game.turn());
        if take_turn(console, game, player)? == Turn::Quit {
            return Ok(None);
        }
    }
}

#[derive(PartialEq)]
enum Turn {
    Done,
    Quit,
}

/// Asks until the player has moved, lost the turn or quit.
fn take_turn(console: &mut Console, game: &mut Game, player: &Player) -> Result<Turn, Failure> {
    loop {
        let line = console.ask(format_args!("{player}, enter row and column: "))?;
        let mistake = match line.ok_or(Failure::InputEnded)?.parse() {
            Ok(Entry::Move(square)) => match game.play(square) {
                Ok(()) => return Ok(Turn::Done),
                Err(error) => error.to_string(),
            },
            Ok(Entry::Quit) => return Ok(Turn::Quit),
            Ok(Entry::Empty) => continue,
            Ok(Entry::Help) => {
                console.say(messages::HELP)?;
                continue;
            }
            Err(error) => error.to_string(),
        };
        let name = player.name();
        console.say(format_args!("Error: {mistake}. {name} loses this turn."))?;
        game.pass();
        return Ok(Turn::Done);
    }
}

fn ask_name(console: &mut Console, mark: Mark) -> Result<Player, Failure> {
    let unnamed = Player::new(mark, "");
    let name = console.ask(format_args!("{unnamed}, enter your name: "))?;
    Ok(Player::new(mark, &name.ok_or(Failure::InputEnded)?))
}

fn ask_play_again(console: &mut Console) -> Result<Answer, Failure> {
    while let Some(line) = console.ask("Play again? (y/n): ")? {
        if let Some(answer) = Answer::parse(&line) {
            return Ok(answer);
        }
    }
    Ok(Answer::No)
}
