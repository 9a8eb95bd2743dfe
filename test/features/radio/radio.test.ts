import { describe, expect, it } from 'vitest';
import { danger } from '../../../src/features/stalk/state.js';
import { Investigator } from '../../../src/players/investigator.js';
import { Thumb } from '../../support/thumb.js';
import { veiledHunt } from '../../support/veil.js';
import { staffed } from '../dispatch/staging.js';

const call = (name, room?) => ({ kind: 'radio-call', call: name, room });

describe('a radio call', () => {
  it('reaches the whole crew with the way there, and not the ghost', () => {
    const game = veiledHunt({ players: 2 }).place(0, 'study');
    expect(game.refusal(1, { kind: 'move', room: 'study' })).toBe('no-way');
    new Thumb(game).press('More…', 'Radio', 'Come to me');
    const friend = new Thumb(game, 1);
    expect(friend.text).toContain('**Lantern:** Come to the **Study**');
    expect([danger(game.hunt).agitation, danger(game.hunt).lastNoise]).toEqual([0, undefined]);
    expect([friend.press('To the Study').refusal, game.player(1).room]).toEqual([undefined, 'porch']);
  });

  it('from Dispatch shows the hiding places of a room, hidden ones too', () => {
    const game = staffed();
    new Thumb(game, 1).press('Radio', ['Hide in…', 'Parlour']);
    expect(
      game
        .warn()
        .view(0)
        .peril.places.map(({ id }) => id),
    ).toEqual(['curtain', 'panel']);
  });

  it('is refused from the wrong seat, about no room, or twice in 2 s', () => {
    const game = staffed({ players: 3 }).take(2);
    const refusals = [
      [0, call('ghost', 'hall')],
      [1, call('where')],
      [1, call('ghost', 'moon')],
      [0, call('sing')],
    ];
    for (const [seat, action] of refusals) expect(game.refusal(seat, action)).toBe('not-possible');
    expect(game.refusal(2, call('yes'))).toBe('taken');
    game.act(0, call('yes'));
    expect(game.refusal(0, call('no'))).toBe('too-soon');
    expect(new Thumb(veiledHunt()).press('More…').labels).not.toContain('Radio');
  });

  it('is acted on by a scripted player', async () => {
    const game = staffed().place(0, 'porch');
    game.act(1, call('hide', 'hall'));
    expect(await new Investigator('careful').decide(game.view(0))).toEqual({ kind: 'move', room: 'hall' });
  });
});
