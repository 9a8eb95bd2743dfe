import { describe, expect, it } from 'vitest';
import { stagedHunt } from '../../support/hunt.js';
import { ghostsThat } from './stage.js';

describe('the tell never-in-company', () => {
  it('the Shade holds back while someone is in its room', () => {
    const inCompany = (ghost) => stagedHunt({ ghost }).place(0, 'kitchen').warn();
    expect(ghostsThat((ghost) => inCompany(ghost).threat === 'calm')).toEqual(['shade']);
    const game = inCompany('shade');
    game.act(0, { kind: 'move', room: 'study' });
    expect(game.threat).toBe('warning');
  });

  it('the Shade starts no stalk beside someone who came in during the warning', () => {
    const game = stagedHunt({ ghost: 'shade' }).place(0, 'study').warn();
    game.act(0, { kind: 'run', room: 'kitchen' });
    game.pass(game.view().peril.stalkAt - game.hunt.now);
    expect(game.threat === 'stalk' && game.hunt.ghost.room === 'kitchen').toBe(false);
  });
});
