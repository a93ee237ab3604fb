import { nextPairings, type Pairing, type PlayerNumber, type Tournament } from '@/engine/events';

export interface Question {
  tournament: Tournament;
  busy: PlayerNumber[];
}

export default function answer({ tournament, busy }: Question): Pairing[] {
  return nextPairings(tournament, busy);
}
