//! Prompt, echo and flush.

use std::env;
use std::fmt::Display;
use std::io::{self, BufReader, BufWriter, IsTerminal, Read, Stdin, Stdout, Write};

use tic_tac_toe::Grid;
use tic_tac_toe::grid::Style;

use super::grid_view::{GridView, Note};
use super::{color, decode::Decoder, editing_keys, sanitize::sanitize};
use crate::app::failure::Failure;
use crate::app::options::{Color, Options};

/// The dialogue's two streams. It holds no lock on them, since a student's code may use them too.
///
/// Output waits in a buffer only while there is input to read. So a script costs few writes, and
/// whoever waits for a prompt still gets it.
pub struct Console {
    /// Standard input has a buffer of its own, but does not tell when that is empty.
    input: BufReader<Stdin>,
    output: BufWriter<Stdout>,
    decoder: Decoder,
    /// A terminal can be read again after Ctrl-D, but the end of input should be the end.
    ended: bool,
    /// A terminal shows what is typed. For any other input, the console does.
    echo: bool,
    pub view: GridView,
}

impl Console {
    pub fn open(options: Options) -> Self {
        let input = io::stdin();
        let output = io::stdout();
        let color = match options.color {
            Color::Automatic => output.is_terminal() && color::wanted(env::var_os, cfg!(windows)),
            Color::Always => true,
            Color::Never => false,
        };
        let view = if options.grid_in_words {
            GridView::InWords
        } else if color {
            GridView::Drawn(Style::Color)
        } else {
            GridView::Drawn(Style::Plain)
        };
        Self {
            echo: !input.is_terminal(),
            view,
            input: BufReader::new(input),
            output: BufWriter::new(output),
            decoder: Decoder::default(),
            ended: false,
        }
    }

    /// Writes the text and ends the line.
    pub fn say(&mut self, text: impl Display) -> Result<(), Failure> {
        writeln!(self.output, "{text}").map_err(Failure::Write)?;
        self.flush_unless_input_waits()
    }

    /// Writes the grid between two empty lines, with the notes in its free cells.
    pub fn show(&mut self, grid: &Grid, notes: &[Note]) -> Result<(), Failure> {
        self.say("")?;
        let written = self.view.write(grid, notes, &mut self.output);
        written.map_err(Failure::Write)?;
        self.say("")
    }

    /// Whether both streams are a terminal, so that no script reads the output.
    pub fn is_terminal(&self) -> bool {
        !self.echo && self.output.get_ref().is_terminal()
    }

    /// Gives the reply, safe to print, or `None` at the end of input.
    pub fn ask(&mut self, prompt: impl Display) -> Result<Option<String>, Failure> {
        loop {
            write!(self.output, "{prompt}").map_err(Failure::Write)?;
            let line = match self.read_line() {
                Ok(Some(line)) => line,
                end_or_failure => {
                    // No Enter has ended the prompt's line.
                    self.say("")?;
                    return end_or_failure;
                }
            };
            let reply = sanitize(&line);
            if self.echo {
                self.say(&reply)?;
                return Ok(Some(reply));
            }
            if self.ended {
                // Ctrl-D sent the line, so it has no Enter either.
                self.say("")?;
            }
            match editing_keys::complaint(&line) {
                Some(complaint) => self.say(complaint)?,
                None => return Ok(Some(reply)),
            }
        }
    }

    pub fn flush(&mut self) -> Result<(), Failure> {
        self.output.flush().map_err(Failure::Write)
    }

    /// The next read may block, and a student's code may make it or end the program.
    fn flush_unless_input_waits(&mut self) -> Result<(), Failure> {
        if self.input.buffer().is_empty() {
            self.flush()?;
        }
        Ok(())
    }

    fn read_line(&mut self) -> Result<Option<String>, Failure> {
        while !self.ended {
            self.flush_unless_input_waits()?;
            let Some(byte) = self.input.by_ref().bytes().next() else {
                self.ended = true;
                break;
            };
            let byte = byte.map_err(Failure::Read)?;
            if let Some(line) = self.decoder.push(byte)? {
                return Ok(Some(line));
            }
        }
        Ok(self.decoder.finish())
    }
}
