import type { VNode } from 'preact';
import { useEffect, useReducer } from 'preact/hooks';
import { useTable } from './table-context.js';

const FULL: Intl.DateTimeFormatOptions = { dateStyle: 'full', timeStyle: 'short' };
const STYLES: Record<string, Intl.DateTimeFormatOptions> = {
  t: { timeStyle: 'short' },
  T: { timeStyle: 'medium' },
  d: { dateStyle: 'short' },
  D: { dateStyle: 'long' },
  f: { dateStyle: 'long', timeStyle: 'short' },
  F: FULL,
};
const UNITS = [
  ['year', 31_536_000],
  ['month', 2_592_000],
  ['day', 86_400],
  ['hour', 3600],
  ['minute', 60],
] as const;
const relative = new Intl.RelativeTimeFormat('en-GB');

function fromNow(seconds: number): string {
  const [unit, size] = UNITS.find(([, length]) => Math.abs(seconds) >= length) ?? (['second', 1] as const);
  return relative.format(Math.round(seconds / size), unit);
}

export function Timestamp({ ms, format = 'f', plain }: { ms: number; format?: string; plain?: boolean }): VNode {
  const { link } = useTable();
  const [, tick] = useReducer((count: number) => count + 1, 0);
  useEffect(() => {
    const timer = format === 'R' ? setInterval(tick, 1000) : undefined;
    return () => clearInterval(timer);
  }, [format]);
  const date = new Date(ms);
  if (Number.isNaN(date.getTime())) return <span>Invalid date</span>;
  const inFull = date.toLocaleString('en-GB', FULL);
  return (
    // Without aria-live="off", a screen reader would read out every second of a countdown.
    <time class={plain ? undefined : 'timestamp'} aria-live="off" dateTime={date.toISOString()} title={inFull}>
      {format === 'R' ? fromNow((ms - link.now()) / 1000) : date.toLocaleString('en-GB', STYLES[format])}
    </time>
  );
}
