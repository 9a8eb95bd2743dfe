import { ALT_TEXT_LIMIT, figure, pictureKind, specOf } from '../../../pictures/picture.js';
import type { Text } from '../../../text/messages.js';
import type { FogLayer, MapRoom, MapView } from '../map-view.js';

/** Only the `large` one breathes. The others are replaced too often for that to be seen. */
export const MAP_HEIGHTS = { strip: 144, small: 280, 'large-still': 480, large: 480 } as const;

export type SiteMap = { size: keyof typeof MAP_HEIGHTS; site: string; map: MapView };

export const sitePicture = pictureKind<SiteMap>({
  name: 'map',
  drawing: new URL('draw.js', import.meta.url),
  shape: ({ size }) => MAP_HEIGHTS[size] / 640,
  perishable: true,
  format: ({ size }) => (size === 'large' ? 'webp' : 'jpg'),
  describe({ site, map }, t): string {
    const layer = (which: FogLayer): string[] => {
      const rooms = map.rooms.filter((room) => room.layer === which).map((room) => describeRoom(room, t));
      return rooms.length > 0 ? [t.plain(`map-alt.${which}`, { rooms: rooms.join(', ') })] : [];
    };
    const at = ({ x, y }: { x: number; y: number }): { place: string } => {
      const room = map.rooms.find((r) => x >= r.x && x <= r.x + r.width && y >= r.y && y <= r.y + r.height);
      return { place: room ? t.plain('map-alt.in-room', { room: room.name }) : t.plain('map-alt.in-fog') };
    };
    const others = map.figures.flatMap((who) =>
      who.kind === 'you' ? [] : t.plain(`map-alt.${who.kind}`, { name: '', ...who, ...at(who) }),
    );
    const sounds = new Set(map.sounds.map((sound) => t.plain(`map-alt.${sound.loud ? 'loud' : 'quiet'}`, at(sound))));
    // What matters now comes first, as a crowded map is cut short from the end.
    const parts = [layer('here'), layer('next'), others, ...sounds, layer('seen'), layer('plan')].flat();
    const text = [t.plain('map-alt', { site }), ...parts].join(' ');
    const nameOf = (id: string): string => map.rooms.find((room) => room.id === id)?.name ?? '';
    const doors = map.doors.map(([from, to]) => t.plain('map-alt.door', { from: nameOf(from), to: nameOf(to) }));
    const withDoors = `${text} ${t.plain('map-alt.doors', { doors: doors.join(', ') })}`;
    return doors.length > 0 && withDoors.length <= ALT_TEXT_LIMIT ? withDoors : text;
  },
});

const ANY_ROOM = { id: '', name: 'A room', x: 0, y: 0, width: 9, height: 9, van: false, dark: true, marks: [] };

/** Never shown. A worker's first maps are several times slower than the rest. */
export const WARM_UP_MAP = specOf(
  sitePicture({
    size: 'large',
    site: '',
    map: {
      rooms: [
        { ...ANY_ROOM, layer: 'here' },
        { ...ANY_ROOM, layer: 'next', x: 9 },
      ],
      doors: [],
      sounds: [],
      figures: [{ kind: 'you', x: 4, y: 4 }],
    },
  }),
  { motion: true },
);

function describeRoom({ name, van, dark, celsius, marks }: MapRoom, t: Text): string {
  const notes = [
    van && !/\bvan\b/i.test(name) && t.plain('map-alt.van'),
    dark && t.plain('door-dark'),
    celsius !== undefined && t.plain('map-alt.celsius', { celsius: figure(celsius) }),
    ...marks.map((mark) => t.plain(`map-alt.${mark}`)),
  ].filter(Boolean);
  return notes.length > 0 ? `${name} (${notes.join(', ')})` : name;
}
