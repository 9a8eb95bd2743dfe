#!/usr/bin/env node
import { fitHeapTo } from './heap.js';

// Before the rest is loaded, which would by itself grow the young generation to its full size.
if (['start', 'auto'].includes(process.argv[2] ?? '')) fitHeapTo(0);
await import('./program.js');
