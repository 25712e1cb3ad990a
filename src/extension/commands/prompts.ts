import * as vscode from 'vscode';
import { describeRange, type NumberField, parseNumber, type Refusal, type Size } from '../../core/base';
import { HEIGHT, WIDTH } from '../../core/contract';

type Parsed<T> = ({ readonly ok: true } & T) | Refusal;

/** An input box that checks what is typed as it is typed. Undefined if the user backs out. */
export async function askFor<T>(
  options: { title: string; prompt: string; value?: string },
  parse: (text: string) => Parsed<T>,
): Promise<T | undefined> {
  const validateInput = (text: string): string | null => {
    const parsed = parse(text);
    return parsed.ok ? null : parsed.message;
  };
  const text = await vscode.window.showInputBox({ ...options, validateInput, ignoreFocusOut: true });
  const parsed = text === undefined ? undefined : parse(text);
  return parsed?.ok ? parsed : undefined;
}

export async function askNumber(
  title: string,
  field: NumberField,
  value: number,
): Promise<number | undefined> {
  const prompt = `${field.name}: ${describeRange(field)}`;
  return (await askFor({ title, prompt, value: String(value) }, (text) => parseNumber(field, text)))?.value;
}

export async function askSize(title: string, suggested: Size): Promise<Size | undefined> {
  const width = await askNumber(`${title} (1/2)`, WIDTH, suggested.width);
  const height = width && (await askNumber(`${title} (2/2)`, HEIGHT, suggested.height));
  return width && height ? { width, height } : undefined;
}

export interface Choice<T> extends vscode.QuickPickItem {
  readonly value: T;
}

export async function choose<T>(title: string, choices: readonly Choice<T>[]): Promise<T | undefined> {
  return (
    await vscode.window.showQuickPick(choices, { title, matchOnDescription: true, ignoreFocusOut: true })
  )?.value;
}

/** A quick pick that also takes a typed answer, which is offered first, or else the reason it is wrong. */
export function chooseOrType<T>(
  options: { title: string; placeholder: string },
  choices: readonly Choice<T>[],
  parse: (text: string) => Parsed<{ choice: Choice<T> }>,
): Promise<T | undefined> {
  type Item = vscode.QuickPickItem & { readonly value?: T };
  const itemsFor = (text: string): readonly Item[] => {
    const typed = text.trim().toLowerCase();
    const named = choices.filter(({ label }) => label.toLowerCase().includes(typed));
    const parsed = parse(text);
    if (parsed.ok) return [{ ...parsed.choice, alwaysShow: true }];
    if (typed === '' || (named.length > 0 && /^\p{L}/u.test(typed))) return named;
    return [{ label: `$(error) ${parsed.message}`, alwaysShow: true }];
  };
  const pick = vscode.window.createQuickPick<Item>();
  Object.assign(pick, options, { items: choices, matchOnDescription: true, ignoreFocusOut: true });
  pick.onDidChangeValue((text) => (pick.items = itemsFor(text)));
  return new Promise((resolve) => {
    pick.onDidAccept(() => {
      // A quick Enter can arrive while the list on screen is still that of the text before.
      const { value } = pick.items.find((item) => item === pick.selectedItems[0]) ?? pick.items[0];
      if (value === undefined) return;
      resolve(value);
      pick.hide();
    });
    pick.onDidHide(() => (resolve(undefined), pick.dispose()));
    pick.show();
  });
}
