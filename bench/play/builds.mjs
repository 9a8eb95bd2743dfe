// This checkout and the first release. Each is played by its own rig, since their controls and stored hunts differ.
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { builtRelease, RELEASE } from '../rig/release.mjs';
import { offerLoad } from './load.mjs';
import { readStored } from './mid-game.mjs';
import { onStage } from './stage.mjs';

export const OURS = { name: 'ours', onStage, offerLoad, readStored };

export async function released() {
  const root = builtRelease();
  const [stage, load, midGame] = await Promise.all(
    ['stage', 'load', 'mid-game'].map((name) => import(pathToFileURL(join(root, `bench/play/${name}.mjs`)))),
  );
  return { name: RELEASE, onStage: stage.onStage, offerLoad: load.offerLoad, readStored: midGame.readStored };
}
