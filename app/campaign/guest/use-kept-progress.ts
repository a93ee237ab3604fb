import { useEffect, useEffectEvent, useState } from 'react';
import { guestWins } from '@/app/_components/solo/guest-wins';
import type { LocalGame } from '@/app/_components/table';
import { type Encounter, type Feat, featsOf, HERO } from '@/engine/solo';
import { guestGame, type KeptGame } from '../guest-game';

/** Keeps a guest's game in the browser as it goes, and their win at its end. Gives what the result screen shows. */
export function useKeptProgress(
  encounter: Encounter,
  game: KeptGame,
  { state, moves, history }: LocalGame,
): { firsts: Feat[]; goalMet: boolean } {
  const [earlier] = useState(() => guestWins.get()?.find((win) => win.encounter === encounter.id));
  const feats = state.result ? featsOf(encounter, { state, events: moves.flatMap(({ events }) => events) }) : [];
  const firsts = feats.filter((feat) => (feat === 'win' ? !earlier : !earlier?.goalMet));

  const keep = useEffectEvent(() => {
    // The server will play each of the opponent's turns from its start, so a reload must not find one half played.
    if (!state.result && state.active !== HERO && history.at(-1)?.author !== HERO) return;
    guestGame.set({ ...game, moves: [...history], over: state.result !== null });
    if (firsts.length === 0) return;
    const commands = history.filter(({ author }) => author === HERO).map(({ command }) => command);
    const win = {
      encounter: encounter.id,
      starter: game.starter,
      seed: game.seed,
      commands,
      goalMet: feats.includes('goal'),
    };
    guestWins.set([...(guestWins.get() ?? []).filter((other) => other.encounter !== encounter.id), win]);
  });
  useEffect(() => keep(), [history]);

  return { firsts, goalMet: feats.includes('goal') || Boolean(earlier?.goalMet) };
}
