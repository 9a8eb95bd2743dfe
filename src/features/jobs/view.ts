import { boardView, type Handler, type HuntTime, type Seat, seatView } from '../../engine/index.js';
import { isSending } from '../sending/rules.js';
import { areJobsOpen, burstChance, circle, helpers, JOBS, type Job, jobOf, obstacleToJob } from './rules.js';

declare module '../../engine/view.js' {
  interface BoardView {
    /** During the sending. */
    jobs?: JobsView;
  }
  interface PlayerView {
    job?: OwnJob;
  }
}

export interface JobsView {
  /** Once the keepsake has been there. */
  lair?: { id: string; name: string };
  helpers: Seat[];
  hands: Partial<Record<Job, Seat>>;
  burst: boolean;
  openedAt?: HuntTime;
}

/** Only whoever has a job knows how it is going, so they have to say. */
export interface OwnJob {
  free: Job[];
  doing?: Job;
  /** `next` is the percent chance that the next blow bursts it. */
  door?: { blows: number; next: number };
  flame?: ReturnType<typeof circle>['flame'];
}

export const jobViews: Handler[] = [
  boardView.add((stage) => {
    const { hunt, layout } = stage;
    if (!isSending(hunt)) return undefined;
    const { gathered, hands, burst, openedAt } = circle(hunt);
    const lair = gathered ? { id: hunt.ghost.favourite, name: layout.room(hunt.ghost.favourite).name } : undefined;
    return { jobs: { lair, helpers: helpers(stage).map(({ seat }) => seat), hands, burst, openedAt } };
  }),
  seatView.add((stage, player) => {
    const { hunt } = stage;
    if (!areJobsOpen(hunt)) return undefined;
    const [{ blows, flame }, doing] = [circle(hunt), jobOf(hunt, player)];
    const door = doing === 'door' ? { blows, next: burstChance(blows) } : undefined;
    const free = JOBS.filter((job) => !obstacleToJob(stage, player, job));
    return { job: { free, doing, door, flame: doing === 'candle' ? flame : undefined } };
  }),
];
