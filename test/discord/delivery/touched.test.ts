import { EventEmitter } from 'node:events';
import { expect, it, vi } from 'vitest';
import { BoardPace } from '../../../src/discord/delivery/board-pace.js';
import { Displays } from '../../../src/discord/delivery/displays.js';
import { parseControlId } from '../../../src/discord/panel/control-id.js';
import { wishFor } from '../../../src/discord/panel/intents.js';
import { bodyOf, pictureOf } from '../../../src/discord/panel/layout.js';
import { boardScreen, panelScreen } from '../../../src/discord/panel/panel.js';
import { Dice } from '../../../src/engine/dice.js';
import { DIFFICULTIES, presetSettings } from '../../../src/engine/settings.js';
import { Hunts } from '../../../src/hunts/hunts.js';
import { MemoryStore } from '../../../src/hunts/stores/memory.js';
import { loadBuiltInPack } from '../../../src/packs/load.js';
import { pictureName } from '../../../src/pictures/picture.js';
import { CompanionRunner } from '../../../src/players/companions/runner.js';
import { Investigator } from '../../../src/players/investigator.js';
import { openAdviser } from '../../../src/players/models/open.js';
import { flatten } from '../../../src/practice/checks/components.js';
import { SimulatedArchive } from '../../../src/simulation/archive.js';
import { ManualClock } from '../../../src/system/clock.js';
import { silentLog as log } from '../../../src/system/log.js';

const content = loadBuiltInPack();
const KEY = { guildId: '1', huntId: 'abcdefghjk' };
/** These would cut a hunt short. */
const NEVER = ['leave', 'remove', 'vote'];
/** Every other member has pictures. */
const mayAttach = (memberId) => Number(memberId) % 2 === 0;

function wishesOn(layout) {
  return flatten(bodyOf(layout).components).flatMap(({ component: { custom_id, disabled, options } }) => {
    const id = custom_id && !disabled && parseControlId(custom_id);
    if (!id || NEVER.includes(id.intent)) return [];
    const picks = options?.map(({ value }) => [value]) ?? [[]];
    return picks.flatMap((picked) => wishFor(id.intent, [...id.details, ...picked]) ?? []);
  });
}

function freshPanel(snapshot, memberId) {
  const layout = panelScreen(snapshot, memberId);
  const spec = mayAttach(memberId) && pictureOf(layout);
  return JSON.stringify(bodyOf(layout, spec ? pictureName(spec) : undefined).components);
}

/** The real writers, with a Discord that only remembers each panel. A member's token is their id. */
function display(hunts, clock) {
  const panels = new Map();
  const counts = { edits: 0, needless: 0 };
  const show = (memberId, { body }) => void panels.set(memberId, JSON.stringify(body.components));
  const edit = async (memberId, message) => {
    counts.edits += 1;
    if (panels.get(memberId) === JSON.stringify(message.body.components)) counts.needless += 1;
    show(memberId, message);
    return { remaining: 10, resetAfterMs: 0 };
  };
  const rest = { post: async () => ({ id: '3' }), patch: async () => {}, delete: async () => {} };
  const displays = new Displays({
    ...{ hunts, clock, log, telemetry: new EventEmitter(), pace: new BoardPace(), voiceStatus: () => undefined },
    client: Object.assign(new EventEmitter(), { rest, channels: { cache: new Map() } }),
    painter: { cached: (spec) => ({ name: pictureName(spec) }) },
    tokens: { edit },
  });
  hunts.listen(displays);
  async function press(memberId, wish) {
    // These tokens do not age, so that an idle member's panel is checked to the end.
    const panel = { token: memberId, issuedAt: Number.MAX_SAFE_INTEGER, mayAttach: mayAttach(memberId) };
    const { snapshot } = await hunts.press(KEY, { ...wish, memberId, panel });
    const answer = { inPlace: true, send: async (message) => show(memberId, message) };
    await displays.panel(snapshot, memberId).answer({ answer, panel });
  }
  return { displays, panels, counts, press };
}

/** Notes each wake that went uncommitted, with whatever of it someone could have seen or heard. */
function watchCommits(hunts, store, members) {
  const commit = vi.spyOn(store, 'commit');
  const uncommitted = [];
  let committed;
  hunts.listen({
    changed(snapshot, cues) {
      const screens = [JSON.stringify(boardScreen(snapshot)), ...members.map((id) => freshPanel(snapshot, id))];
      if (commit.mock.calls.length > 0) committed = screens;
      else uncommitted.push([...screens.filter((screen, index) => screen !== committed[index]), ...cues]);
      commit.mockClear();
    },
  });
  return uncommitted;
}

it.each([
  { seed: 0, crew: 3, companions: [] },
  { seed: 1, crew: 4, companions: [] },
  { seed: 2, crew: 1, companions: [] },
  { seed: 3, crew: 2, companions: ['strategist', 'survivor'] },
  { seed: 4, crew: 2, companions: ['mediator'], mode: 'lockdown' },
  { seed: 7, crew: 3, companions: [], mode: 'possessed' },
])('edits each panel that a change touched and no other, and only after a commit: %j', async (scenario) => {
  const { seed, crew, companions, mode } = scenario;
  const [dice, clock] = [Dice.seeded(`${seed}`), new ManualClock()];
  const [store, memories] = [new MemoryStore(), new SimulatedArchive()];
  const hunts = new Hunts({ store, archive: memories, clock, log });
  const runner = new CompanionRunner({ hunts, memories, adviser: await openAdviser({}, { log, clock }), clock, log });
  hunts.listen(runner);
  const members = Array.from({ length: crew }, (_, seat) => `${seat + 100}`);
  const scripts = members.map(() => new Investigator('careful'));
  const { displays, panels, counts, press } = display(hunts, clock);
  const uncommitted = watchCommits(hunts, store, members);
  const expectUpToDate = async () => {
    await displays.idle();
    for (const memberId of members) expect(panels.get(memberId)).toBe(freshPanel(hunts.snapshot(KEY), memberId));
  };

  const opening = { seed: `touched/${seed}`, mode, settings: presetSettings(DIFFICULTIES[seed % 3]) };
  await hunts.open({ ...KEY, channelId: '2', hostId: members[0], opening, content });
  for (const memberId of members.slice(1)) await press(memberId, { action: { kind: 'join' } });
  await press(members[0], { action: { kind: 'choose-companions', companions } });
  await press(members[0], { action: { kind: 'begin' } });
  for (let snapshot = hunts.snapshot(KEY); !snapshot.ended; snapshot = hunts.snapshot(KEY)) {
    const seat = dice.between(0, crew - 1);
    const wishes = wishesOn(panelScreen(snapshot, members[seat]));
    const wish = dice.percent(40) ? dice.pick(wishes) : { action: await scripts[seat].decide(snapshot.view(seat)) };
    await press(members[seat], wish);
    await expectUpToDate();
    // In strides, or an event could open and close before its panel had been drawn.
    for (const ms of dice.percent(4) ? Array(5).fill(5000) : [dice.between(100, Math.round(4000 / crew))]) {
      await clock.advance(ms);
      await expectUpToDate();
    }
  }
  runner.close();
  await Promise.all([displays.close(), hunts.close()]);

  expect(counts.edits).toBeGreaterThan(0);
  expect(counts.needless).toBe(0);
  expect(uncommitted.length).toBeGreaterThan(0);
  expect(uncommitted.flat()).toEqual([]);
});
