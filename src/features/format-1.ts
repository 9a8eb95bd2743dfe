import { z } from 'zod';

// Format 1 kept a whole hunt in one object. This moves each field to the feature that owns it now, and leaves checking
// and defaults to that feature's schema. It describes a released format, so it must not follow later changes.

const fields = z.record(z.string(), z.unknown()).default({});
const list = z.array(z.unknown()).default([]);

const ALWAYS = [
  ...['crew', 'rounds', 'ballot', 'bag', 'stalk', 'sending', 'wander', 'emf', 'spirit-box', 'camera', 'thermal'],
  ...['hearing', 'site', 'things', 'supplies', 'talk', 'trust', 'companions', 'journal', 'debrief', 'room', 'guide'],
  'comfort',
];

const playerShape = z.looseObject({ bag: list, peril: fields, notice: fields.unwrap().optional() });
const huntShape = z.looseObject({
  format: z.literal(1),
  players: z.array(playerShape),
  phase: fields,
  ghost: fields,
  danger: fields,
  world: fields,
  journal: fields,
  ballot: fields,
  feats: fields,
  rounds: z.looseObject({ fingerprint: fields }).default({ fingerprint: {} }),
  lockdown: fields.unwrap().optional(),
});

function upgradePlayer(old: z.output<typeof playerShape>): object {
  const { notice } = old;
  // Each schema keeps the fields that it knows, and most have kept their names.
  const features = {
    ...Object.fromEntries(
      ['site', 'hearing', 'talk', 'trust', 'companions', 'case', 'lockdown'].map((id) => [id, old]),
    ),
    crew: { ...old, setOut: old.bag.length > 0 },
    bag: { items: old.bag },
    stalk: { ...old, ...old.peril },
    emf: old.emf,
    'spirit-box': old.box,
    thermal: { byRoom: old.temperatures },
  };
  const escaped = { kind: notice?.salt ? 'salted' : 'escaped' };
  return { ...old, notice: notice?.kind === 'escaped' ? escaped : notice, features };
}

/** Four counts and three marks, joined by commas. */
function upgradeRounds({ fingerprint, unchanged }: z.output<typeof huntShape>['rounds']): object {
  const parts = String(fingerprint.found ?? '').split(',');
  const found = parts.slice(0, 4).reduce((sum, count) => sum + Number(count), 0);
  return { round: fingerprint.round, unchanged, fingerprint: { ...fingerprint, found, marks: parts.slice(4).join() } };
}

const STATUSES: Record<string, string> = { investigation: 'playing', sending: 'playing', escape: 'interlude' };

/** `tellOf` is asked for the tell of the hunt's ghost, which is now a feature of the hunt. */
export function upgradeHunt(stored: unknown, tellOf: (ghost: unknown) => string | undefined): object {
  const old = huntShape.parse(stored);
  const { phase, ghost, danger, world, journal, feats, lockdown } = old;
  return {
    ...old,
    format: 2,
    featureIds: [...ALWAYS, old.inquiry && 'case', tellOf(ghost.kind), lockdown && 'lockdown'].filter(Boolean),
    phase: { ...phase, status: STATUSES[String(phase.status)] ?? phase.status },
    players: old.players.map(upgradePlayer),
    features: {
      crew: { closed: old.crewClosed },
      rounds: upgradeRounds(old.rounds),
      ballot: { ...old.ballot, name: phase.name },
      bag: world,
      stalk: danger,
      sending: phase,
      wander: ghost,
      'spirit-box': { ...ghost, ...journal, words: journal.words },
      camera: { ...journal, film: world.film, caughtStalking: feats.stalkPhoto },
      thermal: { taken: journal.readings, fix: journal.temperature },
      things: { ...world, decor: old.decor },
      supplies: danger,
      talk: old,
      trust: old,
      companions: old,
      journal,
      debrief: { ...feats, objective: old.objective },
      case: old.inquiry,
      'puts-out-lights': { rooms: world.darkened },
      'false-warnings': danger,
      'slow-and-wet': { rooms: world.wet },
      'repeats-sounds': { sound: danger.lastSound },
      lockdown: { ...lockdown, ...phase, getaway: old.getaway },
    },
  };
}

/** A screen named what it was about in a field of its own. */
export function upgradeSeat(stored: unknown): object {
  const seat = z.looseObject({ screen: fields }).parse(stored);
  const { name = 'room', first, id, exit, item, topic, ghost } = seat.screen;
  return { ...seat, screen: { name, id: id ?? exit ?? item ?? topic ?? ghost, variant: first ? 'first' : undefined } };
}

/** An entry in a live hunt's log had its tool's own fields at the top. */
export function upgradeEvidence(stored: unknown): object {
  const { at, seat, room, tool, word, form, finding, details, ...rest } = fields.parse(stored);
  return { at, seat, room, tool, finding: finding ?? word ?? form, details: details ?? rest };
}
