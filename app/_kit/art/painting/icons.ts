let icons: Record<string, { body: string } | undefined> | undefined;

/** The set is 6.5 MB, and a running server needs it only for made cards. Call this before painting anything. */
export async function loadIcons(): Promise<void> {
  icons ??= (await import('@iconify-json/game-icons')).icons.icons;
}

export function outlineOf(name: string): string {
  const outline = icons?.[name]?.body.match(/ d="([^"]+)"/)?.[1];
  if (!outline) throw new Error(`The icon "${name}" is not in game-icons, or they are not loaded.`);
  return outline;
}
