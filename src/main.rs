//! The prompt loop and the lost-turn rule, and the exit code at the end.

mod failure;
mod opponent;
mod options;
mod streams;
mod terminal;
#[cfg(feature = "window")]
mod window;

use std::env;
use std::fmt::Display;
use std::io::{self, ErrorKind, Write};
use std::process::ExitCode;

use tic_tac_toe::coach;
use tic_tac_toe::game::{Game, Outcome};
use tic_tac_toe::grid::Mark;
use tic_tac_toe::score::Score;
use tic_tac_toe::solver::Solver;

use failure::Failure;
use opponent::Opponent;
use options::{Command, Mode, Options};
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
        #[cfg(feature = "window")]
        Command::Window(computer) => window::run(computer),
        Command::Terminal(options) => {
            let mut console = Console::open(options.color)?;
            let result = Session::start(&mut console, options).and_then(Session::play);
            console.flush()?;
            result
        }
    }
}

/// A series of games between the same two players.
struct Session<'a> {
    console: &'a mut Console,
    mode: Mode,
    players: Players,
    opponent: Option<Opponent>,
    game: Game,
    /// For hints and reviews.
    solver: Solver,
}

/// What follows an entry.
enum Next {
    ShowGrid,
    AskAgain,
    Quit,
}

impl<'a> Session<'a> {
    /// Explains the game and asks each person's name.
    fn start(console: &'a mut Console, options: Options) -> Result<Self, Failure> {
        let game = Game::new(Mark::X);
        let opponent = options.computer.map(|setup| Opponent::new(setup, &game));
        console.say(messages::opening(options.mode))?;
        let mut player = |mark| match &opponent {
            Some(opponent) if opponent.mark() == mark => Ok(Player::new(mark, "Computer")),
            _ => ask_name(console, mark),
        };
        let players = Players {
            x: player(Mark::X)?,
            o: player(Mark::O)?,
        };
        Ok(Self {
            console,
            mode: options.mode,
            players,
            opponent,
            game,
            solver: Solver::default(),
        })
    }

    /// Plays games until the players have had enough.
    fn play(mut self) -> Result<(), Failure> {
        let mut score = Score::default();
        while let Some(outcome) = self.play_game()? {
            score.record(outcome);
            self.console.say(messages::result(outcome, &self.players))?;
            self.console.say(messages::score(score, &self.players))?;
            if self.mode == Mode::Practice {
                let mistakes = coach::review(&mut self.solver, &self.game);
                self.console
                    .say(messages::review(&mistakes, &self.players))?;
            }
            match ask_play_again(self.console)? {
                Answer::Yes => self.game.restart(),
                Answer::No => break,
            }
        }
        Ok(())
    }

    /// Plays one game to its outcome, or to `None` if a player quits.
    fn play_game(&mut self) -> Result<Option<Outcome>, Failure> {
        self.console.show(self.game.grid())?;
        while self.game.outcome().is_none() {
            match self.step()? {
                Next::ShowGrid => self.console.show(self.game.grid())?,
                Next::AskAgain => {}
                Next::Quit => break,
            }
        }
        Ok(self.game.outcome())
    }

    /// Lets the computer move, or asks a person for one entry and acts on it.
    fn step(&mut self) -> Result<Next, Failure> {
        let player = self.players.of(self.game.turn());
        let opponent = self.opponent.as_mut();
        if let Some(square) = opponent.and_then(|it| it.play_if_due(&mut self.game)) {
            self.console.say(format_args!("{player} plays {square}."))?;
            return Ok(Next::ShowGrid);
        }
        let line = self
            .console
            .ask(format_args!("{player}, enter row and column: "))?;
        match line.ok_or(Failure::InputEnded)?.parse() {
            Ok(Entry::Move(square)) => match self.game.play(square) {
                Ok(()) => Ok(Next::ShowGrid),
                Err(error) => self.bad_move(error),
            },
            Err(error) => self.bad_move(error),
            Ok(Entry::Empty) => Ok(Next::AskAgain),
            Ok(Entry::Quit) => Ok(Next::Quit),
            Ok(Entry::Help) => self.reply(messages::help(self.mode)),
            Ok(Entry::Hint) => self.hint(),
            Ok(Entry::Undo) => self.undo(),
        }
    }

    /// The lost-turn rule.
    fn bad_move(&mut self, error: impl Display) -> Result<Next, Failure> {
        if self.mode == Mode::Practice {
            return self.reply(format_args!("Error: {error}. Try again."));
        }
        let name = self.players.of(self.game.turn()).name();
        self.console
            .say(format_args!("Error: {error}. {name} loses this turn."))?;
        self.game.pass();
        Ok(Next::ShowGrid)
    }

    fn hint(&mut self) -> Result<Next, Failure> {
        if self.mode != Mode::Practice {
            return self.reply(messages::needs_practice("hint"));
        }
        let mover = self.game.turn();
        if let Some(hint) = coach::hint(&mut self.solver, self.game.grid(), mover) {
            self.console.say(messages::hint(hint, mover))?;
        }
        Ok(Next::AskAgain)
    }

    fn undo(&mut self) -> Result<Next, Failure> {
        if self.mode != Mode::Practice {
            return self.reply(messages::needs_practice("undo"));
        }
        // The computer's move alone would only be played again.
        let back_to = match self.opponent {
            Some(_) => self.game.turn(),
            None => self.game.turn().other(),
        };
        if self.game.undo(back_to) {
            Ok(Next::ShowGrid)
        } else {
            self.reply("There is nothing to take back.")
        }
    }

    /// Answers an entry that costs no turn.
    fn reply(&mut self, text: impl Display) -> Result<Next, Failure> {
        self.console.say(text)?;
        Ok(Next::AskAgain)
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
