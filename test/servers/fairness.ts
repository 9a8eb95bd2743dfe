import { type Channel, type Member, shown } from '../support/stand-in.mjs';
import type { Wire } from '../support/wire.js';
import { filed, set, start } from './office.js';

export const DAILY = '/hunt daily';

export async function join(wire: Wire, member: Member, channel = wire.channel) {
  await wire.settle();
  return shown(member.press(wire.board(channel), 'Join'));
}

/** A hunt that is under way. The first of the crew hosts, and each gets a panel. */
export async function setOut(wire: Wire, [host, ...guests]: Member[], channel = wire.channel, command = '/hunt start') {
  const { huntId, panel } = await start(wire, host, {}, channel, command);
  const panels = [panel];
  for (const guest of guests) panels.push(await join(wire, guest, channel));
  await shown(host.press(panel, 'Begin'));
  await wire.settle();
  return { huntId, panels };
}

export async function leave(wire: Wire, member: Member, channel: Channel = wire.channel) {
  await shown(member.run(channel, '/hunt leave'));
  await filed(wire, wire.guild.id);
}

export async function forget(wire: Wire, member: Member) {
  const question = await shown(member.run(wire.channel, '/privacy forget'));
  const { text } = await shown(member.press(question, 'Forget me'));
  await wire.pass(1);
  return text;
}

export const bar = (wire: Wire, member: Member) => set(wire, 'Barred members', 'Bar a member…', member);
export const unbar = (wire: Wire, member: Member) => set(wire, 'Barred members', 'Lift a bar…', member.id);
export const rest = (wire: Wire, length: string) => set(wire, 'Cooldown', 'Cooldown', length);

/** Every finished hunt, as an admin would download it. */
export async function exportedHunts(wire: Wire) {
  await filed(wire, wire.guild.id);
  const hunts = [];
  for await (const { data } of wire.services.archive.exportServer(wire.guild.id, { format: 'json', maxBytes: 1e7 }))
    hunts.push(...JSON.parse(String(data)));
  return hunts;
}

/** A member's row in each finished hunt, by the hunt's id. */
export async function partsOf(wire: Wire, { id }: Member) {
  const rows = (await exportedHunts(wire)).flatMap(({ huntId, won, score, players }) =>
    players.filter(({ memberId }) => memberId === id).map((player) => [huntId, { won, score, ...player }]),
  );
  return Object.fromEntries(rows);
}
