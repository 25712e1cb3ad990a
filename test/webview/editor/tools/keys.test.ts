import assert from 'node:assert/strict';
import { blankBoard, walkFile } from '../../../support/grid';
import { eventually } from '../../../support/vscode/eventually';
import { usePages } from '../../harness';

describe('the keys', () => {
  const open = usePages();

  it('the keyboard alone draws, selects, moves and pastes, and the live region says where it is', async () => {
    const page = await open(blankBoard(9, 5));
    await page.press('x', 'ArrowRight', 'x');
    await page.expectText('.live-region', /Stopped. Generation 0, population 2.*5, 2, alive/);
    await page.press('Shift+ArrowLeft', 'Shift+ArrowUp');
    await page.expectText('.selection-size', '2×2 cells');
    await page.press('Alt+ArrowUp', 'Control+c');
    await page.expectText('.message', 'Copied');
    await page.press('Control+v');
    await page.expectText('.mode', 'Pasting');
    await page.press('ArrowDown', 'ArrowRight', 'ArrowRight', 'Enter', 'l', 'ArrowDown', 'ArrowDown', 'x');
    await page.press('ArrowLeft', 'ArrowLeft', 'ArrowLeft', 'x');
    await page.expectCounts(0, 8);
    assert.equal(await page.host.save(), '.........\n....OO...\n.........\n......OO.\n...OOOO..\n');
    await page.press('?');
    await page.expectText('.panel', 'Toggle, draw or place');
  });

  it('work on a Russian keyboard', async () => {
    const page = await open(walkFile('gun.cells'));
    page.keyDown('т', { code: 'KeyN' });
    page.keyDown('ъ', { code: 'BracketRight' });
    await page.expectText('.hud', /Generation 1 .*Step 2/);
  });

  it('reach VS Code only when they are not ours, or end one of its chords', async () => {
    const page = await open(blankBoard(3, 3));
    await page.press('l', 'g', 'q', 'Control+z', 'Control+k', 'e');
    assert.deepEqual(page.keysToVsCode, ['q', 'Control', 'z', 'Control', 'k', 'e']);
    assert.equal(page.editor.tools.current.value, 'line');
    await eventually(() => assert.deepEqual(page.host.commands, ['life.goToGeneration']));
  });

  it('tell VS Code of Alt only when it is tapped alone', async () => {
    const page = await open('OO\nOO\n');
    page.keyDown('Alt');
    page.wheel({ deltaY: -100 });
    page.keyUp('Alt');
    await page.press('Control+a');
    await page.find('.selection-size');
    await page.press('Alt+ArrowLeft');
    assert.deepEqual(page.keysToVsCode, ['Control']);
    await page.press('Alt');
    assert.deepEqual(page.keysToVsCode, ['Control', 'Alt']);
  });

  it('on macOS, Cmd edits a field, hints say Cmd, and a slow notch changes the density', async () => {
    const page = await open('OO..\nOO..\n', { mac: true });
    const commands = [];
    page.document.execCommand = (command) => commands.push(command) > 0;
    await page.press('Delete');
    await page.expectText('.message', 'Cmd+drag to select');
    page.wheel({ altKey: true, deltaY: -4.000244140625 });
    await page.expectCounts(0, 5);
    await page.press('i', 'Meta+a', 'Meta+z', 'Meta+Shift+z');
    assert.deepEqual(commands, ['selectAll', 'undo', 'redo']);
    assert.doesNotMatch(page.keysToVsCode.join(), /\b[az]\b/);
  });
});
