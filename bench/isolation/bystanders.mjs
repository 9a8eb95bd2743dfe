// How slowly other servers are answered while one server does something large, against how slowly they are without.
import { setTimeout as sleep } from 'node:timers/promises';
import { shown } from '../../test/support/stand-in.mjs';
import { chooseOffer, useOffer } from '../rig/controls.mjs';

const RATE = 30;
const WEIGHTS = {
  knob: 4,
  nudge: 4,
  ask: 2,
  move: 1,
  stance: 4,
  hide: 4,
  still: 2,
  back: 2,
  halt: 1,
  'open:more': 1,
  'open:box': 3,
};

/** A player whose panel offers none of those opens the guide. An answer that never shows takes for ever. */
async function press({ member, channel, panel, dice }, dueAt) {
  const offer = chooseOffer(panel, WEIGHTS, dice);
  const answer = offer ? useOffer(member, panel, offer) : member.run(channel, '/guide');
  return shown(answer).then(
    () => performance.now() - dueAt,
    ({ message }) => {
      console.log(`No answer to ${offer?.name ?? '/guide'}: ${message}`);
      return Infinity;
    },
  );
}

/** Open-loop: each press is timed from when it was due. */
async function pressWhile(stage, goesOn) {
  const startedAt = performance.now();
  const presses = [];
  do {
    const dueAt = startedAt + (1000 * presses.length) / RATE;
    await sleep(Math.max(0, dueAt - performance.now()));
    presses.push(press(stage.hands[stage.turn++ % stage.hands.length], dueAt));
  } while (goesOn(presses.length));
  return Promise.all(presses);
}

export const warmUp = (stage, seconds) => pressWhile(stage, (count) => count < seconds * RATE);

/** Each piece of work is followed by a quiet time with as many presses, so that a busy machine slows both alike. */
export async function besideEach(stage, works) {
  const [busy, quiet, seconds] = [[], [], []];
  for (const work of works) {
    let working = true;
    const startedAt = performance.now();
    const done = work().finally(() => {
      working = false;
      seconds.push((performance.now() - startedAt) / 1000);
    });
    const [during] = await Promise.all([pressWhile(stage, () => working), done]);
    busy.push(...during);
    quiet.push(...(await pressWhile(stage, (count) => count < during.length)));
  }
  const [slowest, without] = [Math.max(...busy), Math.max(...quiet)];
  return {
    seconds,
    row: {
      presses: busy.length,
      'slowest ms': slowest,
      without,
      ratio: Number.isFinite(without) ? slowest / without : Number.NaN,
    },
  };
}
