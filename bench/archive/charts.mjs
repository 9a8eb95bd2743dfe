import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import sharp from 'sharp';
import { FIGURES, TOPICS } from '../../dist/src/discord/staff/figures.js';
import { chartPicture } from '../../dist/src/pictures/chart/index.js';
import { createPainter } from '../../dist/src/pictures/painter.js';
import { specOf } from '../../dist/src/pictures/picture.js';
import { silentLog } from '../../dist/src/system/log.js';
import { textFor } from '../../dist/src/text/messages.js';
import { PERIODS } from './screens.mjs';
import { GUILD } from './seed.mjs';

/** Saves every topic's chart for all time, and the trend's for the other periods, to be looked at. */
export async function saveCharts(archive, folder) {
  const [t, painter] = [textFor(), createPainter({ log: silentLog })];
  mkdirSync(folder, { recursive: true });
  for (const [label, period] of Object.entries(PERIODS)) {
    const stats = await archive.serverStats(GUILD, period);
    for (const topic of period.from ? ['days'] : TOPICS) {
      const { chart } = FIGURES[topic](t, stats, 1);
      const picture = await painter.paint(
        specOf(chartPicture({ title: t.plain(`figures-${topic}`), ...chart }), { t }),
      );
      await sharp(picture.data).toFile(join(folder, `${topic} ${label}.png`.replaceAll(' ', '-')));
    }
  }
  await painter.close();
}
