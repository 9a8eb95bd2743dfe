import type { Feature, Guard, Outcome, Player, Scene } from '../../engine/index.js';
import { action, cue, living, notify, resumed, SECOND, timer, timers } from '../../engine/index.js';
import { leaving } from '../crew/state.js';
import { emit } from '../hearing/rules.js';
import { logReading, readingBarred, wordsToDrawOut } from '../journal/evidence.js';
import { entering } from '../site/state.js';
import {
  breaksCover,
  found,
  ghostEnters,
  quarry,
  searches,
  stalkBegins,
  stalkEnds,
  stoodDown,
} from '../stalk/hooks.js';
import { discover } from '../stalk/stalking.js';
import { danger, endangered, inStalk } from '../stalk/state.js';
import { underVeil } from '../veil/lineup.js';
import { proofs } from '../veil/state.js';
import {
  beginSearch,
  callOff,
  endSearch,
  givenAway,
  hurryIfAnswered,
  letGo,
  SEARCH_TIME,
  searchUntil,
  senseQuarry,
} from './search.js';
import { BREATHS, hider, keepsOutOfSight, prowl } from './state.js';

const EMPTY_STALK = 10 * SECOND;

const whileSearched: Guard = (scene, player) =>
  inStalk(scene, player) ?? (hider(player).searched ? undefined : 'not-searched');

export const holdBreath = action({
  kind: 'hold-breath',
  when: whileSearched,
  spends: true,
  deed: 'held-breath',
  rule(scene, player): Outcome {
    const own = hider(player);
    if (own.holding) return undefined;
    if (own.breaths === 0) return 'no-breath';
    Object.assign(own, { holding: true, breaths: own.breaths - 1 });
    return void hurryIfAnswered(scene);
  },
});

export const throwSomething = action({
  kind: 'throw',
  when: whileSearched,
  spends: true,
  deed: 'threw',
  rule(scene, player): Outcome {
    const { search } = prowl(scene.hunt);
    if (!search?.beyond) return 'no-way';
    if (search.thrown) return undefined;
    if (hider(player).throws === 0) return 'nothing-to-throw';
    hider(player).throws -= 1;
    search.thrown = true;
    cue(scene, { kind: 'throw' });
    danger(scene.hunt).lastNoise = search.beyond;
    emit(scene, { source: player.seat, room: search.beyond, sound: 'crash', loudness: 'loud' });
    return void hurryIfAnswered(scene);
  },
});

export const peek = action({
  kind: 'peek',
  when: whileSearched,
  spends: true,
  deed: 'peeked',
  rule(scene, player): Outcome {
    if (wordsToDrawOut.apply(0, scene) > 0) return 'no-shape';
    if (hider(player).peeked) return undefined;
    const barred = readingBarred.first(scene, player);
    if (barred) return barred;
    hider(player).peeked = true;
    const finding = prowl(scene.hunt).search?.inSight && !keepsOutOfSight.first(scene) ? scene.ghost.tell : undefined;
    const shared = logReading(scene, player, { tool: 'peek', finding, details: {} });
    (shared ? prowl(scene.hunt) : hider(player)).glimpsed ??= finding;
    return void notify(player, finding ? (shared ? 'peeked' : 'peeked-alone') : 'peeked-in-vain');
  },
});

/** Only while it has its head in something can anyone slip out unseen. */
function bolt(scene: Scene, player: Player): void {
  const manner = prowl(scene.hunt).search?.manner;
  if (!hider(player).searched || !manner || manner === 'rummaging') return;
  discover(scene, player);
  givenAway.give(player, { manner, by: 'bolt' });
}

function giveUpOnEmptyHouse(scene: Scene): void {
  const { threat } = danger(scene.hunt);
  if (threat.status === 'stalk' && endangered(scene).length === 0) threat.endsAt = scene.hunt.now + EMPTY_STALK;
}

function regainBreath(player: Player): void {
  if (hider(player).breaths < BREATHS) hider(player).breaths += 1;
}

export const hidingRules: Feature = {
  id: 'hiding',
  playsIn: underVeil,
  state: [prowl, hider],
  actions: [holdBreath, throwSomething, peek],
  hooks: [
    searches.add(beginSearch),
    timers.add(({ hunt }) => timer(prowl(hunt).search?.until, endSearch), -1),
    // Before any tell, which may have other ideas.
    quarry.add(senseQuarry, -1),
    ghostEnters.add((scene) => {
      prowl(scene.hunt).steps += 1;
      callOff(scene);
    }),
    stalkBegins.add(giveUpOnEmptyHouse),
    breaksCover.add(bolt),
    ...[found, entering, leaving].map((hook) => hook.add((_scene, player) => letGo(player))),
    stoodDown.add(callOff),
    stalkEnds.add(({ hunt }) => living(hunt).forEach(regainBreath)),
    resumed.add((scene) => searchUntil(scene, scene.hunt.now + SEARCH_TIME), 1),
    proofs.add(({ hunt }) => prowl.peek(hunt).glimpsed !== undefined && 'peek'),
  ],
};
