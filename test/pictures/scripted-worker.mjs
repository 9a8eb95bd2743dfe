// Takes the picture worker's place in the painter's tests. A title's site says what to do.
let drawn = 0;

process.on('message', ({ details: { site } }) => {
  if (site === 'crash') process.kill(process.pid, 'SIGKILL');
  else if (site === 'fail') process.send({ status: 'failed', reason: 'No ink.' });
  else if (site !== 'hang') {
    const receipt = JSON.stringify({ pid: process.pid, drawn: ++drawn, settings: Object.keys(process.env) });
    process.send({ status: 'drawn', data: Buffer.from(receipt.padEnd(1000)) });
  }
});
