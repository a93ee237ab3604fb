import type { MatchOutcome, PlayerNumber } from '@/engine/tournaments';

/**
 * A line of a tournament's log. It is stored, and names players by number, so that it follows a rename and keeps
 * privacy.
 */
export type TournamentAct =
  | {
      kind:
        | 'started'
        | 'paused'
        | 'resumed'
        | 'lists-opened'
        | 'ended'
        | 'finished'
        | 'cancelled'
        | 'called-off'
        | 'card-removed';
    }
  | { kind: 'time-added'; minutes: number }
  | {
      kind: 'came-late' | 'came-back' | 'left' | 'absent' | 'added' | 'dropped' | 'undropped' | 'banned' | 'unbanned';
      player: PlayerNumber;
    }
  | { kind: 'corrected'; players: PlayerNumber[]; outcome: MatchOutcome }
  | { kind: 'prizes'; packs: number[] };
