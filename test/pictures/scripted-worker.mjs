// Takes the picture worker's place in the painter's tests. A title's site says what to do.
let drawn = 0;
let hung = false;

process.on('message', ({ details: { site } }) => {
  hung ||= site === 'hang';
  if (hung) return;
  if (site === 'crash') process.kill(process.pid, 'SIGKILL');
  else if (site === 'fail') process.send({ status: 'failed', reason: 'No ink.' });
  else {
    const receipt = JSON.stringify({ pid: process.pid, drawn: ++drawn, settings: Object.keys(process.env) });
    process.send({ status: 'drawn', data: Buffer.from(receipt.padEnd(1000)) });
  }
});
