// What a player is told of their match and their place, on the result screen and in the inbox.
import type { MatchResult } from '@/engine/tournaments';
import type { OwnMatch } from '@/server/modules/tournaments';
import { ordinal } from './place';

const RESULTS = { win: 'You win the match', loss: 'You lose the match', draw: 'The match is drawn' };

export function rulingNews(
  { result, why }: { result: MatchResult; why: 'set' | 'dropped' },
  tournament: string,
): string {
  const deed = why === 'set' ? 'set your result in' : 'dropped your opponent from';
  return `The organiser ${deed} ${tournament}. ${RESULTS[result]}.`;
}

export function placeNews(place: number | null, tournament: string): string {
  return `The standings of ${tournament} have changed. ${place ? `You are now ${ordinal(place)}` : 'You take no place'}.`;
}

export interface MatchWords {
  title: string;
  text: string;
}

function undecided({ score, games, next }: OwnMatch): MatchWords {
  const [own, theirs] = score;
  const state = own === theirs ? 'The match is level at' : `You ${own > theirs ? 'lead' : 'trail'}`;
  const title = `${state} ${own}–${theirs}`;
  return {
    game: { title, text: `Game ${games + 1} begins in a few seconds. You will be taken to it.` },
    resumption: { title, text: `Game ${games + 1} begins when the organiser resumes the event.` },
    walkover: { title: 'The match is over', text: 'One of you is no longer in the event, and forfeits.' },
    nothing: { title: 'The event is over', text: 'This match was not finished in time to count.' },
  }[next];
}

export function matchNews(match: OwnMatch): MatchWords {
  const { verdict, score, games } = match;
  if (!verdict) return undecided(match);
  const { result, bothLose, by } = verdict;
  const title = bothLose ? 'You both lose the match' : RESULTS[result];
  const won = result === 'win';
  switch (by) {
    case 'organiser':
      return { title, text: 'The organiser set the result.' };
    case 'dropped':
      return { title, text: `The organiser dropped ${won ? 'your opponent' : 'you'} from the event.` };
    case 'forfeit':
      return { title, text: won ? 'Your opponent forfeited it.' : 'It was forfeited.' };
    default:
      return {
        title: games > 1 ? `${title} ${score.join('–')}` : title,
        text: by === 'time' ? 'The round’s time ran out.' : '',
      };
  }
}
