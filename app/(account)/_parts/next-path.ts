/** Where to go after signing in. Only a path of this site will do, so that a link cannot lead a player elsewhere. */
export function nextPath(next: string | string[] | undefined): string {
  return typeof next === 'string' && /^\/(?![/\\])[!-~]*$/.test(next) ? next : '/play';
}

export interface NextProps {
  searchParams: Promise<{ next?: string | string[]; invite?: string | string[] }>;
}
