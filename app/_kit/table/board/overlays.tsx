import { type ReactNode, type RefObject, useEffect, useRef } from 'react';
import type { Choice } from '../input/choices';
import { centreOf, elementAt } from '../input/spots';
import { prefersStillness } from '../motion/effects';
import { useTableState } from '../state/context';
import { cardAt } from '../state/labels';
import { Arrow } from './arrow';
import { CardFace } from './card-face';

interface OnTable {
  table: RefObject<HTMLElement | null>;
}

/** What floats above the table while the player aims: the arrow, the carried card, or a guide's pointer. */
export function Aiming({ table, guided }: OnTable & { guided: boolean }): ReactNode {
  const { aim, aimed, choices, latest, idle } = useTableState();
  if (!aim.selected) return guided && idle && choices[0] && <Beckon table={table} choice={choices[0]} />;
  if (aim.selected === 'tuck' || aim.selected === 'set') return null;
  if (aimed?.target !== 'field')
    return <Arrow key={aim.selected} table={table} from={aim.selected} to={aimed?.target ?? null} />;
  const held = ['play', 'set'].includes(aimed.command.type) && aim.dragging && cardAt(latest, aim.selected);
  return held && <Arrow table={table} from={aim.selected} to={null} carried={<CardFace of={held} />} />;
}

/** A ring that acts out a move, over and over. */
function Beckon({ table, choice: { source, target } }: OnTable & { choice: Choice }): ReactNode {
  const ring = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const root = table.current;
    if (!root) return;
    let animation: Animation | undefined;
    const resizes = new ResizeObserver(() => {
      const start = elementAt(root, source);
      const end = target === 'field' ? root.querySelector('.row[data-side=near]') : target && elementAt(root, target);
      if (!start) return;
      const [from, to] = [start, end ?? start]
        .map((element) => centreOf(root, element))
        .map(({ x, y }) => `${x}px ${y}px`);
      const frames = prefersStillness()
        ? [
            { translate: from, opacity: 1, offset: 0 },
            { translate: from, opacity: 1 },
          ]
        : [
            { translate: from, opacity: 0, scale: 1.7 },
            { translate: from, opacity: 1, scale: 1, offset: 0.25, easing: 'ease-in-out' },
            { translate: to, opacity: 1, scale: 1, offset: 0.75 },
            { translate: to, opacity: 0, scale: 1.7 },
          ];
      animation?.cancel();
      animation = ring.current?.animate(frames, { duration: 2000, iterations: Infinity });
    });
    resizes.observe(root);
    return () => {
      resizes.disconnect();
      animation?.cancel();
    };
  }, [table, source, target]);
  return <div ref={ring} className="beckon" />;
}

/** The turn's banner, and the card that the other player has just played. */
export function Announcements(): ReactNode {
  const { frame, playing } = useTableState();
  return (
    <>
      {playing && frame.banner !== null && (
        <p key={`turn ${frame.banner}`} className="banner" aria-hidden>
          <span className="gilded">Your turn</span>
        </p>
      )}
      {frame.spotlight && (
        <div key={frame.spotlight.id} className="spotlight" aria-hidden>
          <CardFace of={frame.spotlight} />
        </div>
      )}
    </>
  );
}
