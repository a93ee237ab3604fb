'use client';
import './styles/index.css';
import { ZoomIn } from 'lucide-react';
import { type ReactNode, useRef, useState } from 'react';
import { HIDDEN, otherSeat, rulesetOf, type Seat } from '@/engine';
import { counted } from '@/engine/text';
import { BackToGame, useGameElsewhere } from '../shell/back-to-game';
import { Button } from '../ui/button';
import { Hand } from './board/hand';
import { Hero } from './board/hero';
import { Aiming, Announcements } from './board/overlays';
import { Piles } from './board/piles';
import { PowerAndSnares } from './board/power-and-snares';
import { Prompt } from './board/prompt';
import { RitualSlot } from './board/ritual';
import { Row } from './board/row';
import { Scenery } from './board/scenery';
import { flag, type TableSide } from './board/side';
import { EndTurn, Offers } from './board/turn-controls';
import { useKeyboard } from './input/use-keyboard';
import { type Panel, recapFor } from './model/panel';
import { type TableProps } from './model/props';
import { headOf } from './model/session';
import { Inspector } from './panels/inspector';
import { Log, Narrator } from './panels/log';
import { Panels } from './panels/panels';
import { ResultScreen } from './panels/result-screen';
import { Toolbar } from './panels/toolbar';
import { shortcutsFor } from './shortcuts';
import { useSounds } from './sound/sounds';
import { TableContext } from './state/context';
import { cardAt, describeForecast } from './state/labels';
import { RulesetContext } from './state/ruleset';
import { useTable } from './state/use-table';
import { useWakeLock } from './state/use-wake-lock';

/** The play surface, for a live game, a local game or a replay. */
export function Table(props: TableProps): ReactNode {
  return (
    <RulesetContext value={rulesetOf(props.session.view)}>
      <Surface {...props} />
    </RulesetContext>
  );
}

function Surface(props: TableProps): ReactNode {
  const { session, players, bottom, result, controls, notice, fill = 'window' } = props;
  const table = useRef<HTMLElement>(null);
  const [panel, setPanel] = useState<Panel | null>(() => (props.recaps ? recapFor(session) : null));
  const state = useTable(table, props, () => setPanel({ type: 'redraw' }));
  const { frame, latest, moves, aim, forecast, playing, held } = state;
  const { view } = frame;
  const [resultDismissed, setResultDismissed] = useState(false);
  useKeyboard(table, { playing, held, selected: aim.selected, actions: shortcutsFor(state, bottom, setPanel) });
  const liveGameId = useGameElsewhere();
  useSounds();
  useWakeLock(playing && !latest.result);

  const names = [players[0].name, players[1].name] as const;
  const sideOf = (side: TableSide['side'], seat: Seat): TableSide => ({
    side,
    seat,
    name: names[seat],
    cardBack: players[seat].cardBack,
    player: view.players[seat],
    onTurn: view.active === seat && !view.result,
  });
  const [far, near] = [sideOf('far', otherSeat(bottom)), sideOf('near', bottom)];
  const log = <Log moves={moves} names={names} onSelect={props.onLogSelect} />;
  // Only a confirmed result opens the result screen: a predicted win may yet be refused.
  const ending = frame.settled && !resultDismissed && result && session.view.result;
  const inspected = !ending && !panel && aim.inspected && cardAt(view, aim.inspected);

  return (
    <TableContext value={state}>
      <section
        ref={table}
        className="game-table outline-none"
        aria-label="Game table"
        tabIndex={-1}
        data-fill={fill}
        data-seq={headOf(session.moves)}
        data-phase={state.phase}
        data-idle={flag(state.idle)}
      >
        <div className="wood" />
        <div className="stage" data-dragging={flag(aim.dragging)} data-controls={flag(controls)}>
          <div className="strip" data-side="far">
            <Hero {...far} {...players[far.seat]} />
            <Hand {...far} />
            <div className="strip-extras">
              <Toolbar menu={props.menu} tools={props.tools} onOpen={setPanel} />
            </div>
            <div className="face-zone" data-spot={`hero:${far.seat}`} />
          </div>
          <div className="mat">
            <Scenery />
            <Prompt />
            {[far, near].map((side) => (
              <div key={side.seat} className="contents">
                <RitualSlot {...side} />
                <PowerAndSnares {...side} />
                <Row {...side} />
                <Piles {...side} onOpen={setPanel} />
              </div>
            ))}
            <EndTurn seat={bottom} onShowResult={result && (() => setResultDismissed(false))} />
            <Announcements />
          </div>
          <div className="strip" data-side="near">
            <Hero {...near} {...players[near.seat]} />
            <Hand {...near} />
            <div className="strip-extras">
              <Offers />
              {Boolean(near.player.hand?.length) && (
                <Button
                  size="icon"
                  className="hand-button"
                  aria-label="Read your hand"
                  onClick={() => setPanel({ type: 'hand', seat: bottom })}
                >
                  <ZoomIn aria-hidden />
                </Button>
              )}
            </div>
          </div>
          <div className="side-log">
            <h2>Chronicle</h2>
            {log}
          </div>
          {controls && <div className="table-controls">{controls}</div>}
          <div className="table-notice" role="status">
            {liveGameId && <BackToGame gameId={liveGameId} />}
            {notice}
            {state.pending > 0 && (
              <p className="text-gold-bright">{counted(state.pending, 'move')} waiting to be sent</p>
            )}
          </div>
          <div className="fx-layer" aria-hidden>
            <Aiming table={table} guided={props.guide !== undefined} />
          </div>
          {aim.inspected && inspected && inspected.card !== HIDDEN.id && (
            <Inspector table={table} spot={aim.inspected} piece={inspected} />
          )}
        </div>
        <Narrator moves={session.moves} names={names} />
        <p className="sr-only" aria-live="polite">
          {forecast && `Outcome: ${describeForecast(forecast, latest, names)}`}
        </p>
      </section>
      {panel && (
        <Panels
          panel={panel}
          view={session.view}
          moves={session.moves}
          names={names}
          log={log}
          onClose={() => setPanel(null)}
        />
      )}
      {ending && (
        <ResultScreen
          {...result}
          result={ending}
          liveGameId={liveGameId}
          names={names}
          seat={view.viewer === 'spectator' ? null : view.viewer}
          onClose={() => setResultDismissed(true)}
        />
      )}
    </TableContext>
  );
}
