import { describe, expect, it } from 'vitest';
import { approaching, ghostsThat } from './stage.js';

describe('the tell puts-out-lights', () => {
  it('Onyx puts out the light in rooms it passes', () => {
    expect(ghostsThat((ghost) => approaching(ghost).place(0, 'study').view().room.dark)).toEqual(['onyx']);
  });
});
