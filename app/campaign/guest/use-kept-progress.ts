import { useEffect, useEffectEvent, useState } from 'react';
import type { KeptGame } from '@/app/_components/solo/guest-game';
import { guestWins } from '@/app/_components/solo/guest-wins';
import type { LocalGame } from '@/app/_components/table';
import { type Encounter, type Feat, featsOf, HERO } from '@/engine/solo';

/** Keeps a guest's game in the browser as it goes, and their win at its end. Gives what the result screen shows. */
export function useKeptProgress(
  encounter: Encounter,
  game: KeptGame,
  { state, moves, history }: LocalGame,
  save: (game: KeptGame) => boolean,
): { firsts: Feat[]; goalMet: boolean } {
  const [earlier] = useState(() => guestWins.item(encounter.id).get());
  const feats = state.result ? featsOf(encounter, { state, events: moves.flatMap(({ events }) => events) }) : [];
  const firsts = feats.filter((feat) => (feat === 'win' ? !earlier : !earlier?.goalMet));

  const keep = useEffectEvent(() => {
    // The server will play each of the opponent's turns from its start, so a reload must not find one half played.
    if (!state.result && state.active !== HERO && history.at(-1)?.author !== HERO) return;
    if (history.length === game.moves.length) return;
    if (!save({ ...game, moves: [...history], over: state.result !== null }) || firsts.length === 0) return;
    const commands = history.filter(({ author }) => author === HERO).map(({ command }) => command);
    const { starter, seed } = game;
    guestWins
      .item(encounter.id)
      .set({ encounter: encounter.id, starter, seed, commands, goalMet: feats.includes('goal') });
  });
  useEffect(() => keep(), [history]);

  return { firsts, goalMet: feats.includes('goal') || Boolean(earlier?.goalMet) };
}
