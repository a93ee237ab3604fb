/** Drops case, accents, apostrophes and spacing, so that every way of typing a name gives its id. */
export function slug(name: string): string {
  return name
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[\p{M}'‘’ʼ`]/gu, '')
    .replace(/[^\p{L}\p{N}]+/gu, '-')
    .replace(/^-|-$/g, '');
}

export function signed(amount: number): string {
  return amount < 0 ? `${amount}` : `+${amount}`;
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}
