import { type ReactNode, type RefObject, useLayoutEffect, useRef } from 'react';
import { KEYWORDS, type CardView, type MinionView, type RitualView, type Ruleset, type StepView } from '@/engine';
import { CardArt } from '../../card/card-art';
import { Keywords } from '../../card/keywords';
import { CardFace } from '../board/card-face';
import { elementAt, type Spot } from '../input/spots';
import { signed } from '../model/signed';
import { useTableState } from '../state/context';
import { useRuleset } from '../state/ruleset';
import { besideOf } from './placement';

/** The newest steps are listed one by one, and any before them as a single line. */
const STEPS_SHOWN = 7;

interface InspectorProps {
  table: RefObject<HTMLElement | null>;
  spot: Spot;
  piece: CardView | MinionView | RitualView;
}

/** The full card beside the thing pointed at. A screen reader has the same facts in that thing's label. */
export function Inspector({ table, spot, piece }: InspectorProps): ReactNode {
  const { card } = useRuleset();
  const holder = useTableState().frame.view.players.find(({ hand, faceDown }) =>
    [...(hand ?? []), ...(faceDown ?? [])].some(({ id }) => id === piece.id),
  );
  const panel = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const anchor = table.current && elementAt(table.current, spot);
    if (!table.current || !anchor || !panel.current) return;
    const { x, y } = besideOf(
      anchor.getBoundingClientRect(),
      panel.current.getBoundingClientRect(),
      table.current.getBoundingClientRect(),
      // For a card in the hand, a panel at its side would cover the rest of the hand.
      !anchor.closest('.hand'),
    );
    panel.current.style.translate = `${x}px ${y}px`;
  }, [table, spot, piece]);

  return (
    <div ref={panel} className="inspector" aria-hidden>
      <div className="inspector-card">
        <CardFace of={piece} sorcerer={holder?.sorcerer} />
      </div>
      <div className="inspector-notes">
        {'steps' in piece ? <MinionNotes minion={piece} /> : <Keywords card={card(piece.card)} />}
        {spot.startsWith('power:') && (
          <p className="inspector-note">
            A sorcerer’s power. It can be used once a turn, and is not cast as a spell is.
          </p>
        )}
      </div>
    </div>
  );
}

function MinionNotes({ minion }: { minion: MinionView }): ReactNode {
  const ruleset = useRuleset();
  const printed = ruleset.card(minion.card);
  const keywords = new Set(
    minion.silenced ? [] : printed.keywords.filter((each) => !['guard', 'anchored', 'ward'].includes(each)),
  );
  const { view } = useTableState().frame;
  const onTurn = view.players[view.active].minions.some(({ id }) => id === minion.id);
  const terms = [
    ...(onTurn && minion.actions === 0
      ? [{ name: 'Resting', tooltip: 'It has no action until its owner’s next turn.' }]
      : []),
    ...(onTurn && minion.barred && minion.actions > 0
      ? [{ name: 'Minions only', tooltip: 'It has entered play or attacked the opponent this turn.' }]
      : []),
    ...(minion.guard ? [KEYWORDS.guard] : []),
    ...(minion.anchored ? [KEYWORDS.anchored] : []),
    ...(minion.ward ? [KEYWORDS.ward] : []),
    ...(minion.silenced ? [{ name: 'Silenced', tooltip: 'Its abilities are switched off. It can still attack.' }] : []),
    ...minion.abilities.map(({ cost, text }) => ({ name: `Ability: ${cost} magic and an action`, tooltip: text })),
    ...(minion.triggers.length > 0
      ? [{ name: 'Trigger', tooltip: 'Takes effect by itself, and costs no action.' }]
      : []),
    ...[...keywords].map((keyword) => KEYWORDS[keyword]),
  ];
  const returned =
    printed.type === 'minion' && (printed.attack !== minion.base.attack || printed.defence !== minion.base.defence);
  const earlier = minion.steps.slice(0, -STEPS_SHOWN);
  const lastEarlier = earlier.at(-1);
  return (
    <>
      {printed.type === 'minion' && (returned || minion.steps.length > 0) && (
        <ol className="inspector-note">
          <Step totals={printed}>Printed</Step>
          {returned && <Step totals={minion.base}>From its last time in play</Step>}
          {lastEarlier && <Step totals={lastEarlier}>{summaryOf(earlier, ruleset)}</Step>}
          {minion.steps.slice(-STEPS_SHOWN).map((step, index) => (
            <Step key={index} totals={step}>
              <StepCause step={step} />
            </Step>
          ))}
        </ol>
      )}
      {terms.map(({ name, tooltip }, index) => (
        <p key={index} className="inspector-note">
          <b className="block font-serif text-sm text-gold-bright">{name}</b>
          {tooltip}
        </p>
      ))}
    </>
  );
}

function summaryOf(steps: readonly StepView[], { card }: Ruleset): string {
  const enchantments = steps.filter(({ kind }) => kind === 'enchantment').map(({ source }) => card(source).name);
  return `Earlier changes${enchantments.length > 0 ? `, with ${enchantments.join(', ')}` : ''}`;
}

function Step({ totals, children }: { totals: MinionView['base']; children: ReactNode }): ReactNode {
  return (
    <li className="flex items-center gap-2 border-line py-1 not-first:border-t">
      {children}
      <b className="ml-auto text-sm text-ink tabular-nums">
        {totals.attack}/{totals.defence}
      </b>
    </li>
  );
}

function StepCause({ step }: { step: StepView }): ReactNode {
  const source = useRuleset().card(step.source);
  if (step.kind === 'damage') return `${-step.defenceChange} damage from ${source.name}`;
  if (step.kind !== 'enchantment')
    return `${signed(step.attackChange)}/${signed(step.defenceChange)} from ${source.name}`;
  return (
    <>
      <span className="h-8 w-6 shrink-0 overflow-hidden rounded-sm border border-dust">
        <CardArt card={source} finish={step.finish} />
      </span>
      <span>
        <b className="block text-dust">{source.name}</b>
        {source.text}
      </span>
    </>
  );
}
