export function profilePath(name: string): string {
  return `/players/${encodeURIComponent(name)}`;
}
