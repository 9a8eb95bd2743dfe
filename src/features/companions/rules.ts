import { z } from 'zod';
import type { Feature, HuntTime, Outcome, Player, Scene, Seat } from '../../engine/index.js';
import { action, boardView, crew, field, huntState, living, noticeKind, seatState } from '../../engine/index.js';
import { identityOf } from '../crew/roster.js';
import { COMPANIONS, type Companion, leaving, member } from '../crew/state.js';
import { crewmateView } from '../crew/view.js';
import { evidenceLogged } from '../journal/evidence.js';
import { taken } from '../stalk/hooks.js';
import { atLeisure } from '../stalk/state.js';
import { bondBetween, FIRST_TRUST, nerves, quarrel, type TrustView, trustView, workTogether } from '../trust/rules.js';

declare module '../../engine/view.js' {
  interface BoardView {
    team: TrustView & { radio: { seat: Seat; callSign: string; text: string; at: HuntTime }[] };
  }
}

declare module '../crew/view.js' {
  interface CrewView {
    order?: { kind: Exclude<Order, 'free'>; from: Seat };
  }
}

/** What a player may ask of a companion. `free` takes the last request back. */
export const ORDERS = ['follow', 'stay', 'reading', 'quiet', 'free'] as const;
export type Order = (typeof ORDERS)[number];

const RADIO_KEPT = 3;
export const LONGEST_REMARK = 140;
/** From this much stress, a companion needs more trust than usual. */
export const RATTLED_AT = 50;
const RATTLED_NEEDS = 10;

/** The trust, in hundredths, that each companion needs before it will do as asked. */
export const TRUST_NEEDED: Record<Companion, Record<Order, number>> = {
  strategist: { follow: 50, stay: 60, reading: 30, quiet: 40, free: 0 },
  mediator: { follow: 30, stay: 50, reading: 40, quiet: 30, free: 0 },
  survivor: { follow: 40, stay: 30, reading: 60, quiet: 30, free: 0 },
};

const order = z.enum(ORDERS);
/** What the companions said last. */
export const airwaves = huntState('companions', {
  radio: z.array(z.object({ seat: z.int(), text: z.string(), at: z.number() })).default([]),
});
/** What a companion has agreed to do. */
export const duty = seatState('companions', {
  order: z.object({ kind: order.exclude(['free']), from: z.int() }).optional(),
});
export const requested = noticeKind('requested', {
  callSign: z.string(),
  companion: z.enum(COMPANIONS),
  order,
  agreed: z.boolean(),
  /** The two have fallen out before. */
  soured: field.flag,
});

export function oneLine(text: string): string {
  const line = text.replace(/[\p{Cc}\p{Zl}\p{Zp}\u202a-\u202e\u2066-\u2069\s]+/gu, ' ').trim();
  return [...line].slice(0, LONGEST_REMARK).join('');
}

export const request = action({
  kind: 'request',
  args: { seat: z.int(), order },
  when: atLeisure,
  rule(scene, player, { seat, order: kind }): Outcome {
    const asked = living(scene.hunt).find((other) => other.seat === seat && seat !== player.seat);
    const companion = asked && member(asked).companion;
    if (!companion) return 'not-possible';
    const rattled = nerves(asked).stress >= RATTLED_AT && kind !== 'free';
    const { trust } = bondBetween(scene.hunt, player.seat, seat);
    const agreed = trust >= TRUST_NEEDED[companion][kind] + (rattled ? RATTLED_NEEDS : 0);
    const soured = trust < FIRST_TRUST;
    requested.give(player, { callSign: identityOf(seat).callSign, companion, order: kind, agreed, soured });
    if (!agreed) quarrel(scene, player.seat, seat, 'favour');
    else if (kind !== 'free') workTogether(scene, player.seat, seat, 'favour');
    if (agreed) duty(asked).order = kind === 'free' ? undefined : { kind, from: player.seat };
    return undefined;
  },
});

/** A companion's words are untrusted text, since a model may have written them. */
export const radio = action({
  kind: 'radio',
  args: { text: z.string().transform(oneLine) },
  rule({ hunt }, player, { text }): Outcome {
    if (!member(player).companion || !text) return 'not-possible';
    airwaves(hunt).radio = [...airwaves(hunt).radio.slice(1 - RADIO_KEPT), { seat: player.seat, text, at: hunt.now }];
    return undefined;
  },
});

/** What a player asked for lapses when they go. Nobody can follow the taken, though other orders stand. */
function release({ hunt }: Scene, { seat }: Player, only?: Order): void {
  for (const companion of crew(hunt)) {
    const { order: given } = duty(companion);
    if (given?.from === seat && given.kind === (only ?? given.kind)) duty(companion).order = undefined;
  }
}

export const companionRules: Feature = {
  id: 'companions',
  state: [airwaves, duty],
  actions: [request, radio],
  hooks: [
    evidenceLogged.add((_scene, player) => {
      if (duty(player).order?.kind === 'reading') duty(player).order = undefined;
    }),
    leaving.add(release),
    taken.add((scene, player) => release(scene, player, 'follow')),
    crewmateView.add((_stage, player) => ({ order: duty(player).order })),
    boardView.add((stage) => {
      const remarks = airwaves(stage.hunt).radio.map((said) => ({ ...said, callSign: identityOf(said.seat).callSign }));
      return { team: { ...trustView(stage), radio: remarks } };
    }),
  ],
};
