'use client';
import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { trpc } from '@/app/_kit/api/client';
import { Button } from '@/app/_kit/ui/button';
import { Loaded } from '@/app/_kit/ui/loaded';
import { Panel } from '@/app/_kit/ui/panel';
import { counted } from '@/engine/text';
import type { WinRecord } from '@/server/modules/collection';
import { Interval, percent } from './interval';
import { MODES, SEATS } from './wording';

const MOST_DECKS = 6;

function Breakdown({ heading, rows }: { heading: string; rows: (WinRecord & { name: string })[] }): ReactNode {
  return (
    <table className="data-table self-start">
      <thead>
        <tr>
          <th className="w-2/5 pl-0">{heading}</th>
          <th className="whitespace-nowrap">
            <abbr title="Wins, losses and draws" className="no-underline">
              W–L–D
            </abbr>
          </th>
          <th className="w-2/5 pr-0">Win rate</th>
        </tr>
      </thead>
      <tbody>
        {rows.map(({ name, wins, losses, draws, winRate }, i) => (
          <tr key={i}>
            <th scope="row" title={name} className="max-w-0 truncate pl-0">
              {name}
            </th>
            <td className="whitespace-nowrap text-muted">
              {wins}–{losses}–{draws}
            </td>
            <td className="pr-0">
              <Interval rate={winRate} even />
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** A player's results by deck, mode and seat. Without `name`, they are the viewer's own. */
export function PlayerRecord({ name }: { name?: string }): ReactNode {
  const record = useQuery(trpc.statistics.record.queryOptions({ player: name }));
  const [allDecks, setAllDecks] = useState(false);
  const overall = record.data?.overall.winRate;
  return (
    <Panel
      title={name ? 'Record' : 'Your record'}
      actions={
        overall && (
          <p className="text-sm text-muted">
            <strong className="text-ink">{percent(overall.value)}</strong> over {counted(overall.sample, 'game')}
          </p>
        )
      }
    >
      <Loaded query={record}>
        {({ decks, modes, seats }) =>
          decks.length === 0 ? (
            <p className="font-serif text-muted italic">A record begins with the first finished game.</p>
          ) : (
            <div className="grid grid-cols-1 gap-x-8 gap-y-4 lg:grid-cols-3">
              <div>
                <Breakdown heading="Deck" rows={allDecks ? decks : decks.slice(0, MOST_DECKS)} />
                {!allDecks && decks.length > MOST_DECKS && (
                  <Button variant="ghost" size="sm" onClick={() => setAllDecks(true)}>
                    Show all {decks.length} decks
                  </Button>
                )}
              </div>
              <Breakdown heading="Mode" rows={modes.map((row) => ({ ...row, name: MODES[row.mode] }))} />
              <Breakdown
                heading="Seat"
                rows={seats.toSorted((a, b) => a.seat - b.seat).map((row) => ({ ...row, name: SEATS[row.seat] }))}
              />
            </div>
          )
        }
      </Loaded>
    </Panel>
  );
}
