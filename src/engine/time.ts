/** Milliseconds on the hunt's own clock, which starts with the lobby and stands still while the bot is down. */
export type HuntTime = number;

export const SECOND = 1000;
export const MINUTE = 60 * SECOND;
