import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { Icon, Problem, Tool } from './icon.js';
import { openMicrophone } from './microphone.js';
import { memberOf, type Table, useTable } from './table-context.js';

const METER_MS = 100;
const BARS = [5, 22, 39, 56, 73];

export function enterChannel({ room, link, act }: Table, channelId: string): void {
  const voice = room.channels.find(({ id }) => id === channelId)?.kind === 'voice';
  // Some browsers start sound only from within a click.
  if (voice) link.speaker.wake();
  void act({ type: voice ? 'joinVoice' : 'look', channelId });
}

function Meter(): VNode {
  const { speaker } = useTable().link;
  const [{ level, frames, peak }, setReading] = useState({ level: 0, frames: 0, peak: 0 });
  useEffect(() => {
    const read = (): void => setReading({ level: speaker.takeLevel(), frames: speaker.frames, peak: speaker.peak });
    const timer = setInterval(read, METER_MS);
    return () => clearInterval(timer);
  }, [speaker]);
  return (
    // biome-ignore lint/a11y/useSemanticElements: a <meter> cannot be drawn as bars.
    <span
      class="meter"
      role="meter"
      aria-label="Sound level"
      aria-valuemin={0}
      aria-valuemax={100}
      aria-valuenow={level}
      data-frames={frames}
      data-peak={peak}
    >
      {BARS.map((threshold) => (
        <i key={threshold} class={level >= threshold ? 'lit' : undefined} />
      ))}
    </span>
  );
}

/** Muted at first, and again on leaving voice or becoming someone else. */
function MicrophoneSwitch(): VNode {
  const { link } = useTable();
  const [on, setOn] = useState(false);
  const [problem, setProblem] = useState<string>();
  useEffect(() => {
    if (!on) return;
    const opening = openMicrophone((frame) => link.talk(frame)).catch(({ message }: Error) => {
      setProblem(message);
      setOn(false);
    });
    return () => void opening.then((close) => close?.());
  }, [on, link]);
  const toggle = (): void => {
    setProblem(undefined);
    setOn(!on);
  };
  return (
    <span class="microphone">
      <Tool icon={on ? 'microphone' : 'muted'} label="Microphone" aria-pressed={on} onClick={toggle} />
      <Problem>{problem}</Problem>
    </span>
  );
}

export function VoiceControl(): VNode | null {
  const table = useTable();
  const { room, act } = table;
  const joined = memberOf(room, room.memberId).voiceChannelId !== undefined;
  const channel = room.channels.find(({ kind }) => kind === 'voice');
  if (!channel) return null;
  const toggle = (): unknown => (joined ? act({ type: 'leaveVoice' }) : enterChannel(table, channel.id));
  return (
    <div class="voice-control">
      {joined && <Meter />}
      {joined && <MicrophoneSwitch key={room.memberId} />}
      <button type="button" class={joined ? 'button style-2' : 'button style-3'} onClick={toggle}>
        <Icon name="voice" />
        {joined ? 'Leave voice' : 'Join voice'}
      </button>
    </div>
  );
}
