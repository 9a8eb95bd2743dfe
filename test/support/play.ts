import fc from 'fast-check';
import { type Action, actionRules } from '../../src/engine/action.js';
import { Dice } from '../../src/engine/dice.js';
import type { Hunt } from '../../src/engine/hunt.js';
import { ROLES } from '../../src/engine/pack.js';
import type { HuntEvent } from '../../src/engine/scene.js';
import { DIFFICULTIES } from '../../src/engine/settings.js';
import type { PlayerView } from '../../src/engine/view.js';
import { CUSTODIES } from '../../src/features/case/content.js';
import { ORDERS } from '../../src/features/companions/rules.js';
import { COMPANIONS } from '../../src/features/crew/state.js';
import { KIT, TESTS } from '../../src/features/habits/content.js';
import { game, MODES } from '../../src/features/index.js';
import { evidenceKinds } from '../../src/features/journal/evidence.js';
import { EXITS } from '../../src/features/modes/lockdown/exits.js';
import { STANCES } from '../../src/features/site/state.js';
import { QUESTIONS } from '../../src/features/tools/spirit-box/content.js';
import { KNOBS } from '../../src/features/tools/spirit-box/tuning.js';
import { STYLES, type Style } from '../../src/players/hooks.js';
import { Investigator } from '../../src/players/investigator.js';
import { builtInPack, openLobby, type Setup } from './hunt.js';

type Kind = Action['kind'];
type Details = Record<string, readonly unknown[]>;

const YES_OR_NO = [true, false];
const REMARKS = ['Behind you.', '', '@everyone **run**\n# now'];
const ids = (list: readonly { id: string }[] = []) => list.map(({ id }) => id);
const seats = ({ board }: PlayerView) => board.crew.map(({ seat }) => seat);
const carried = ({ bag }: PlayerView) => bag.map(({ item }) => item);
const none = () => ({});

/**
 * For every kind of action, the values that each of its fields can take, read from the player's view. Every combination
 * is on offer, so some are refused. A new kind of action needs one line here.
 */
const FIELDS: Record<Kind, (view: PlayerView) => Details | Details[]> = {
  join: none,
  leave: none,
  begin: none,
  stop: none,
  'force-lock': none,
  'choose-role': () => ({ role: ROLES }),
  remove: (view) => ({ seat: seats(view) }),
  'close-crew': () => ({ closed: YES_OR_NO }),
  mark: () => ({
    marks: evidenceKinds
      .all(game)
      .flatMap(({ id, findings }) => [...findings, 'unknown'].map((finding) => ({ [id]: finding }))),
  }),
  vote: ({ board }) => ({ ghost: board.suspects }),
  strike: ({ board }) => ({ ghost: board.suspects, out: YES_OR_NO }),
  'drive-away': ({ board }) => ({ ghost: board.suspects }),
  'pack-kit': () => ({ pieces: [KIT.slice(0, 2), KIT.slice(2, 4), KIT.slice(4)] }),
  'set-test': () => ({ test: TESTS }),
  dare: none,
  'hold-breath': none,
  throw: none,
  peek: none,
  'meet-event': () => ({ choice: [0, 1] }),
  'use-cursed': none,
  meddle: none,
  'take-contract': ({ board }) => ({ twist: [undefined, ...(board.contracts ?? []).map(({ twist }) => twist)] }),
  'bring-past': () => ({ met: [{}, { cases: ids(builtInPack.cases.slice(1)) }] }),
  'hear-of-nemesis': none,
  'ask-for-fun': none,
  'agree-to-fun': () => ({ willing: YES_OR_NO }),
  move: ({ room }) => ({ room: ids([...room.doors, ...room.doors, ...room.ways.slice(-2)]) }),
  halt: none,
  stance: () => ({ stance: STANCES }),
  observe: none,
  photo: none,
  thermal: none,
  'set-knob': () => ({ knob: KNOBS, value: [0, 20, 40, 60, 80, 100] }),
  'nudge-knob': () => ({ knob: KNOBS, direction: [1, -1] }),
  ask: () => ({ question: QUESTIONS, forced: YES_OR_NO }),
  'begin-question': none,
  'ask-about': () => ({ topic: [undefined, 'whereabouts', 'lair', 'keepsake', 'secret', 'name', 'rude', 'greeting'] }),
  verb: ({ room }) =>
    room.things.map(({ id, verbs }) => ({
      thing: [id],
      verb: verbs.map(({ verb }) => verb).filter((verb) => !['give', 'read', 'work'].includes(verb)),
    })),
  use: (view) => ({ item: carried(view) }),
  drop: (view) => ({ item: carried(view) }),
  give: (view) => ({ item: carried(view), seat: seats(view) }),
  reply: ({ talk }) => ({ topic: talk?.replies.map(({ topic }) => topic) ?? [] }),
  run: ({ room }) => ({ room: ids(room.doors) }),
  hide: ({ peril }) => ({ place: ids(peril?.places) }),
  'keep-still': none,
  snap: none,
  knock: ({ map }) => ({ room: ids(map.rooms) }),
  'say-name': none,
  read: ({ room, case: file }) => ({
    artifact: [
      ...room.things.flatMap((thing) => (thing.kind === 'artifact' ? [thing.artifact] : [])),
      ...ids(file?.artifacts),
    ],
  }),
  consent: ({ case: file }) => ({ consent: ids(file?.artifacts.flatMap(({ offers }) => offers)), accept: YES_OR_NO }),
  answer: ({ case: file }) =>
    (file?.questions ?? []).map(({ id, options }) => ({ question: [id], option: ids(options) })),
  reconstruct: none,
  custody: () => ({ choice: CUSTODIES }),
  'choose-companions': () => ({ companions: [[], COMPANIONS.slice(0, 1), COMPANIONS] }),
  request: (view) => ({ seat: seats(view), order: ORDERS }),
  radio: () => ({ text: REMARKS }),
  'radio-call': ({ mayCall = [], desk }) =>
    mayCall.map(({ id, aimed }) => ({ call: [id], ...(aimed && { room: ids(desk?.rooms) }) })),
  'take-desk': none,
  'leave-desk': none,
  'post-companion': (view) => ({ seat: seats(view), on: YES_OR_NO }),
  'flare-lights': ({ desk }) => ({ room: ids(desk?.rooms) }),
  'bolt-room': ({ desk }) => ({ room: ids(desk?.rooms) }),
  sweep: none,
  'take-job': () => ({ job: ['door', 'candle'] }),
  'tend-candle': none,
  'work-exit': () => ({ exit: EXITS, control: [0, 1, 2, 3] }),
  volunteer: () => ({ staying: YES_OR_NO }),
  'choose-plan': ({ board }) => ({ plan: board.lockdown?.scenarios.map(({ exit, seats }) => ({ exit, seats })) ?? [] }),
  'take-side': none,
  report: ({ side }) => [
    ...(side?.readings ?? []).map(({ source, finding }) => ({ source: [source], finding: [finding] })),
    { source: ['thermal', 'flour'], finding: ['normal', 'no-prints', 'usual'] },
  ],
  tamper: ({ side }) => ({ source: ['thermal', ...(side?.secret?.fakes.map(({ source }) => source) ?? [])] }),
  steer: (view) => ({ seat: seats(view) }),
  'call-seance': none,
  accuse: (view) => ({ seat: [...seats(view).slice(0, 2), undefined] }),
  'last-words': () => ({ text: REMARKS }),
};

/** Weights out of the usual 100. What cuts a hunt short is rare, or few would get far. */
const WEIGHTS: Partial<Record<Kind, number>> = {
  // These draw the lobby again, or come from no seat, and have properties of their own.
  'take-contract': 0,
  'bring-past': 0,
  'hear-of-nemesis': 0,
  'ask-for-fun': 0,
  'agree-to-fun': 0,
  stop: 1,
  remove: 3,
  leave: 12,
  vote: 15,
  'drive-away': 5,
  move: 500,
  verb: 600,
  reply: 600,
};

const withRules = actionRules.all(game).map(({ kind }) => kind);
const missing = withRules.filter((kind) => !FIELDS[kind]);
if (missing.length > 0) throw new Error(`Add a line to FIELDS in test/support/play.ts for: ${missing.join(', ')}`);

export const ACTION_KINDS = Object.keys(FIELDS).filter((kind) => withRules.includes(kind));

export function actionsOfKind(view: PlayerView, kind: Kind) {
  return [FIELDS[kind](view)]
    .flat()
    .flatMap((details) =>
      Object.entries(details).reduce(
        (actions, [field, values]) =>
          actions.flatMap((action) => values.map((value) => ({ ...action, [field]: value }))),
        [{ kind }],
      ),
    ) as Action[];
}

export function randomAction(view: PlayerView, dice: Dice, never: Kind[] = []): Action | undefined {
  const kind = dice.weighted(ACTION_KINDS, (one) => (never.includes(one) ? 0 : (WEIGHTS[one] ?? 100)));
  const actions = kind ? actionsOfKind(view, kind) : [];
  return actions.length > 0 ? dice.pick(actions) : undefined;
}

export interface Playbill extends Setup {
  seed: string;
  style: Style;
  /** The percentage of presses made at random instead of by the scripted player. */
  randomness: number;
  never?: Kind[];
}

const anyPlaybill = fc.record({
  seed: fc.nat().map(String),
  players: fc.integer({ min: 1, max: 6 }),
  difficulty: fc.constantFrom(...DIFFICULTIES),
  mode: fc.constantFrom(...ids(MODES), 'hunt'),
  settings: fc.record({ dev: fc.constantFrom(false, false, false, true) }),
  style: fc.constantFrom(...STYLES),
  randomness: fc.constantFrom(5, 25, 50, 90),
});

export const playbills: fc.Arbitrary<Playbill> = anyPlaybill.map((playbill) => {
  const { leastMembers = 1 } = MODES.find(({ id }) => id === playbill.mode);
  // One to spare, since someone may leave the lobby.
  return { ...playbill, players: Math.max(playbill.players, leastMembers > 1 ? leastMembers + 1 : 1) };
});

/** Time passing, or an accepted press, and the hunt that it left. */
export interface Moment {
  press?: { seat: number; action: Action };
  hunt: Hunt;
  events: HuntEvent[];
}

/** So that a rule which writes to its input throws. */
export function deepFreeze<T>(value: T): T {
  if (typeof value === 'object' && value !== null && !Object.isFrozen(value)) {
    for (const part of Object.values(Object.freeze(value))) deepFreeze(part);
  }
  return value;
}

const LOBBY_TURNS = 12;

/** Plays a hunt from its lobby to its end, on the built-in pack unless given. The first moment is the lobby. */
export async function playThrough({ style, randomness, never = [], pack = builtInPack, ...setup }: Playbill) {
  const dice = Dice.seeded(`play ${setup.seed}`);
  const scripts: Investigator[] = [];
  let hunt = deepFreeze(openLobby({ veiled: true, ...setup, pack }).hunt);
  const moments: Moment[] = [{ hunt, events: [] }];
  const keep = (moment: Moment) => {
    hunt = deepFreeze(moment.hunt);
    moments.push(moment);
  };

  async function choose(turn: number): Promise<[number, Action | undefined]> {
    const inLobby = hunt.phase.status === 'lobby';
    if (inLobby && turn >= LOBBY_TURNS) return [hunt.host, { kind: 'begin' }];
    if (dice.percent(0.3)) return [hunt.players.length, { kind: 'join' }];
    const seat = turn % hunt.players.length;
    const view = game.view(hunt, seat, pack);
    if (!view.seated) return [seat, dice.percent(10) ? { kind: 'join' } : undefined];
    const unscripted = inLobby || hunt.phase.status === 'interlude' || dice.percent(randomness);
    scripts[seat] ??= new Investigator(style);
    return [seat, unscripted ? randomAction(view, dice, never) : await scripts[seat].decide(view)];
  }

  for (let turn = 0; hunt.phase.status !== 'ended'; turn++) {
    const [seat, action] = await choose(turn);
    const outcome =
      action && !never.includes(action.kind) ? game.step(hunt, seat, deepFreeze(action), pack) : undefined;
    if (action && outcome?.kind === 'changed') keep({ press: { seat, action }, ...outcome });
    keep(game.advance(hunt, hunt.now + Math.round(dice.between(0, 7000) / hunt.players.length), pack));
  }
  return moments;
}
