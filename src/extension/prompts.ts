import * as vscode from 'vscode';
import {
  accepted,
  describeRange,
  type NumberField,
  parseNumber,
  RefusalError,
  type Size,
} from '../core/base';
import { HEIGHT, WIDTH } from '../core/contract';

type Parsed<T> = ({ readonly ok: true } & T) | RefusalError;

export interface Choice<T> extends vscode.QuickPickItem {
  readonly value: T;
}

/** A guess is offered after the choices that the text begins to spell, and not in their place. */
type Typed<T> = Parsed<{ choice: Choice<T>; isGuess?: boolean }>;

/**
 * The questions of one command. Its arguments answer them in order, checked like typed input, so that a
 * keybinding can say "go to +100". A wrong one throws a RefusalError. Each method gives undefined if the
 * user backs out.
 */
export class Prompts {
  /** What a menu was opened on. */
  readonly resource: vscode.Uri | undefined;
  private readonly answers: string[];

  /** Menus and title buttons pass objects of their own, which are no answers. */
  constructor(commandArguments: readonly unknown[]) {
    this.resource = commandArguments.find((argument) => argument instanceof vscode.Uri);
    this.answers = commandArguments
      .flat()
      .filter((argument) => typeof argument === 'string' || typeof argument === 'number')
      .map(String);
  }

  /** An input box that checks what is typed as it is typed. */
  async text<T>(
    options: { title: string; prompt: string; value?: string },
    parse: (text: string) => Parsed<T>,
  ): Promise<T | undefined> {
    const validateInput = (text: string): string | null => {
      const parsed = parse(text);
      return parsed.ok ? null : parsed.message;
    };
    const text =
      this.answers.shift() ??
      (await vscode.window.showInputBox({ ...options, validateInput, ignoreFocusOut: true }));
    return text === undefined ? undefined : accepted(parse(text));
  }

  async number(title: string, field: NumberField, value: number): Promise<number | undefined> {
    const prompt = `${field.name}: ${describeRange(field)}`;
    return (await this.text({ title, prompt, value: String(value) }, (text) => parseNumber(field, text)))
      ?.value;
  }

  async size(title: string, suggested: Size): Promise<Size | undefined> {
    const width = await this.number(`${title} (1/2)`, WIDTH, suggested.width);
    const height = width && (await this.number(`${title} (2/2)`, HEIGHT, suggested.height));
    return width && height ? { width, height } : undefined;
  }

  async choice<T>(title: string, choices: readonly Choice<T>[]): Promise<T | undefined> {
    const answer = this.answers.shift();
    if (answer !== undefined) return valueNamed(title, answer, choices);
    const options = { title, matchOnDescription: true, ignoreFocusOut: true };
    return (await vscode.window.showQuickPick(choices, options))?.value;
  }

  /**
   * A choice that opens a page, and stays up until the page has the focus. A prompt that closed first would give the
   * focus back to the grid, and VS Code finishes that so late that the page can lose it.
   */
  async choiceOfPage<T>(
    title: string,
    choices: readonly Choice<T>[],
    open: (value: T) => Promise<void>,
  ): Promise<void> {
    const answer = this.answers.shift();
    if (answer !== undefined) return open(valueNamed(title, answer, choices));
    const pick = vscode.window.createQuickPick<Choice<T>>();
    Object.assign(pick, { title, items: choices, matchOnDescription: true, ignoreFocusOut: true });
    try {
      const chosen = await new Promise<Choice<T> | undefined>((resolve) => {
        pick.onDidAccept(() => pick.selectedItems.length > 0 && resolve(pick.selectedItems[0]));
        pick.onDidHide(() => resolve(undefined));
        pick.show();
      });
      if (chosen) await open(chosen.value);
    } finally {
      pick.dispose();
    }
  }

  /** A quick pick that also takes a typed answer, which is offered first, or else the reason it is wrong. What `findMore` gives joins the list late. */
  async choiceOrText<T>(
    options: { title: string; placeholder: string },
    choices: readonly Choice<T>[],
    parse: (text: string) => Typed<T>,
    findMore?: () => Promise<readonly Choice<T>[]>,
  ): Promise<T | undefined> {
    const answer = this.answers.shift();
    if (answer === undefined) return pickOrType(options, choices, parse, findMore?.());
    return (choiceNamed(answer, choices) ?? accepted(parse(answer)).choice).value;
  }

  /** An argument names a file by its path, which may be relative to the folder of `beside`. */
  async file(
    beside: vscode.Uri,
    dialog: () => Thenable<vscode.Uri | undefined>,
  ): Promise<vscode.Uri | undefined> {
    const path = this.answers.shift()?.replaceAll('\\', '/');
    if (path === undefined) return dialog();
    const isAbsolute = /^(\/|[a-z]:\/)/i.test(path);
    return isAbsolute
      ? beside.with({ path: path.replace(/^\/?/, '/') })
      : vscode.Uri.joinPath(beside, '..', path);
  }
}

function choiceNamed<T>(answer: string, choices: readonly Choice<T>[]): Choice<T> | undefined {
  const plain = (name: string): string => name.replace('…', '').trim().toLowerCase();
  return choices.find(({ label, value }) =>
    [label, value].some((name) => typeof name === 'string' && plain(name) === plain(answer)),
  );
}

function valueNamed<T>(title: string, answer: string, choices: readonly Choice<T>[]): T {
  const named = choiceNamed(answer, choices);
  if (named) return named.value;
  const labels = choices.map(({ label }) => label).join(', ');
  throw new RefusalError(`${title} has no choice "${answer}". It has: ${labels}.`);
}

function pickOrType<T>(
  options: { title: string; placeholder: string },
  choices: readonly Choice<T>[],
  parse: (text: string) => Typed<T>,
  more?: Promise<readonly Choice<T>[]>,
): Promise<T | undefined> {
  type Item = vscode.QuickPickItem & { readonly value?: T };
  const itemsFor = (text: string): readonly Item[] => {
    const typed = text.trim().toLowerCase();
    // A name typed in full leads, so that Enter takes Wire and not WireWorld.
    const named = choices
      .filter(({ label }) => label.toLowerCase().includes(typed))
      .sort((a, b) => Number(b.value === text.trim()) - Number(a.value === text.trim()));
    const parsed = parse(text);
    // VS Code sorts a label that spells the text to the top, so a guess goes under another label.
    if (parsed.ok && parsed.isGuess && named.length > 0)
      return [...named, { ...parsed.choice, label: '$(search) Not listed', alwaysShow: true }];
    if (parsed.ok) return [{ ...parsed.choice, alwaysShow: true }];
    if (typed === '' || (named.length > 0 && /^\p{L}/u.test(typed))) return named;
    return [{ label: `$(error) ${parsed.message}`, alwaysShow: true }];
  };
  const pick = vscode.window.createQuickPick<Item>();
  Object.assign(pick, options, { items: choices, matchOnDescription: true, ignoreFocusOut: true });
  const list = (text: string): void => {
    pick.items = itemsFor(text);
    pick.activeItems = pick.items.slice(0, 1);
  };
  pick.onDidChangeValue(list);
  let isOpen = true;
  void more?.then((found) => {
    choices = [...choices, ...found];
    if (isOpen && found.length > 0) list(pick.value);
  });
  return new Promise((resolve) => {
    pick.onDidAccept(() => {
      // A quick Enter can arrive while the list on screen is still that of the text before.
      const { value } = pick.items.find((item) => item === pick.selectedItems[0]) ?? pick.items[0];
      if (value === undefined) return;
      resolve(value);
      pick.hide();
    });
    pick.onDidHide(() => ((isOpen = false), resolve(undefined), pick.dispose()));
    pick.show();
  });
}
