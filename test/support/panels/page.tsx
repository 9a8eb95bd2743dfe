// Runs in the browser: the practice table's own message component and styles, with no table behind them.
import { render } from 'preact';
import { Message } from '../../../src/practice/page/message.js';
import { TableContext } from '../../../src/practice/page/table-context.js';
import '../../../src/practice/page/style.css';

/** As long as most members' names, which a mention shows. */
const NAMES = ['nightjar', 'Marguerite', 'oli_t', 'dead_reckoner', 'Priya', 'moth.light'];
const members = [{ id: 'bot', name: 'Dead Air', bot: true }, ...NAMES.map((name, at) => ({ id: `${at + 1}`, name }))];
const room = { members, roles: [], channels: [] };

function Panel({ now, caption, ...shown }) {
  const usedBy = { memberId: '1', command: 'hunt start' };
  const message = { ...shown, authorId: 'bot', private: true, v2: true, usedBy, createdAt: now, embeds: [] };
  return (
    <TableContext.Provider value={{ room, link: { now: () => now } }}>
      <div style="width: 390px; flex: none">
        {caption && <small style="padding: 8px 12px 0">{caption}</small>}
        <Message message={message} />
      </div>
    </TableContext.Provider>
  );
}

/** Draws them side by side, and gives the height of each whole message. */
globalThis.drawPanels = (json: string) => {
  const panels = JSON.parse(json).map((panel, index) => <Panel key={index} {...panel} />);
  render(<div style="display: flex; align-items: flex-start; width: max-content">{panels}</div>, document.body);
  return [...document.querySelectorAll('article')].map((article) => article.getBoundingClientRect().height);
};
