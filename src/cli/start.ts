import { version } from '../../package.json';
import { type Command, commandHelp, generalHelp } from './command';
import { UsageError } from './failure';
import { Call } from './flags';
import { expandWildcards } from './pattern-files';
import { print, printError } from './report';

/** Resolves to whether everything succeeded. */
async function dispatch(commands: readonly Command[], argv: readonly string[]): Promise<boolean> {
  const [name, args] = [argv.at(0), argv.slice(1)];
  const show = (lines: readonly string[]): boolean => {
    lines.forEach(print);
    return true;
  };
  if (name === '--version' || name === '-v') return show([version]);
  if (name === '--help' || name === '-h' || name === 'help') {
    const topic = commands.find((command) => command.name === args[0]);
    return show(topic ? commandHelp(topic) : generalHelp(commands));
  }
  const command = commands.find((known) => known.name === name);
  if (!command) {
    const cause = name === undefined ? 'A command is needed' : `"${name}" is not a command`;
    throw new UsageError(`${cause}: use ${commands.map((known) => known.name).join(', ')}.`);
  }
  const call = new Call(args, [...command.flags, 'help']);
  if (call.has('help')) return show(commandHelp(command));
  const { least, most } = command.fileCount;
  if (most === Infinity) call.files = (await Promise.all(call.files.map(expandWildcards))).flat();
  if (call.files.length < least || call.files.length > most)
    throw new UsageError(
      `Too ${call.files.length < least ? 'few' : 'many'} files: life ${command.name} ${command.operands}.`,
    );
  return command.run(call);
}

/** Carries out this process's call, and sets its exit status. */
export function start(commands: readonly Command[]): void {
  dispatch(commands, process.argv.slice(2)).then(
    (succeeded) => (process.exitCode = succeeded ? 0 : 1),
    (error: unknown) => {
      if (!(error instanceof UsageError)) throw error;
      printError(`life: ${error.message}`);
      printError('Try "life --help".');
      process.exitCode = 2;
    },
  );
}
