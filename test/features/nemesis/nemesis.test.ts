import { describe, expect, it } from 'vitest';
import { HERALD } from '../../../src/features/nemesis/rules.js';
import { pressure } from '../../../src/features/pressure/rules.js';
import { danger } from '../../../src/features/stalk/state.js';
import { times } from '../../support/hunt.js';
import { Thumb } from '../../support/thumb.js';
import { veiledHunt } from '../../support/veil.js';
import { contractLobby, take, twistsOffered } from '../contracts/lobby.js';

const waiting = { id: 'n1', name: 'Old Hush', site: 'gannet-quay', crews: 1 };
const outcomeOf = (game) => game.board.phase.debrief.nemesis?.outcome;
const facing = (setup = {}) => veiledHunt({ twist: 'nemesis', nemesis: { waiting }, ...setup });
const after = (minutes, game) => game.edit((hunt) => Object.assign(hunt, { beganAt: hunt.now - minutes * 60_000 }));
const wipedOut = (game) => after(3, game.drawOut()).take(0);

function stopped(game) {
  game.act(0, { kind: 'stop' });
  return game;
}

describe('a Nemesis', () => {
  const vacant = (setup = {}) => veiledHunt({ nemesis: { mayRise: true }, ...setup });

  it('rises, with a name, from a hunt in which it took the whole crew', () => {
    const game = wipedOut(vacant());
    expect(outcomeOf(game)).toBe('rose');
    expect(new Thumb(game).text).toMatch(/It has a name now: \*\*[A-Z].+\*\*/);
    expect(outcomeOf(wipedOut(vacant({ difficulty: 'nightmare' })))).toBe('rose');
  });

  it('does not rise from a hunt that was stopped, thrown away, staged, daily, custom or Novice', () => {
    const settings = [{ dev: true }, { daily: '2026-10-31' }, { difficulty: 'custom' }];
    const hunts = [
      stopped(after(9, vacant().drawOut())),
      after(2.9, vacant().drawOut()).take(0),
      after(9, vacant()).take(0),
      ...settings.map((each) => wipedOut(vacant({ settings: each }))),
      wipedOut(vacant({ difficulty: 'novice' })),
      wipedOut(vacant({ nemesis: { waiting } })),
    ];
    expect(hunts.map(({ ending }) => ending)).toEqual(['stopped', ...times(7, () => 'everyone-taken')]);
    expect(hunts.map(outcomeOf)).toEqual(times(8, () => undefined));
  });

  it('waits as the third contract, at its own site, and not on a custom mix', () => {
    const lobby = (setup = {}) => contractLobby({ nemesis: { waiting }, ...setup });
    const thumb = new Thumb(lobby()).press('Contracts');
    expect(thumb.text).toMatch(/\*\*Old Hush\*\* · Gannet Quay\n.*Bounty: 600 each/);
    expect(thumb.press('Old Hush').game.hunt.site).toBe('gannet-quay');
    expect(twistsOffered(thumb.game)).toHaveLength(3);
    for (const setup of [{ settings: { difficulty: 'custom' } }, { settings: { dev: true } }, { site: 'harrow-house' }])
      expect(twistsOffered(lobby(setup))).not.toContain('nemesis');
    expect(twistsOffered(lobby({ nemesis: { waiting: { ...waiting, site: 'gone' } } }))).toContain('nemesis');
  });

  it('is never its last kind, which is not even among the suspects', () => {
    const lists = (absent?) => times(25, (seed) => contractLobby({ seed: String(seed), absent }).hunt.suspects).flat();
    expect([lists().includes('wraith'), lists('wraith').includes('wraith')]).toEqual([true, false]);
  });

  it('is restless from the start, and worse for each crew up to two', () => {
    const hunts = [1, 2, 9].map((crews) => facing({ nemesis: { waiting: { ...waiting, crews } } }).hunt);
    expect([hunts.map((hunt) => pressure(hunt).worse), danger(hunts[0]).agitation]).toEqual([[1, 2, 2], 40]);
  });

  it('is sent only by a win, and fed only by a crew that was taken in earnest', () => {
    const hunts = [facing().send(), facing().send('wraith'), stopped(facing()), facing().take(0), wipedOut(facing())];
    expect(hunts.map(outcomeOf)).toEqual(['sent', 'missed', 'missed', 'missed', 'fed']);
  });

  it('tells a crew that another has sent it, and leaves a lobby without changing its suspects', () => {
    const news = { kind: 'hear-of-nemesis', sent: 'n1' };
    const game = facing();
    expect([game.refusal(0, news), game.refusal(HERALD, { ...news, sent: 'older' })]).toEqual([
      'not-possible',
      'not-possible',
    ]);
    game.act(HERALD, news);
    expect(new Thumb(game).text).toContain('Another crew has sent **Old Hush**');
    expect(outcomeOf(game.send())).toBe('late');

    const lobby = take(contractLobby({ nemesis: { waiting }, absent: 'wraith' }), 'nemesis');
    const { suspects } = lobby.hunt;
    lobby.act(HERALD, news);
    expect([lobby.board.twist, twistsOffered(lobby).includes('nemesis'), lobby.hunt.suspects]).toEqual([
      undefined,
      false,
      suspects,
    ]);
  });
});
