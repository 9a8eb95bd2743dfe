import { HERALD, hearOfNemesis } from '../features/nemesis/rules.js';
import type { HuntListener, Hunts } from '../hunts/hunts.js';

/**
 * Tells a server's other hunts when one has raised or sent its Nemesis, so that none promises what it cannot have. The
 * archive alone decides who is paid.
 */
export function nemesisHerald(hunts: Hunts): HuntListener {
  return {
    changed(snapshot): void {
      const board = snapshot.ended ? snapshot.board : undefined;
      const outcome = board?.phase.status === 'ended' && board.phase.debrief?.nemesis?.outcome;
      if (outcome !== 'rose' && outcome !== 'sent') return;
      const sent = board?.nemesis?.waiting?.id;
      for (const other of hunts.onServer(snapshot.key.guildId).filter(({ ended }) => !ended)) {
        const { waiting, mayRise, beatenAt } = other.board.nemesis ?? {};
        const concerned = sent === undefined ? mayRise : waiting?.id === sent && beatenAt === undefined;
        if (concerned) void hunts.announce(other.key, HERALD, hearOfNemesis({ sent }));
      }
    },
  };
}
