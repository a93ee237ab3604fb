// A player's record of the daily puzzle. The server keeps an account's, and the browser a visitor's.

export const MARKS = ['miss', 'hint', 'shown', 'win'] as const;

/** One thing that a player did with a puzzle. `shown` is a look at the solution. */
export type Mark = (typeof MARKS)[number];

/** The marks of each day, by the daily puzzle's number. */
export type Diary = Readonly<Record<number, readonly Mark[]>>;

const MOST_MARKS = 20;

const closes = (mark: Mark): boolean => mark === 'win' || mark === 'shown';

export const isClosed = (marks: readonly Mark[]): boolean => marks.some(closes);

/** A win or a look at the solution closes the record, and always finds room in it. */
export function withMark(marks: readonly Mark[], mark: Mark): Mark[] {
  return isClosed(marks) || (marks.length >= MOST_MARKS && !closes(mark)) ? [...marks] : [...marks, mark];
}

/** How many days in a row were solved. Today breaks the run only once it can no longer be won. */
export function streakOf(diary: Diary, today: number): number {
  const last = isClosed(diary[today] ?? []) ? today : today - 1;
  let streak = 0;
  while (diary[last - streak]?.includes('win')) streak++;
  return streak;
}
