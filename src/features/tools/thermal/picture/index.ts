import type { Bed } from '../../../../engine/pack.js';
import { figure, pictureKind } from '../../../../pictures/picture.js';
import type { Thermal } from '../rules.js';

/** Without a finding there is no fix, and it shows the room alone. */
export type ThermalImage = { seed: number; bed: Bed; room: string; celsius: number; finding?: Thermal };

export const thermalPicture = pictureKind<ThermalImage>({
  name: 'thermal',
  drawing: new URL('draw.js', import.meta.url),
  shape: () => 384 / 640,
  describe({ room, celsius, finding }, t): string {
    const shows = t.plain(finding ? `thermal-${finding}.alt` : 'thermal-image.no-fix-alt');
    return t.plain('thermal-image', { room, celsius: figure(celsius), shows });
  },
});
