import type { Command } from '../..';
import { playGame } from '../../bot';
import { dealForVisitor, type Encounter, HERO } from '..';

/** The first game, by seed, that the greedy bot wins in a visitor's place. */
export function winAsVisitor(encounter: Encounter, rulesVersion?: number) {
  for (let seed = 1; ; seed++) {
    const game = { encounter: encounter.id, starter: 'elements', seed, rulesVersion };
    const { result, moves } = playGame(dealForVisitor(encounter, game), [{ level: 'greedy' }, encounter], seed);
    const commands = moves.filter(({ author }) => author === HERO).map(({ command }) => command);
    if (result.winner === HERO) return { ...game, moves, commands: commands as Command[] };
  }
}
