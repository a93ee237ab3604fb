// Adds games to the corpus until it covers every card and every ending. It never touches a game that is already there.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { type Ruleset, RULESETS, seededRandom, shuffled } from '../..';
import { type GameRecord, writeGameFile } from '..';
import { CORPUS, corpus, featsIn, missingEndings, missingFeats } from './corpus';
import { ENDINGS } from './endings';
import { randomGame } from './random-game';

const CANDIDATES = 400;

const games = corpus().map(({ name, reading }) => {
  if (!reading.ok) throw new Error(`${name} no longer replays: ${reading.message}`);
  return reading.game;
});

function keep(game: GameRecord) {
  const path = join(CORPUS, `${String(games.push(game)).padStart(3, '0')}.json`);
  writeFileSync(path, writeGameFile(game), { flag: 'wx' });
  console.log(`Recorded ${path}`);
}

function coverCards(ruleset: Ruleset) {
  const { cards, deckSize } = ruleset;
  const all = cards.map(({ id }) => id);
  for (let missing = missingFeats(ruleset, games); missing.size > 0; missing = missingFeats(ruleset, games)) {
    const number = games.length + 1;
    const random = seededRandom(number);
    const wanted = [...new Set(missing.values())];
    const deck = () =>
      [...shuffled(wanted, random).slice(0, deckSize - 6), ...shuffled(all, random)].slice(0, deckSize);
    const [best] = Array.from({ length: CANDIDATES }, (_, i) =>
      randomGame(number * CANDIDATES + i, [deck(), deck()], ruleset),
    )
      .map((game) => ({ game, gain: new Set(featsIn(game).filter((feat) => missing.has(feat))).size }))
      .sort((a, b) => b.gain - a.gain || a.game.moves.length - b.game.moves.length);
    if (best.gain === 0) throw new Error(`No random game showed: ${[...missing.keys()].join(', ')}`);
    keep(best.game);
  }
}

for (const reason of missingEndings(games)) keep(ENDINGS[reason]());
RULESETS.forEach(coverCards);
console.log(`${games.length} games cover every card and every ending.`);
