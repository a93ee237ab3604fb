import { describe, expect, test } from 'vitest';
import { CURRENT_RULESET, FINISHES, RARITIES, seededRandom } from '..';
import { completion, dustValue, ECONOMY, playableSet, rollPack } from '.';

const newLuck = () => ({ owned: new Map<string, number>(), packsWithoutLegendary: 0 });

test('each table of odds adds up to 100', () => {
  for (const odds of [ECONOMY.rarityOdds, ECONOMY.lastCardOdds, ECONOMY.finishOdds]) {
    expect(Object.values(odds).reduce((a, b) => a + b)).toBeCloseTo(100);
  }
});

test('20,000 packs match the published odds to within four standard deviations', () => {
  const random = seededRandom(1);
  const packs = 20_000;
  const pulls = Array.from({ length: packs }, () => rollPack('classic', newLuck(), random)).flat();
  const expectAbout = (seen: number, mean: number) => expect(Math.abs(seen - mean)).toBeLessThan(4 * Math.sqrt(mean));
  for (const rarity of RARITIES) {
    const percent = (ECONOMY.packSize - 1) * ECONOMY.rarityOdds[rarity] + ECONOMY.lastCardOdds[rarity];
    expectAbout(
      pulls.filter((pull) => CURRENT_RULESET.card(pull.card).rarity === rarity).length,
      (packs * percent) / 100,
    );
  }
  for (const finish of FINISHES) {
    expectAbout(
      pulls.filter((pull) => pull.finish === finish).length,
      (pulls.length * ECONOMY.finishOdds[finish]) / 100,
    );
  }
});

test('the worst luck still gives a rare in each pack, and a legendary on the promised pack', () => {
  const luck = newLuck();
  const best = Array.from(
    { length: 2 * ECONOMY.pity },
    () => CURRENT_RULESET.card(rollPack('classic', luck, () => 0).at(-1)!.card).rarity,
  );
  expect(best).toEqual(best.map((_, index) => ((index + 1) % ECONOMY.pity ? 'rare' : 'legendary')));
});

describe.each(CURRENT_RULESET.sets)('packs of $name', ({ id: set }) => {
  test('give no card beyond a playable set while one of its rarity is missing, and complete the set', () => {
    const [luck, random, owned] = [newLuck(), seededRandom(2), new Map<string, number>()];
    const isMissing = ({ id }: { id: string }) => (owned.get(id) ?? 0) < playableSet(id);
    for (let pack = 0; pack < 300; pack++) {
      for (const pull of rollPack(set, luck, random)) {
        const pulled = CURRENT_RULESET.card(pull.card);
        const peers = CURRENT_RULESET.cards.filter((each) => each.set === set && each.rarity === pulled.rarity);
        expect([pulled.set, isMissing(pulled), pull.isNew]).toEqual([
          set,
          peers.some(isMissing),
          !owned.has(pull.card),
        ]);
        owned.set(pull.card, (owned.get(pull.card) ?? 0) + 1);
      }
    }
    const { have, all } = completion(set, owned);
    expect(have).toBe(all);
  });
});

test('crafting and dissolving never makes dust', () => {
  for (const rarity of RARITIES) expect(dustValue(rarity, 'normal')).toBeLessThan(ECONOMY.craftCost[rarity]);
});
