import { pictureKind } from '../../../pictures/picture.js';
import type { DeskView, FieldView } from '../view.js';

export const PLAN_SIZE = { width: 640, height: 360 };

/** Rooms are by id. */
export interface DeskPlan extends Pick<DeskView, 'rooms' | 'doors' | 'lit' | 'bolted'> {
  site: string;
  field: Pick<FieldView, 'callSign' | 'colour' | 'room'>[];
  pinged: string[];
  blip?: string[];
}

export const deskPicture = pictureKind<DeskPlan>({
  name: 'desk',
  drawing: new URL('draw.js', import.meta.url),
  shape: () => PLAN_SIZE.height / PLAN_SIZE.width,
  perishable: true,
  format: () => 'jpg',
  describe({ site, rooms, doors, field, pinged, lit, bolted, blip }, t): string {
    const nameOf = (room: string): string => rooms.find(({ id }) => id === room)?.name ?? '';
    const cover = rooms.flatMap(({ name, places }) => (places > 0 ? name : []));
    // What matters now comes first, as a long description is cut short from the end.
    return [
      t.plain('desk-alt', { site }),
      ...field.map(({ callSign, room }) => t.plain('desk-alt.person', { callSign, room: nameOf(room) })),
      blip && t.plain('desk-alt.blip', { rooms: t.oneOf(blip.map(nameOf)) }),
      lit && t.plain('desk-alt.lit', { room: nameOf(lit) }),
      bolted && t.plain('desk-alt.bolted', { room: nameOf(bolted) }),
      ...[...new Set(pinged)].map((room) => t.plain('desk-alt.ping', { room: nameOf(room) })),
      ...rooms.flatMap(({ name, kit }) =>
        kit.map((piece) => t.plain('desk-alt.kit', { piece: t.plain(`test-${piece}`), room: name })),
      ),
      cover.length > 0 && t.plain('desk-alt.cover', { rooms: cover.join(', ') }),
      t.plain('map-alt.doors', {
        doors: doors.map(([from, to]) => t.plain('map-alt.door', { from: nameOf(from), to: nameOf(to) })).join(', '),
      }),
    ]
      .filter(Boolean)
      .join(' ');
  },
});
