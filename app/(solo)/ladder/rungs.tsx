'use client';

import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { trpc } from '@/app/_kit/api/client';
import { usePlayer } from '@/app/_kit/api/viewer';
import { CharacterPortrait } from '@/app/_kit/card/character-portrait';
import { SchoolMark } from '@/app/_kit/card/school-mark';
import { Badge } from '@/app/_kit/ui/badge';
import { Panel } from '@/app/_kit/ui/panel';
import { Lines, Rows } from '@/app/_kit/ui/rows';
import { DeckField, useDeckChoice } from '@/app/(collection)/_parts/deck-choice';
import type { LadderRival } from '@/server/modules/solo';
import { PlayRival } from '../_parts/ladder/play-rival';

export function Rungs({ rivals }: { rivals: LadderRival[] }): ReactNode {
  const choice = useDeckChoice('open');
  const busy = useQuery(trpc.ladder.standing.queryOptions()).data?.gameId;
  return (
    <Panel title="All the rivals" className="flex flex-col">
      {usePlayer() && (
        <div className="mb-5">
          <DeckField choice={choice} />
        </div>
      )}
      <Rows>
        {rivals.map(({ id, name, rating, about, school, deck }) => (
          <li key={id}>
            <span className="relative shrink-0">
              <CharacterPortrait id={id} className="size-12" />
              <SchoolMark school={school} className="absolute -right-1 -bottom-1 size-5" />
            </span>
            <Lines
              title={
                <>
                  {name} <Badge>Bot · {rating}</Badge>
                </>
              }
              detail={`${school}, with ${deck.name}. ${about}`}
            />
            {!busy && (
              <PlayRival id={id} deckId={choice.deckId} size="sm" aria-label={`Play ${name}`}>
                Play
              </PlayRival>
            )}
          </li>
        ))}
      </Rows>
    </Panel>
  );
}
