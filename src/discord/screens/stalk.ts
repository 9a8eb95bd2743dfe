import type { PerilView } from '../../game/view/danger.js';
import type { PlayerView } from '../../game/view/player.js';
import type { DoorView } from '../../game/view/room.js';
import { LABELS } from '../../text/controls.js';
import type { Hint } from '../../text/hints.js';
import { DOOR_NOTES, PANEL, SPIRIT, STALK } from '../../text/panel.js';
import { button, COLOURS, type Control, type Layout, menu, type Part } from '../panel/layout.js';
import { caseButton } from './case.js';
import { carrying } from './next-step.js';
import { alerts, type Canvas, comfortButton, footer, hint, notice, radio, sounds, thought } from './parts.js';
import { mapPicture, sayButton } from './room.js';

function heading({ snapshot }: Canvas, { posture, stalkAt, endsAt }: PerilView): string {
  if (posture.status === 'found') return STALK.found(snapshot.wallTime(posture.takenAt));
  return stalkAt === undefined
    ? STALK.stalk(snapshot.wallTime(endsAt ?? 0))
    : STALK.warning(snapshot.wallTime(stalkAt));
}

function doorLine({ heard, sending }: PlayerView, { escape: odds }: PerilView, door: DoorView): string {
  const occupied = heard.some(({ who, place }) => !who && place.kind === 'in' && place.id === door.id);
  const notes = [
    odds && STALK.escapeOdds(odds.doors[door.id] ?? 0),
    odds ? odds.blocked === door.id && DOOR_NOTES.blocked : occupied && DOOR_NOTES.heard,
    sending?.pulled && sending.door?.id === door.id && DOOR_NOTES.pull,
    door.hiding && DOOR_NOTES.hiding,
    door.dark && DOOR_NOTES.dark,
    door.deadEnd && DOOR_NOTES.deadEnd,
  ].filter((text) => typeof text === 'string');
  return STALK.door(door.name, notes.length > 0 ? notes : [door.seen ? DOOR_NOTES.bare : DOOR_NOTES.unseen]);
}

function postureLine({ posture, places }: PerilView): Part {
  if (posture.status === 'still') return STALK.still;
  if (posture.status !== 'hidden') return undefined;
  return (posture.blown ? STALK.blown : STALK.hidden)(places.find(({ id }) => id === posture.place)?.name ?? '');
}

function nextInStalk(view: PlayerView, { posture }: PerilView): Hint {
  const { sending, board } = view;
  const saying = sending && carrying(view, 'keepsake') && board.phase.status === 'sending' && board.phase.said > 0;
  if (posture.status === 'found') return saying && !sending.obstacle ? STALK.hints.sayOrRun : STALK.hints.found;
  if (saying && sending.door) return STALK.hints.backToLair(sending.door.name);
  if (saying) return sending.obstacle ? STALK.hints.waitToSay : STALK.hints.say;
  return posture.status === 'exposed' ? STALK.hints.choose : STALK.hints.stay;
}

function inRows(controls: Control[], perRow: number): Control[][] {
  return Array.from({ length: Math.ceil(controls.length / perRow) }, (_, row) =>
    controls.slice(row * perRow, (row + 1) * perRow),
  );
}

/** Big, simple choices and no picture: nothing may slow it down. */
export function stalkScreen(canvas: Canvas, peril: PerilView): Layout {
  const { view, id, snapshot } = canvas;
  const { room, board, sending } = view;
  const { posture } = peril;
  const found = posture.status === 'found';
  const sheltered = posture.status === 'hidden' && !posture.blown;
  const doors = room.doors.filter(({ van }) => !van);
  const readyAt = sending?.readyAt === undefined ? undefined : snapshot.wallTime(sending.readyAt);
  const hide = peril.places.map((place) =>
    button(id('hide', place.id), LABELS.hide(place.name), {
      style: !place.used && 'success',
      disabled: found || (posture.status === 'hidden' && posture.place === place.id),
    }),
  );
  const run = doors.map((door) => button(id('run', door.id), LABELS.run(door.name), { style: 'danger' }));
  const canSnap = carrying(view, 'camera') && board.journal.film > 0 && view.wordsToDrawOut === 0;
  return {
    accent: COLOURS.red,
    parts: [
      heading(canvas, peril),
      `${STALK.where(room.name, room.dark)}${room.wet ? ` ${PANEL.wet}` : ''}`,
      PANEL.emf(view.emf.level, view.emf.trend),
      board.phase.status === 'sending' &&
        board.phase.said > 0 &&
        STALK.said(board.phase.said, board.phase.sayings, readyAt),
      postureLine(peril),
      notice(canvas),
      ...(found ? [] : sounds(canvas)),
      thought(canvas),
      ...(found ? [] : peril.places.map(({ name, chance }) => `- ${STALK.hideOdds(name, chance)}`)),
      !found && !sheltered && `- ${STALK.stillOdds(peril.stillChance)}`,
      peril.escape && sending && !sending.obstacle && `- ${STALK.standOdds(peril.escape.standing)}`,
      ...doors.map((door) => `- ${doorLine(view, peril, door)}`),
      hint(canvas, nextInStalk(view, peril)),
      [sayButton(canvas)],
      ...inRows(
        [
          ...hide,
          button(id('still'), LABELS.keepStill, {
            style: 'primary',
            disabled: found || sheltered || posture.status === 'still',
          }),
        ],
        2,
      ),
      ...inRows(run, 2),
      [canSnap && button(id('snap'), LABELS.camera, { emoji: '📷' }), comfortButton(canvas)],
    ],
  };
}

export function spiritScreen(canvas: Canvas, { ghostRoom, nextKnockAt }: NonNullable<PlayerView['spirit']>): Layout {
  const { view, id, snapshot } = canvas;
  const rooms = view.map.rooms
    .filter(({ van }) => !van)
    .map((room) => {
      const crew = view.board.crew.filter((member) => !member.taken && member.room === room.name);
      const present = [room.name === ghostRoom && SPIRIT.ghostHere, ...crew.map(({ callSign }) => callSign)];
      return { value: room.id, label: room.name, description: present.filter(Boolean).join(', ') };
    });
  return {
    accent: COLOURS.spirit,
    parts: [
      SPIRIT.title,
      mapPicture(canvas, 'large'),
      SPIRIT.sees(ghostRoom),
      view.board.threat !== 'calm' && SPIRIT.stalking,
      notice(canvas),
      radio(canvas),
      thought(canvas),
      nextKnockAt !== undefined && SPIRIT.nextKnock(snapshot.wallTime(nextKnockAt)),
      ...alerts(view, snapshot),
      hint(canvas, SPIRIT.hint),
      [menu(id('knock'), LABELS.knock, rooms, nextKnockAt !== undefined)],
      [button(id('open', 'crew'), LABELS.crew), caseButton(canvas)],
      footer(canvas),
    ],
  };
}
