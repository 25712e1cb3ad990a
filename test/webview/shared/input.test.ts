import assert from 'node:assert/strict';
import { keyName, keysForPlatform, notchCounter } from '../../../src/webview/shared/input';

/** Layout, what the key types, its place, the modifiers held, and the name that it must get. */
const PRESSES = [
  ['US', 'r', 'KeyR', '', 'R'],
  ['US', 'R', 'KeyR', 'shift', 'Shift+R'],
  ['US', ' ', 'Space', '', 'Space'],
  ['US', '?', 'Slash', 'shift', '?'],
  ['US', '[', 'BracketLeft', 'alt', 'Alt+['],
  ['US Mac', 'a', 'KeyA', 'meta', 'Ctrl+A'],
  ['US Mac', 'a', 'KeyA', 'ctrl', 'Other+A'],
  ['US Mac', 'ƒ', 'KeyF', 'alt', 'Alt+F'],
  ['US Mac', '≥', 'Period', 'alt', 'Alt+.'],
  ['US Mac', 'ArrowLeft', 'ArrowLeft', 'alt', 'Alt+ArrowLeft'],
  ['Dvorak', 'p', 'KeyR', '', 'P'],
  ['German', '[', 'Digit8', 'ctrl alt AltGraph', '['],
  ['German', '€', 'KeyE', 'AltGraph', '€'],
  ['German Mac', '[', 'Digit5', 'alt', '['],
  ['German Mac', ']', 'Digit6', 'alt', ']'],
  ['French Mac', '[', 'Digit5', 'alt shift', '['],
  ['French Mac', ',', 'KeyM', '', ','],
  ['French Mac', '.', 'Comma', 'shift', '.'],
  ['Turkish', 'ı', 'KeyI', '', 'I'],
  ['Turkish', 'ç', 'Period', '', 'Ç'],
  ['Russian', 'а', 'KeyF', '', 'F'],
  ['Russian', 'К', 'KeyR', 'shift', 'Shift+R'],
  ['Russian', 'ф', 'KeyA', 'ctrl', 'Ctrl+A'],
  ['Russian', 'х', 'BracketLeft', '', '['],
  ['Russian', 'ъ', 'BracketRight', '', ']'],
  ['Russian', 'б', 'Comma', '', ','],
  ['Russian', 'ю', 'Period', '', '.'],
  ['Arabic', 'لا', 'KeyB', '', 'B'],
  ['Arabic', '؟', 'Slash', 'shift', '?'],
  ['Hindi', 'ि', 'KeyF', '', 'F'],
  ['Thai', 'ื', 'KeyN', '', 'N'],
  ['Thai', 'ข', 'Minus', '', '-'],
];

describe('keyboards and wheels', () => {
  for (const [layout, key, code, held, name] of PRESSES) {
    it(`${layout}: ${held} ${code} is ${name}`, () => {
      const has = (modifier) => held.split(' ').includes(modifier);
      const flags = {
        ctrlKey: has('ctrl'),
        metaKey: has('meta'),
        altKey: has('alt'),
        shiftKey: has('shift'),
      };
      assert.equal(keyName({ key, code, ...flags, getModifierState: has }, layout.endsWith('Mac')), name);
    });
  }

  it("hints name a Mac's keys", () => {
    assert.equal(keysForPlatform('Ctrl+drag, Alt+wheel', true), 'Cmd+drag, Option+wheel');
    assert.equal(keysForPlatform('Ctrl+drag', false), 'Ctrl+drag');
  });

  it('a notch is one step on any mouse, and small moves of a touchpad add up', () => {
    assert.deepEqual(
      [-120, 53, -4.000244140625, 12.000732421875, -330].map(notchCounter()),
      [1, -1, 1, -1, 3],
    );
    assert.deepEqual([-30, -30, -30, -30].map(notchCounter()), [0, 0, 0, 1]);
  });
});
