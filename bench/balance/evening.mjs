// `npm run balance:evening`: how much of what a member reads over several hunts in a row they have read already.
import { program } from 'commander';
import { loadBuiltInPack } from '../../dist/src/packs/load.js';
import { simulateHunt } from '../../dist/src/simulation/simulation.js';
import { wholeNumber } from '../rig/options.mjs';

const options = program
  .option('--evenings <count>', 'to play', wholeNumber, 10)
  .option('--hunts <count>', 'in each', wholeNumber, 6)
  .option('--companions <ids>', 'beside the member, joined by commas', (ids) => ids.split(','))
  .option('--no-bookmark', 'as if each hunt had another host')
  .option('--pools', 'a row for each pool, and not only for each kind')
  .parse()
  .opts();

const content = loadBuiltInPack();
const lineCalled = new Map(content.pack.lines.map((line) => [line.text, line]));
const roomNames = content.pack.sites.flatMap(({ rooms }) => rooms.map(({ name }) => name));
const ghostNames = content.pack.ghosts.map(({ name }) => name);
const filling = new RegExp(`“.*”|${[...roomNames, ...ghostNames].sort((a, b) => b.length - a.length).join('|')}`, 'g');
/** The same sentence about another room, ghost or word is still the same sentence. */
const wording = (text) => text.replace(filling, '…');

/** What the member's view holds, as a kind, a pool, the words, and what marks this showing of them. */
function readingsOf({ thought, thoughtAt, sign, signAt, mood, room, talk, overheard, event, board }) {
  const { trigger = 'lair' } = lineCalled.get(thought) ?? {};
  return [
    ['thoughts', trigger, thought, thoughtAt],
    ['signs', mood, sign, signAt],
    ['rooms', board.site.id, room.description, room.id],
    ...(talk?.said ?? []).map((text) => ['witnesses', lineCalled.get(text)?.situation ?? 'answer', text, talk.at]),
    ['witnesses', 'overheard', overheard?.text, overheard?.at],
    ['asides', 'aside', talk?.aside, talk?.at],
    ...(talk?.replies ?? []).map(({ topic, text }) => ['replies', topic, text, talk.at]),
    ['events', 'event', event?.text, event?.nth],
    ...board.team.radio.map(({ callSign, text, at }) => ['companions', callSign, text, at]),
  ].filter(([, , text]) => text);
}

const tallies = new Map();
function tally(name, readTonight, readThisHunt) {
  const [read, again, sameHunt] = tallies.get(name) ?? [0, 0, 0];
  tallies.set(name, [read + 1, again + Number(readTonight), sameHunt + Number(readThisHunt)]);
}

for (let evening = 0; evening < options.evenings; evening++) {
  const tonight = new Set();
  for (let nth = 0; nth < options.hunts; nth++) {
    const [showings, thisHunt] = [new Set(), new Set()];
    const changed = (snapshot) => {
      if (snapshot.board.phase.status === 'lobby') return;
      for (const [kind, pool, text, mark] of readingsOf(snapshot.view(0))) {
        if (showings.has(`${mark} ${text}`)) continue;
        showings.add(`${mark} ${text}`);
        const words = wording(text);
        for (const name of ['all', kind, ...(options.pools ? [`${kind}: ${pool}`] : [])])
          tally(name, tonight.has(words), thisHunt.has(words));
        for (const seen of [tonight, thisHunt]) seen.add(words);
      }
    };
    await simulateHunt({
      ...{ content, player: 'careful', crew: 1, difficulty: 'standard', companions: options.companions },
      seed: `evening/${evening}/${nth}`,
      bookmark: options.bookmark ? evening * options.hunts + nth : undefined,
      listener: { changed },
    });
  }
}

const percent = (part, whole) => `${Math.round((100 * part) / whole)}%`.padStart(12);
console.log(`${''.padEnd(32)}Lines a hunt     Tonight   This hunt`);
for (const [name, [read, again, sameHunt]] of [...tallies].sort(([one], [other]) => one.localeCompare(other))) {
  const each = (read / options.evenings / options.hunts).toFixed(1).padStart(12);
  console.log(`${name.padEnd(32)}${each}${percent(again, read)}${percent(sameHunt, read)}`);
}
