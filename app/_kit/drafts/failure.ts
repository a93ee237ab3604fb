import { codeOf, isTransient, messageOf } from '../api/client';
import { toast } from '../ui/toast';
import type { SaveFailure } from './draft';

export const isTemporary = (error: unknown): boolean => isTransient(error) || codeOf(error) === 'TOO_MANY_REQUESTS';

/** What a failed save means for the draft of the deck or card with this id and name. */
export function saveFailure(error: unknown, { id, name }: { id: string; name: string }): SaveFailure {
  const problem = messageOf(error);
  if (isTemporary(error)) return { failure: 'offline', problem };
  // An editor says so itself, but the player may have left it since their last edit.
  if (!location.href.includes(id)) toast(`Your last change to ${name} was not saved. ${problem}`, 'danger');
  return { failure: codeOf(error) === 'CONFLICT' ? 'conflict' : 'refused', problem };
}
