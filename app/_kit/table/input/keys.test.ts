import { expect, test } from 'vitest';
import { shortcutKey } from './keys';

test.each([
  ['English', 'E', 'KeyE', 'e'],
  ['English', 'Escape', 'Escape', 'escape'],
  ['English', '4', 'Numpad4', '4'],
  ['AZERTY', '&', 'Digit1', '1'],
  ['AZERTY', 'à', 'Digit0', '0'],
  ['AZERTY', 'm', 'Semicolon', 'm'],
  ['AZERTY', ',', 'KeyM', ','],
  ['AZERTY', '?', 'KeyM', '?'],
  ['Czech', 'ě', 'Digit2', '2'],
  ['Russian', 'у', 'KeyE', 'e'],
  ['Russian', '?', 'Digit7', '?'],
  ['Greek', 'λ', 'KeyL', 'l'],
  ['Thai', 'ื', 'KeyN', 'n'],
  ['Persian', '؟', 'Slash', '?'],
  ['Dvorak', 'e', 'KeyD', 'e'],
  ['Dvorak', '.', 'KeyE', '.'],
  ['Turkish F', 'ğ', 'KeyE', 'ğ'],
])('on the %s layout, "%s" at %s means "%s"', (_, key, code, means) => {
  expect(shortcutKey({ key, code })).toBe(means);
});
