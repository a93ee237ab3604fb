// Takes the README's picture: a real game, while the player aims an attack. Run by scripts/screenshot.mjs.
import { newAccount } from '@/server/testing/client';
import { withSite } from './support/browse';
import { holdOver } from './support/pointer';
import { stageGame } from './support/staging';

const SPARE = [
  'Blizzard',
  'Master Summoner',
  'Enrage',
  'Banish',
  'Fire Elemental',
  'Standstill',
  'Raise Dead',
  'Unsummon',
  'Potion Seller',
];

await withSite(async ({ url, pageOf }) => {
  const [ada, morgana] = [await newAccount(url, 'Ada'), await newAccount(url, 'Morgana')];
  const { gameId } = await stageGame(
    [
      [
        ada,
        {
          play: [
            'Earth Elemental',
            'Giant Strength > Earth Elemental',
            'Haste > Earth Elemental',
            'Bone Golem',
            'The Illuminator',
            'Air Elemental',
            'Apprentice Summoner',
            'Dark Ritual',
          ],
          hold: SPARE,
          attack: ['Earth Elemental > Novice Pyromancer', 'Bone Golem'],
        },
      ],
      [
        morgana,
        {
          play: [
            'Novice Pyromancer',
            'Apprentice Summoner',
            'Bone Golem',
            'Earth Elemental',
            'Old Sexton',
            'Aura of Power',
          ],
          hold: SPARE,
          attack: ['Earth Elemental', 'Old Sexton > Air Elemental'],
        },
      ],
    ],
    { magic: 4, clock: { turnSeconds: 60, bankSeconds: 120 } },
  );
  await (await pageOf(morgana, { viewport: { width: 390, height: 844 } })).goto(`/game/${gameId}`);
  const page = await pageOf(ada, { viewport: { width: 1440, height: 900 } });
  await page.goto(`/game/${gameId}`, { waitUntil: 'networkidle' });
  const minion = (side: string, name: RegExp) => page.locator(`.row[data-side=${side}]`).getByRole('button', { name });
  await holdOver(page, minion('near', /^Earth Elemental/), minion('far', /^Apprentice Summoner/));
  await page.locator('.forecast').first().waitFor();
  await page.screenshot({ path: 'docs/table.png', animations: 'disabled' });
});
