import { CURRENT_RULESET, type CardId, type GameEvent, type Random, type Recipe, type Seat } from '@/engine';
import {
  checkDeck,
  dustValue,
  earnings,
  ECONOMY,
  neediestSet,
  playableSet,
  questsFor,
  rollPack,
  type Luck,
  type Showing,
  type Tally,
} from '@/engine/collection';

export const GAMES_A_DAY = 5;

export type Sample = { seat: Seat; events: readonly GameEvent[] };

/** A player who wins half of five games a day against people, and spends all their gold on packs. */
export class Career {
  day = 0;
  goldEarned = 0;
  #gold = 0;
  #dust = 0;
  #games = 0;
  readonly #luck: Luck = { owned: new Map(), packsWithoutLegendary: 0 };

  constructor(
    starter: Recipe,
    private readonly samples: readonly Sample[],
    private readonly random: Random,
  ) {
    for (const id of starter.cards) this.#luck.owned.set(id, (this.#luck.owned.get(id) ?? 0) + 1);
    for (let pack = 0; pack < ECONOMY.welcomePacks; pack++) this.#openPack();
  }

  liveDay(): void {
    this.day++;
    const quests = questsFor(String(this.random()), String(this.day)).map((quest) => ({ quest, progress: 0 }));
    let tally: Tally = { gamesEver: this.#games, wonToday: false, quests };
    for (let game = 0; game < GAMES_A_DAY; game++) {
      const sample = this.samples[Math.floor(this.random() * this.samples.length)];
      if (!sample) throw new Error('There are no games to sample.');
      const showing: Showing = { ...sample, won: this.random() < 0.5 };
      const paid = earnings(showing, 'person', tally);
      for (const { gold, dust } of paid.lines) {
        this.#gold += gold;
        this.goldEarned += gold;
        this.#dust += dust;
      }
      tally = { gamesEver: ++this.#games, wonToday: tally.wonToday || showing.won, quests: paid.quests };
    }
    for (; this.#gold >= ECONOMY.packPrice; this.#gold -= ECONOMY.packPrice) this.#openPack();
  }

  /** Whether the dust in hand would craft whatever is missing of these cards. */
  affords(cards: readonly CardId[]): boolean {
    return checkDeck(cards, this.#luck.owned).dust <= this.#dust;
  }

  /** Dissolves only the copies beyond a playable set, and those at their plain value. */
  #openPack(): void {
    const { owned } = this.#luck;
    for (const { card: id } of rollPack(neediestSet(owned), this.#luck, this.random)) {
      const count = owned.get(id) ?? 0;
      if (count <= playableSet(id)) continue;
      owned.set(id, count - 1);
      this.#dust += dustValue(CURRENT_RULESET.card(id).rarity, 'normal');
    }
  }
}
