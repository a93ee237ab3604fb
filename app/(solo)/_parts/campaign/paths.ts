/** The map, with an encounter's briefing open if one is given. */
export function mapPath(encounter?: { id: string }): string {
  return encounter ? `/campaign?encounter=${encounter.id}` : '/campaign';
}

export const SIGN_UP_PATH = '/sign-up?next=/campaign';
