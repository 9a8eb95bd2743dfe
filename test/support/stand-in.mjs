export { ClientRefusal, shown, startStandIn } from '../../dist/src/practice/stand-in.js';
export { startPracticeTable } from '../../dist/src/practice/table.js';
