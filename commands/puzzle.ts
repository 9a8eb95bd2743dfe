import { type Command, serverCommand } from '../src/discord/interactions/command.js';
import { openPuzzle, pressPuzzleControl } from '../src/discord/puzzle/playing.js';

export const puzzle: Command = { definition: serverCommand('puzzle'), run: openPuzzle, control: pressPuzzleControl };
