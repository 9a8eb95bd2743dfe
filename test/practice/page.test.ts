import { join } from 'node:path';
import { Readable } from 'node:stream';
import { createAudioPlayer, createAudioResource, joinVoiceChannel, StreamType } from '@discordjs/voice';
import { Encoder } from '@evan/opus';
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { startVoiceServer } from '../../src/practice/voice/server.js';
import { Reception } from '../../src/voice/connection/reception.js';
import { decodePackets, levelDb } from '../support/acoustics.js';
import { hasChromium, launchBrowser, TablePage } from '../support/browser.js';
import { startPracticeTable } from '../support/stand-in.mjs';
import { trustedCertificate } from '../support/trust-stand-in.js';
import { scene, times } from './scene.js';
import { serveTea, TEA_COMMANDS } from './tea-bot.js';

describe.skipIf(!hasChromium)('the practice page (needs Chromium)', () => {
  let browser;
  beforeAll(async () => {
    browser = await launchBrowser();
  });
  afterAll(() => browser.close());

  async function sitDown(screen, voice?) {
    const { discord, clock, connect } = await scene({ voice, botName: 'Tea Bot' });
    const table = await startPracticeTable({ standIn: discord, host: '127.0.0.1', port: 0, suggestion: '/tea brew' });
    const client = await connect(TEA_COMMANDS);
    client.on('interactionCreate', serveTea);
    const seat = await TablePage.open(browser, table.url, screen);
    onTestFinished(async () => {
      await seat.close();
      await table.close();
      expect([...seat.errors, ...discord.refused]).toEqual([]);
    });
    /** Set SCREENSHOT_DIR to look at each screen. */
    const look = (name) =>
      process.env.SCREENSHOT_DIR && seat.screenshot(join(process.env.SCREENSHOT_DIR, `${screen}-${name}.png`));
    return { discord, clock, client, table, seat, page: seat.page, look };
  }

  it('shows several members side by side, each with their own private messages', async () => {
    const { page, look } = await sitDown('desktop');
    await page.getByRole('link', { name: 'side by side' }).click();
    const [ash, kit] = ['ash', 'kit'].map((name) => page.frameLocator(`iframe[title="${name}"]`));
    await kit.getByRole('button', { name: '/tea brew Put the kettle on' }).click();
    await kit.getByRole('button', { name: 'Stir', exact: true }).waitFor();
    expect(await ash.getByRole('heading', { level: 1 }).innerText()).toBe('ash in #general');
    expect(await ash.getByRole('article', { name: /^Private/ }).count()).toBe(0);
    await look('side-by-side');

    await page.getByRole('checkbox', { name: 'mod' }).uncheck();
    await page.getByRole('checkbox', { name: 'rue' }).check();
    await page.reload();
    await kit.getByRole('button', { name: 'Stir', exact: true }).waitFor();
    const titles = await page.locator('iframe').evaluateAll((frames) => frames.map(({ title }) => title));
    expect(titles).toEqual(['ash', 'kit', 'rue']);
  });

  describe.each(['phone', 'desktop'])('on a %s', (screen) => {
    it('goes from one tap to a private message, through its menus and its modal', async () => {
      const { seat, page, look } = await sitDown(screen);
      await look('empty');
      await page.getByRole('button', { name: '/tea brew Put the kettle on' }).click();
      await seat.press('Stir');
      expect(await seat.privateMessage.innerText()).toContain('Stirred 1 times');
      await look('panel');
      await page.getByRole('combobox', { name: 'Choose a tea…' }).click();
      await look('menu');
      await page.keyboard.press('Escape');
      await seat.pick('Choose a tea…', 'Sencha');
      expect(await seat.text()).toContain('Chose sencha');
      await seat.pick('Serve in…', '#general', '#Voice');
      expect(await seat.text()).toContain('Serving general,Voice');

      await seat.press('Review');
      const form = page.getByRole('dialog', { name: 'Review the tea' });
      await form.getByLabel('Verdict').fill('Lovely');
      await form.getByLabel('Two').check();
      await form.getByLabel('Again').check();
      await form
        .getByLabel('Photo')
        .setInputFiles({ name: 'a.txt', mimeType: 'text/plain', buffer: Buffer.from('steam') });
      await seat.press('Submit', form);
      expect(await form.getByRole('alert').innerText()).toBe('"Tea" is required.');
      await seat.pick('Tea', 'Assam');
      await look('modal');
      await seat.press('Submit', form);
      await expect.poll(() => seat.text()).toContain('Review: Lovely,assam,Two,steam,true');

      await seat.switchTo('kit');
      expect(await seat.text()).toContain('Review: Lovely');
      expect(await seat.text()).not.toContain('Teapot');
      await seat.switchTo('ash');
      await seat.press('Dismiss message');
      expect(await seat.text()).not.toContain('Teapot');
    });

    it('draws Markdown and media within the screen, and never as HTML', async () => {
      const { seat, page, table, look } = await sitDown(screen);
      await seat.run('/menu');
      await look('parts');
      const card = seat.messages.first();
      expect(await card.getByRole('heading').allInnerTexts()).toEqual(['Tea room', 'Today']);
      expect(await card.locator('.markdown small').innerText()).toBe('For @ash in #general');
      expect(await card.locator('blockquote').innerText()).toMatch(/^Never boil it twice\.\s*$/);
      expect(await card.innerText()).not.toContain('salt');
      await card.getByRole('button', { name: 'Reveal spoiler' }).first().click();
      expect(await card.innerText()).toContain('salt');
      await expect.poll(() => card.getByAltText('Leaf 1').evaluate((image) => image.naturalWidth)).toBe(640);
      const countdown = card.locator('.timestamp');
      const first = await countdown.innerText();
      expect(first).toMatch(/^in \d\d seconds$/);
      await expect.poll(() => countdown.innerText()).not.toBe(first);

      table.guild.addMember('<b>x</b>').say(table.textChannel, '<script>alert(1)</script> **plain**');
      await expect.poll(() => seat.text()).toMatch(/<b>x<\/b>.*<script>alert\(1\)<\/script> \*\*plain\*\*/s);
      expect(await card.innerText()).toContain('<img src=x onerror=alert(1)>');
      expect(await page.locator('[href^="javascript"], [onerror]').count()).toBe(0);
      expect(await page.locator('.scroller').evaluate((box) => box.scrollWidth - box.clientWidth)).toBe(0);
    });

    it('fills in options, offers each member their own commands, and opens threads', async () => {
      const { seat, page, look } = await sitDown(screen);
      const offered = async () => {
        await page.getByRole('button', { name: 'Commands' }).click();
        await look('picker');
        const names = await page.getByRole('option').locator('b').allInnerTexts();
        await page.keyboard.press('Escape');
        return names;
      };
      expect(await offered()).toEqual(['/tea brew', '/tea order', '/menu', '/thread', '/sulk']);
      await seat.switchTo('mod');
      expect(await offered()).toContain('/accounts');

      await seat.run('/tea brew', { strength: 9 });
      expect(await page.getByRole('alert').innerText()).toBe('strength must be at most 5.');
      await look('refused');
      await page.keyboard.press('Escape');
      const recipe = { name: 'recipe.txt', data: Buffer.from('boil') };
      await seat.run('/tea order', { size: 'Large', blend: 'mine', for: 'kit', milk: 'False', recipe });
      expect(await seat.text()).toContain('Order: L,mine,kit,false,boil');

      await seat.run('/thread');
      await seat.joinVoice();
      await look('thread');
      await page.getByRole('button', { name: 'gossip Open thread' }).click();
      await expect.poll(() => seat.text()).toContain('Pull up a chair.');
    });
  });

  it('works by keyboard alone, and keeps the focus through edits', async () => {
    const { seat, page, look } = await sitDown('desktop');
    const keys = async (...presses) => {
      for (const key of presses) await page.keyboard.press(key);
      await seat.settled();
    };
    const focused = () => page.evaluate(() => document.activeElement.dataset.control ?? document.activeElement.tagName);
    await page.keyboard.type('/tea o');
    await keys('Enter', 'ArrowDown', 'Enter', 'Shift+Tab', 'Shift+Tab', 'Shift+Tab', 'Shift+Tab');
    await page.keyboard.type('sen');
    await expect.poll(() => page.getByRole('option').allInnerTexts()).toEqual(['Sencha']);
    await look('autocomplete');
    await keys('ArrowDown', 'Enter', 'Enter');
    await expect.poll(() => seat.text()).toContain('Order: S,sencha');

    await page.keyboard.type('/tea brew');
    await keys('Enter', 'Enter');
    await keys(...times(7, () => 'Shift+Tab'), 'Enter', 'ArrowDown', 'Escape');
    expect(await focused()).toBe('Serve in…');
    await keys('Shift+Tab', 'Enter', 'End', 'Enter');
    expect(await seat.text()).toContain('Chose rooibos');
    await keys('Tab', 'Tab', 'Enter');
    await keys('Enter');
    expect([await focused(), await seat.text()]).toEqual(['Stir', expect.stringContaining('Stirred 2 times')]);
    await keys('Tab', 'Tab', 'Tab', 'Enter');
    expect([await focused(), await seat.text()]).toEqual(['ARTICLE', expect.stringContaining('Poured.')]);
  });

  it('runs a command that is typed or pasted with its options', async () => {
    const { seat, page, look } = await sitDown('phone');
    const box = page.getByRole('combobox', { name: /^Message #/ });
    const send = async () => {
      await page.keyboard.press('Enter');
      await seat.settled();
    };
    await box.pressSequentially('/tea order size:large for:@kit');
    await look('typed');
    await send();
    expect(await seat.text()).toContain('Order: L,,kit');

    await box.fill('/tea o');
    await send();
    await page.keyboard.type('sm');
    await send();
    await page.keyboard.type(' milk: true');
    await send();
    expect(await seat.text()).toContain('Order: S,,,true');

    await box.fill('/tee brew strength:2');
    await send();
    await look('mistyped');
    expect(await page.getByRole('alert').innerText()).toMatch(/\/tee.*\/tea brew/);
    expect(await page.getByRole('alert').innerText()).not.toContain('accounts');
    expect(await box.inputValue()).toBe('/tee brew strength:2');
  });

  it('shows a pick until its message is edited, and meanwhile does not send it again', async () => {
    const { seat, page, client } = await sitDown('phone');
    await seat.run('/tea brew');
    const picks = [];
    client.removeAllListeners('interactionCreate').on('interactionCreate', (interaction) => {
      if (interaction.isButton()) return serveTea(interaction);
      picks.push(...interaction.values);
      return interaction.deferUpdate();
    });
    const menu = page.getByRole('combobox', { name: 'Choose a tea…' });
    for (const tea of ['Sencha', 'Sencha']) await seat.pick('Choose a tea…', tea);
    expect([picks, await menu.innerText()]).toEqual([['sencha'], expect.stringContaining('Sencha')]);
    expect(await page.getByRole('alert').count()).toBe(0);
    await seat.press('Stir');
    expect(await menu.innerText()).toBe('Choose a tea…');
    await seat.pick('Choose a tea…', 'Sencha');
    expect(picks).toEqual(['sencha', 'sencha']);
  });

  it('holds its place while a message grows or others arrive', async () => {
    const { seat, page, table } = await sitDown('phone');
    const say = (line) => table.members.kit.say(table.textChannel, line);
    times(30, (n) => say(`Line ${n}`));
    await seat.run('/tea brew');
    const before = await seat.button('Stir').boundingBox();
    const image = await seat.privateMessage.locator('img').elementHandle();
    await seat.press('Stir');
    expect((await seat.button('Stir').boundingBox()).y).toBeCloseTo(before.y, -0.5);
    expect(await image.getAttribute('alt')).toBe('The pot after 1 stirs');

    // Scrolled up a little, the panel's foot still stays under the finger.
    await page.locator('.scroller').evaluate((box) => {
      box.scrollBy(0, -30);
      return new Promise((resolve) => box.addEventListener('scroll', resolve));
    });
    const scrolled = await seat.button('Stir').boundingBox();
    await seat.press('Stir');
    expect((await seat.button('Stir').boundingBox()).y).toBeCloseTo(scrolled.y, -0.5);

    const old = page.getByText('Line 9', { exact: true });
    await old.scrollIntoViewIfNeeded();
    const reading = await old.boundingBox();
    say('Newer');
    await page.getByText('Newer').waitFor();
    await expect.poll(async () => (await old.boundingBox()).y).toBeCloseTo(reading.y, -0.5);
  });

  it('says so when the bot takes over 3 s, or is away', async () => {
    const { seat, page, clock, client, look } = await sitDown('phone');
    const unanswered = async (act) => {
      const arrived = new Promise((resolve) => client.once('interactionCreate', resolve));
      await Promise.all([act(), arrived.then(() => clock.advance(3000))]);
    };
    await seat.run('/tea brew');
    await unanswered(() => seat.press('Ignore'));
    await unanswered(() => seat.run('/sulk'));
    expect(await page.getByRole('alert').allInnerTexts()).toEqual([
      'This interaction failed',
      'The application did not respond',
    ]);
    await client.destroy();
    await expect.poll(() => page.getByRole('status').innerText()).toBe('Waiting for the bot to connect…');
    await look('failed');
  });

  it("plays the bot's packets, through DAVE, to a member who joins its channel", async () => {
    const voice = await startVoiceServer({ certificate: trustedCertificate() });
    const { seat, page, table, client, look } = await sitDown('phone', voice);
    const { id: guildId, voiceAdapterCreator: adapterCreator } = client.guilds.cache.get(table.guild.id);
    const connection = joinVoiceChannel({ guildId, channelId: table.voiceChannel.id, adapterCreator });
    const player = createAudioPlayer();
    onTestFinished(async () => {
      player.stop(true);
      connection.destroy();
      await voice.close();
    });
    const encrypted = new Promise((resolve) => voice.onFrame(({ dave }) => dave && resolve(true)));
    const encoder = new Encoder({ channels: 2, sample_rate: 48_000, application: 'audio' });
    // A 500 Hz tone at -20 dBFS, which is 67 on the meter.
    const tone = Int16Array.from({ length: 1920 }, (_, n) => 4634 * Math.sin((Math.PI * (n >> 1)) / 48));
    function* endlessTone() {
      for (;;) yield Buffer.from(encoder.encode(tone));
    }
    connection.subscribe(player);
    player.play(createAudioResource(Readable.from(endlessTone()), { inputType: StreamType.Opus }));
    await page.evaluate(() => {
      const { start } = AudioBufferSourceNode.prototype;
      globalThis.played = 0;
      AudioBufferSourceNode.prototype.start = function (at) {
        globalThis.played++;
        start.call(this, at);
      };
    });
    const played = () => page.evaluate(() => globalThis.played);

    await encrypted;
    expect(await played()).toBe(0);
    await seat.joinVoice();
    await expect.poll(async () => (await seat.heard()).frames).toBeGreaterThan(10);
    expect((await seat.heard()).peak).toBeCloseTo(67, -1);
    await expect.poll(played).toBeGreaterThan(10);
    await page.getByRole('button', { name: 'Channels' }).click();
    expect(await page.getByRole('dialog').innerText()).toMatch(/Voice\s+Tea Bot\s+ash/);
    await look('drawer');
  });

  it("sends the browser's microphone to the bot, only while it is unmuted, and says if it is refused", async () => {
    const voice = await startVoiceServer({ certificate: trustedCertificate() });
    const { seat, page, table, client, look } = await sitDown('phone', voice);
    const { id: guildId, voiceAdapterCreator: adapterCreator } = client.guilds.cache.get(table.guild.id);
    const connection = joinVoiceChannel({
      ...{ guildId, channelId: table.voiceChannel.id, adapterCreator, selfDeaf: false },
      decryptionFailureTolerance: Number.POSITIVE_INFINITY,
    });
    const packets: Buffer[] = [];
    const listener = { memberId: table.members.ash.id, onPacket: (opus) => packets.push(opus), onLost() {} };
    const reception = new Reception({ connection }, listener);
    onTestFinished(async () => {
      reception.close();
      connection.destroy();
      await voice.close();
    });
    await seat.joinVoice();
    const microphone = page.getByRole('button', { name: 'Microphone' });
    await microphone.click();
    await page.getByRole('alert').getByText('may not use the microphone').waitFor();
    await look('microphone-refused');
    expect(packets).toEqual([]);

    await page.context().grantPermissions(['microphone']);
    await microphone.click();
    await expect.poll(() => (packets.length > 0 ? levelDb(decodePackets(packets)) : -99)).toBeGreaterThan(-50);
    await expect.poll(() => packets.length).toBeGreaterThan(25);
    await look('microphone');
    await microphone.click();
    await expect.poll(() => packets.at(-1).length).toBe(3);
    expect(await page.evaluate(() => document.documentElement.scrollWidth - innerWidth)).toBeLessThanOrEqual(0);
  });
});
