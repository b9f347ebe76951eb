#!/usr/bin/env node
import { type Command, program } from 'commander';
import manifest from '../../package.json' with { type: 'json' };
import { ValidationError } from '../core/errors.ts';
import { RulesVersionError } from '../core/replay/replay.ts';
import { SKILLS } from '../core/simulation/rules.ts';
import { getById } from '../core/validation.ts';
import { GAME_REGISTRY } from '../games/registry.ts';
import { runPlayCommand } from './play.ts';
import { runVerifyCommand } from './verify.ts';

const EXIT_INVALID_INPUT = 1;
const EXIT_RULES_VERSION_MISMATCH = 2;
const DATA_FLAG = ['--data <dir>', "the server's data directory (default: your user data directory)"] as const;

// Imported on demand, so that `play` and `verify` do not load the server's dependencies.
const importServeCommand = () => import('./serve.ts');
const importAdminCommands = () => import('./admin.ts');

/** Registers a subcommand whose usage errors are a single line that lists its flags. */
function addSubcommand(name: string, description: string, isDefault = false): Command {
  const command = program.command(name, { isDefault }).description(description).showSuggestionAfterError(false);
  return command.configureOutput({
    outputError(message, write) {
      const flagListText = command.options.map(({ long }) => long).join(', ');
      write(`phosphor: ${message.replace(/^error: |\.?\s*$/g, '')}. The flags of ${name} are: ${flagListText}.\n`);
    },
  });
}

program.name('phosphor').description('An arcade of vector games.').version(manifest.version).helpCommand(true);

addSubcommand('serve', 'serve the arcade and print its address', true)
  .option('--port <number>', 'the port; 0 selects a free one', '8080')
  .option('--host <address>', 'the address to listen on', '127.0.0.1')
  .option(...DATA_FLAG)
  .allowExcessArguments()
  .action(async (flags, { args }: Command) => {
    // Commander passes an unknown command name as an argument to the default command.
    if (args.length > 0) getById('command', args[0], program.commands, (command) => command.name());
    await (await importServeCommand()).runServeCommand(flags);
  });

addSubcommand('play', 'play a run with bots, without a browser')
  .argument('[game]', GAME_REGISTRY.map(({ id }) => id).join(', '))
  .usage('<game> [options]')
  .option('--bot <skill>', SKILLS.join(', '), 'regular')
  .option('--mode <mode>', "the game's mode (default: its first)")
  .option('--level <number>', 'the level to start on (default: 1)')
  .option('--seed <number>', 'the seed (default: a random one)')
  .option('--minutes <number>', 'stop after this much game time', '30')
  .option('--out <file>', 'write the replay, as an HTML file that plays itself')
  .option('--json', 'print the result as JSON')
  .action(runPlayCommand);

addSubcommand('verify', 'replay a file and check the result that it claims')
  .argument('<file>', 'a replay')
  .option('--json', 'print the result as JSON')
  .action(runVerifyCommand);

addSubcommand('backup', "back up the server's database to one file; the server may be running")
  .argument('[file]', 'a new file (default: phosphor-<date>.db)')
  .option(...DATA_FLAG)
  .action(async (filePath, flags) => (await importAdminCommands()).runBackupCommand(filePath, flags));

addSubcommand('restore', 'restore a backup into an empty database')
  .argument('<file>', 'a backup')
  .option(...DATA_FLAG)
  .action(async (filePath, flags) => (await importAdminCommands()).runRestoreCommand(filePath, flags));

addSubcommand('remove', 'remove a name or a score from the leaderboards')
  .argument('<type>', 'name or score')
  .argument('<target>', "the name, or the score's id or link")
  .option('--scores', "remove the name's scores too, instead of renaming them")
  .option(...DATA_FLAG)
  .action(async (targetType, target, flags) =>
    (await importAdminCommands()).runRemoveCommand(targetType, target, flags),
  );

try {
  await program.parseAsync();
} catch (error) {
  // Any other error is a bug, so `error` is rethrown with its stack trace.
  if (!(error instanceof ValidationError)) throw error;
  console.error(`phosphor: ${error.message}`);
  process.exitCode = error instanceof RulesVersionError ? EXIT_RULES_VERSION_MISMATCH : EXIT_INVALID_INPUT;
}
