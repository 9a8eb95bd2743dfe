import { describe, expect, it } from 'vitest';
import { ROLES } from '../../../src/engine/index.js';
import { inquiry } from '../../../src/features/case/inquiry.js';
import { member } from '../../../src/features/crew/state.js';
import { plain } from '../../../src/text/format.js';
import { caseHunt, workCase } from '../../support/casework.js';
import { builtInPack } from '../../support/hunt.js';
import { Thumb } from '../../support/thumb.js';

describe.each(builtInPack.cases)('$title, on a phone', ({ id, truths, artifacts, custody }) => {
  it('shows each clue on one page with what its reader makes of it', () => {
    for (const truth of truths) {
      for (const role of ROLES) {
        const game = caseHunt({ case: id, truth: truth.id }).edit((hunt) => {
          inquiry(hunt).read = artifacts.map((artifact) => artifact.id);
          member(hunt.players[0]).role = role;
        });
        for (const artifact of artifacts.filter(({ settles }) => settles)) {
          const { text } = new Thumb(game.fork()).press('More…', 'Case', ['Read again…', artifact.id]);
          expect(text).toContain(plain(artifact.text[truth.id]));
          expect(text).toContain(plain(artifact.readings[role][truth.id]));
        }
      }
    }
  });

  it('shows what came of custody on the first page', () => {
    const game = caseHunt({ case: id });
    workCase(game, { custody: 'return' });
    expect(new Thumb(game).press('More…', 'Case', 'Custody').text).toContain(plain(custody.return.outcome));
  });
});
