import { hash } from 'node:crypto';
import { stringify as withSortedKeys } from 'safe-stable-stringify';
import { oncePer } from '../engine/once.js';
import { shorten } from '../text/format.js';
import { type Text, textFor } from '../text/messages.js';

/** Discord's limit for a picture's description. */
export const ALT_TEXT_LIMIT = 1024;

export type Format = 'webp' | 'jpg';

export interface PictureKind<Details = unknown> {
  name: string;
  /** A module that exports `draw(details, options)`. Only the worker loads it, and the image libraries with it. */
  drawing: URL;
  /** It is soon out of date, so it waits behind the others and is the first to be dropped. */
  perishable?: boolean;
  /** WebP if left out. JPEG is for stills that are seldom seen twice: a third of the CPU, for twice the bytes. */
  format?(details: Details): Format;
  /** Its height as a share of its width, so that a panel can leave room for it. */
  shape?(details: Details): number;
  /** What the picture says, for anyone who cannot see it. */
  describe(details: Details, t: Text): string;
}

/** What a picture shows. The details are plain JSON. */
export interface Subject {
  kind: PictureKind;
  details: unknown;
}

export interface DrawOptions {
  /** Off gives a still of the final frame. */
  motion: boolean;
  /** How far the archive has decayed. It never touches a word, a reading or a label. */
  corruption: 0 | 1 | 2 | 3;
  t: Text;
}

/** All that a picture depends on: equal specs give equal bytes. */
export type PictureSpec = Subject & Omit<DrawOptions, 't'> & { locale: string };

export interface Picture {
  name: string;
  data: Buffer;
}

export function pictureKind<Details>(kind: PictureKind<Details>): (details: Details) => Subject {
  return (details) => ({ kind, details });
}

export function specOf(subject: Subject, { motion = false, corruption = 0, t }: Partial<DrawOptions>): PictureSpec {
  return { ...subject, motion, corruption, locale: (t ?? textFor()).locale };
}

export function formatOf({ kind, details }: Subject): Format {
  return kind.format?.(details) ?? 'webp';
}

/** The picture's file name, known without drawing it. It gives away nothing but the kind. */
export const pictureName = oncePer((spec: PictureSpec): string => {
  const { kind, ...rest } = spec;
  return `${kind.name}-${hash('sha256', withSortedKeys(rest)).slice(0, 16)}.${formatOf(spec)}`;
});

export function altText({ kind, details, locale }: PictureSpec): string {
  return shorten(kind.describe(details, textFor(locale)), ALT_TEXT_LIMIT);
}

/** One decimal at most, and never "-0". */
export const figure = (value: number): number => Math.round(value * 10) / 10 + 0;
