import { parseControlId } from '../../src/discord/panel/control-id.js';
import { wishFor } from '../../src/discord/panel/intents.js';
import { bodyOf, type Layout, pictureOf, TEXT_LIMIT } from '../../src/discord/panel/layout.js';
import { boardScreen, panelScreen } from '../../src/discord/panel/panel.js';
import { Dice } from '../../src/engine/dice.js';
import { DIFFICULTIES, MAX_CREW, presetSettings } from '../../src/engine/settings.js';
import { OPTIONAL_MODES, seatsIn } from '../../src/features/index.js';
import { Hunts } from '../../src/hunts/hunts.js';
import { MemoryStore } from '../../src/hunts/stores/memory.js';
import { Investigator } from '../../src/players/investigator.js';
import { flatten, textsOf } from '../../src/practice/checks/components.js';
import { layoutProblems } from '../../src/practice/checks/layout.js';
import { messageBody } from '../../src/practice/checks/message.js';
import { ManualClock } from '../../src/system/clock.js';
import { createLog } from '../../src/system/log.js';
import { splitLines } from '../../src/text/format.js';
import { textFor } from '../../src/text/messages.js';
import { LIVE_MARKUP } from './hostile-pack.js';

const KEY = { guildId: '1', huntId: 'abcdefghjk' };
const PICTURE = { name: 'picture.webp', contentType: 'image/webp' };
/** These would cut a hunt short. */
const SELDOM = ['leave', 'remove', 'vote'];
const memberAt = (seat: number) => String(10n ** 18n + BigInt(seat));

/** Draws screens through the stand-in's own checks, and keeps one example of each fault. */
export class Inspector {
  readonly faults = new Map<string, string>();
  readonly screens = new Set<string>();
  /** For each intent on offer, whether its id could be read. Some, such as Play again, are never read as a wish. */
  readonly intents = new Map<string, boolean>();

  constructor(readonly locale?: string) {}

  /** Gives what the screen's enabled controls ask for. */
  check(layout: Layout) {
    const body = bodyOf(layout, pictureOf(layout) && PICTURE.name);
    const json = JSON.stringify(body);
    const text = textsOf(body.components).join('\n');
    const fault = (what: string) => this.faults.set(what, this.faults.get(what) ?? text.slice(0, 600));
    const offers = flatten(body.components).flatMap(({ component: { custom_id, disabled, options } }) => {
      const id = custom_id && !disabled && parseControlId(custom_id);
      if (!id) return [];
      return (options?.map(({ value }) => [value]) ?? [[]]).flatMap((picked) => {
        const wish = wishFor(id.intent, [...id.details, ...picked], textFor(this.locale));
        if (this.intents.get(id.intent) === !wish) fault(`some "${id.intent}" controls do nothing`);
        this.intents.set(id.intent, Boolean(wish));
        return wish ? [{ ...id, wish }] : [];
      });
    });
    if (this.screens.has(json)) return offers;
    this.screens.add(json);
    const parsed = messageBody.safeParse(JSON.parse(json));
    const problems = parsed.error?.issues ?? layoutProblems(parsed.data.components, [PICTURE], true, []);
    for (const { message, path } of problems) fault(`${message} at ${path.at(-1)}`);
    const slip = /undefined|\bNaN\b|\[object /.exec(json);
    if (slip) fault(`a value is missing: ${json.slice(Math.max(0, slip.index - 20), slip.index)}${slip[0]}`);
    const live = text.split('\n').find((line) => LIVE_MARKUP.test(line));
    if (live) fault(`pack text is live after: ${live.slice(0, live.search(LIVE_MARKUP)).slice(0, 30)}`);
    return offers;
  }
}

/** A crew that follows the script some of the time, and otherwise presses whatever is on its screen. */
async function playAtRandom(inspector: Inspector, content, opening, crewSize: number, randomness: number) {
  const dice = Dice.seeded(opening.seed);
  const clock = new ManualClock();
  const log = createLog('error', { write: (line) => void inspector.faults.set('an error was logged', line) });
  const hunts = new Hunts({ store: new MemoryStore(), archive: { save: async () => {} }, clock, log });
  await hunts.open({ ...KEY, channelId: '2', hostId: memberAt(0), opening, content, locale: inspector.locale });
  const crew = Array.from({ length: crewSize }, (_, seat) => ({
    memberId: memberAt(seat),
    script: new Investigator('careful'),
  }));
  for (const { memberId } of crew.slice(1)) await hunts.press(KEY, { memberId, action: { kind: 'join' } });

  for (let turn = 0, afterEnd = 0; afterEnd < 20; turn++) {
    const snapshot = hunts.snapshot(KEY);
    const { memberId, script } = crew[turn % crew.length];
    const seat = snapshot.seatOf(memberId);
    afterEnd += Number(snapshot.ended);
    inspector.check(boardScreen(snapshot, { status: 'speaking', channelId: '3' }));
    const offers = inspector.check(panelScreen(snapshot, memberId));
    const scripted = ['investigation', 'sending'].includes(snapshot.phase) && !dice.percent(randomness);
    if (snapshot.phase === 'lobby' && turn >= 10) await hunts.press(KEY, { memberId, action: { kind: 'begin' } });
    else if (scripted && seat !== undefined) {
      const action = await script.decide(snapshot.view(seat));
      if (action)
        await hunts.press(KEY, { memberId, action, screen: { name: /knob|^ask/.test(action.kind) ? 'box' : 'room' } });
    } else if (offers.length > 0) {
      const { intent, wish } = dice.pick(offers);
      if (!SELDOM.includes(intent) || dice.percent(10)) await hunts.press(KEY, { ...wish, memberId });
    }
    await clock.advance(Math.round(2500 / crew.length));
  }
  const report = hunts.snapshot(KEY).chat.unpostedReport ?? 'None';
  for (const piece of splitLines(report, TEXT_LIMIT - 2)) inspector.check({ parts: [piece] });
  await hunts.close();
}

/** The index chooses the mode, the difficulty, the crew and how much of its play is random. */
export function inspectHunt(inspector: Inspector, content, index: number, everyOtherSite?: string) {
  const daily = index % 7 === 6 ? '2026-10-31' : undefined;
  const settings = { ...presetSettings(DIFFICULTIES[index % 3]), dev: index % 5 === 0, daily };
  const mode = index % 5 === 3 ? OPTIONAL_MODES[Math.floor(index / 5) % OPTIONAL_MODES.length].id : 'hunt';
  const crewSize = mode !== 'hunt' ? seatsIn(mode) : [1, MAX_CREW, 2, 3][index % 4];
  const opening = { seed: `screens/${index}`, settings, mode, site: index % 2 === 1 ? everyOtherSite : undefined };
  return playAtRandom(inspector, content, opening, crewSize, [30, 60, 85][Math.floor(index / 2) % 3]);
}
