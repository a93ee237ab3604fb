import * as z from 'zod/mini';
import { api, queryClient, trpc } from '@/app/_api/client';
import { type Mark, MARKS, streakOf, withMark } from '@/engine/puzzles';
import type { DailyRecord } from '@/server/features/puzzles';
import { stored, useStored } from '../ui/stored';
import { useHandOver } from '../ui/use-hand-over';

const diary = stored('sorcery.puzzle-diary', z.record(z.string(), z.array(z.enum(MARKS))));

export function markAsGuest(number: number, mark: Mark): void {
  const days = diary.get() ?? {};
  diary.set({ ...days, [number]: withMark(days[number] ?? [], mark) });
}

/** What this browser has kept of the daily puzzles, for someone with no account. */
export function useGuestRecord(number: number): DailyRecord {
  const days = useStored(diary) ?? {};
  return { marks: days[number] ?? [], streak: streakOf(days, number) };
}

export function useDiaryHandover(): void {
  useHandOver('diary', diary, async (days) => {
    await api.puzzle.claim.mutate({ days });
    await queryClient.resetQueries(trpc.puzzle.pathFilter());
  });
}
