import sharp from 'sharp';
import { draw } from '../../src/pictures/draw.js';
import { encode } from '../../src/pictures/encode.js';
import { formatOf, type PictureSpec } from '../../src/pictures/picture.js';
import { requestFor } from '../../src/pictures/request.js';

export type Test = (red: number, green: number, blue: number) => boolean;
export type Area = { x: number; y: number; width: number; height: number };

export const drawn = (spec: PictureSpec) => draw(requestFor(spec));

export const encoded = async (spec: PictureSpec) => encode(await drawn(spec), formatOf(spec));

/** The picture as a viewer gets it: encoded, then decoded again. */
export async function view(spec: PictureSpec) {
  const data = await encoded(spec);
  const { format, width, height, pages = 1, delay = [], loop } = await sharp(data).metadata();
  const strip = await sharp(data, { animated: true }).removeAlpha().raw().toBuffer();
  const bytes = width * height * 3;
  const frames = Array.from({ length: pages }, (_, page) => {
    const pixels = strip.subarray(page * bytes, (page + 1) * bytes);
    const each = (area: Area, visit: (red: number, green: number, blue: number) => void) => {
      for (let y = area.y; y < area.y + area.height; y++) {
        for (let at = (y * width + area.x) * 3, left = area.width; left > 0; left--, at += 3) {
          visit(pixels[at], pixels[at + 1], pixels[at + 2]);
        }
      }
    };
    const whole = { x: 0, y: 0, width, height };
    return {
      pixels,
      startsAt: delay.slice(0, page).reduce((sum, ms) => sum + ms, 0),
      count(test: Test, area = whole) {
        let count = 0;
        each(area, (red, green, blue) => (count += Number(test(red, green, blue))));
        return count;
      },
      mean(area = whole) {
        const sum = [0, 0, 0];
        each(area, (red, green, blue) => {
          sum[0] += red;
          sum[1] += green;
          sum[2] += blue;
        });
        const [red, green, blue] = sum.map((total) => total / (area.width * area.height));
        return { red, green, blue };
      },
    };
  });
  const duration = delay.reduce((sum, ms) => sum + ms, 0);
  return { data, format, width, height, frames, last: frames[pages - 1], duration, loops: loop === 0 };
}

/** The mean difference of a channel, from 0 to 255. */
export function difference(a: ArrayLike<number>, b: ArrayLike<number>) {
  let total = 0;
  for (let at = 0; at < a.length; at++) total += Math.abs(a[at] - b[at]);
  return total / a.length;
}
