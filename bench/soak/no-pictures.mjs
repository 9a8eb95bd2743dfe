// Loaded into most of the soak's bots. A picture worker warms up at every start, which a life of seconds never repays.
import { DrawingProcess } from '../../dist/src/pictures/drawing-process.js';

DrawingProcess.prototype.draw = async () => ({ status: 'failed', reason: 'This process draws no pictures.' });
