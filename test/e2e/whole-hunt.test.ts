import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it, vi } from 'vitest';
import { decodePackets, wordsWhispered } from '../support/acoustics.js';
import { Hand, play, wordOn } from '../support/crew.js';
import { listen } from '../support/ear.js';
import { shown } from '../support/stand-in.mjs';
import { storePairs } from '../support/stores.js';
import { startWire } from '../support/wire.js';

for (const pair of storePairs)
  describe.skipIf(pair.missing)(pair.name, () => {
    it('takes two players from /hunt start to the verdict, whispering each word shown', {
      timeout: 180_000,
    }, async () => {
      const wire = await startWire({ stores: await pair.create() });
      const { ash, kit, channel, guild } = wire;
      const ear = listen(wire.voice, guild.id);
      ash.joinVoice(wire.attic);
      const { hunts } = wire.services;
      const open = hunts.open.bind(hunts);
      // Only the seed is pinned, so that a failure can be run again.
      vi.spyOn(hunts, 'open').mockImplementation((lobby) =>
        open({ ...lobby, opening: { ...lobby.opening, seed: pair.name } }),
      );
      const host = new Hand(wire, ash, await shown(ash.run(channel, '/hunt start')));
      const guest = new Hand(wire, kit, await shown(kit.press(wire.board(), 'Join')));
      await host.press('Begin');
      await expect.poll(() => ear.sound().length).toBeGreaterThan(0);

      const answers: (string | undefined)[] = [];
      let readings = 0;
      await play(wire, [host, guest], {
        async afterAction({ kind }, hand) {
          if (kind === 'photo' || kind === 'snap' || kind === 'thermal') readings += 1;
          if (kind !== 'ask') return;
          // A question may bring on a warning, which takes the screen before its answer is seen.
          const word = hand.view.peril ? undefined : wordOn(hand.panel);
          const heard = (await wire.services.hunts.readLog(hand.key)).findLast(({ tool }) => tool === 'spirit-box');
          if (!hand.view.peril) expect(word).toBe(heard.finding?.toLowerCase());
          answers.push(heard.finding?.toLowerCase());
          if (!heard.finding) return;
          // Voice runs in real time, and drops a whisper that has had to wait.
          const from = Math.max(0, ear.frames.length - 25);
          const lately = () => wordsWhispered(decodePackets(ear.frames.slice(from).map(({ opus }) => opus)));
          await expect.poll(lately, { interval: 300 }).toContain(heard.finding.toLowerCase());
        },
      });

      const words = answers.filter(Boolean);
      expect(words.length).toBeGreaterThanOrEqual(3);
      // The box may also say a call sign unasked.
      const callSigns = host.snapshot.board.crew.map(({ callSign }) => callSign.toLowerCase());
      expect((await wordsWhispered(ear.pcm())).filter((word) => !callSigns.includes(word))).toEqual(words);
      expect(ear.sound().every(({ dave }) => dave)).toBe(true);
      expect(wire.voice.violations).toEqual([]);

      const { ending, debrief } = host.snapshot.board.phase;
      for (const screen of [wire.board(), host.panel, guest.panel]) {
        expect(screen.text).toContain(`it was the ${debrief.ghost.name}`);
        expect(screen.offers('Play again')).toBe(true);
      }

      const archived = () => wire.services.archive.hunt(guild.id, host.key.huntId);
      await expect.poll(async () => (await archived())?.result).toBeDefined();
      const { evidence, result } = await archived();
      const asked = evidence.filter(({ tool }) => tool === 'spirit-box');
      const common = host.view.guide.words.common.map((word) => word.toLowerCase());
      expect(asked.map(({ finding }) => finding?.toLowerCase())).toEqual(answers);
      expect(asked.map(({ details }) => details.category)).toEqual(
        answers.map((word) => word && (common.includes(word) ? 'common' : expect.stringMatching(/personality|unique/))),
      );
      expect(evidence).toHaveLength(answers.length + readings);
      expect(result).toMatchObject({
        ending,
        ghost: debrief.ghost.name,
        won: debrief.won,
        score: debrief.score.total,
        difficulty: 'novice',
        dev: false,
        players: [{ memberId: ash.id }, { memberId: kit.id }],
      });

      const posted = channel.messages.slice(0, -1).filter(({ text }) => !/^### 💀 \w+ was taken/.test(text));
      expect(posted.map(({ text }) => text).join('\n')).toBe(result.report.text);
      expect(result.report.text).not.toMatch(new RegExp(`${ash.id}|${kit.id}`));
      const folder = join(wire.stores.dataDir, 'reports');
      await expect.poll(() => readdirSync(folder)).toEqual([expect.stringMatching(/^\d{14}UTC_.+_\(Lantern\)\.md$/)]);
      expect(readFileSync(join(folder, readdirSync(folder)[0]), 'utf8')).toBe(result.report.text);

      await expect.poll(() => guild.botInVoice).toBeUndefined();
      wire.expectCleanWire();
    });
  });
