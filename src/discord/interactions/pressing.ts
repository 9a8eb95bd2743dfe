import { PermissionFlagsBits } from 'discord.js';
import type { Press } from '../../hunts/press.js';
import type { HuntKey, Snapshot } from '../../hunts/snapshot.js';
import { note } from '../panel/layout.js';
import { barNotice } from './barred.js';
import type { Context } from './context.js';

interface Wish extends Omit<Press, 'memberId' | 'panel'> {
  /** Called before the answer is drawn, unless the press was refused. */
  committed?(snapshot: Snapshot): void;
}

/** The path of one press: commit it, then answer with the presser's panel. `reason` is shown beside its controls. */
export async function pressAndAnswer(context: Context, key: HuntKey, wish: Wish, reason?: string): Promise<void> {
  const { call, answer, services } = context;
  const { hunts, displays, clock, telemetry } = services;
  const memberId = call.user.id;
  const mayAttach = call.appPermissions.has(PermissionFlagsBits.AttachFiles);
  const panel = { token: call.token, issuedAt: clock.now(), mayAttach };
  const { committed, ...press } = wish;
  const result = await hunts.press(key, { memberId, panel, ...press });
  // Any other press of theirs stops the bot listening to them, and clears what it heard.
  if (!press.unseen) services.spoken.dismiss(key.guildId, memberId);
  if (result.kind !== 'done') {
    telemetry.emit('refused', result.kind);
    return answer.tell(answer.t(result.kind === 'gone' ? 'trouble-hunt-gone' : 'trouble-unavailable'));
  }
  const { snapshot, refusal } = result;
  if (refusal) telemetry.emit('refused', refusal);
  else committed?.(snapshot);
  const refused = refusal && refusal !== 'repeat' ? answer.t(`refusal-${refusal}`) : undefined;
  if (snapshot.seatOf(memberId) === undefined) {
    const stranger = snapshot.ended && refusal ? answer.t('refusal-ended') : refused;
    return stranger ? answer.tell(reason ?? stranger) : answer.show(note(answer.t('done-left')));
  }
  const pressedOrigin = 'message' in call ? call.message?.interactionMetadata?.id : undefined;
  return displays
    .panel(snapshot, memberId)
    .answer({ answer, panel, pressedOrigin, reason: reason ?? refused, tapped: 'message' in call });
}

/** For commands that act on whichever hunt the member is in. */
export async function pressInOwnHunt(context: Context, wish: Wish): Promise<void> {
  const { call, answer } = context;
  const { hunts, servers } = context.services;
  const lately = hunts.onServer(call.guildId).findLast((snapshot) => snapshot.seatOf(call.user.id) !== undefined);
  const playing = await hunts.playedBy(call.guildId, call.user.id);
  const snapshot = playing ?? (wish.action ? undefined : lately);
  if (!snapshot)
    return answer.tell(servers.bars(call.guildId, call.user.id) ? barNotice(context) : answer.t('trouble-not-playing'));
  return pressAndAnswer(context, snapshot.key, wish);
}
