import { Eye, Flag, Pause, Play, Timer, UserPlus } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { api } from '@/app/_kit/api/client';
import { Button } from '@/app/_kit/ui/button';
import { Confirm } from '@/app/_kit/ui/dialog';
import { Field, Input } from '@/app/_kit/ui/field';
import { Panel } from '@/app/_kit/ui/panel';
import { counted } from '@/engine/text';
import type { TournamentReport } from '@/server/modules/tournaments';
import { useAct } from '../../_parts/use-act';
import { CallOff } from './call-off';

const ADDED_MINUTES = 5;

function InvitePlayer({ id }: { id: string }): ReactNode {
  const [name, setName] = useState('');
  const { act, busy } = useAct(id);
  return (
    <form
      className="flex items-end gap-2"
      onSubmit={(event) => {
        event.preventDefault();
        act(() => api.event.add.mutate({ id, name }).then(() => setName('')));
      }}
    >
      <Field label="Invite a player by name" className="grow">
        <Input
          required
          value={name}
          onChange={(event) => setName(event.target.value)}
          autoComplete="off"
          autoCapitalize="none"
        />
      </Field>
      <Button type="submit" busy={busy}>
        <UserPlus aria-hidden /> Invite
      </Button>
    </form>
  );
}

function Start({ tournament }: { tournament: TournamentReport }): ReactNode {
  const { id, standings, schedule, plan } = tournament;
  const { act, busy } = useAct(id);
  const fewer = schedule.roundRobin ? ` So few will play a round robin of ${counted(schedule.swiss, 'round')}.` : '';
  return (
    <Confirm
      trigger={
        <Button variant="primary" disabled={standings.length < 2} busy={busy} className="col-span-2">
          <Play aria-hidden /> {standings.length < 2 ? 'Waiting for two players' : 'Start now'}
        </Button>
      }
      title={`Start with ${counted(standings.length, 'player')}?`}
      description={`${plan.decks === 'brought' ? 'Decks are locked, and the first games begin' : 'The packs are handed out'} at once.${fewer}`}
      confirmLabel="Start"
      onConfirm={() => act(() => api.event.start.mutate({ id }))}
    />
  );
}

export function OrganiserDesk({ tournament }: { tournament: TournamentReport }): ReactNode {
  const { id, stage, paused, remainingMs, listsOpen, round } = tournament;
  const { act, busy } = useAct(id);
  return (
    <Panel title="Organiser">
      <div className="flex flex-col gap-4">
        <div className="grid grid-cols-2 gap-2">
          {stage === 'open' ? (
            <Start tournament={tournament} />
          ) : (
            <>
              <Button
                variant={paused ? 'primary' : 'secondary'}
                disabled={busy}
                onClick={() => act(() => api.event[paused ? 'resume' : 'pause'].mutate({ id }))}
              >
                {paused ? <Play aria-hidden /> : <Pause aria-hidden />} {paused ? 'Resume' : 'Pause'}
              </Button>
              <Button
                disabled={busy || remainingMs === null}
                onClick={() => act(() => api.event.addTime.mutate({ id, minutes: ADDED_MINUTES }))}
              >
                <Timer aria-hidden /> Add {ADDED_MINUTES} min
              </Button>
            </>
          )}
        </div>
        {tournament.takesEntries && <InvitePlayer id={id} />}
        {tournament.invitations.length > 0 && (
          <p role="status" className="text-sm wrap-anywhere text-muted">
            Invited, and yet to answer: <span translate="no">{tournament.invitations.join(', ')}</span>
          </p>
        )}
        <p className="text-xs text-faint">
          {stage !== 'open' && 'A pause stops the round’s time and the pairings, but games in progress go on. '}
          Tap a player to drop them, and the pencil beside a pairing to set its result. All you do is shown in the log.
        </p>
        <div className="-mx-2 flex flex-wrap gap-1">
          {!listsOpen && (
            <Confirm
              trigger={
                <Button variant="ghost" size="sm">
                  <Eye aria-hidden /> Show decks
                </Button>
              }
              title="Show every deck?"
              description="Once play begins, anyone can see the decks and the replays. They cannot be hidden again."
              confirmLabel="Show decks"
              onConfirm={() => act(() => api.event.openLists.mutate({ id }))}
            />
          )}
          {round > 0 && (
            <Confirm
              trigger={
                <Button variant="ghost" size="sm">
                  <Flag aria-hidden /> End now
                </Button>
              }
              title="End the event now?"
              description="The standings become final as they are. Unfinished matches do not count, nor does a bye in their round. Those who are playing are told, and may play on."
              confirmLabel="End the event"
              danger
              onConfirm={() => act(() => api.event.end.mutate({ id }))}
            />
          )}
          <CallOff id={id} />
        </div>
      </div>
    </Panel>
  );
}
