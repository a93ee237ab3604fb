'use client';
import { parseAsString } from 'nuqs';
import type { ReactNode } from 'react';
import { CharacterPortrait } from '@/app/_kit/card/character-portrait';
import { Button, ButtonLink } from '@/app/_kit/ui/button';
import { Link } from '@/app/_kit/ui/link';
import { Loaded } from '@/app/_kit/ui/loaded';
import { useAddress } from '@/app/_kit/ui/use-address';
import { CHAPTERS, type Encounter, ENCOUNTERS, findEncounter, VISITOR_ENCOUNTERS, nextEncounter } from '@/engine/solo';
import { SIGN_UP_PATH } from '../_parts/campaign/paths';
import { Briefing } from './briefing';
import { ChapterMap } from './chapter-map';
import { type Journey, useJourney } from './use-journey';
import { WinsNotice } from './wins-notice';

const ADDRESS = { encounter: parseAsString };

function NextUp({ journey, onOpen }: { journey: Journey; onOpen: (encounter: Encounter) => void }): ReactNode {
  const { visitor, won, goalsMet, playing } = journey;
  const next = findEncounter(playing?.encounter ?? null) ?? nextEncounter(won);
  return (
    <div className="panel flex flex-wrap items-center gap-x-4 gap-y-3 p-4">
      {next && <CharacterPortrait id={next.id} className="size-14 ring-2 ring-gold-deep" />}
      <div className="grow basis-40">
        <p className="font-display text-lg/tight font-bold text-parchment">
          {next
            ? `${playing ? 'Under way' : 'Next'}: ${next.name}`
            : 'The tide has turned, and the candles are lit again.'}
        </p>
        <p className="mt-1 text-sm text-muted">
          {won.length} of {ENCOUNTERS.length} won, and {goalsMet.length} of the harder goals met.{' '}
          {visitor && (
            <>
              You can play the first {VISITOR_ENCOUNTERS.length} with no account.{' '}
              <Link href={SIGN_UP_PATH} className="link">
                Sign up
              </Link>{' '}
              to keep your prizes and go on.
            </>
          )}
        </p>
      </div>
      {playing ? (
        <ButtonLink href={playing.path} variant="primary" className="max-sm:w-full">
          Resume the game
        </ButtonLink>
      ) : (
        next && (
          <Button variant="primary" className="max-sm:w-full" onClick={() => onOpen(next)}>
            {won.length > 0 ? 'Continue' : 'Set out'}
          </Button>
        )
      )}
    </div>
  );
}

export function Campaign(): ReactNode {
  const [{ encounter: openId }, setAddress] = useAddress(ADDRESS);
  const opened = findEncounter(openId);
  const open = ({ id }: Encounter): void => setAddress({ encounter: id }, 'push');
  return (
    <Loaded query={useJourney()}>
      {(journey) => (
        <div className="grid gap-6">
          <WinsNotice />
          <NextUp journey={journey} onOpen={open} />
          {CHAPTERS.map((chapter, index) => (
            <ChapterMap key={chapter.id} chapter={chapter} number={index + 1} journey={journey} onOpen={open} />
          ))}
          {opened && <Briefing encounter={opened} journey={journey} onClose={() => setAddress({ encounter: null })} />}
        </div>
      )}
    </Loaded>
  );
}
