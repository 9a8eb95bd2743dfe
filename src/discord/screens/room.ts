import type { FogLayer, MapRoom } from '../../game/site/map-view.js';
import { STANCES } from '../../game/terms.js';
import type { PlayerView } from '../../game/view/player.js';
import type { DoorView } from '../../game/view/room.js';
import { CASE, corrupt } from '../../text/case.js';
import { LABELS } from '../../text/controls.js';
import { degrees, md, plain } from '../../text/format.js';
import { LOCKDOWN } from '../../text/lockdown.js';
import { STANCE_NAMES } from '../../text/names.js';
import { DOOR_NOTES, OBSERVE, PANEL, STANCE, TALK } from '../../text/panel.js';
import { button, COLOURS, type Control, type Layout, menu, type Part } from '../panel/layout.js';
import { caseButton } from './case.js';
import { carrying, nextInRoom } from './next-step.js';
import {
  alerts,
  backButton,
  type Canvas,
  comfortButton,
  corruptionOf,
  footer,
  footerWithBack,
  hint,
  notice,
  picture,
  radio,
  sign,
  sounds,
  thought,
} from './parts.js';
import { thingOption } from './thing.js';

const TEMPER_COLOURS = { calm: COLOURS.phosphor, uneasy: COLOURS.yellow, afraid: COLOURS.orange };

function roomNotes({ marks, dark, celsius }: MapRoom): string[] {
  return [
    ...marks.map((mark) => DOOR_NOTES[mark]),
    dark && DOOR_NOTES.dark,
    celsius !== undefined && degrees(celsius),
  ].filter((text) => typeof text === 'string');
}

export function doorNotes({ map, sending, case: file }: PlayerView, door: DoorView): string[] {
  const mapped = map.rooms.find(({ id }) => id === door.id);
  return [
    sending?.door?.id === door.id && (sending.pulled ? DOOR_NOTES.pull : DOOR_NOTES.untried),
    door.van ? DOOR_NOTES.van : door.seen ? DOOR_NOTES.seen : DOOR_NOTES.unseen,
    door.rooms > 1 && DOOR_NOTES.farther,
    door.deadEnd && DOOR_NOTES.deadEnd,
    file?.leads.some(({ roomId }) => roomId === door.id) && DOOR_NOTES.papers,
    ...(mapped ? roomNotes(mapped) : []),
  ].filter((text) => typeof text === 'string');
}

export function moveMenu({ view, id }: Canvas): Control {
  const options = view.room.doors.map((door) => ({
    value: door.id,
    label: door.name,
    description: doorNotes(view, door).join(' · '),
    emoji: view.sending?.door?.id === door.id ? '🕯️' : door.van ? '🚐' : door.seen ? '👣' : '❔',
  }));
  return menu(id('move'), LABELS.move, options, view.board.threat !== 'calm');
}

/** A photo or a thermal image takes the map's place until the player does something else. */
export function evidencePicture(canvas: Canvas): Part {
  const { notice: latest, room, board } = canvas.view;
  if (latest?.kind === 'photo') return picture(canvas, { ...latest, bed: board.site.bed, room: room.name });
  return latest?.kind === 'thermal' && picture(canvas, { ...latest, bed: board.site.bed, room: room.name });
}

export function mapPicture(canvas: Canvas, size: 'small' | 'large', instead?: string): Part {
  return picture(canvas, { kind: 'map', size, site: canvas.view.board.site.name, map: canvas.view.map }, instead);
}

export function sayButton({ view, id }: Canvas): Control {
  const { phase } = view.board;
  const here = view.sending?.goal === 'favourite' && !view.sending.door && carrying(view, 'keepsake');
  return (
    phase.status === 'sending' &&
    here &&
    button(id('say'), LABELS.sayName(phase.name), { emoji: '🕯️', style: 'success', disabled: !!view.sending?.obstacle })
  );
}

export function roomScreen(canvas: Canvas): Layout {
  const { view, id, snapshot } = canvas;
  const { room, emf } = view;
  const next = nextInRoom(view);
  const lit = (control: string): 'primary' | false => next.control === control && 'primary';
  const people = room.things.flatMap((thing) =>
    thing.kind === 'witness' || thing.kind === 'crewmate' ? [thing.name] : [],
  );
  const state = [
    STANCE_NAMES[view.stance].name,
    room.dark && PANEL.dark,
    view.listening && !room.van && PANEL.listening,
  ];
  const evidence = evidencePicture(canvas);
  const things = room.things.map((thing) => thingOption(view, thing));
  return {
    accent: TEMPER_COLOURS[view.mood],
    parts: [
      md`### ${room.name}`,
      !evidence && md`${corrupt(room.description, corruptionOf(canvas))}${room.wet ? ` ${PANEL.wet}` : ''}`,
      evidence || mapPicture(canvas, 'small', PANEL.doors(room.doors.map(({ name }) => name))),
      `${PANEL.emf(emf.level, emf.trend)} · ${state.filter(Boolean).join(', ')}`,
      people.length > 0 && PANEL.company(people),
      ...(view.talk && !view.notice ? view.talk.said.map(TALK.says) : []),
      notice(canvas),
      ...sounds(canvas),
      radio(canvas),
      // A phone has room for one line of colour. A sign of danger is more than colour.
      !view.talk && thought(canvas),
      (view.mood !== 'calm' || !(view.thought || view.notice || view.talk)) && sign(canvas),
      ...alerts(view, snapshot),
      hint(canvas, next),
      [
        sayButton(canvas),
        ...room.things.map(
          (thing) =>
            thing.kind === 'artifact' &&
            button(id('read', thing.artifact), CASE.labels.read(thing.name), { emoji: '📄' }),
        ),
      ],
      [moveMenu(canvas)],
      [menu(id('look'), things.length > 0 ? LABELS.look : LABELS.nothingToLookAt, things)],
      [
        button(id('open', 'box'), LABELS.box, { style: lit('box') }),
        button(id('photo'), LABELS.camera, { style: lit('camera'), disabled: !carrying(view, 'camera') }),
        button(id('thermal'), LABELS.thermal, { style: lit('thermal'), disabled: !carrying(view, 'thermal') }),
      ],
      [
        button(id('open', 'stance'), LABELS.stance),
        button(id('open', 'bag'), LABELS.bag),
        button(id('open', 'crew'), LABELS.crew),
        caseButton(canvas),
        view.board.lockdown && button(id('open', 'exits'), LOCKDOWN.labels.exits, { style: lit('exits') }),
      ],
      footer(canvas, { journal: next.control === 'journal' ? 'lit' : undefined }),
    ],
  };
}

/** The map in words, a line for each layer of fog. */
export function mapInWords({ map }: PlayerView): string[] {
  return (Object.keys(OBSERVE.layers) as FogLayer[]).flatMap((layer) => {
    const rooms = map.rooms
      .filter((room) => room.layer === layer)
      .map((room) => (roomNotes(room).length > 0 ? `${room.name} (${roomNotes(room).join(', ')})` : room.name));
    return rooms.length > 0 ? [OBSERVE.layer(OBSERVE.layers[layer], rooms)] : [];
  });
}

export function observeScreen(canvas: Canvas): Layout {
  const { view, id } = canvas;
  const favourite = view.map.rooms.some(({ layer, marks }) => layer === 'here' && marks.includes('favourite'));
  return {
    accent: TEMPER_COLOURS[view.mood],
    parts: [
      OBSERVE.title(view.room.name),
      mapPicture(canvas, 'large'),
      ...mapInWords(view),
      PANEL.emf(view.emf.level, view.emf.trend),
      notice(canvas),
      ...sounds(canvas),
      thought(canvas),
      favourite && OBSERVE.favourite,
      hint(canvas, OBSERVE.hint),
      [moveMenu(canvas)],
      [backButton(canvas), button(id('open', 'journal'), LABELS.journal), comfortButton(canvas)],
    ],
  };
}

export function stanceScreen(canvas: Canvas): Layout {
  const { view, id } = canvas;
  return {
    accent: COLOURS.dim,
    parts: [
      STANCE.title,
      ...STANCES.map(
        (stance) =>
          `${STANCE_NAMES[stance].emoji} **${STANCE_NAMES[stance].name}:** ${plain(STANCE_NAMES[stance].about)}`,
      ),
      hint(canvas, STANCE.hint),
      STANCES.map((stance) =>
        button(id('stance', stance), STANCE_NAMES[stance].name, { style: stance === view.stance && 'success' }),
      ),
      footerWithBack(canvas),
    ],
  };
}
