import { describe, expect, it } from 'vitest';
import { times } from '../../support/hunt.js';
import { approaching, ghostsThat, soundsOfGhost } from './stage.js';

describe('the tell throws-things', () => {
  it('the Poltergeist throws things into the next room', () => {
    const crashes = (ghost, tries) =>
      times(tries, (seed) => soundsOfGhost(approaching(ghost, seed)))
        .flat()
        .filter(({ sound }) => sound === 'crash');
    expect(ghostsThat((ghost) => crashes(ghost, ghost === 'poltergeist' ? 30 : 5).length > 0)).toEqual(['poltergeist']);
    for (const { room } of crashes('poltergeist', 30)) expect(['parlour', 'kitchen']).toContain(room);
  });
});
