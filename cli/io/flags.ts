import { shownPath, UsageError } from './files';

export function wholeNumber(name: string, text: string, least: number, most: number): number {
  if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
  throw new UsageError(`--${name} needs a whole number from ${least} to ${most}, not "${shownPath(text)}".`);
}
