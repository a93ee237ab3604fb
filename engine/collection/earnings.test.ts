import { expect, test } from 'vitest';
import { apply, type Command } from '..';
import { position } from '../testing/scenario';
import { earnings, ECONOMY, questsFor } from '.';

const everyQuest = [...new Set(Array.from({ length: 50 }, (_, day) => questsFor('Ada', `day ${day}`)).flat())];

test('a player has three different quests, the same all day', () => {
  expect(new Set(questsFor('Ada', '2030-01-01')).size).toBe(3);
  expect(questsFor('Ada', '2030-01-01')).toEqual(questsFor('Ada', '2030-01-01'));
});

test('quests count only what their own player did', () => {
  let { state } = position({
    me: { magic: 5, hand: ['Air Elemental', 'Banish'], board: ['Earth Elemental'] },
    them: { board: ['Bone Golem'] },
  });
  const [me, them] = state.players;
  const commands: Command[] = [
    { type: 'play', card: me.hand[0]!.id },
    { type: 'play', card: me.hand[1]!.id, target: them.minions[0]!.card.id },
    { type: 'attack', minion: me.minions[0]!.card.id },
  ];
  const events = commands.flatMap((command) => {
    const outcome = apply(state, command);
    if (!outcome.ok) throw new Error(outcome.refusal.message);
    state = outcome.state;
    return outcome.events;
  });
  const progress = (seat: 0 | 1) =>
    Object.fromEntries(everyQuest.map((quest) => [quest.id, quest.progress({ seat, won: seat === 0, events })]));
  expect(progress(0)).toEqual({
    finish: 1,
    win: 1,
    minions: 1,
    spells: 1,
    cards: 2,
    attacks: 1,
    life: 4,
    graves: 1,
    magic: 2,
  });
  expect(Object.entries(progress(1)).filter(([, count]) => count > 0)).toEqual([['finish', 1]]);
});

test('a quest pays once, in the game that finishes it', () => {
  const quest = everyQuest.find(({ id }) => id === 'finish')!;
  const paid = [1, 2, 3].map((progress) => {
    const tally = { gamesEver: ECONOMY.newcomer.games, wonToday: false, quests: [{ quest, progress }] };
    return earnings({ seat: 0, won: false, events: [] }, 'person', tally).lines.map(({ label }) => label);
  });
  expect(paid).toEqual([['Game played'], ['Game played', 'Quest: Finish 3 games'], ['Game played']]);
});
