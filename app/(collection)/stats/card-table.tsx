'use client';
import { parseAsString, parseAsStringLiteral } from 'nuqs';
import type { ReactNode } from 'react';
import { CardArt } from '@/app/_kit/card/card-art';
import { Input } from '@/app/_kit/ui/field';
import { Link } from '@/app/_kit/ui/link';
import { SearchControls } from '@/app/_kit/ui/search-controls';
import { Segmented } from '@/app/_kit/ui/segmented';
import { useAddress } from '@/app/_kit/ui/use-address';
import { Interval } from '@/app/(game)/_parts/history/interval';
import { CURRENT_RULESET } from '@/engine';
import { counted } from '@/engine/text';
import type { CardStatistics } from '@/server/modules/collection';
import { arrange, ORDERS } from './order';

const ADDRESS = { sort: parseAsStringLiteral(ORDERS).withDefault('played'), q: parseAsString.withDefault('') };

const LABELS = { played: 'Most played', winning: 'Surest winners', name: 'Name' };

export function CardTable({ cards }: Pick<CardStatistics, 'cards'>): ReactNode {
  const [{ sort: order, q: search }, setAddress] = useAddress(ADDRESS);
  const rows = arrange(cards, order, search);
  const played = rows.filter(({ winRate }) => winRate !== null || search);
  return (
    <>
      <SearchControls label="Filter cards" className="mb-2 flex flex-wrap gap-3">
        <Input
          type="search"
          aria-label="Find a card"
          placeholder="Find a card"
          className="sm:max-w-64"
          value={search}
          onChange={(event) => setAddress({ q: event.target.value })}
        />
        <Segmented
          label="Order"
          value={order}
          onChange={(value) => setAddress({ sort: value })}
          options={ORDERS.map((value) => ({ value, label: LABELS[value] }))}
        />
      </SearchControls>
      <table className="data-table table-fixed max-sm:[&_:is(td,th)]:px-1.5">
        <thead>
          <tr>
            <th className="pl-0!">Card</th>
            <th className="w-[28%] sm:w-[30%]">Play rate</th>
            <th className="w-[28%] pr-0! sm:w-[30%]">Win rate</th>
          </tr>
        </thead>
        <tbody>
          {played.map(({ card: id, playRate, winRate }) => (
            <tr key={id}>
              <th scope="row" className="pl-0!">
                <Link href={`/cards/${id}`} className="flex items-center gap-3 hover:text-gold-bright">
                  <span className="size-10 shrink-0 overflow-hidden rounded-md border border-line max-sm:hidden">
                    <CardArt card={id} />
                  </span>
                  <span className="min-w-0 wrap-anywhere">
                    {CURRENT_RULESET.card(id).name}{' '}
                    <span className="block text-xs font-normal text-muted">
                      {counted(winRate?.sample ?? 0, 'deck')}
                    </span>
                  </span>
                </Link>
              </th>
              <td>
                <Interval rate={playRate} />
              </td>
              <td className="pr-0!">
                <Interval rate={winRate} even />
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      {rows.length === 0 && <p className="py-6 text-center text-sm text-muted">No card has that name.</p>}
      {rows.length > played.length && (
        <p className="border-t border-line/70 pt-3 text-sm text-muted">
          Not yet seen in a ranked game: {counted(rows.length - played.length, 'card')}.
        </p>
      )}
    </>
  );
}
