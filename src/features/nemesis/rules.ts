import { z } from 'zod';
import type { Feature, Opening, Outcome, Stage } from '../../engine/index.js';
import { boardView, Dice, MINUTE, openAction, opened, openingOf, reopen } from '../../engine/index.js';
import { type Contract, OFFERED, onOffer } from '../contracts/offers.js';
import { signFor } from '../contracts/rules.js';
import { began, ORDINARY } from '../crew/state.js';
import { debriefView, isWon } from '../debrief/rules.js';
import { wordsToDrawOut } from '../journal/evidence.js';
import { worsen } from '../pressure/rules.js';
import { danger } from '../stalk/state.js';
import { twist } from '../twists/twist.js';
import { underVeil } from '../veil/lineup.js';
import { feud, type Waiting } from './state.js';

/** It `rose` in this hunt, or was faced: `sent`, `fed` with this crew, `missed` in any other way, or sent too `late`. */
export type NemesisOutcome = 'rose' | 'sent' | 'fed' | 'missed' | 'late';

declare module '../../engine/view.js' {
  interface BoardView {
    nemesis?: { waiting?: Waiting; mayRise: boolean; beatenAt?: number };
  }
}

declare module '../debrief/rules.js' {
  interface Debrief {
    /** `name` picks the name of one that rose. */
    nemesis?: { outcome: NemesisOutcome; name: number };
  }
}

/** Playing well for this long earns more than the bounty, so throwing a hunt to raise one never pays. */
export const EARNEST_AFTER = 3 * MINUTE;
export const WAITS_AT_AGITATION = 40;
/** It starts as if a stalk had passed for each crew that it has taken, up to this many. */
export const MOST_GROWTH = 2;
/** Whoever tells a hunt of another has no seat in it. */
export const HERALD = -1;

/** The twist of the Nemesis's own contract. */
export const grudge = twist({ id: 'nemesis', multiplier: 1, feel: () => undefined }, [
  began.add(({ hunt }) => {
    danger(hunt).agitation = WAITS_AT_AGITATION;
    worsen(hunt, Math.min(MOST_GROWTH, feud(hunt).waiting?.crews ?? 1));
  }),
]);

function tookCrewInEarnest(stage: Stage): boolean {
  const { phase, beganAt = 0 } = stage.hunt;
  const allTaken = phase.status === 'ended' && phase.ending === 'everyone-taken';
  return allTaken && phase.at - beganAt >= EARNEST_AFTER && wordsToDrawOut.apply(0, stage) === 0;
}

export function outcomeOf(stage: Stage): NemesisOutcome | undefined {
  const { hunt } = stage;
  const { waiting, mayRise, beatenAt } = feud(hunt);
  if (!waiting || !hunt.featureIds.includes(grudge.id)) return mayRise && tookCrewInEarnest(stage) ? 'rose' : undefined;
  if (beatenAt !== undefined) return 'late';
  return isWon(hunt) ? 'sent' : tookCrewInEarnest(stage) ? 'fed' : 'missed';
}

/** It takes the last place, unless the host has asked for another site. If its own has left the pack, any will do. */
function offerIt(usual: Contract[], { pack }: Stage, { nemesis, offers }: Opening): Contract[] {
  const { waiting } = nemesis ?? {};
  const site = pack.sites.find(({ id }) => id === waiting?.site)?.id ?? usual.at(-1)?.site;
  if (!waiting || !site || site !== (offers?.site ?? site)) return usual;
  return [...usual.slice(0, OFFERED - 1), { site, twist: grudge.id, multiplier: 1 }];
}

/** Another hunt on the server has sent this Nemesis or, with no id, raised one. */
export const hearOfNemesis = openAction({
  kind: 'hear-of-nemesis',
  args: { sent: z.string().optional() },
  rule(scene, seat, { sent }): Outcome {
    const { hunt } = scene;
    const own = feud(hunt);
    if (seat !== HERALD || sent !== own.waiting?.id) return 'not-possible';
    own.mayRise = false;
    if (sent !== undefined) own.beatenAt ??= hunt.now;
    if (openingOf(hunt)?.twist === grudge.id) signFor(scene);
    return void reopen(scene, { nemesis: {} });
  },
});

export const nemesisRules: Feature = {
  id: 'feud',
  playsIn(draw): boolean {
    const { nemesis, mode = ORDINARY.id, settings } = draw.opening;
    const counts = settings.difficulty !== 'custom' && !settings.dev && !settings.daily;
    return nemesis !== undefined && counts && mode === ORDINARY.id && underVeil(draw);
  },
  state: [feud],
  actions: [hearOfNemesis],
  hooks: [
    opened.add(({ hunt }, { seed, nemesis }) =>
      feud.start(hunt, { ...nemesis, name: Dice.seeded(`nemesis:${seed}`).below(10_000) }),
    ),
    onOffer.add(offerIt),
    boardView.add(({ hunt }) => {
      const { waiting, mayRise, beatenAt } = feud(hunt);
      return { nemesis: { waiting, mayRise, beatenAt } };
    }),
    debriefView.add((stage) => {
      const outcome = outcomeOf(stage);
      return outcome && { nemesis: { outcome, name: feud(stage.hunt).name } };
    }),
  ],
};
