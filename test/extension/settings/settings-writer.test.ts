import assert from 'node:assert/strict';
import { setImmediate } from 'node:timers/promises';
import { SettingsWriter, type StoredSettings } from '../../../src/extension/settings/settings-writer';

/** A store that takes its time over each key, and refuses a negative width. */
function slowStore(stored: StoredSettings) {
  return new SettingsWriter({
    read: () => ({ ...stored }),
    async write(key, value) {
      await setImmediate();
      if (value === -1) throw new Error('Unable to write');
      if (value === undefined) Reflect.deleteProperty(stored, key);
      else stored[key] = value;
    },
  });
}

describe('settings that are changed in quick succession', () => {
  it('come back whole when a reload follows a reset', async () => {
    const saved = { width: 9, height: 8, showGrid: false };
    const stored = { ...saved };
    const writer = slowStore(stored);
    const reset = { width: undefined, height: undefined, showGrid: undefined };
    await Promise.all([writer.change(reset), writer.change(saved)]);
    assert.deepEqual(stored, saved);
  });

  it('count each toggle', async () => {
    const stored = { showGrid: true };
    const writer = slowStore(stored);
    const toggle = () => writer.change(({ showGrid }) => ({ showGrid: !showGrid }));
    await Promise.all([toggle(), toggle()]);
    assert.deepEqual(stored, { showGrid: true });
  });

  it('report a failed write to its own caller alone', async () => {
    const stored = {};
    const writer = slowStore(stored);
    await Promise.all([assert.rejects(writer.change({ width: -1 }), /Unable/), writer.change({ height: 5 })]);
    assert.deepEqual(stored, { height: 5 });
  });
});
