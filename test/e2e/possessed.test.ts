import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { openArchive } from '../../src/archive/open.js';
import { game } from '../../src/features/index.js';
import { possession } from '../../src/features/modes/possessed/state.js';
import { DEFAULT_LIMITS } from '../../src/practice/limits.js';
import { silentLog } from '../../src/system/log.js';
import { filesOf } from '../servers/office.js';
import { serve } from '../support/child.js';
import { Hand, play } from '../support/crew.js';
import { shown } from '../support/stand-in.mjs';
import { storePairs } from '../support/stores.js';
import { setTable, startWire } from '../support/wire.js';

const START = { mode: 'Possessed', difficulty: 'Standard' };
const CARD = 'Keep a straight face';

async function begin(table, [host, ...guests], values = START) {
  const panels = [await shown(host.run(table.channel, '/hunt start', values))];
  for (const guest of guests) panels.push(await shown(guest.press(table.board(), 'Join')));
  await shown(host.press(panels[0], 'Begin'));
  for (const panel of panels) await expect.poll(() => panel.offers(CARD)).toBe(true);
  return panels;
}

/** A hunt of four on one seed, with this seat possessed. */
async function rigged(possessed) {
  const wire = await startWire();
  const { hunts } = wire.services;
  const [open, step] = [hunts.open.bind(hunts), game.step.bind(game)];
  vi.spyOn(hunts, 'open').mockImplementation((lobby) =>
    open({ ...lobby, opening: { ...lobby.opening, seed: 'same' } }),
  );
  const stepping = vi.spyOn(game, 'step').mockImplementation((hunt, seat, action, pack) => {
    const change = structuredClone(step(hunt, seat, action, pack));
    if (action.kind === 'begin') possession(change.hunt).seat = possessed;
    return change;
  });
  const members = [wire.admin, wire.kit, wire.noor, wire.ash];
  const requests = wire.watch();
  const panels = await begin(wire, members, { ...START, difficulty: 'Novice' }).finally(() => stepping.mockRestore());
  const crew = members.map((member, seat) => new Hand(wire, member, panels[seat]));
  for (const hand of crew) await hand.press(CARD);
  /** With the ids that differ from run to run left out. */
  const plain = (text) => text.replaceAll(crew[0].key.huntId, 'HUNT').replace(/\d{15,}|(?<="id":)\d+/g, 'ID');
  return { wire, crew, requests, plain };
}

describe('Possessed, over the wire', () => {
  it('sends a loyal member and the board the same requests, in the same order, whoever is possessed', async () => {
    const sent = [];
    for (const possessed of [1, 2]) {
      const { wire, crew, requests, plain } = await rigged(possessed);
      for (const hand of [crew[1], crew[2]]) for (const label of ['More…', 'My side', 'Back']) await hand.press(label);
      await play(wire, [crew[0]], { until: () => crew[0].view.wordsToDrawOut < 3 });
      await crew[1].follow([
        ['open', 'more'],
        ['open', 'report'],
        ['report-on', 'thermal'],
        ['report', 'thermal', 'normal'],
      ]);
      await wire.pass(5000);
      const bodies = requests.map(({ name, body }) =>
        plain(`${name} ${JSON.stringify(body?.data?.components ?? body?.components)}`),
      );
      sent.push(['0', '3', ''].map((seat) => bodies.filter((body) => body.includes(`h1:HUNT:${seat}:`))));
      wire.expectCleanWire();
    }
    expect(Math.min(...sent[0].map(({ length }) => length))).toBeGreaterThan(3);
    expect(sent[1]).toEqual(sent[0]);
  });

  it('shows no side in /admin hunt or /privacy export, and lets only a moderator stop it', async () => {
    const seen = [];
    for (const possessed of [0, 2]) {
      const { wire, crew, plain } = await rigged(possessed);
      const { admin, channel } = wire;
      await crew[possessed].follow([
        ['open', 'more'],
        ['open', 'side'],
        ['steer', 1],
      ]);
      expect(crew[possessed].panel.text).toContain('You have steered');
      const live = await shown(admin.run(channel, '/admin hunt', { hunt: crew[0].key.huntId }));
      const files = filesOf(await shown(admin.run(channel, '/privacy export')));
      seen.push(
        plain(
          live.text +
            Object.values(files)
              .join()
              .replace(/"issuedAt":\d+/, ''),
        ),
      );
      await shown(admin.run(channel, '/hunt leave'));
      if (possessed === 2) expect((await shown(wire.kit.run(channel, '/hunt stop'))).text).toContain('has no powers');
      if (possessed === 2)
        expect((await shown(wire.moderator.run(channel, '/hunt stop'))).text).toContain('is stopped');
    }
    expect(seen[0]).toContain('Ask again when it is over');
    expect(seen[1]).toBe(seen[0]);
  });

  it('can be switched off by a moderator, and on again', async () => {
    const { moderator, admin, ash, channel } = await startWire();
    const config = await shown(admin.run(channel, '/config'));
    await shown(admin.pick(config, 'Change a setting…', 'Modes'));
    await shown(admin.press(config, 'Possessed: on'));
    expect((await shown(ash.run(channel, '/hunt start', START))).text).toContain('switched **Possessed** off');
    expect((await shown(admin.press(config, 'Back'))).text).toContain('**Modes off:** Possessed');
    await shown(admin.pick(config, 'Change a setting…', 'Modes'));
    await shown(admin.press(config, 'Possessed: off'));
    expect((await shown(moderator.run(channel, '/hunt start', START))).text).toContain('2 more members must join');
  });

  it('is finished by eight, through a kill in mid-séance, within Discord’s rate limits', {
    timeout: 180_000,
  }, async () => {
    const { bucket, global } = DEFAULT_LIMITS;
    const [table, stores] = [
      await setTable({ limits: { bucket, global } }),
      await storePairs.findLast(({ missing }) => !missing).create(),
    ];
    const env = { ...table.env, ...stores.env };
    const members = Array.from({ length: 8 }, (_, seat) => table.guild.addMember(`member-${seat}`));
    const first = await serve(env);
    const panels = await begin(table, members);
    const signs = panels.map(({ text }) => /^### (\w+),/.exec(text)[1]);
    const possessed = panels.findIndex(({ text }) => text.includes('you belong to'));
    const [liar, honest, ...others] = [...signs.keys()].filter((seat) => seat !== possessed);
    const press = async (seat, ...labels) => {
      for (const label of labels) await shown(members[seat].press(panels[seat], label));
    };
    const pick = async (seat, menu, option) => {
      await expect.poll(() => panels[seat].offers(menu)).toBe(true);
      await shown(members[seat].pick(panels[seat], menu, option));
    };
    const accuse = (seats, accused) =>
      Promise.all(seats.map((seat) => pick(seat, 'Vote to bind…', seat === accused ? 'Bind nobody' : signs[accused])));

    await Promise.all(members.map((_, seat) => press(seat, CARD)));
    await press(liar, 'More…', 'Report');
    await pick(liar, 'Report something else…', 'Bell');
    await pick(liar, 'Say what the Bell showed…', 'rung from two rooms');
    await press(honest, 'More…', 'Séance', 'Call it');
    await accuse(others.slice(0, 4), liar);
    first.signal('SIGKILL');
    await first.ended;

    const second = await serve(env);
    await expect.poll(() => table.board().text).toContain('4 of 8 have voted');
    await accuse([possessed, liar, honest, others[4]], liar);
    await expect.poll(() => panels[others[0]].text).toContain(`${signs[liar]} is bound, and was innocent.** 7 of 8`);
    await press(possessed, 'More…', 'Séance', 'Call it');
    await accuse([possessed, honest, ...others], honest);
    for (const panel of panels) await expect.poll(() => panel.text).toMatch(/^## Betrayed/m);
    await expect.poll(() => table.board().text).toContain(`${signs[possessed]} was possessed**, and wins`);
    expect(table.board().text).toContain('and never looked');

    second.signal('SIGTERM');
    expect(await second.ended).toMatchObject({ code: 0, stderr: '' });
    const archive = await openArchive({ ...stores, log: silentLog });
    onTestFinished(() => archive.close());
    const { result } = await archive.hunt(table.guild.id, panels[0].controls[0].customId.split(':')[1]);
    expect(result).toMatchObject({ mode: 'possessed', ending: 'betrayed', won: false });
    expect(result.players).toHaveLength(8);
    table.expectCleanWire();
  });
});
