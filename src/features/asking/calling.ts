import { cue, Dice, living, type Scene } from '../../engine/index.js';
import { identityOf } from '../crew/roster.js';
import { member } from '../crew/state.js';
import { wordsToDrawOut } from '../journal/evidence.js';
import { rounds } from '../rounds/rules.js';
import { danger, endangered, FURY, isCalm } from '../stalk/state.js';
import { furnishings } from '../things/state.js';
import { box } from '../tools/spirit-box/signal.js';
import { conversation } from './state.js';

export const CALLS = { percentARound: 20, aHunt: 2 } as const;

/** Once it has found its voice, it may whisper the call sign of someone who is alone. Where it is has no bearing. */
export function callSomeone(scene: Scene): void {
  const { hunt } = scene;
  const { called } = conversation(hunt);
  const quiet = isCalm(hunt) && danger(hunt).agitation < FURY;
  if (!quiet || called.length >= CALLS.aHunt || wordsToDrawOut.apply(0, scene) > 0) return;
  const alone = endangered(scene).filter(
    (player) =>
      !member(player).companion &&
      box(player).signal.status !== 'locked' &&
      !called.some(({ seat }) => seat === player.seat) &&
      living(hunt).every(({ seat, room }) => seat === player.seat || room !== player.room),
  );
  const dice = Dice.seeded(`call:${furnishings(hunt).decor}:${rounds(hunt).round}`);
  if (alone.length === 0 || !dice.percent(CALLS.percentARound)) return;
  const { seat } = dice.pick(alone);
  called.push({ seat, at: hunt.now });
  cue(scene, { kind: 'whisper', word: identityOf(seat).callSign });
}
