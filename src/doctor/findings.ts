import { causeOf, OperatorError } from '../system/operator-error.js';

/** A warning is something that the bot runs with. The text of a warning or a failure ends with the remedy. */
export interface Finding {
  verdict: 'ok' | 'warn' | 'fail';
  text: string;
}

/** Says what it finds as it goes. A rejection is its last finding, and a failure. */
export type Check = (say: Say) => Promise<void>;
export type Say = Record<Finding['verdict'], (text: string) => void>;

const CHECK_WITHIN_MS = 180_000;

/** For a step whose own error names no remedy. */
export async function explained<Result>(
  what: string,
  remedy: string | ((error: unknown) => string),
  step: () => Promise<Result>,
): Promise<Result> {
  try {
    return await step();
  } catch (error) {
    if (error instanceof OperatorError) throw error;
    throw new OperatorError(`${what} (${causeOf(error)}). ${typeof remedy === 'string' ? remedy : remedy(error)}`);
  }
}

export async function runCheck(check: Check, found: (finding: Finding) => void): Promise<void> {
  const saying = (verdict: Finding['verdict']) => (text: string) => found({ verdict, text });
  let timer: NodeJS.Timeout | undefined;
  const late = new Promise<never>((_, reject) => {
    timer = setTimeout(() => reject(new Error(`no answer in ${CHECK_WITHIN_MS / 1000} s`)), CHECK_WITHIN_MS);
  });
  await explained('The check broke off', 'Run it again, and report a bug if it still does.', () =>
    Promise.race([check({ ok: saying('ok'), warn: saying('warn'), fail: saying('fail') }), late]),
  ).catch(({ message }: OperatorError) => found({ verdict: 'fail', text: message }));
  clearTimeout(timer);
}
