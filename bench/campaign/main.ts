// How often a middling player wins each encounter: the greedy bot, with a starter deck and the prizes won so far.
import { parseArgs } from 'node:util';
import { type CardId, CURRENT_RULESET, seededRandom, startGame, chronicle } from '@/engine';
import { playGame } from '@/engine/bot';
import { playableSet } from '@/engine/collection';
import { countCards } from '@/engine/decks';
import { sensibleDeck } from '@/engine/limited';
import { dealEncounter, type Encounter, ENCOUNTERS, type Feat, featsOf } from '@/engine/solo';
import { report } from '../report';

const { values } = parseArgs({
  options: {
    games: { type: 'string', default: '150' },
    seed: { type: 'string', default: '1' },
    json: { type: 'boolean' },
  },
});
const random = seededRandom(Number(values.seed));
const gamesPerStarter = Math.ceil(Number(values.games) / CURRENT_RULESET.starters.length);

/** The best legal deck in a collection, as far as a bot can tell. It opens no packs. */
function deckFrom(owned: readonly CardId[]): CardId[] {
  const usable = countCards(owned).flatMap(({ card, count }) =>
    Array<CardId>(Math.min(count, playableSet(card))).fill(card),
  );
  return sensibleDeck(CURRENT_RULESET, usable);
}

function play(encounter: Encounter, deck: readonly CardId[]): Feat[] {
  const setup = dealEncounter(encounter, deck, random);
  const { moves } = playGame(setup, [{ level: 'greedy' }, { level: encounter.level }], Math.floor(random() * 2 ** 31));
  const opening = startGame(setup);
  const { state, rows } = chronicle(opening.state, moves);
  return featsOf(encounter, { state, events: [...opening.events, ...rows.flat()] });
}

const results = ENCOUNTERS.map((encounter, index) => {
  const prizes = ENCOUNTERS.slice(0, index).flatMap(({ prize }) => prize);
  return CURRENT_RULESET.starters.flatMap(({ cards }) => {
    const deck = deckFrom([...cards, ...prizes]);
    return Array.from({ length: gamesPerStarter }, () => play(encounter, deck));
  });
});
const rates = (feat: Feat): number[] =>
  results.map((games) => games.filter((feats) => feats.includes(feat)).length / games.length);

report('The greedy bot through the campaign', {
  encounters: ENCOUNTERS.length,
  gamesEach: gamesPerStarter * CURRENT_RULESET.starters.length,
  winRates: rates('win'),
  goalRates: rates('goal'),
});
