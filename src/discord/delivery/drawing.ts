import { hash } from 'node:crypto';
import type { Hunts } from '../../hunts/hunts.js';
import type { Snapshot } from '../../hunts/snapshot.js';
import type { Redraw } from '../../pictures/backlog.js';
import type { Painter } from '../../pictures/painter.js';
import type { Picture } from '../../pictures/picture.js';
import { pictureName } from '../../pictures/picture.js';
import type { Clock } from '../../system/clock.js';
import type { Log } from '../../system/log.js';
import { type Basis, WatchedSnapshot } from '../panel/basis.js';
import { type Control, type Layout, pictureOf } from '../panel/layout.js';
import { Frame } from './outgoing.js';
import type { Uploads } from './uploads.js';

const PICTURE_WAIT_MS = 450;

export interface DrawingParts {
  hunts: Hunts;
  painter: Painter;
  uploads: Uploads;
  clock: Clock;
  log: Log;
}

interface Fingerprint {
  /** A digest of everything but the picture. */
  text: string;
  /** The name of its picture. Absent if the screen has none, or may not have one. */
  wanted?: string;
}

/** A screen that is laid out, but not yet made into a message. Most redraws stop here. */
export interface Draft extends Fingerprint {
  layout: Layout;
  basis: Basis;
}

/** All that a writer keeps of what Discord has. Keeping views or layouts costs more in garbage collection than it saves. */
export interface Shown extends Fingerprint {
  /** The name of the picture that went with it. */
  picture?: string;
}

/** A screen that cannot be laid out would leave its players stuck, so it ends that hunt. */
export function layOut(
  { hunts, uploads, log }: DrawingParts,
  snapshot: Snapshot,
  screen: (watched: WatchedSnapshot) => Layout,
  mayAttach: boolean,
): Draft | undefined {
  try {
    const watched = new WatchedSnapshot(snapshot);
    const layout = screen(watched);
    const spec = mayAttach && uploads.allowedIn(snapshot.chat.channelId) ? pictureOf(layout) : undefined;
    const parts = layout.parts.map((part) => (typeof part === 'object' && 'picture' in part ? part.instead : part));
    const text = hash('sha1', JSON.stringify({ ...layout, parts: parts.filter(Boolean) }), 'base64');
    return { layout, basis: watched.basis, text, wanted: spec && pictureName(spec) };
  } catch (error) {
    log.error({ err: error, hunt: snapshot.key.huntId }, 'A screen could not be drawn, so the hunt ends');
    if (!snapshot.ended) void hunts.halt(snapshot.key, 'error');
    return undefined;
  }
}

/** A view that throws is left for `layOut` to meet. */
export function holds(basis: Basis | undefined, snapshot: Snapshot): boolean {
  try {
    return basis?.(snapshot) ?? false;
  } catch {
    return false;
  }
}

/** The labels of a screen's controls, row by row. A control that is only enabled or disabled has not moved. */
export function arrangementOf({ parts }: Layout): string {
  const labelOf = (control: Control): string => (control && ('label' in control ? control.label : 'menu')) || '';
  return parts.map((part) => (Array.isArray(part) ? `${part.map(labelOf).join('|')}\n` : '')).join('');
}

export function looksLike(draft: Draft | undefined, shown: Shown | undefined): boolean {
  return draft !== undefined && draft.text === shown?.text && draft.wanted === shown.wanted;
}

/** A picture that was left out is tried again at the next redraw. */
export function lacksPicture(shown: Shown | undefined): boolean {
  return shown?.wanted !== undefined && shown.picture === undefined;
}

export function isSameMessage(next: Shown, shown: Shown | undefined): boolean {
  return next.text === shown?.text && next.picture === shown.picture;
}

/** Waits a moment for a draft's picture. If it comes later than that, `late` is called when it does. */
export async function withPicture(
  { painter, clock }: DrawingParts,
  { layout, text, wanted }: Draft,
  late: () => void,
  { redraw, waitMs = PICTURE_WAIT_MS }: { redraw?: Redraw; waitMs?: number } = {},
): Promise<{ frame: Frame; shown: Shown }> {
  const spec = wanted ? pictureOf(layout) : undefined;
  let picture = spec && painter.cached(spec);
  if (spec && !picture) {
    picture = await new Promise<Picture | undefined>((resolve) => {
      let gaveUp = false;
      const cancel = clock.after(waitMs, () => {
        gaveUp = true;
        resolve(undefined);
      });
      void painter.paint(spec, redraw).then((painted) => {
        cancel();
        resolve(painted);
        if (gaveUp && painted) late();
      });
    });
  }
  return { frame: new Frame(layout, picture), shown: { text, wanted, picture: picture?.name } };
}
