import * as z from 'zod/mini';
import { api, queryClient, trpc } from '@/app/_kit/api/client';
import { stored, useStored } from '@/app/_kit/storage/stored';
import { useHandOver } from '@/app/_kit/storage/use-hand-over';
import { type Mark, MARKS, streakOf, withMark } from '@/engine/puzzles';
import type { DailyRecord } from '@/server/modules/solo';

const diary = stored('sorcery.puzzle-diary', z.record(z.string(), z.array(z.enum(MARKS))));

export function markAsVisitor(number: number, mark: Mark): void {
  const days = diary.get() ?? {};
  diary.set({ ...days, [number]: withMark(days[number] ?? [], mark) });
}

/** What this browser has kept of the daily puzzles, for someone with no account. */
export function useVisitorRecord(number: number): DailyRecord {
  const days = useStored(diary) ?? {};
  return { marks: days[number] ?? [], streak: streakOf(days, number) };
}

export function useDiaryHandover(): void {
  useHandOver('diary', diary, async (days) => {
    await api.puzzle.claim.mutate({ days });
    await queryClient.resetQueries(trpc.puzzle.pathFilter());
  });
}
