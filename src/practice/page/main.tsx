import { render, type VNode } from 'preact';
import { useLayoutEffect, useReducer, useRef, useState } from 'preact/hooks';
import type { ModalBody } from '../checks/modal.js';
import type { PageRequest, Result, Room } from '../table/protocol.js';
import { useAnchor } from './anchor.js';
import { Composer, useDraft } from './composer.js';
import { Avatar, Icon, Tool } from './icon.js';
import { FIXED_MEMBER, Link } from './link.js';
import { Modal } from './modal.js';
import { Overlay } from './overlay.js';
import { chosenSeats, SideBySide } from './side-by-side.js';
import { ChannelList, MemberSwitch } from './sidebars.js';
import { memberOf, TableContext } from './table-context.js';
import { Timeline } from './timeline.js';
import { VoiceControl } from './voice.js';

function trouble(link: Link, room: Room): string | undefined {
  if (!link.connected) return 'The practice table has stopped. This page comes back when it does.';
  return room.botOnline ? undefined : 'Waiting for the bot to connect…';
}

function Client({ link, room }: { link: Link; room: Room }): VNode {
  const scroller = useRef<HTMLDivElement>(null);
  const [modal, setModal] = useState<ModalBody>();
  const [drawerOpen, setDrawerOpen] = useState(false);
  const channel = room.channels.find(({ id }) => id === room.channelId);
  const me = memberOf(room, room.memberId);
  const openDrawer = (): void => setDrawerOpen(true);
  const closeDrawer = (): void => setDrawerOpen(false);

  async function act(request: PageRequest): Promise<Result> {
    const result = await link.ask(request);
    if (result.status === 'modal') setModal(result.modal);
    // The scroller is reversed, so 0 is its newest end.
    if (result.status === 'posted' || request.type === 'look') scroller.current?.scrollTo(0, 0);
    return result;
  }

  const draft = useDraft(room, act);
  useAnchor(scroller);
  useLayoutEffect(() => draft.choose(undefined), [room.memberId]);
  useLayoutEffect(() => {
    document.title = `#${channel?.name} · ${room.name}`;
  }, [channel?.name, room.name]);

  return (
    <TableContext.Provider value={{ link, room, draft, act }}>
      <div class="app" data-busy={link.busy || draft.sending}>
        <ChannelList />
        <header class="top">
          <Tool icon="menu" label="Channels" aria-haspopup="dialog" onClick={openDrawer} />
          {FIXED_MEMBER ? <Avatar member={me} /> : <Icon name={channel?.kind ?? 'text'} />}
          <h1>{FIXED_MEMBER ? `${me.name} in #${channel?.name}` : channel?.name}</h1>
          <VoiceControl />
        </header>
        {!FIXED_MEMBER && <MemberSwitch />}
        <main>
          <p class="banner" role="status">
            {trouble(link, room)}
          </p>
          <div class="scroller" ref={scroller}>
            <div>
              <Timeline key={room.memberId} channel={channel} />
            </div>
          </div>
          <Composer />
        </main>
      </div>
      {drawerOpen && (
        <Overlay class="drawer" label="Channels" onClose={closeDrawer}>
          <ChannelList onEnter={closeDrawer} />
        </Overlay>
      )}
      {modal && <Modal modal={modal} onClose={() => setModal(undefined)} />}
    </TableContext.Provider>
  );
}

function App({ link }: { link: Link }): VNode {
  const [, redraw] = useReducer((count: number) => count + 1, 0);
  link.onChange = () => redraw(undefined);
  if (!link.room) return <p class="loading">Connecting…</p>;
  return chosenSeats() === null ? <Client link={link} room={link.room} /> : <SideBySide room={link.room} />;
}

render(<App link={new Link()} />, document.body);
