import { createInterface } from 'node:readline';
import { Command, CommanderError, InvalidArgumentError, Option } from 'commander';
import { DIFFICULTIES, MAX_MINUTES } from '../engine/index.js';
import { MODES, seatsIn } from '../features/index.js';
import { OperatorError } from '../system/operator-error.js';
import type { Sitting } from '../terminal/play.js';
import { companionList, wholeNumber } from './arguments.js';
import { checkTwist, twistOption } from './twist-option.js';

type Print = (text: string) => void;

const terminal = (): Promise<typeof import('../terminal/play.js')> => import('../terminal/play.js');

function seconds(text: string): number {
  const amount = Number(/^(\d*\.?\d+) ?s?$/i.exec(text.trim())?.[1]);
  if (amount <= MAX_MINUTES * 60) return amount;
  throw new InvalidArgumentError(`It must be a number of seconds, from 0 to ${MAX_MINUTES * 60}.`);
}

/** Gives `play` its options and commands. */
export function describePlay(play: Command, print: Print, usual: Sitting = { state: 'hunt.play', seat: 1 }): Command {
  const sitting = (): Sitting => play.opts();
  play
    .description('play a hunt in the terminal, one step at a time')
    .configureHelp({ showGlobalOptions: true })
    .option('--state <file>', 'where the hunt is kept between calls', usual.state)
    .option('--seat <number>', 'whose panel', wholeNumber(1, seatsIn()), usual.seat)
    .option('--pictures <folder>', 'save each picture there, as a PNG', usual.pictures);
  play
    .command('new')
    .description('open a lobby, in place of any hunt in the file')
    .addOption(new Option('--difficulty <difficulty>').choices(DIFFICULTIES).default('standard'))
    .addOption(new Option('--mode <mode>').choices(MODES.map(({ id }) => id)).default('hunt'))
    .option('--seats <count>', 'how many players', wholeNumber(1, seatsIn()), 1)
    .option('--companions <names>', 'a number of companions, or their names', companionList)
    .option('--pack <path>', 'a YAML file or a folder, laid over the built-in pack')
    .option('--site <site>', 'its id or name (default: any)')
    .addOption(twistOption())
    .option('--ghost <ghost>', 'its id or name (default: any)')
    .option('--case <case>', 'its id or title (default: any)')
    .option('--truth <truth>', 'of that case, by id or title (default: any)')
    .option(
      '--experience <hunts>',
      'veiled hunts already played (default: meet and be taught everything)',
      wholeNumber(0, 9999),
    )
    .option('--seed <seed>', 'the same seed gives the same hunt (default: a secret one)')
    .action(async (request) => {
      checkTwist(request);
      print(await (await terminal()).begin(request, sitting()));
    });
  play
    .command('press')
    .description('press a button or pick an option, and print the panel')
    .argument('<label...>', 'a label or its start; "MENU = OPTION"; "BUTTON = TEXT" for a form')
    .option('--after <seconds>', 'wait first', seconds)
    .option('--board', 'on the board, not the panel')
    .action(async (words, how) => print(await (await terminal()).press(words.join(' '), { ...sitting(), ...how })));
  play
    .command('wait')
    .description('move the clock, stopping early for anything urgent')
    .argument('<seconds>', 'how long', seconds)
    .action(async (amount) => print(await (await terminal()).wait(amount, sitting())));
  for (const [name, what] of [
    ['look', 'the panel'],
    ['board', 'the board, which the whole channel sees'],
    ['report', 'the report of a hunt that is over'],
  ] as const) {
    play
      .command(name)
      .description(`print ${what}`)
      .action(async () => print(await (await terminal())[name](sitting())));
  }
  return play;
}

/** One line typed at the prompt: a command, or else a label to press. */
export async function playLine(line: string, print: Print, sitting: Sitting): Promise<void> {
  const output = { writeOut: print, writeErr: print };
  const play = describePlay(new Command('play').exitOverride().configureOutput(output), print, sitting);
  const words = (line.match(/"[^"]*"|\S+/g) ?? ['look']).map((word) => word.replace(/^"(.*)"$/, '$1'));
  const known = ['help', ...play.commands.map((command) => command.name())].includes(words[0] ?? '');
  try {
    await play.parseAsync(known ? words : ['press', ...words], { from: 'user' });
  } catch (error) {
    if (error instanceof OperatorError) print(error.message);
    else if (!(error instanceof CommanderError)) throw error;
  }
}

async function converse(sitting: Sitting): Promise<void> {
  console.log('Type a label to press it, or new, look, wait SECONDS, board, report or help. Ctrl-D leaves.');
  await playLine('look', console.log, sitting);
  const lines = createInterface({ input: process.stdin, output: process.stdout });
  lines.prompt();
  for await (const line of lines) {
    await playLine(line, console.log, sitting);
    lines.prompt();
  }
}

export function addPlayCommand(program: Command): void {
  const play = describePlay(program.command('play'), console.log);
  play.helpCommand(true).action(() => (process.stdin.isTTY ? converse(play.opts()) : play.help()));
}
