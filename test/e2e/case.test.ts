import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { inspect } from 'node:util';
import { describe, expect, it, onTestFinished } from 'vitest';
import type { Action } from '../../src/engine/action.js';
import { CUSTODIES, TREATMENTS } from '../../src/features/case/content.js';
import { READABLE_AFTER_END } from '../../src/hunts/running-hunt.js';
import { plain } from '../../src/text/format.js';
import { textFor } from '../../src/text/messages.js';
import { hasChromium, launchBrowser, TablePage } from '../support/browser.js';
import { caseHunt, fileOf, workCase } from '../support/casework.js';
import { beginCrew } from '../support/crew.js';
import { startPracticeTable } from '../support/stand-in.mjs';
import { queryPostgres, storePairs, withRedisKeys } from '../support/stores.js';
import { startWire } from '../support/wire.js';

const t = textFor();

/** A dev hunt's seed fixes its case, so a twin played under the rules alone gives the way through. */
function rehearse(seed: string) {
  const twin = caseHunt({ seed });
  return { actions: workCase(twin, { accept: () => true, custody: 'publish' }), twin, ...fileOf(twin) };
}

function routeTo(action: Action) {
  const story = [
    ['open', 'more'],
    ['open', 'case'],
    ['open', 'story'],
  ];
  if (action.kind === 'move') return [['move', action.room]];
  if (action.kind === 'read') return [['read', action.artifact]];
  if (action.kind === 'consent')
    return [
      ['page', 1],
      ['sure', 'accept', action.consent],
      ['consent', action.consent, 1],
    ];
  if (action.kind === 'answer') return [...story, ['answer', action.question, action.option]];
  if (action.kind === 'custody') return [...story, ['sure', 'custody', action.choice], ['custody', action.choice]];
  return [...story, ['submit']];
}

const WHOLE = { depth: null, maxArrayLength: null, maxStringLength: null };

function filesIn(folder: string) {
  return readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile() && entry.name !== 'lock')
    .map((entry) => ({
      path: join(entry.parentPath, entry.name),
      text: readFileSync(join(entry.parentPath, entry.name), 'latin1'),
    }));
}

async function everythingStored({ dataDir, redisUrl, databaseUrl }) {
  const files = filesIn(dataDir);
  const inRedis = redisUrl
    ? await withRedisKeys(redisUrl, (keys, client) =>
        Promise.all(
          keys.map(async (path) => {
            const readers = {
              string: ['get'],
              hash: ['hgetall'],
              list: ['lrange', 0, -1],
              set: ['smembers'],
              zset: ['zrange', 0, -1],
            };
            const [command, ...rest] = readers[await client.type(path)];
            return { path, text: inspect(await client.call(command, path, ...rest), WHOLE) };
          }),
        ),
      )
    : [];
  const tables = databaseUrl
    ? await queryPostgres(databaseUrl, "SELECT tablename FROM pg_tables WHERE schemaname = 'public'")
    : [];
  const inPostgres = await Promise.all(
    tables.map(async ({ tablename: path }) => ({
      path,
      text: JSON.stringify(await queryPostgres(databaseUrl, `SELECT * FROM "${path}"`)),
    })),
  );
  // A stored pack holds every choice that could be made, and none that was.
  return [...files, ...inRedis, ...inPostgres].filter(({ path }) => !/\bpacks?[:/\\]/.test(path));
}

for (const pair of storePairs) {
  describe.skipIf(pair.missing)(pair.name, () => {
    it('keeps no trace, choice or treatment once an ended hunt’s 15 minutes are up', async () => {
      const wire = await startWire({ stores: await pair.create() });
      const { actions, written, truth } = rehearse('forgotten');
      const [hand] = await beginCrew(wire, [wire.ash], { seed: 'forgotten' });
      for (const action of actions) {
        while (action.kind === 'read' && hand.panel.offers('Back')) await hand.press('Back');
        expect(await hand.follow(routeTo(action)), action.kind).toBe(true);
      }
      await wire.clock.advance(1);
      await wire.ash.run(wire.channel, '/hunt stop');
      await wire.pass(3000);
      expect((await hand.press('Debrief')).text).toContain(plain(written.debriefs[hand.view.case.debrief.treatment]));
      await expect
        .poll(async () => (await wire.services.archive.hunt(hand.key.guildId, hand.key.huntId))?.result?.truth)
        .toBe(truth.title);

      const telltales = [
        ...['"prying"', '"trace"', 'trespassed', '"consent"', '"custody"'],
        ...TREATMENTS,
        ...CUSTODIES.map((choice) => t(`custody-${choice}.done`)),
        ...written.consents.flatMap(({ offer, accepted }) => [offer, accepted.cited, accepted.dossier]),
      ].map((text) => text.toLowerCase());
      const leaks = async () =>
        [
          ...(await everythingStored(wire.stores)),
          { path: 'the log', text: wire.logged.join('') },
          { path: 'the channel', text: wire.channel.messages.map(({ text }) => text).join('\n') },
        ].flatMap(({ path, text }) => {
          // The embedded store keeps a hunt as JSON inside JSON, with its quotes escaped.
          const unescaped = text.replaceAll('\\"', '"').toLowerCase();
          return telltales.filter((sign) => unescaped.includes(sign)).map((sign) => `${sign} in ${path}`);
        });
      await expect.poll(() => wire.services.store.owed(hand.key.guildId, 1)).toEqual([]);
      await wire.settle();
      expect(await leaks()).not.toEqual([]);
      await wire.pass(READABLE_AFTER_END, 60_000);
      expect(await leaks()).toEqual([]);
      wire.expectCleanWire();
    });
  });
}

async function perform(table: TablePage, action: Action, { twin, written }) {
  const panel = table.privateMessage;
  const press = (label: string) => table.press(label, panel);
  const has = async (label: string) => (await table.button(label, panel).count()) > 0;
  while (await has('Read on')) await press('Read on');
  if (action.kind === 'consent') {
    await press('Do it…');
    return press(written.consents.find(({ id }) => id === action.consent).offer);
  }
  if (action.kind === 'move' || action.kind === 'read') {
    while (await has('Back')) await press('Back');
    if (action.kind === 'move') return table.pick('Move to…', twin.layout.room(action.room).name);
    return press(`Read: ${written.artifacts.find(({ id }) => id === action.artifact).name}`);
  }
  if (await has('Case')) for (const label of ['Case', 'What happened?']) await press(label);
  if (action.kind === 'custody') await press(t(`custody-${action.choice}`));
  if (action.kind !== 'answer')
    return press(action.kind === 'custody' ? t(`custody-${action.choice}`) : 'This is what happened');
  const index = written.board.findIndex(({ id }) => id === action.question);
  return table.pick(`Answer ${index + 1}`, written.board[index].options.find(({ id }) => id === action.option).text);
}

describe.skipIf(!hasChromium)('the case in a browser (needs Chromium)', () => {
  it.each([
    { screen: 'phone', turnedDown: false },
    { screen: 'phone', turnedDown: true },
    { screen: 'desktop', turnedDown: false },
    { screen: 'desktop', turnedDown: true },
  ] as const)(
    'is played to its debrief on a $screen, turned down: $turnedDown',
    async ({ screen, turnedDown }) => {
      const wire = await startWire();
      const served = await startPracticeTable({ standIn: wire.standIn, host: '127.0.0.1', port: 0 });
      const browser = await launchBrowser();
      onTestFinished(() => browser.close().then(served.close));
      const seed = `${screen} ${turnedDown}`;
      const rehearsal = rehearse(seed);
      const table = await TablePage.open(browser, served.url, screen);
      const panel = table.privateMessage;
      table.glance = () => wire.pass(500);
      await table.switchTo('admin');
      await table.run('/dev start', { seed });
      await table.press('Begin', panel);
      const turnDown = [
        'More…',
        'Comfort',
        'Reduce motion: off',
        'Plain text: off',
        'Corruption: full',
        'Corruption: low',
        'Mute audio: off',
        'Back',
      ];
      for (const label of turnedDown ? turnDown : []) await table.press(label, panel);

      for (const action of rehearsal.actions) await perform(table, action, rehearsal);
      expect(await panel.innerText()).toContain(rehearsal.truth.title);
      await table.press('Back', panel);
      expect((await panel.innerText()).includes('The file on Lantern')).toBe(!turnedDown);
      for (const label of ['More…', 'Observe']) await table.press(label, panel);
      await wire.settle();
      await expect.poll(() => panel.getByRole('img', { name: /map/i }).count()).toBe(turnedDown ? 0 : 1);

      await wire.clock.advance(1);
      await served.members.mod.run(served.textChannel, '/hunt stop');
      await table.press('Debrief', panel);
      await panel.getByText(/: (Appropriation|Dissolution)$/).waitFor();
      expect(await table.page.evaluate(() => document.documentElement.scrollWidth - innerWidth)).toBeLessThanOrEqual(0);
      expect(table.errors).toEqual([]);
      wire.expectCleanWire();
    },
    180_000,
  );
});
