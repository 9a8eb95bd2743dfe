import { z } from 'zod';
import type { Feature, Outcome, Player, Scene } from '../../../engine/index.js';
import { action, field, huntState, noticeKind, seatState } from '../../../engine/index.js';
import { holds, items } from '../../bag/state.js';
import type { EvidenceKind } from '../../journal/evidence.js';
import {
  canShow,
  evidenceKinds,
  inToolReach,
  logReading,
  pictureSeed,
  readingBarred,
  readsAs,
} from '../../journal/evidence.js';
import { journalView } from '../../journal/rules.js';
import { progress } from '../../rounds/rules.js';
import { annotateMap } from '../../site/view.js';
import { inCalm } from '../../stalk/state.js';
import { think } from '../../talk/lines.js';

declare module '../../../engine/pack.js' {
  interface Ghost {
    thermal: Thermal;
  }
}

declare module '../../journal/rules.js' {
  interface JournalView {
    temperature?: { celsius: number; finding: Thermal };
  }
}

export const THERMALS = ['normal', 'cold-spot', 'deep-cold'] as const;
export type Thermal = (typeof THERMALS)[number];

const CELSIUS: Record<Thermal, number> = { normal: 19, 'cold-spot': 7, 'deep-cold': -2 };

const fix = z.object({ celsius: z.number(), finding: z.enum(THERMALS) });
export const readings = huntState('thermal', { taken: field.count, fix: fix.optional() });
/** The last temperature that a player read in each room. */
export const temperatures = seatState('thermal', { byRoom: z.record(z.string(), z.number()).default({}) });
export const measured = noticeKind('thermal', { ...fix.partial({ finding: true }).shape, seed: z.number() });

export const thermalEvidence: EvidenceKind<Thermal> = {
  id: 'thermal',
  findings: THERMALS,
  of: ({ thermal }) => thermal,
  shown: readings.select(({ fix }) => fix?.finding),
  readPointBlank: (scene, player, works) => (holds(player, 'thermal') ? measure(scene, player, works) : 'no-thermal'),
};

function measure(scene: Scene, player: Player, hasFix: boolean): undefined {
  const finding = hasFix ? readsAs.apply(scene.ghost, scene, 'thermal').thermal : undefined;
  const celsius = (CELSIUS[finding ?? 'normal'] * 10 + scene.dice.between(-9, 9)) / 10;
  readings(scene.hunt).taken += 1;
  if (finding && finding !== 'normal') think(scene, player, 'cold');
  temperatures(player).byRoom[player.room] = celsius;
  measured.give(player, { seed: pictureSeed(scene), celsius, finding });
  const shared = logReading(scene, player, { tool: 'thermal', finding, details: { celsius } });
  if (finding && shared) readings(scene.hunt).fix = { celsius, finding };
}

export const readThermal = action({
  kind: 'thermal',
  when: (scene, player) => inCalm(scene, player) ?? readingBarred.first(scene, player),
  deed: 'measured',
  rule(scene, player): Outcome {
    if (!holds(player, 'thermal')) return 'no-thermal';
    return canShow(scene, player, 'thermal') ? measure(scene, player, inToolReach(scene, player)) : undefined;
  },
});

export const thermalRules: Feature = {
  id: 'thermal',
  state: [readings, temperatures],
  actions: [readThermal],
  hooks: [
    evidenceKinds.add(thermalEvidence),
    items.add({ id: 'thermal', issuedTo: 'shared' }),
    progress.add(({ hunt }) => ({ found: readings(hunt).taken })),
    journalView.add(({ hunt }) => ({ temperature: readings(hunt).fix })),
    annotateMap.add((_stage, player, room) => {
      room.celsius = temperatures(player).byRoom[room.id];
    }),
  ],
};
