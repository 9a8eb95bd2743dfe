import { vi } from 'vitest';
import { beginCrew, forceLock, type Hand } from './crew.js';
import { type Member, shown } from './stand-in.mjs';
import type { Wire } from './wire.js';

export const until = (check) => vi.waitUntil(check, { timeout: 30_000, interval: 5 });

export async function allowSpeech(wire: Wire, allowed = true) {
  const config = await shown(wire.moderator.run(wire.channel, '/config'));
  await shown(wire.moderator.pick(config, 'Change a setting…', 'Voice and horror'));
  await shown(wire.moderator.press(config, `Spoken questions: ${allowed ? 'off' : 'on'}`));
  await wire.settle();
}

/** A crew in voice with the bot, each at a locked box. The ghost answers three questions in four. */
export async function gatherAtBox(wire: Wire, members: Member[], seed = 'aloud') {
  for (const member of members) member.joinVoice(wire.attic);
  const crew = await beginCrew(wire, members, { ghost: 'wraith', seed });
  await until(() => wire.pass(100).then(() => wire.board().text.includes('whispering in')));
  for (const hand of crew) {
    await forceLock(wire, hand);
    await hand.member.unmute();
  }
  return crew;
}

/** Presses Speak, agrees if asked, and waits until the bot is listening. */
export async function pressSpeak(wire: Wire, hand: Hand) {
  await wire.pass(3000, 3000);
  await hand.press('Speak');
  if (hand.panel.offers('Agree and speak')) await hand.press('Agree and speak');
  if (!hand.panel.text.includes('Speak now')) throw new Error(`The bot is not listening:\n${hand.panel.text}`);
  await until(() => wire.guild.botListens);
}

export const isListening = ({ panel }: Hand) => panel.text.includes('Speak now');

/** Waits for the question to end, and gives what the panel says was heard, if anything was. */
export async function outcome(wire: Wire, hand: Hand) {
  await until(() => !isListening(hand) && !wire.guild.botListens);
  await wire.settle();
  return /^🎙️ \*“(.+)”\*$/m.exec(hand.panel.text)?.[1].replaceAll('\\', '');
}
