import { ComponentType, InteractionType } from 'discord-api-types/v10';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { parseControlId } from '../../src/discord/panel/control-id.js';
import { controls } from '../../src/discord/panel/controls.js';
import { game } from '../../src/features/index.js';
import { TYPED_SETTINGS } from '../../src/servers/house-rules.js';
import { textFor } from '../../src/text/messages.js';
import { controlsOn, officeControls } from '../formats/controls.js';
import { beginCrew, goInside } from '../support/crew.js';
import { fuzz, hostileText } from '../support/fuzz.js';
import { type Member, type Message, shown } from '../support/stand-in.mjs';
import { startWire, type Wire } from '../support/wire.js';

const t = textFor();
const LONG = { timeout: 60_000 + 200 * fuzz(0).numRuns };
const env = { PRESSES_PER_MINUTE: '0' };
const FIELDS = ['words', 'file', '__proto__', ...TYPED_SETTINGS];

/** One of the real ids, with up to two of its parts replaced, added or cut off. The first `fixed` parts seldom are. */
function mangled(ids: string[], word: fc.Arbitrary<string>, fixed: number) {
  const place = fc.oneof(
    { weight: 9, arbitrary: fc.integer({ min: fixed, max: fixed + 3 }) },
    { weight: 1, arbitrary: fc.nat(fixed) },
  );
  const changes = fc.array(fc.tuple(place, fc.option(word)), { maxLength: 2 });
  return fc.tuple(fc.constantFrom(...ids), changes).map(([id, changes]) => {
    const parts = id.split(':');
    for (const [at, text] of changes) {
      if (text === null) parts.splice(Math.max(1, at));
      else parts.splice(at, 1, text);
    }
    return parts.join(':');
  });
}

/** A button, any kind of menu, or a form, whichever the id was meant for. */
function uses(id: fc.Arbitrary<string>, word: fc.Arbitrary<string>) {
  const values = fc.oneof(fc.tuple(word), fc.array(word, { maxLength: 4 }));
  const menu = fc.constantFrom(
    ...Array(4).fill(ComponentType.StringSelect),
    ComponentType.UserSelect,
    ComponentType.ChannelSelect,
  );
  const field = fc.record({
    type: fc.constant(ComponentType.TextInput),
    custom_id: fc.constantFrom(...FIELDS),
    value: word,
  });
  const labelled = fc.record({ type: fc.constant(ComponentType.Label), component: field });
  const custom_id = fc
    .oneof({ weight: 15, arbitrary: id }, { weight: 1, arbitrary: hostileText })
    .map((text) => text.slice(0, 100) || ':');
  return fc.oneof(
    { weight: 3, arbitrary: fc.record({ custom_id, component_type: fc.constant(ComponentType.Button) }) },
    { weight: 2, arbitrary: fc.record({ custom_id, component_type: menu, values }) },
    { weight: 1, arbitrary: fc.record({ custom_id, components: fc.array(labelled, { maxLength: 5 }) }) },
  );
}

/** Gives the words of the answer, which is private, is no apology for a bug, and leaves no warning in the log. */
async function expectOrderlyAnswer(wire: Wire, member: Member, message: Message, data: object) {
  const type = 'components' in data ? InteractionType.ModalSubmit : InteractionType.MessageComponent;
  const from = wire.logged.length;
  const answer = await member.forge.send(wire.channel, type, data, message);
  if (answer.status === 'modal') return 'A form';
  const reply = await shown(answer);
  await wire.settle();
  expect(wire.logged.slice(from).filter((line) => JSON.parse(line).level >= 40)).toEqual([]);
  expect(reply.text).not.toContain(t('trouble-failed'));
  expect(reply.private).toBe(true);
  return reply.text;
}

it('answers in good order whatever is sent as a control of a hunt, and the hunt goes on', LONG, async () => {
  const wire = await startWire({ env });
  // The second player can do most things, and cannot end the hunt alone.
  const [, hand] = await beginCrew(wire, [wire.kit, wire.ash, wire.noor], { ghost: 'onyx' });
  await goInside(hand);
  const offered = [hand.panel, wire.board()].flatMap(controlsOn);
  const intents = [...controls.all(game).map(({ intent }) => intent), 'again', 'help'];
  const ids = intents.map((intent) => `h1:${hand.key.huntId}:1:0:${intent}`);
  const known = offered.flatMap(({ id, pick }) => [...(parseControlId(id)?.details ?? []), pick ?? 'onyx']);
  const word = fc.oneof(hostileText, fc.constantFrom('0', '1', '2', ...known));
  const answers = new Set<string>();

  const property = fc.asyncProperty(
    uses(mangled([...ids, ...offered.map(({ id }) => id)], word, 5), word),
    async (use) => {
      if (hand.snapshot.seatOf(wire.ash.id) === undefined)
        await shown(wire.ash.forge.press(wire.board(), `h1:${hand.key.huntId}:::join`));
      const seat = hand.snapshot.seatOf(wire.ash.id);
      const current = seat === undefined ? ':1:0:' : `:${seat}:${hand.view.spent}:`;
      const custom_id = use.custom_id.replace(/:1:\d+:/, current).slice(0, 100);
      answers.add(await expectOrderlyAnswer(wire, wire.ash, hand.panel, { ...use, custom_id }));
      expect(hand.snapshot.ended).toBe(false);
    },
  );
  await fc.assert(property, { ...fuzz(250), endOnFailure: true });
  expect(answers.size).toBeGreaterThan(12);
  // It goes on pressing a panel that has been replaced.
  expect(wire.standIn.refused.filter(({ code }) => code !== 10008)).toEqual([]);
  expect(wire.standIn.pings).toEqual([]);
});

it("answers in good order whatever is sent as one of a command's own controls", LONG, async () => {
  const wire = await startWire({ env });
  await shown(wire.ash.press(await shown(wire.ash.run(wire.other, '/hunt start')), 'Begin'));
  const [{ key }] = wire.services.hunts.onServer(wire.guild.id);
  await shown(wire.ash.run(wire.other, '/hunt stop'));
  const [bystander] = await beginCrew(wire, [wire.kit]);
  // This one is meant to end every hunt.
  const offered = (await officeControls(wire, key.huntId)).filter(({ id }) => id !== 'admin:delete-server');
  const ids = [
    ...offered.map(({ id }) => id),
    'config:numbers',
    'config:pack',
    'config:bar',
    'config:lift',
    'config:place',
    'config:channels',
    'config:open:places',
    'hunt:start',
    'dev:lock',
  ];
  const word = fc.oneof(hostileText, fc.constantFrom(wire.channel.id, ...offered.flatMap(({ pick }) => pick ?? [])));
  const screen = await shown(wire.admin.run(wire.channel, '/config'));
  const answers = new Set<string>();

  const property = fc.asyncProperty(uses(mangled(ids, word, 2), word), async (use) => {
    answers.add(await expectOrderlyAnswer(wire, wire.admin, screen, use));
    expect(bystander.snapshot.ended).toBe(false);
  });
  await fc.assert(property, { ...fuzz(250), endOnFailure: true });
  expect(answers.size).toBeGreaterThan(20);
  wire.expectCleanWire();
});
