import { redirect } from 'next/navigation';
import { visit } from '@/app/_kit/api/visit';

/** The stream: the puzzle that awaits this visitor. */
export default async function PuzzlesPage(): Promise<never> {
  const { id } = await (await visit()).api.puzzle.next();
  redirect(`/puzzles/${id}`);
}
