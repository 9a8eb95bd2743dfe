import { MINUTE } from '../../engine/index.js';
import { RATTLED_AT } from '../../features/companions/rules.js';
import { identityOf } from '../../features/crew/roster.js';
import { cohesionInWords } from '../../features/trust/display.js';
import { crewmates, trustIn } from '../crewmates.js';
import { unread } from '../deduction.js';
import { instruments } from '../hooks.js';
import { best } from '../player.js';
import { type CompanionContext, toolSummary } from './hooks.js';
import type { SurvivorMemory } from './memory.js';
import { assess } from './threat.js';

const percent = (share: number): number => Math.round(share * 100);

function resources(context: CompanionContext): string {
  const { view, t } = context;
  const kit = [...instruments.all(context).map(({ id }) => id), 'salt', 'incense', 'keepsake'];
  const resources = [
    ...toolSummary.each(context).flatMap(({ resource }) => resource ?? []),
    ...view.bag.flatMap(({ item }) => (kit.includes(item) ? t.nameOf('item', item).toLowerCase() : [])),
  ].join(', ');
  return resources ? t.plain('briefing-resources', { resources }) : t.plain('briefing-resources.none');
}

function strategist(context: CompanionContext): string[] {
  const { view, t } = context;
  const { round, endsAt, now, crew, phase } = view.board;
  const evidence = view.wordsToDrawOut > 0 ? 'words' : (unread(context)[0]?.id ?? 'name');
  const wanted = t.plain(`wanted-${phase.status === 'investigation' ? evidence : 'sending'}`);
  const names = t.allOf(crew.filter(({ taken }) => taken).map(({ callSign }) => callSign));
  const failures = [
    ...toolSummary.each(context).flatMap(({ failure }) => failure ?? []),
    ...(names ? [t.plain('briefing-failures.taken', { names })] : []),
  ].join(', ');
  return [
    t.plain('briefing-round', { round, minutes: Math.ceil((endsAt - now) / MINUTE), wanted }),
    failures ? t.plain('briefing-failures', { failures }) : t.plain('briefing-failures.none'),
    resources(context),
  ];
}

function mediator({ view, t }: CompanionContext): string[] {
  const { cohesion, bonds } = view.board.team;
  const living = view.board.crew.filter(({ taken }) => !taken);
  const rooms = new Set(living.map(({ room }) => room)).size;
  const { callSign = '', stress = 0 } = best(living, (member) => member.stress) ?? {};
  const trusts = crewmates(view).map((member) => `${member.callSign} ${trustIn(view, member.seat).toFixed(2)}`);
  const atOdds = bonds.find(({ quarrelling }) => quarrelling)?.seats.map((seat) => identityOf(seat).callSign);
  const trust = t.plain(trusts.length > 0 ? 'briefing-trust' : 'briefing-trust.none', { trusts: trusts.join(', ') });
  return [
    cohesion === undefined
      ? t.plain('briefing-team.alone')
      : t.plain('briefing-team', { cohesion: cohesionInWords(t, cohesion), rooms }),
    stress
      ? t.plain(stress >= RATTLED_AT ? 'briefing-stress.rattled' : 'briefing-stress', { callSign, stress })
      : t.plain('briefing-stress.none'),
    atOdds ? `${trust} ${t.plain('briefing-trust.quarrel', { names: t.allOf(atOdds) })}` : trust,
  ];
}

function survivor(context: CompanionContext, memory: SurvivorMemory, recalled: string[]): string[] {
  const { t } = context;
  const { severity, probability, mitigations } = assess(context, memory.episodes);
  const plan = mitigations.slice(0, 2).map(({ kind, room = '' }) => t.plain(`mitigation-${kind}`, { room }));
  const threat = { severity: t.plain(`severity-${severity}`), percent: percent(probability), plan: plan.join(', ') };
  return [
    t.plain('briefing-threat', threat),
    ...recalled.map((text) => t.plain('briefing-memory', { memory: text })),
    t.plain('briefing-odds', { percent: percent(memory.odds) }),
    resources(context),
  ];
}

/** A few plain lines, for the Crew screen and for a model alike. They name players by call sign alone. */
export function briefingOf(context: CompanionContext, memory?: SurvivorMemory, recalled: string[] = []): string[] {
  if (memory) return survivor(context, memory, recalled);
  return context.companion === 'mediator' ? mediator(context) : strategist(context);
}
