import { CURRENT_RULESET, otherSeat, type Command, type View } from '@/engine';
import type { Account } from '@/server/testing/client';

/** What one player should have. An entry of `play` is a card's name, or `Enchantment > Minion` for one of their own. */
export interface Staging {
  play: string[];
  /** Never played. Past five, the rest stay in the deck. */
  hold?: string[];
  /** Then each of these attacks once: `Minion` the opponent, `Minion > Minion` one of theirs. */
  attack?: string[];
}

const idOf = (name: string) => CURRENT_RULESET.findCard(name)!.id;

function commandFor(entry: string, view: View, legal: Command[]) {
  const [name, host] = entry.split(' > ') as [string, string?];
  const { hand, minions } = view.players[view.active];
  const held = hand!.find((each) => each.card === idOf(name));
  const target = host && (minions.find((each) => each.card === idOf(host))?.id ?? NaN);
  return legal.find((each) => each.type === 'play' && each.card === held?.id && each.target === target);
}

/**
 * Starts a real game with decks of just the cards wanted, and plays it through the API until both have played theirs.
 * It is then the first player's turn, with every minion ready and at least `magic` to spend.
 */
export async function stageGame(
  sides: [[Account, Staging], [Account, Staging]],
  { magic = 0, clock = null as { turnSeconds: number; bankSeconds: number } | null } = {},
) {
  const [first, second] = await Promise.all(
    sides.map(async ([{ api, name }, { play, hold = [] }]) => {
      const cards = [...play.map((entry) => entry.split(' > ')[0]!), ...hold].map(idOf);
      const { id: deckId } = await api.deck.create.mutate({ name: 'Staged', cards });
      return { api, name, deckId };
    }),
  );
  const { id } = await first!.api.challenge.create.mutate({
    deckId: first!.deckId,
    to: second!.name,
    clock,
    format: 'anything',
  });
  const { gameId } = await second!.api.challenge.accept.mutate({ id, deckId: second!.deckId });

  const plans = sides.map(([{ api }, { play, attack = [] }]) => ({ api, play: [...play], attack: [...attack] }));
  for (let side = 0, turnIsFresh = true; ;) {
    const { api, play, attack } = plans[side]!;
    const { seq, view, legal, result } = await api.game.get.query({ gameId });
    if (result) throw new Error(`The position was never reached: ${JSON.stringify(plans.map((plan) => plan.play))}`);
    const own = view.players[view.active];
    if (legal.length === 0) {
      side = 1 - side;
      turnIsFresh = true;
      continue;
    }
    const allPlayed = plans.every((plan) => plan.play.length === 0);
    const ready = allPlayed && plans.every((plan) => plan.attack.length === 0);
    if (
      ready &&
      side === 0 &&
      turnIsFresh &&
      own.magic >= magic &&
      (own.deckSize === 0 || own.handSize === CURRENT_RULESET.handLimit)
    )
      return { gameId };
    turnIsFresh = false;

    const playable = play.findIndex((entry) => commandFor(entry, view, legal));
    const [striker, victim] = attack[0]?.split(' > ').map(idOf) ?? [];
    const attacker = allPlayed && own.minions.find((each) => each.actions > 0 && each.card === striker);
    let command: Command;
    if (playable >= 0) {
      command = commandFor(play.splice(playable, 1)[0]!, view, legal)!;
    } else if (attacker) {
      attack.shift();
      const target = view.players[otherSeat(view.active)].minions.find((each) => each.card === victim)?.id;
      command = { type: 'attack', minion: attacker.id, target };
    } else {
      // A full hand draws nothing, so it gives up a card until the missing ones come.
      const spare =
        own.hand!.find((each) => !play.some((entry) => entry.startsWith(CURRENT_RULESET.card(each.card).name))) ??
        own.hand![0];
      const tuck =
        play.length > 0 &&
        own.deckSize > 0 &&
        legal.find((each) => each.type === 'end' && each.tuck === spare?.id && spare);
      command = tuck || { type: 'end' };
    }
    await api.game.submit.mutate({ gameId, seq, command });
  }
}
