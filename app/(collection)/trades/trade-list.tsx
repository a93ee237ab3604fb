'use client';
import { useQuery } from '@tanstack/react-query';
import { ArrowLeftRight, Lock } from 'lucide-react';
import Form from 'next/form';
import type { ReactNode } from 'react';
import { trpc } from '@/app/_kit/api/client';
import { Button, ButtonLink } from '@/app/_kit/ui/button';
import { Field, Input } from '@/app/_kit/ui/field';
import { Loaded } from '@/app/_kit/ui/loaded';
import { Empty } from '@/app/_kit/ui/states';
import { ECONOMY, TRADE_LIMITS } from '@/engine/collection';
import { counted } from '@/engine/text';
import { OpenOffer } from './open-offer';
import { PastOffers } from './past-offers';

function Locked({ gamesLeft }: { gamesLeft: number }): ReactNode {
  const play = (
    <ButtonLink href="/play" variant="primary">
      Find a game
    </ButtonLink>
  );
  return (
    <div className="panel">
      <Empty title={`${counted(gamesLeft, 'game')} to go`} icon={<Lock />} action={play}>
        Trading opens after {ECONOMY.gamesBeforeTrading} rewarded games against people. It keeps throwaway accounts from
        flooding the game with cards.
      </Empty>
    </div>
  );
}

export function TradeList(): ReactNode {
  const list = useQuery(trpc.trade.list.queryOptions());
  return (
    <Loaded query={list}>
      {({ gamesUntilTrading, open, closed }) =>
        gamesUntilTrading > 0 ? (
          <Locked gamesLeft={gamesUntilTrading} />
        ) : (
          <div className="flex flex-col gap-6">
            <Form action="/trades/new" className="flex max-w-md items-end gap-2">
              <Field label="Trade with" className="grow">
                <Input name="with" required maxLength={100} autoComplete="off" placeholder="A player’s name" />
              </Field>
              <Button type="submit" variant="primary">
                Make an offer
              </Button>
            </Form>
            {open.map((trade) => (
              <OpenOffer key={trade.id} trade={trade} />
            ))}
            {open.length === 0 && (
              <div className="panel">
                <Empty title="No open offers" icon={<ArrowLeftRight />}>
                  Offers that you make or receive wait here for {TRADE_LIMITS.days} days.
                </Empty>
              </div>
            )}
            {closed.length > 0 && <PastOffers trades={closed} />}
          </div>
        )
      }
    </Loaded>
  );
}
