import { join as joinCrew } from '../../features/crew/rules.js';
import { bringPast } from '../../features/novelty/rules.js';
import type { HuntKey } from '../../hunts/snapshot.js';
import { EVERY_DIFFICULTY } from '../../servers/house-rules.js';
import { textOnly } from '../delivery/outgoing.js';
import { controlIds, parseControlId } from '../panel/control-id.js';
import { formFor, modalFor, typedInto, wishFor } from '../panel/intents.js';
import { button } from '../panel/layout.js';
import { guideMessage } from '../panel/panel.js';
import { pressSpeak } from '../speech/speak-press.js';
import { trackRecord } from './admission.js';
import { barNotice } from './barred.js';
import type { ControlCall } from './call.js';
import type { Context } from './context.js';
import { dailyObstacle } from './daily.js';
import { pastOfCaller } from './history.js';
import { pressAndAnswer } from './pressing.js';
import { startHunt } from './starting.js';

const BOARD_INTENTS = ['panel', 'join', 'leave', 'begin'];
/** The detail on a Join button whose presser has been warned. */
const WARNED = 'anyway';

async function join(context: Context, key: HuntKey, warned: boolean): Promise<void> {
  const { call, answer, services } = context;
  const { servers, comforts, hunts } = services;
  const snapshot = await hunts.find(key);
  const hadSeat = snapshot?.chat.seats.some(({ memberId }) => memberId === call.user.id);
  const [rules, comfort, record, past, obstacle] = await Promise.all([
    servers.rules(call.guildId),
    hadSeat ? undefined : comforts.recall(call.guildId, call.user.id),
    hadSeat ? undefined : trackRecord(context),
    !hadSeat && snapshot?.phase === 'lobby' ? pastOfCaller(context) : undefined,
    snapshot && dailyObstacle(context, snapshot),
  ]);
  if (rules.barred.includes(call.user.id)) return answer.tell(barNotice(context));
  if (obstacle && !obstacle.passable) return answer.tell(obstacle.text);
  if (!obstacle || warned)
    return pressAndAnswer(context, key, {
      action: joinCrew(),
      sequel: past && bringPast({ met: past.met }),
      comfort,
      record,
    });
  const anyway = button(controlIds(key.huntId)('join', WARNED), answer.t.plain('daily-join-anyway'));
  return answer.show({ parts: [obstacle.text, [anyway]] });
}

/** Every button and menu on a board or a panel. */
export async function pressHuntControl(context: Context<ControlCall>): Promise<void> {
  const { call, answer, services } = context;
  const id = parseControlId(call.customId);
  if (!id) return answer.tell(answer.t('trouble-unknown-control'));
  const [detail, mode, companions] = id.details;
  if (id.intent === 'help') {
    const { pack } = await services.servers.content(call.guildId);
    return answer.add(textOnly(guideMessage(answer.t, pack)));
  }
  if (services.servers.bars(call.guildId, call.user.id)) return answer.tell(barNotice(context));
  const key = { guildId: call.guildId, huntId: id.huntId };
  // A menu is read before it is picked from, so only a button can be hit by accident.
  const unseen = call.isButton() && id.seat !== undefined && services.displays.justChanged(key, call.user.id);
  if (id.intent === 'again') {
    if (unseen) return pressAndAnswer(context, key, {}, answer.t('refusal-unseen'));
    answer.asNewMessage();
    const difficulty = EVERY_DIFFICULTY.find((known) => known === detail);
    return startHunt(context, { difficulty, mode, companions, again: id.huntId });
  }

  if (id.intent === 'join') return join(context, key, detail === WARNED);
  const form = formFor(id.intent);
  if (form && call.isButton()) {
    await answer.openModal(modalFor(call.customId, form, answer.t));
    // If it is refused, so will the form be, and that is when the member is told.
    if (form.opening) await services.hunts.press(key, { memberId: call.user.id, action: form.opening });
    return;
  }
  const snapshot = id.seat === undefined ? undefined : await services.hunts.find(key);
  const picked = form ? typedInto(call) : call.isStringSelectMenu() ? [call.values.join()] : [];
  const wish = wishFor(id.intent, [...id.details, ...picked], answer.t, form && snapshot?.topics);
  if (!wish || (id.seat === undefined && !BOARD_INTENTS.includes(id.intent)))
    return answer.tell(answer.t('trouble-unknown-control'));
  const owner = id.seat === undefined ? call.user.id : snapshot?.chat.seats[id.seat]?.memberId;
  if (owner !== call.user.id) {
    answer.asNewMessage();
    return pressAndAnswer(context, key, {}, answer.t('trouble-foreign-panel'));
  }
  if (wish.speak) return pressSpeak(context, key, { speak: wish.speak, unseen });
  return pressAndAnswer(context, key, { spent: id.spent, unseen, ...wish });
}
