import { CURRENT_RULESET, type CardId, type GameEvent, type Random, type Recipe, type Seat } from '@/engine';
import {
  craftingCost,
  dustValue,
  earnings,
  ECONOMY,
  FORMATS,
  missingCopies,
  neediestSet,
  playableSet,
  questsFor,
  rollPack,
  type Luck,
  type EarningsSoFar,
} from '@/engine/collection';
import { ENCOUNTERS, isRunOver, runGold } from '@/engine/solo';

export const GAMES_A_DAY = 5;
const ENCOUNTERS_A_DAY = 3;

export type Sample = { seat: Seat; events: readonly GameEvent[] };

/** A player who wins half of five games a day against people, and spends all their gold on packs. */
export class Career {
  day = 0;
  goldEarned = 0;
  #gold = 0;
  #dust: number = ECONOMY.welcomeDust;
  #encountersWon = 0;
  #tally: EarningsSoFar = { gamesEver: 0, wonToday: false, quests: [] };
  readonly #luck: Luck = { owned: new Map(), packsWithoutLegendary: 0 };

  constructor(
    starter: Recipe,
    private readonly samples: readonly Sample[],
    private readonly random: Random,
    /** Whether each day also holds a few tries at the campaign, and a draft run. */
    private readonly alsoSolo: boolean,
  ) {
    for (const id of starter.cards) this.#add(id);
    for (let pack = 0; pack < ECONOMY.welcomePacks; pack++) this.#openPack();
  }

  liveDay(): void {
    this.day++;
    const quests = questsFor(String(this.random()), String(this.day)).map((quest) => ({ quest, progress: 0 }));
    this.#tally = { gamesEver: this.#tally.gamesEver, wonToday: false, quests };
    for (let game = 0; game < GAMES_A_DAY; game++) this.#play('person');
    if (this.alsoSolo) {
      for (let game = 0; game < ENCOUNTERS_A_DAY; game++) this.#tryEncounter();
      this.#draftRun();
    }
    for (; this.#gold >= ECONOMY.packPrice; this.#gold -= ECONOMY.packPrice) this.#openPack();
  }

  /** Whether the dust in hand would craft whatever is missing of these cards. */
  affords(cards: readonly CardId[]): boolean {
    return craftingCost(missingCopies(FORMATS.standard, cards, this.#luck.owned)) <= this.#dust;
  }

  #earn(gold: number, dust = 0): void {
    this.#gold += gold;
    this.goldEarned += gold;
    this.#dust += dust;
  }

  /** Gives whether the game was won. */
  #play(opponent: 'person' | 'bot'): boolean {
    const sample = this.samples[Math.floor(this.random() * this.samples.length)];
    if (!sample) throw new Error('There are no games to sample.');
    const won = this.random() < 0.5;
    const { lines, quests } = earnings({ ...sample, won }, opponent, this.#tally);
    for (const { gold, dust } of lines) this.#earn(gold, dust);
    this.#tally = { gamesEver: this.#tally.gamesEver + 1, wonToday: this.#tally.wonToday || won, quests };
    return won;
  }

  /** Every win meets the harder goal too, so this is the most that the campaign can pay. */
  #tryEncounter(): void {
    const encounter = ENCOUNTERS[this.#encountersWon];
    if (!encounter || !this.#play('bot')) return;
    this.#encountersWon++;
    this.#earn(0, ECONOMY.goalDust);
    for (const id of encounter.prize) this.#add(id);
    this.#dissolveSpares(encounter.prize);
  }

  #draftRun(): void {
    const score = { wins: 0, losses: 0 };
    while (!isRunOver(score)) score[this.random() < 0.5 ? 'wins' : 'losses']++;
    this.#earn(runGold(score.wins));
  }

  #add(id: CardId): void {
    this.#luck.owned.set(id, (this.#luck.owned.get(id) ?? 0) + 1);
  }

  #openPack(): void {
    this.#dissolveSpares(rollPack(neediestSet(this.#luck.owned), this.#luck, this.random).map(({ card }) => card));
  }

  /** Dissolves only the copies beyond a playable set, and those at their plain value. */
  #dissolveSpares(gained: readonly CardId[]): void {
    const { owned } = this.#luck;
    for (const id of gained) {
      const count = owned.get(id) ?? 0;
      if (count <= playableSet(id)) continue;
      owned.set(id, count - 1);
      this.#dust += dustValue(CURRENT_RULESET.card(id).rarity, 'normal');
    }
  }
}
