import { describe, expect, it } from 'vitest';
import { approaching } from './stage.js';

describe('the tell scorches', () => {
  it('the Zealot leaves soot where it has stalked', () => {
    const left = (ghost) => approaching(ghost).place(0, 'study').view().room.traces;
    expect(['zealot', 'onyx'].map(left)).toEqual([['trace-soot'], []]);
  });
});
