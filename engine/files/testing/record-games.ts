// Adds games to the corpus until it covers every card. It never touches a game that is already there.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { CARDS, seededRandom, shuffled } from '../..';
import { writeGameFile } from '..';
import { CORPUS, corpus, featsIn, missingFeats } from './corpus';
import { randomGame } from './random-game';

const DECK_SIZE = 20;
const CANDIDATES = 400;

const games = corpus().map(({ name, reading }) => {
  if (!reading.ok) throw new Error(`${name} no longer replays: ${reading.message}`);
  return reading.game;
});

for (let missing = missingFeats(games); missing.size > 0; missing = missingFeats(games)) {
  const number = games.length + 1;
  const random = seededRandom(number);
  const wanted = [...new Set(missing.values())];
  const all = CARDS.map(({ id }) => id);
  const deck = () =>
    [...shuffled(wanted, random).slice(0, DECK_SIZE - 6), ...shuffled(all, random)].slice(0, DECK_SIZE);
  const [best] = Array.from({ length: CANDIDATES }, (_, i) => randomGame(number * CANDIDATES + i, [deck(), deck()]))
    .map((game) => ({ game, gain: new Set(featsIn(game).filter((feat) => missing.has(feat))).size }))
    .sort((a, b) => b.gain - a.gain || a.game.moves.length - b.game.moves.length);
  if (best.gain === 0) throw new Error(`No random game showed: ${[...missing.keys()].join(', ')}`);

  const path = join(CORPUS, `${String(number).padStart(3, '0')}.json`);
  writeFileSync(path, writeGameFile(best.game), { flag: 'wx' });
  games.push(best.game);
  console.log(`Recorded ${path}`);
}
console.log(`${games.length} games cover all ${CARDS.length} cards.`);
