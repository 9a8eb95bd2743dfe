import { readFileSync } from 'node:fs';
import { Command, Option } from 'commander';
import { DIFFICULTIES } from '../engine/index.js';
import { COMPANIONS } from '../features/crew/state.js';
import { MODES, seatsIn } from '../features/index.js';
import { formatReport } from '../packs/problems.js';
import { STYLES } from '../players/hooks.js';
import { asBrokenInstall } from '../system/broken-install.js';
import { OperatorError } from '../system/operator-error.js';
import { packagePath } from '../system/package-path.js';
import { companionList, wholeNumber } from './arguments.js';
import { addBackupCommands } from './backup.js';
import type { Trials } from './doctor.js';
import { addPlayCommand } from './play.js';
import { loadAndWarn, loadSettings, type Reading, requireToken, type Settings } from './settings.js';
import type { SimulateFlags } from './simulate-command.js';
import { twistOption } from './twist-option.js';

// Each command loads its own code, so that `check-pack` does not wait for discord.js.
const practice = async (settings: Settings): Promise<void> => (await import('./practice.js')).practice(settings);

async function start({ settings, explainMissingToken }: Reading): Promise<void> {
  requireToken(settings, explainMissingToken);
  await (await import('./start.js')).start(settings);
}

function startOrPractise(reading: Reading): Promise<void> {
  if (reading.settings.DISCORD_TOKEN) return start(reading);
  console.log(`${reading.explainMissingToken()}\nWith no token there is no Discord, so this is practice.`);
  return practice(reading.settings);
}

async function simulate(flags: SimulateFlags): Promise<void> {
  console.log(await (await import('./simulate-command.js')).runSimulation(flags, loadAndWarn().settings.CONTENT_DIR));
}

async function erase(guildId: string): Promise<void> {
  console.log(await (await import('./erase.js')).eraseServer(loadAndWarn().settings, guildId));
}

async function eraseMember(guildId: string, memberId: string): Promise<void> {
  console.log(await (await import('./erase.js')).eraseMember(loadAndWarn().settings, guildId, memberId));
}

async function check(path: string): Promise<void> {
  const { checkPack } = await import('../packs/check.js');
  const report = checkPack(path);
  console.log(formatReport(report));
  process.exitCode = report.errors.length > 0 ? 1 : 0;
}

const { version } = JSON.parse(readFileSync(packagePath('package.json'), 'utf8'));
const program = new Command('deadair').description('A Discord bot that hosts ghost investigations').version(version);
program
  .command('start')
  .description('register the commands, print the invite link, and serve')
  .addOption(new Option('--environment-only', 'read no .env').hideHelp())
  .action(({ environmentOnly }) => start(loadAndWarn(environmentOnly ? '' : undefined)));
program
  .command('practice')
  .description('play in a browser, against a local stand-in for Discord')
  .action(() => practice(loadAndWarn().settings));
program.command('auto', { hidden: true }).action(() => startOrPractise(loadAndWarn()));
program
  .command('simulate')
  .description('play hunts with scripted players, without Discord')
  .option('--hunts <count>', 'how many hunts', wholeNumber(1, 1_000_000), 100)
  .option('--seed <seed>', 'the same seed gives the same hunts', '1')
  .addOption(new Option('--player <player>', 'how they play').choices([...STYLES, 'companions']).default('careful'))
  .option('--crew <count>', 'how many players (default: 1, or all 3 companions)', wholeNumber(1, seatsIn()))
  .option('--companions <names>', `a number of companions, or any of ${COMPANIONS.join(', ')}`, companionList)
  .addOption(new Option('--mode <mode>').choices(MODES.map(({ id }) => id)).default('hunt'))
  .addOption(twistOption())
  .option('--site <site>', 'by id or name (default: a draw for each hunt)')
  .option('--memory <hunts>', 'how many earlier hunts the Survivor remembers', wholeNumber(0, 1000), 0)
  .option('--transcript', 'print the first hunt and its report (default: only for --player companions)')
  .option('--no-transcript', 'print the totals alone')
  .addOption(new Option('--difficulty <difficulty>').choices(DIFFICULTIES).default('standard'))
  .option('--json', 'print the results as JSON')
  .action(simulate);
program
  .command('doctor')
  .description('check the token, database, Redis and voice, and say how to mend each')
  .option('--channel <id>', 'also post, edit and delete a message in this channel')
  .option('--voice-channel <id>', 'also join this voice channel and whisper to whoever is in it')
  .action(async (trials: Trials) => {
    // A library that failed a check may have left a socket open.
    process.exit(await (await import('./doctor.js')).doctor(loadSettings(), trials));
  });
program
  .command('check-pack')
  .description('check a content pack')
  .argument('<path>', 'a folder, or one YAML file')
  .action(check);
program
  .command('erase-server')
  .description('erase everything that is kept of one server')
  .argument('<guild-id>', "the server's id")
  .action(erase);
program
  .command('erase-member')
  .description('erase one member from one server, as /privacy forget does')
  .argument('<guild-id>', "the server's id")
  .argument('<member-id>', "the member's id")
  .action(eraseMember);
addPlayCommand(program);
addBackupCommands(program);

try {
  await program.parseAsync();
} catch (error) {
  const fault = error instanceof OperatorError ? error : asBrokenInstall(error);
  if (!fault) throw error;
  console.error(fault.message);
  process.exit(1);
}
