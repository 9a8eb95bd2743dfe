import type { Account } from '../../discord/panel/canvas.js';
import { news, WEIGHT } from '../../discord/panel/news.js';
import type { Handler } from '../../engine/index.js';
import { pointsToCome } from '../career/screens.js';
import { verdictNotes } from '../debrief/display.js';
import { reportFacts } from '../debrief/report.js';
import type { Debrief } from '../debrief/rules.js';
import { ownWords } from '../twists/display.js';
import { grudge } from './rules.js';
import { BOUNTY } from './state.js';

/** The name of the Nemesis that a hunt faced, or raised. */
export function nemesisName({ board, t }: Pick<Account, 'board' | 't'>, debrief?: Debrief): string {
  const names = t.list('nemesis-names');
  return board.nemesis?.waiting?.name ?? names[(debrief?.nemesis?.name ?? 0) % names.length] ?? '';
}

function outcomeLine(account: Account, debrief: Debrief): string | undefined {
  const named = { name: nemesisName(account, debrief), bounty: BOUNTY };
  return debrief.nemesis && account.t.find(`nemesis-${debrief.nemesis.outcome}`, named);
}

export const nemesisDisplay: Handler[] = [
  pointsToCome.add(
    ({ board: { phase } }) => phase.status === 'ended' && phase.debrief?.nemesis?.outcome === 'sent' && BOUNTY,
  ),
  ownWords.add(({ board, t }, id) => {
    const { name, crews = 1 } = board.nemesis?.waiting ?? {};
    return id === grudge.id && name !== undefined && { name, about: t('nemesis-offer', { crews, bounty: BOUNTY }) };
  }),
  news.add((canvas) => {
    const { contracts, twist, nemesis } = canvas.board;
    const waits = !twist && contracts?.some((one) => one.twist === grudge.id) && canvas.seated.screen.name === 'room';
    const name = nemesis?.waiting?.name ?? '';
    if (waits) return { text: canvas.t('nemesis-waiting', { name }), weight: WEIGHT.clue + 1 };
    const at = twist?.id === grudge.id ? nemesis?.beatenAt : undefined;
    return at !== undefined && { text: canvas.t('nemesis-beaten', { name }), at, weight: WEIGHT.result };
  }),
  verdictNotes.add(outcomeLine, 10),
  reportFacts.add((account, debrief) => debrief.nemesis && `- ${outcomeLine(account, debrief)}`, 10),
];
