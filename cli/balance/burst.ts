// Looks for the most damage that five cards deal in one turn, from an empty table and at their printed costs. Each hand
// is solved by the engine. There are too many hands to try all, so the best of each size are grown by a card, and the best
// whole ones then swap cards for as long as that helps.
import { type CardId, CLASSIC_OPTIONS, type GameState, legalCommands, openingState, type Ruleset } from '@/engine';
import { after } from '@/engine/bot/actions';
import { fingerprint } from '@/engine/bot/fingerprint';
import { effectsOf } from '@/engine/cards/spec';

export const BURST = { cards: 5, magic: 15 };
const LIFE = 999;
/** After any truce, and before nightfall. */
const TURN = 11;
/** How many hands of each size are grown, and how many positions of one hand are looked at. */
const WIDTH = { pairs: 300, later: 60, swapped: 6, positions: 3000 };

export interface Burst {
  readonly damage: number;
  readonly cards: readonly CardId[];
  /** The most magic left over at that damage. */
  readonly spare: number;
}

export function solveHand({ version }: Ruleset, cards: readonly CardId[]): Burst {
  const start = openingState({
    rulesVersion: version,
    options: CLASSIC_OPTIONS,
    decks: [{ cards: [] }, { cards: [] }],
    position: { turn: TURN, players: [{ hand: cards }, { life: LIFE }] },
  });
  start.players[0].magic = BURST.magic;
  const seen = new Set<number>();
  let best = { damage: 0, spare: 0 };
  function visit(state: GameState): void {
    for (const command of legalCommands(state)) {
      if (command.type === 'set') continue;
      const next = after(state, command, { nodes: 0 });
      const reached = { damage: LIFE - next.players[1].life, spare: next.players[0].magic };
      if ((reached.damage - best.damage || reached.spare - best.spare) > 0) best = reached;
      if (command.type === 'end' || seen.size === WIDTH.positions) continue;
      if (seen.size < seen.add(fingerprint(next)).size) visit(next);
    }
  }
  visit(start);
  return { ...best, cards };
}

export function findBurst(ruleset: Ruleset): Burst {
  const pool = ruleset.cards.filter(
    ({ type, play }) => type !== 'snare' && !(type === 'spell' && play.target?.side === 'enemy'),
  );
  const hurts = pool.filter(
    ({ spec, keywords }) =>
      keywords.includes('swift') ||
      effectsOf(spec).some((each) => 'who' in each && ['opponent', 'both-players'].includes(String(each.who))),
  );
  const solved = new Map<string, Burst>();
  function grown(hands: readonly (readonly CardId[])[], width: number): Burst[] {
    const found = new Set<Burst>();
    for (const hand of hands) {
      for (const { id, rarity } of pool) {
        if (hand.filter((each) => each === id).length === ruleset.copyLimit[rarity]) continue;
        const cards = [...hand, id].sort();
        const burst = solved.get(cards.join()) ?? solveHand(ruleset, cards);
        solved.set(cards.join(), burst);
        found.add(burst);
      }
    }
    return [...found].sort((a, b) => b.damage - a.damage || b.spare - a.spare).slice(0, width);
  }
  const handsOf = (bursts: Burst[]): (readonly CardId[])[] => bursts.map(({ cards }) => cards);

  // Each card that can hurt keeps its own best partners, so that a slow starter is not crowded out.
  let best = hurts.flatMap(({ id }) => grown([[id]], Math.ceil(WIDTH.pairs / hurts.length)));
  for (let size = 3; size <= BURST.cards; size++) best = grown(handsOf(best), WIDTH.later);
  for (let before = -1; best[0] && best[0].damage > before;) {
    before = best[0].damage;
    best = grown(
      handsOf(best.slice(0, WIDTH.swapped)).flatMap((hand) => hand.map((_, at) => hand.toSpliced(at, 1))),
      WIDTH.swapped,
    );
  }
  return best[0] ?? solveHand(ruleset, []);
}
