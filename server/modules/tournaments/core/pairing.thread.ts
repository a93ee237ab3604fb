import { nextPairings, type Pairing, type PlayerNumber, type Tournament } from '@/engine/tournaments';

export interface PairingQuestion {
  tournament: Tournament;
  busy: PlayerNumber[];
}

export default function answer({ tournament, busy }: PairingQuestion): Pairing[] {
  return nextPairings(tournament, busy);
}
