// One of the soak's crews playing through its real panels, on a fake clock, with no bot or store between.
import { actionOf, wishOf } from '../../bench/rig/controls.mjs';
import { choose, newHand, took } from '../../bench/soak/choice.mjs';
import { happenings } from '../../bench/soak/coverage.mjs';
import { sureTools } from '../../bench/soak/ledger.mjs';
import { panelOf } from '../../bench/soak/way.mjs';
import { pack } from '../../bench/soak/window.mjs';
import { presetSettings } from '../../dist/src/engine/settings.js';
import { offerTerms } from '../../dist/src/features/contracts/rules.js';
import { game } from '../../dist/src/features/index.js';
import { applyPress } from '../../dist/src/hunts/press.js';
import { oweRecords } from '../../dist/src/hunts/records.js';
import { newSeat } from '../../dist/src/hunts/seat.js';

const TURN_MS = 1000;

function openLobby({ mode = 'hunt', difficulty, dev = false }, seed) {
  const opening = { seed, mode, settings: { ...presetSettings(difficulty), dev }, experience: dev ? undefined : 0 };
  const hunt = game.open({ ...opening, offers: offerTerms(game, opening, seed) }, pack);
  return {
    format: 2,
    id: 'test',
    guildId: '1',
    channelId: '2',
    openedAt: 0,
    sequence: 0,
    seats: [newSeat('m0')],
    hunt,
  };
}

/** Gives the crew as the audit would find it, the records that its hunt owes the archive, and what was `seen`. */
export async function rehearse(plan, seed) {
  const hands = Array.from({ length: plan.members }, (_, seat) =>
    newHand({ id: `m${seat}`, name: `m${seat}` }, `${seed}:${seat}`, plan),
  );
  const [log, seen] = [[], new Set()];
  let [live, presses] = [openLobby(plan, seed), 0];
  const keep = (revision) => {
    live = revision.live;
    log.push(...revision.events.flatMap(({ evidence }) => evidence ?? []));
    return !revision.refusal;
  };
  const press = (memberId, wish) => keep(applyPress(live, { memberId, ...wish }, pack));
  for (const { member } of hands.slice(1)) press(member.id, { action: { kind: 'join' } });

  for (let turn = 0; live.hunt.phase.status !== 'ended'; turn++) {
    const hand = hands[live.hunt.phase.status === 'lobby' ? 0 : turn % hands.length];
    const { id } = hand.member;
    if (plan.locks && turn % 10 === 9) press(id, { action: { kind: 'force-lock' } });
    const offer = await choose(hand, panelOf(live, id), live, { plan, seed, impatient: presses >= plan.pressesToVote });
    if (offer) {
      presses += 1;
      const [action, sure] = [actionOf(offer), sureTools(live.hunt)];
      const accepted = press(id, { ...wishOf(offer), spent: offer.spent });
      hand.ledger.pressed(offer, accepted ? 'accepted' : 'refused', { text: '', sure, bot: 'only' });
      if (accepted && action) for (const what of took(hand, offer)) seen.add(what);
    }
    const { hunt, events } = game.advance(live.hunt, live.hunt.now + Math.round(TURN_MS / hands.length), pack);
    keep({ live: { ...live, hunt }, events });
  }
  const crew = { hands, stored: { live, log } };
  const records = oweRecords(live, pack, log, []).owed.map(({ json }) => JSON.parse(json));
  return { crew, presses, rows: records.slice(0, -1), result: records.at(-1), seen: [...seen, ...happenings(crew)] };
}
