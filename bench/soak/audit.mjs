// The oracle. It holds the live store, the archive, the report files and the channels to the members' ledgers.
import { copyFileSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { openLiveStore } from '../../dist/src/hunts/stores/open.js';
import { silentLog } from '../../dist/src/system/log.js';
import { happenings } from './coverage.mjs';
import { evidenceFaults, postFaults, resultFaults, secrecyFaults } from './records.mjs';

/** The embedded store is read from a copy, since opening it tidies up after a kill, and that is the bot's job. */
async function openForReading({ redisUrl, dataDir }, guildIds) {
  if (redisUrl) return { store: await openLiveStore({ redisUrl, dataDir, log: silentLog }) };
  const copy = mkdtempSync(join(dataDir, 'audit-'));
  const [from, to] = [dataDir, copy].map((root) => join(root, 'live', 'hunts'));
  mkdirSync(to, { recursive: true });
  for (const name of readdirSync(from)) {
    if (name.endsWith('.json') && guildIds.has(name.split('-')[0])) copyFileSync(join(from, name), join(to, name));
  }
  return { store: await openLiveStore({ dataDir: copy, log: silentLog }), copy };
}

/** Gives each crew what the live store holds of its hunt, as `stored`. A finished crew keeps it, since its hunt expires. */
export async function readLiveStore(stores, everyCrew) {
  const crews = everyCrew.filter(({ stored }) => !stored?.final);
  const { store, copy } = await openForReading(stores, new Set(crews.map(({ guild }) => guild.id)));
  try {
    for (const crew of crews) {
      const { id } = crew.guild;
      const hunts = (await store.list(id)).map(({ state }) => JSON.parse(state));
      const [live, ...others] = hunts.filter(({ channelId }) => channelId === crew.channel.id);
      const log = live ? (await store.readLog(id, live.id)).map((line) => JSON.parse(line)) : [];
      const delivered = live?.unpostedReport === undefined && (await store.owed(id, 1)).length === 0;
      const settled = live?.endedAt !== undefined && delivered;
      crew.stored = { live, others, log, settled, final: settled && crew.finished };
    }
  } finally {
    await store.close();
    if (copy) rmSync(copy, { recursive: true });
  }
}

/** The stand-in's tokens carry their interaction's id. */
const interactionOf = (token = '') => BigInt(Buffer.from(token, 'base64url').toString().split(':')[1] ?? 0);

function* seatFaults({ member, ledger }, live) {
  const seat = live?.seats.findIndex(({ memberId }) => memberId === member.id) ?? -1;
  if (interactionOf(live?.seats[seat]?.panel?.token) < ledger.lastAnswered) {
    yield `lost press: ${member.name}'s last answered press is not in the live store`;
  }
  if (seat === -1) return;
  const { spent, room, features } = live.hunt.players[seat];
  const { knobs } = features['spirit-box'];
  if (spent < ledger.spentShown) yield `lost press: ${member.name} was shown ${ledger.spentShown} spent, not ${spent}`;
  if (ledger.attempts.slice(0, spent).filter(Boolean).length < spent) {
    yield `doubled press: ${member.name} has spent ${spent}, which is more than they pressed for, after ${ledger.lately.join(', ')}`;
  }
  const now = { room, stance: features.site.stance, 'knob a': knobs.a, 'knob b': knobs.b };
  for (const [name, values] of ledger.settings) {
    if (!values.includes(now[name]))
      yield `lost press: ${member.name}'s ${name} is ${now[name]}, not ${values}, after ${ledger.lately.join(', ')}`;
  }
}

/** After every kill. */
export function* liveFaults({ hands, stored }) {
  const { live, others } = stored;
  yield* secrecyFaults(stored);
  if (others.length > 0) yield `doubled hunt: its channel has ${others.length + 1}`;
  for (const hand of hands) yield* seatFaults(hand, live);
}

function* reportFaults({ channel, huntId, stored: { live } }, { report }, folder, fileNames) {
  const files = fileNames.filter((name) => name.includes(huntId));
  if (files.length !== 1) yield `wrong report: it has ${files.length} files`;
  else if (readFileSync(join(folder, files[0]), 'utf8') !== report.text) yield 'wrong report: its file differs';
  const posts = channel.messages.filter(({ controls }) => controls.length === 0);
  yield* postFaults(
    posts.map(({ text }) => text),
    report.text,
    live?.hunt.players.filter(({ taken }) => taken).length ?? 0,
  );
  const boards = channel.messages.length - posts.length;
  if (boards !== 1) yield `wrong board: the channel has ${boards}`;
}

/** At the end, for every hunt that was played. */
export async function auditArchive(archive, { dataDir }, crews, fault, saw) {
  const folder = join(dataDir, 'reports');
  const fileNames = readdirSync(folder);
  const totals = { evidence: 0, results: 0, endings: {} };
  for (const crew of crews) {
    const { live, settled } = crew.stored;
    if (!settled) fault(crew, 'lost result: it has not ended, or its report or records are still owed');
    const { evidence = [], result } = (await archive.hunt(crew.guild.id, crew.huntId)) ?? {};
    totals.evidence += evidence.length;
    if (live) for (const text of evidenceFaults(crew, evidence)) fault(crew, text);
    if (!result) {
      const played =
        live?.hunt.beganAt === undefined ? `never left its lobby: ${crew.stuck}` : `began at ${live.hunt.beganAt}`;
      const story = `${played}, on ${JSON.stringify(crew.plan)}, after ${crew.hands[0].ledger.lately.join(', ')}`;
      fault(crew, `lost result: the archive has none for a hunt that ${story}`);
      continue;
    }
    totals.results += 1;
    if (live) for (const what of happenings(crew)) saw(what);
    totals.endings[result.ending] = (totals.endings[result.ending] ?? 0) + 1;
    for (const text of resultFaults(crew, result)) fault(crew, text);
    for (const text of reportFaults(crew, result, folder, fileNames)) fault(crew, text);
  }
  for (const guild of new Set(crews.map((crew) => crew.guild))) {
    const played = crews.filter((crew) => crew.guild === guild);
    const { length } = await archive.searchHunts(guild.id, '');
    if (length > played.length) fault(played[0], `doubled result: its server has ${length} for ${played.length} hunts`);
  }
  return totals;
}
