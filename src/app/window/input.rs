//! From the mouse, the keyboard and a touch screen to what the player asks for.

use tic_tac_toe::Square;
use tiny_skia::Point;
use winit::dpi::PhysicalPosition;
use winit::event::{ElementState, MouseButton, Touch, TouchPhase, WindowEvent};
use winit::keyboard::{Key, KeyCode, ModifiersState, NamedKey, PhysicalKey};

use super::practice::Tool;
use super::session::{Action, Device};
use crate::app::digits::ascii_digit;

/// Each key's character, where a US keyboard has it, and what it does.
const TOOL_KEYS: [(char, KeyCode, Tool); 4] = [
    ('h', KeyCode::KeyH, Tool::Hint),
    ('m', KeyCode::KeyM, Tool::Map),
    ('u', KeyCode::KeyU, Tool::Undo),
    ('r', KeyCode::KeyR, Tool::Retry),
];

/// Each box's key in the top row and on the keypad.
const DIGIT_KEYS: [[KeyCode; 2]; 9] = [
    [KeyCode::Digit1, KeyCode::Numpad1],
    [KeyCode::Digit2, KeyCode::Numpad2],
    [KeyCode::Digit3, KeyCode::Numpad3],
    [KeyCode::Digit4, KeyCode::Numpad4],
    [KeyCode::Digit5, KeyCode::Numpad5],
    [KeyCode::Digit6, KeyCode::Numpad6],
    [KeyCode::Digit7, KeyCode::Numpad7],
    [KeyCode::Digit8, KeyCode::Numpad8],
    [KeyCode::Digit9, KeyCode::Numpad9],
];

#[derive(Debug, PartialEq)]
pub enum Request {
    Click(Point, Device),
    Act(Action),
    Quit,
}

/// What has to be remembered from one event to the next.
#[derive(Default)]
pub struct Input {
    pointer: Option<Point>,
    /// The last finger to come down. Only it can tap, so a whole hand makes one move at most.
    finger: Option<u64>,
    modifiers: ModifiersState,
}

impl Input {
    /// Where the mouse is, if it is over the window.
    pub fn pointer(&self) -> Option<Point> {
        self.pointer
    }

    pub fn read(&mut self, event: WindowEvent) -> Option<Request> {
        match event {
            WindowEvent::CloseRequested | WindowEvent::Destroyed => return Some(Request::Quit),
            WindowEvent::CursorLeft { .. } => self.pointer = None,
            WindowEvent::CursorMoved { position, .. } => self.pointer = Some(point(position)),
            WindowEvent::MouseInput {
                state: ElementState::Pressed,
                button: MouseButton::Left,
                ..
            } => return Some(Request::Click(self.pointer?, Device::Mouse)),
            WindowEvent::Touch(touch) => return self.touch(touch),
            WindowEvent::ModifiersChanged(modifiers) => self.modifiers = modifiers.state(),
            // A synthetic press is of a key that was already down when the window got the focus.
            WindowEvent::KeyboardInput {
                event,
                is_synthetic: false,
                ..
            } if event.state.is_pressed() && !event.repeat => {
                return self.key(&event.logical_key, event.physical_key);
            }
            _ => {}
        }
        None
    }

    /// A tap counts when the finger lifts, since until then the system may take it for a gesture.
    fn touch(&mut self, touch: Touch) -> Option<Request> {
        // X11 moves the pointer with the finger, which would leave a faint mark behind.
        self.pointer = None;
        if touch.phase == TouchPhase::Started {
            self.finger = Some(touch.id);
        }
        (touch.phase == TouchPhase::Ended && self.finger == Some(touch.id))
            .then(|| Request::Click(point(touch.location), Device::Finger))
    }

    fn key(&self, key: &Key, place: PhysicalKey) -> Option<Request> {
        // That is a shortcut. Shift is not, as some layouts need it for digits.
        if !(self.modifiers - ModifiersState::SHIFT).is_empty() {
            return None;
        }
        let typed = match key {
            Key::Named(NamedKey::Escape) => return Some(Request::Quit),
            Key::Named(NamedKey::Enter | NamedKey::Space) => {
                return Some(Request::Act(Action::PlayAgain));
            }
            Key::Character(text) => text.chars().next(),
            _ => None,
        };
        let tool = typed.and_then(|typed| tool(typed, place)).map(Action::Use);
        let action = tool.or_else(|| square(typed, place).map(Action::Play))?;
        Some(Request::Act(action))
    }
}

/// By the letter typed, or by the key's place on a layout that has no Latin letters.
fn tool(typed: char, place: PhysicalKey) -> Option<Tool> {
    const LAST_LATIN: char = '\u{24f}';
    let (.., tool) = TOOL_KEYS.into_iter().find(|&(letter, code, _)| {
        typed.eq_ignore_ascii_case(&letter) || (typed > LAST_LATIN && place == code)
    })?;
    Some(tool)
}

/// By the digit typed, or by the key's place if it types something else, as in France.
fn square(typed: Option<char>, place: PhysicalKey) -> Option<Square> {
    let index = match typed.and_then(ascii_digit) {
        Some(digit) => ('1'..='9').position(|numeral| numeral == digit),
        None => DIGIT_KEYS
            .iter()
            .position(|keys| keys.iter().any(|&code| place == code)),
    };
    Square::all().get(index?).copied()
}

fn point(position: PhysicalPosition<f64>) -> Point {
    Point::from_xy(position.x as f32, position.y as f32)
}

#[cfg(test)]
mod tests {
    use winit::event::DeviceId;

    use super::*;

    fn play(numeral: usize) -> Option<Request> {
        Some(Request::Act(Action::Play(Square::all()[numeral - 1])))
    }

    fn press(input: &Input, text: &str, code: KeyCode) -> Option<Request> {
        input.key(&Key::Character(text.into()), code.into())
    }

    #[test]
    fn the_key_that_carries_a_digit_plays_that_box() {
        let input = Input::default();
        for top_row in ["123456789", "&é\"'(-è_ç", "+ěščřžýáí", "۱۲۳۴۵۶۷۸۹"] {
            for (numeral, (typed, [code, _])) in (1..).zip(top_row.chars().zip(DIGIT_KEYS)) {
                assert_eq!(press(&input, &typed.to_string(), code), play(numeral));
            }
        }
        // A Thai 2 is on the 3 key, and Programmer Dvorak's 0 on the 7 key.
        assert_eq!(press(&input, "๒", KeyCode::Digit3), play(2));
        assert_eq!(press(&input, "0", KeyCode::Digit7), None);
        let end = |code: KeyCode| input.key(&Key::Named(NamedKey::End), code.into());
        assert_eq!([end(KeyCode::Numpad1), end(KeyCode::End)], [play(1), None]);
    }

    #[test]
    fn a_tool_goes_by_its_letter_or_without_latin_letters_by_its_place() {
        for (text, code, tool) in [
            ("h", KeyCode::KeyH, Some(Tool::Hint)),
            ("U", KeyCode::KeyU, Some(Tool::Undo)),
            ("m", KeyCode::Semicolon, Some(Tool::Map)),
            (",", KeyCode::KeyM, None),
            ("к", KeyCode::KeyR, Some(Tool::Retry)),
            ("ı", KeyCode::KeyR, None),
        ] {
            let expected = tool.map(|tool| Request::Act(Action::Use(tool)));
            assert_eq!(press(&Input::default(), text, code), expected, "{text}");
        }
    }

    #[test]
    fn a_shortcut_does_nothing_but_shift_is_none() {
        let mut input = Input::default();
        for (held, works) in [
            (ModifiersState::CONTROL, false),
            (ModifiersState::ALT, false),
            (ModifiersState::SUPER, false),
            (ModifiersState::CONTROL | ModifiersState::SHIFT, false),
            (ModifiersState::SHIFT, true),
            (ModifiersState::empty(), true),
        ] {
            input.read(WindowEvent::ModifiersChanged(held.into()));
            let space = input.key(&Key::Named(NamedKey::Space), KeyCode::Space.into());
            assert_eq!(space, works.then_some(Request::Act(Action::PlayAgain)));
            assert_eq!(
                press(&input, "1", KeyCode::Digit1),
                play(1).filter(|_| works)
            );
            assert_eq!(press(&input, "r", KeyCode::KeyR).is_some(), works);
        }
    }

    #[test]
    fn a_tap_is_one_click_and_leaves_no_pointer_behind() {
        use TouchPhase::*;
        let (device_id, location) = (DeviceId::dummy(), PhysicalPosition::new(450.0, 150.0));
        for (phases, taps) in [
            (&[(1, Started), (1, Moved), (1, Ended)][..], 1),
            (&[(1, Started), (1, Ended), (2, Started), (2, Ended)], 2),
            (&[(1, Started), (2, Started), (2, Ended), (1, Ended)], 1),
            (&[(1, Started), (1, Cancelled)], 0),
        ] {
            let (mut input, mut requests) = (Input::default(), Vec::new());
            for &(id, phase) in phases {
                let (position, force) = (location, None);
                requests.extend(input.read(WindowEvent::CursorMoved {
                    device_id,
                    position,
                }));
                requests.extend(input.read(WindowEvent::Touch(Touch {
                    device_id,
                    phase,
                    location,
                    force,
                    id,
                })));
            }
            let tap = || Request::Click(Point::from_xy(450.0, 150.0), Device::Finger);
            assert_eq!(requests, Vec::from_iter((0..taps).map(|_| tap())));
            assert_eq!(input.pointer(), None);
        }
    }
}
