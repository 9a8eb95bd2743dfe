import type { Feature, Mix, Player, Stage } from '../../engine/index.js';
import { compose, field, PRESETS, Query, seatState, seatView } from '../../engine/index.js';
import type { Named } from '../../text/messages.js';
import { ballot } from '../ballot/state.js';
import { inquiry } from '../case/inquiry.js';
import { counted, member, modeOf, setsOut } from '../crew/state.js';
import { stakes } from '../daily/rules.js';
import { isWon, scoreOf } from '../debrief/rules.js';
import { facts, type Outing } from './outing.js';

declare module '../../engine/view.js' {
  interface PlayerView {
    /** Once the hunt is over. */
    earnings?: Earnings;
  }
}

export interface OwnResult {
  won: boolean;
  score: number;
}

/** With an outing, the score counts towards their rank, and the hunt towards everything else. */
export type Earnings = OwnResult & { outing?: Outing; unearned?: Named<'unearned'> };

/** For a mode in which a player's result may differ from the crew's. */
export const ownResult = new Query<OwnResult, Stage, [Player]>();

/** They set out when the ghost had already been named. */
const latecomer = seatState('career', { late: field.flag });

export function isEasierThanStandard(mix: Mix): boolean {
  const { minutes, agitation, warningSeconds, stalkSeconds, film, hints, veil } = PRESETS.standard;
  const more = mix.minutes > minutes || mix.warningSeconds > warningSeconds || mix.film > film;
  const less = mix.agitation < agitation || mix.stalkSeconds < stalkSeconds;
  return more || less || (mix.hints && !hints) || (veil && !mix.veil);
}

function whyUnearned({ hunt }: Stage, player: Player, won: boolean): Earnings['unearned'] {
  const { settings, phase } = hunt;
  if (settings.dev) return 'dev';
  if (!won || (phase.status === 'ended' && phase.ending === 'stopped')) return 'lost';
  if (stakes(hunt).forFun) return 'for-fun';
  if (settings.difficulty === 'custom' && isEasierThanStandard(settings)) return 'easy';
  return latecomer(player).late || !counted(hunt).includes(player) ? 'absent' : undefined;
}

function truthOf({ hunt }: Stage): string | undefined {
  const file = hunt.featureIds.includes(inquiry.id) ? inquiry(hunt) : undefined;
  return file?.solved ? `${file.case}/${file.truth}` : undefined;
}

function earningsOf(stage: Stage, player: Player): Earnings | undefined {
  const { phase, beganAt, settings, site, ghost } = stage.hunt;
  if (phase.status !== 'ended' || beganAt === undefined) return undefined;
  const result = ownResult.first(stage, player) ?? { won: isWon(stage.hunt), score: scoreOf(stage).total };
  const unearned = whyUnearned(stage, player, result.won);
  if (unearned) return { ...result, unearned };
  const outing: Outing = {
    ...{ ending: phase.ending, difficulty: settings.difficulty, mode: modeOf(stage).id, site, ghost: ghost.kind },
    ...{ daily: settings.daily !== undefined, durationMs: phase.at - beganAt, truth: truthOf(stage) },
    ...{ role: member(player).role, survived: !player.taken, facts: compose(facts.each(stage, player)) },
  };
  return { ...result, outing };
}

export const careerRules: Feature = {
  id: 'career',
  state: [latecomer],
  hooks: [
    setsOut.add(({ hunt }, player) => Object.assign(latecomer(player), { late: ballot(hunt).name !== undefined })),
    seatView.add((stage, player) => ({ earnings: earningsOf(stage, player) })),
  ],
};
