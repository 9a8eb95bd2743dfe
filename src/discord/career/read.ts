import type { Archive } from '../../archive/archive.js';
import type { ArchivedOuting } from '../../archive/careers.js';
import { type Career, careerOf, type Honours } from '../../features/career/honours.js';
import { recallFacts } from '../../features/career/outing.js';
import { game } from '../../features/index.js';

export interface WholeCareer {
  outings: ArchivedOuting[];
  points: number;
  chosen: Honours;
  career: Career;
}

export async function readCareer({ careers }: Archive, guildId: string, memberId: string): Promise<WholeCareer> {
  const [outings, chosen] = await Promise.all([
    careers.outings(guildId, memberId, (past) => recallFacts(game, past)),
    careers.honours(guildId, memberId),
  ]);
  const points = outings.reduce((sum, outing) => sum + outing.points, 0);
  return { outings, points, chosen, career: careerOf(game, outings, points, chosen) };
}
