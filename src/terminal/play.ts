// What each command of `deadair play` does. Each gives the text to print.
import { mkdir } from 'node:fs/promises';
import { join } from 'node:path';
import { parseControlId } from '../discord/panel/control-id.js';
import { type Layout, pictureOf } from '../discord/panel/layout.js';
import { SECOND } from '../engine/index.js';
import { type PictureSpec, pictureName } from '../pictures/picture.js';
import { requestFor } from '../pictures/request.js';
import { createLog } from '../system/log.js';
import { OperatorError } from '../system/operator-error.js';
import { clockTime } from '../text/format.js';
import { findControl } from './labels.js';
import { LocalHunt, memberAt } from './local-hunt.js';
import type { NewHunt } from './new-hunt.js';
import { SavedHunt } from './saved-hunt.js';
import { controlsOn, screenText, unmarked } from './screen-text.js';
import { StateFile } from './state-file.js';
import { wait as waitOn } from './waiting.js';

export interface Sitting {
  state: string;
  /** From 1. */
  seat: number;
  /** The folder to save pictures in. */
  pictures?: string;
}

/** These answer with a message of their own, outside the hunt. */
const ELSEWHERE: Record<string, string> = {
  again: 'Start another hunt with "new".',
  help: 'That opens the field guide, which is on your panel too.',
};

const log = createLog('error', process.stderr);

async function savePicture(spec: PictureSpec, folder: string): Promise<string> {
  const [{ draw }, { default: sharp }] = await Promise.all([import('../pictures/draw.js'), import('sharp')]);
  const { width, height, frames } = await draw(requestFor({ ...spec, motion: false }));
  const path = join(folder, pictureName(spec).replace(/\w+$/, 'png'));
  try {
    await mkdir(folder, { recursive: true });
    await sharp(frames[0]?.pixels, { raw: { width, height, channels: 3 } }).toFile(path);
    return `(Picture saved as ${path})`;
  } catch (error) {
    // The press has been made, so its panel is still printed.
    return `(The picture could not be saved: ${(error as Error).message})`;
  }
}

async function show(hunt: LocalHunt, title: string, layout: Layout, { pictures }: Sitting): Promise<string> {
  const now = hunt.clock.now();
  const lines = [`--- ${title}, ${clockTime(now - hunt.snapshot.chat.openedAt)} ---`, screenText(layout, now)];
  const spec = pictureOf(layout);
  if (spec && pictures) lines.push(await savePicture(spec, pictures));
  return lines.join('\n');
}

function showPanel(hunt: LocalHunt, sitting: Sitting, reason?: string): Promise<string> {
  return show(hunt, `seat ${sitting.seat}`, hunt.panel(sitting.seat - 1, reason), sitting);
}

function requireSeat({ snapshot }: LocalHunt, { seat }: Sitting): void {
  if (!snapshot.chat.seats.some(({ memberId }) => memberId === memberAt(seat - 1)))
    throw new OperatorError(`Nobody is in seat ${seat}. To take it: press --board --seat ${seat} Join`);
}

/** Holds the file throughout, so that calls from several processes take turns. Nothing is kept of one that throws. */
async function withHunt({ state }: Sitting, work: (saved: SavedHunt) => Promise<string>): Promise<string> {
  const file = new StateFile(state);
  try {
    const saved = await SavedHunt.parse(file.read(), log);
    const output = await work(saved);
    file.write(await saved.stringify());
    return output;
  } finally {
    file.close();
  }
}

export async function begin(request: NewHunt, sitting: Sitting): Promise<string> {
  // Only a new hunt needs the code that reads packs.
  const setup = (await import('./new-hunt.js')).planHunt(request);
  const hunt = await LocalHunt.open(setup, log);
  requireSeat(hunt, sitting);
  const text = await (await SavedHunt.of(hunt, setup.content)).stringify();
  const file = new StateFile(sitting.state, { create: true });
  try {
    file.write(text);
  } finally {
    file.close();
  }
  return showPanel(hunt, sitting);
}

export function look(sitting: Sitting): Promise<string> {
  return withHunt(sitting, ({ hunt }) => {
    requireSeat(hunt, sitting);
    return showPanel(hunt, sitting);
  });
}

export function board(sitting: Sitting): Promise<string> {
  return withHunt(sitting, ({ hunt }) => show(hunt, 'board', hunt.board(), sitting));
}

export function report(sitting: Sitting): Promise<string> {
  return withHunt(sitting, async ({ hunt: { snapshot, clock } }) => {
    if (!snapshot.ended) throw new OperatorError('The hunt is not over, so there is no report yet.');
    return unmarked(snapshot.chat.unpostedReport ?? 'The hunt ended with no report.', clock.now());
  });
}

export function wait(seconds: number, sitting: Sitting): Promise<string> {
  return withHunt(sitting, async (saved) => {
    requireSeat(saved.hunt, sitting);
    const { missed, stopped = [] } = await waitOn(saved, sitting.seat - 1, Math.round(seconds * SECOND));
    return [missed, stopped, await showPanel(saved.hunt, sitting)].flat().join('\n');
  });
}

/** `after` seconds pass first. If something urgent happens in them, nothing is pressed. */
export function press(label: string, sitting: Sitting & { after?: number; board?: boolean }): Promise<string> {
  return withHunt(sitting, async (saved) => {
    const { hunt } = saved;
    const seat = sitting.seat - 1;
    if (!sitting.board) requireSeat(hunt, sitting);
    const { missed, stopped } =
      sitting.after && !hunt.snapshot.ended
        ? await waitOn(saved, seat, Math.round(sitting.after * SECOND))
        : { missed: [] };
    if (stopped) return [...missed, `${stopped} Nothing was pressed.`, await showPanel(hunt, sitting)].join('\n');
    const pressed = findControl(controlsOn(sitting.board ? hunt.board() : hunt.panel(seat)), label);
    const elsewhere = ELSEWHERE[parseControlId(pressed.customId)?.intent ?? ''];
    if (elsewhere) throw new OperatorError(elsewhere);
    const reason = await saved.press({ seat, ...pressed });
    return [...missed, await showPanel(hunt, sitting, reason)].join('\n');
  });
}
