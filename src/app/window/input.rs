//! From the mouse, the keyboard and a touch screen to what the player asks for.

use std::collections::HashSet;

use tic_tac_toe::Square;
use tiny_skia::Point;
use winit::dpi::PhysicalPosition;
use winit::event::{ElementState, MouseButton, Touch, TouchPhase, WindowEvent};
use winit::keyboard::KeyCode::{self, *};
use winit::keyboard::{Key, ModifiersState, NamedKey, NativeKeyCode, PhysicalKey};

use super::action::{Action, Tool};
use crate::app::digits::ascii_digit;

/// Each key's character, where a US keyboard has it, and what it does.
const TOOL_KEYS: [(char, KeyCode, Tool); 4] = [
    ('h', KeyH, Tool::Hint),
    ('m', KeyM, Tool::Map),
    ('u', KeyU, Tool::Undo),
    ('r', KeyR, Tool::Retry),
];

/// Held with Z, it undoes.
const COMMAND: ModifiersState = if cfg!(target_os = "macos") {
    ModifiersState::SUPER
} else {
    ModifiersState::CONTROL
};

/// Each box's key in the top row, and on the keypad.
const TOP_ROW: [KeyCode; 9] = [
    Digit1, Digit2, Digit3, Digit4, Digit5, Digit6, Digit7, Digit8, Digit9,
];
const KEYPAD: [KeyCode; 9] = [
    Numpad1, Numpad2, Numpad3, Numpad4, Numpad5, Numpad6, Numpad7, Numpad8, Numpad9,
];

#[derive(Debug, PartialEq)]
pub enum Request {
    /// Where a finger came down and where it lifted. A mouse gives one point twice.
    Click {
        down: Point,
        up: Point,
    },
    Act(Action),
    Quit,
}

/// What has to be remembered from one event to the next.
#[derive(Default)]
pub struct Input {
    pointer: Option<Point>,
    /// X11 moves the pointer with a finger, which should leave no faint mark behind.
    touched_last: bool,
    /// How the last finger came down. So a whole hand makes one move at most.
    finger: Option<Touch>,
    /// Keys that have been down since before the focus came. X11 reports a repeat of one as new.
    /// A key pressed in the same instant as the focus comes gives the same events, so it is lost.
    held: HashSet<PhysicalKey>,
    modifiers: ModifiersState,
    /// The key that is down as AltGr, which winit does not count among the modifiers.
    alt_gr: Option<PhysicalKey>,
}

impl Input {
    /// Where the mouse is, if it is over the window and in use.
    pub fn hover(&self) -> Option<Point> {
        self.pointer.filter(|_| !self.touched_last)
    }

    pub fn read(&mut self, event: WindowEvent) -> Option<Request> {
        match event {
            WindowEvent::CloseRequested | WindowEvent::Destroyed => return Some(Request::Quit),
            WindowEvent::CursorLeft { .. } => self.pointer = None,
            WindowEvent::CursorMoved { position, .. } => {
                self.pointer = Some(point(position));
                self.touched_last = false;
            }
            WindowEvent::MouseInput {
                state: ElementState::Pressed,
                button: MouseButton::Left,
                ..
            } => {
                let at = self.pointer?;
                return Some(Request::Click { down: at, up: at });
            }
            WindowEvent::Touch(touch) => return self.touch(touch),
            WindowEvent::ModifiersChanged(modifiers) => self.modifiers = modifiers.state(),
            WindowEvent::Focused(false) => {
                self.held.clear();
                self.alt_gr = None;
            }
            WindowEvent::KeyboardInput {
                event,
                is_synthetic,
                ..
            } => {
                self.follow_alt_gr(&event.logical_key, event.physical_key, event.state);
                if !event.state.is_pressed() {
                    self.held.remove(&event.physical_key);
                } else if is_synthetic {
                    // It was already down when the window got the focus.
                    self.held.insert(event.physical_key);
                } else if !event.repeat && !self.held.contains(&event.physical_key) {
                    return self.key(&event.logical_key, event.physical_key);
                }
            }
            _ => {}
        }
        None
    }

    /// A tap counts when the finger lifts, since until then the system may take it for a gesture.
    fn touch(&mut self, touch: Touch) -> Option<Request> {
        self.touched_last = true;
        match (touch.phase, self.finger) {
            (TouchPhase::Started, _) => self.finger = Some(touch),
            (TouchPhase::Ended, Some(start)) if start.id == touch.id => {
                return Some(Request::Click {
                    down: point(start.location),
                    up: point(touch.location),
                });
            }
            _ => {}
        }
        None
    }

    fn follow_alt_gr(&mut self, key: &Key, place: PhysicalKey, state: ElementState) {
        if state.is_pressed() && *key == Key::Named(NamedKey::AltGraph) {
            self.alt_gr = Some(place);
        } else if !state.is_pressed() && self.alt_gr == Some(place) {
            self.alt_gr = None;
        }
    }

    fn key(&self, key: &Key, place: PhysicalKey) -> Option<Request> {
        // Whoever holds AltGr wants what the key then types, such as `{` on a German 7.
        let place = match self.alt_gr {
            Some(_) => PhysicalKey::Unidentified(NativeKeyCode::Unidentified),
            None => place,
        };
        let typed = match key {
            Key::Character(text) => text.chars().next(),
            _ => None,
        };
        // Shift makes no shortcut, as some layouts need it for digits.
        if !(self.modifiers - ModifiersState::SHIFT).is_empty() {
            let undo = self.modifiers == COMMAND && is_letter(typed, place, 'z', KeyZ);
            return undo.then_some(Request::Act(Action::Use(Tool::Undo)));
        }
        for (letter, code, tool) in TOOL_KEYS {
            if is_letter(typed, place, letter, code) {
                return Some(Request::Act(Action::Use(tool)));
            }
        }
        match key {
            Key::Named(NamedKey::Escape) => Some(Request::Quit),
            Key::Named(NamedKey::Enter | NamedKey::Space) => Some(Request::Act(Action::PlayAgain)),
            // On some layouts the space bar types something else.
            _ if place == Space => Some(Request::Act(Action::PlayAgain)),
            _ => {
                let square = square(typed, place)?;
                Some(Request::Act(Action::Play(square)))
            }
        }
    }
}

/// By what was typed, or by the key's place on a layout that has no Latin letters.
fn is_letter(typed: Option<char>, place: PhysicalKey, letter: char, code: KeyCode) -> bool {
    match typed {
        Some(typed) if is_of_another_script(typed) => place == code,
        Some(typed) => typed.eq_ignore_ascii_case(&letter),
        None => false,
    }
}

/// Whether it belongs to a script other than Latin. It need not be a letter: Thai has a tone mark
/// on H. So this goes by Unicode's blocks, and leaves out those that belong to no other script.
fn is_of_another_script(c: char) -> bool {
    match c {
        // Latin letters and their accents. The phonetic letters between pass: Hausa has one on Z.
        '\0'..='\u{24f}' | '\u{2b0}'..='\u{36f}' | '\u{1e00}'..='\u{1eff}' => false,
        // Punctuation, currency signs, arrows, mathematics and shapes.
        '\u{2000}'..='\u{2bff}' | '\u{2e00}'..='\u{2e7f}' => false,
        // Emoji.
        '\u{1f000}'..='\u{1faff}' => false,
        _ => true,
    }
}

/// By the digit typed, or by the key's place if it types something else, as in France.
fn square(typed: Option<char>, place: PhysicalKey) -> Option<Square> {
    let index = match typed.and_then(ascii_digit) {
        Some(digit) => ('1'..='9').position(|numeral| numeral == digit),
        None => (0..9).find(|&index| place == TOP_ROW[index] || place == KEYPAD[index]),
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
        for top_row in [
            "123456789",
            "&é\"'(-è_ç",
            "+ěščřžýáí",
            "۱۲۳۴۵۶۷۸۹",
            "፩፪፫፬፭፮፯፰፱",
        ] {
            for (numeral, (typed, code)) in (1..).zip(top_row.chars().zip(TOP_ROW)) {
                assert_eq!(press(&input, &typed.to_string(), code), play(numeral));
            }
        }
        // A Thai 2 is on the 3 key, and Programmer Dvorak's 0 on the 7 key.
        assert_eq!(press(&input, "๒", Digit3), play(2));
        assert_eq!(press(&input, "0", Digit7), None);
        let end = |code: KeyCode| input.key(&Key::Named(NamedKey::End), code.into());
        assert_eq!([end(Numpad1), end(End)], [play(1), None]);
    }

    #[test]
    fn a_tool_goes_by_its_letter_or_without_latin_letters_by_its_place() {
        for (text, code, tool) in [
            ("h", KeyH, Some(Tool::Hint)),
            ("U", KeyU, Some(Tool::Undo)),
            ("m", Semicolon, Some(Tool::Map)),
            (",", KeyM, None),
            ("к", KeyR, Some(Tool::Retry)),
            ("ı", KeyR, None),
            // The Thai tone mark and a Hindi vowel sign.
            ("\u{e49}", KeyH, Some(Tool::Hint)),
            ("\u{940}", KeyR, Some(Tool::Retry)),
            ("↓", KeyU, None),
            ("™", KeyM, None),
            ("€", KeyU, None),
            ("ˇ", KeyH, None),
            ("ẞ", KeyR, None),
        ] {
            let expected = tool.map(|tool| Request::Act(Action::Use(tool)));
            assert_eq!(press(&Input::default(), text, code), expected, "{text}");
        }
    }

    #[test]
    fn with_alt_gr_a_key_counts_only_by_what_it_types() {
        let mut input = Input::default();
        let alt_gr = Key::Named(NamedKey::AltGraph);
        input.follow_alt_gr(&alt_gr, AltRight.into(), ElementState::Pressed);
        assert_eq!(press(&input, "{", Digit7), None);
        assert_eq!(press(&input, "ω", KeyU), None);
        assert_eq!(press(&input, "७", Digit7), play(7));
        input.follow_alt_gr(&alt_gr, AltRight.into(), ElementState::Released);
        assert_eq!(press(&input, "è", Digit7), play(7));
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
            let space = input.key(&Key::Named(NamedKey::Space), Space.into());
            assert_eq!(space, works.then_some(Request::Act(Action::PlayAgain)));
            assert_eq!(press(&input, "1", Digit1), play(1).filter(|_| works));
            assert_eq!(press(&input, "r", KeyR).is_some(), works);
        }
    }

    #[test]
    fn the_usual_shortcut_undoes_on_any_layout() {
        let mut input = Input::default();
        for (held, text, code, undoes) in [
            (COMMAND, "z", KeyZ, true),
            (COMMAND, "Z", KeyZ, true),
            // German, French and Russian.
            (COMMAND, "z", KeyY, true),
            (COMMAND, "y", KeyZ, false),
            (COMMAND, "z", KeyW, true),
            (COMMAND, "я", KeyZ, true),
            (COMMAND, "u", KeyU, false),
            // Hausa.
            (COMMAND, "ɲ", KeyZ, true),
            // With Shift it means redo.
            (COMMAND | ModifiersState::SHIFT, "Z", KeyZ, false),
            (ModifiersState::ALT, "z", KeyZ, false),
            (ModifiersState::empty(), "z", KeyZ, false),
        ] {
            input.read(WindowEvent::ModifiersChanged(held.into()));
            let expected = undoes.then_some(Request::Act(Action::Use(Tool::Undo)));
            assert_eq!(press(&input, text, code), expected, "{held:?} {text}");
        }
    }

    #[test]
    fn the_space_bar_plays_again_in_khmer_and_dzongkha() {
        for text in ["\u{200b}", "\u{f0b}"] {
            let request = press(&Input::default(), text, Space);
            assert_eq!(request, Some(Request::Act(Action::PlayAgain)));
        }
    }

    fn moved_to(x: f64) -> WindowEvent {
        WindowEvent::CursorMoved {
            device_id: DeviceId::dummy(),
            position: PhysicalPosition::new(x, 0.0),
        }
    }

    fn touch(id: u64, phase: TouchPhase, x: f64) -> WindowEvent {
        WindowEvent::Touch(Touch {
            device_id: DeviceId::dummy(),
            phase,
            location: PhysicalPosition::new(x, 0.0),
            force: None,
            id,
        })
    }

    fn click(down: f32, up: f32) -> Request {
        Request::Click {
            down: Point::from_xy(down, 0.0),
            up: Point::from_xy(up, 0.0),
        }
    }

    #[test]
    fn a_tap_is_one_click_from_where_it_began_and_leaves_no_faint_mark() {
        use TouchPhase::*;
        // Each event is one pixel to the right of the one before.
        for (phases, taps) in [
            (
                &[(1, Started), (1, Moved), (1, Ended)][..],
                &[click(0.0, 2.0)][..],
            ),
            (
                &[(1, Started), (1, Ended), (2, Started), (2, Ended)],
                &[click(0.0, 1.0), click(2.0, 3.0)],
            ),
            (
                &[(1, Started), (2, Started), (2, Ended), (1, Ended)],
                &[click(1.0, 2.0)],
            ),
            (&[(1, Started), (1, Cancelled)], &[]),
        ] {
            let mut input = Input::default();
            let mut requests = Vec::new();
            for (x, &(id, phase)) in phases.iter().enumerate() {
                requests.extend(input.read(moved_to(x as f64)));
                requests.extend(input.read(touch(id, phase, x as f64)));
            }
            assert_eq!(requests, taps);
            assert_eq!(input.hover(), None);
        }
    }

    #[test]
    fn after_a_tap_the_mouse_clicks_where_it_still_is() {
        let mut input = Input::default();
        input.read(moved_to(450.0));
        input.read(touch(1, TouchPhase::Started, 150.0));
        input.read(touch(1, TouchPhase::Ended, 150.0));
        let request = input.read(WindowEvent::MouseInput {
            device_id: DeviceId::dummy(),
            state: ElementState::Pressed,
            button: MouseButton::Left,
        });
        assert_eq!(request, Some(click(450.0, 450.0)));
        input.read(moved_to(451.0));
        assert_eq!(input.hover(), Some(Point::from_xy(451.0, 0.0)));
    }
}
