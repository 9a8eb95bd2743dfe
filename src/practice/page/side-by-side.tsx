import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Room } from '../table/protocol.js';

const FIRST_SEATS = 3;

/** The address keeps the choice, so a reload or a bookmark brings the same columns back. */
export const chosenSeats = (): string | null => new URLSearchParams(location.search).get('seats');

/** Each column is the whole page, at a phone's width, with one member's eyes. */
export function SideBySide({ room }: { room: Room }): VNode {
  const people = room.members.filter(({ bot }) => !bot);
  const named = people.filter(({ name }) => chosenSeats()?.split(',').includes(name));
  const [seats, setSeats] = useState((named.length > 0 ? named : people.slice(0, FIRST_SEATS)).map(({ name }) => name));

  function toggle(name: string): void {
    const next = seats.includes(name) ? seats.filter((other) => other !== name) : [...seats, name];
    history.replaceState(null, '', `?seats=${next.join()}`);
    setSeats(next);
  }

  return (
    <div class="side-by-side">
      <fieldset class="members" aria-label="Seats">
        <h2>Seats</h2>
        {people.map((member) => (
          <label key={member.id}>
            <input
              type="checkbox"
              aria-label={member.name}
              checked={seats.includes(member.name)}
              onChange={() => toggle(member.name)}
            />
            {member.name}
          </label>
        ))}
        <a href="/">One seat</a>
      </fieldset>
      <div class="columns">
        {people
          .filter(({ name }) => seats.includes(name))
          .map(({ id, name }) => (
            <iframe key={id} title={name} src={`/?as=${id}`} />
          ))}
      </div>
    </div>
  );
}
