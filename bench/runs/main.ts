// How often a middling player beats each rival of a draft run: the greedy bot, with a deck that it drafts itself.
import { CURRENT_RULESET, deal, onlineOptions, plainCopies, seededRandom } from '@/engine';
import { playGame } from '@/engine/bot';
import { draftDeck, RIVALS, RUN } from '@/engine/solo';
import { report } from '../report';

const GAMES = 100;

const random = seededRandom(1);

function beats(rival: (typeof RIVALS)[number], game: number): boolean {
  const player = { level: 'greedy', choices: RUN.choices } as const;
  const seat = game % 2;
  const [first, second] = seat === 0 ? [player, rival] : [rival, player];
  const draft = (choices: number) => plainCopies(draftDeck(CURRENT_RULESET, choices, random));
  const setup = deal(
    CURRENT_RULESET,
    [draft(first.choices), draft(second.choices)],
    onlineOptions(CURRENT_RULESET),
    random,
  );
  return playGame(setup, [first, second], game).result.winner === seat;
}

report('The greedy bot against the rivals of a draft run', {
  gamesEach: GAMES,
  winRates: RIVALS.map(
    (rival) => Array.from({ length: GAMES }, (_, game) => beats(rival, game)).filter(Boolean).length / GAMES,
  ),
});
