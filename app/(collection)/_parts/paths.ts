export function newTradePath(player: string): string {
  return `/trades/new?${new URLSearchParams({ with: player })}`;
}
