import type { ReactNode } from 'react';
import { KEYWORDS } from '@/engine';

const KEYWORD_NAMES = Object.values(KEYWORDS).map(({ name }) => name);
const EMPHASISED = new RegExp(`\\b((?:${KEYWORD_NAMES.join('|')})\\b(?: \\d+)?:?|\\d+ magic:)`);

/** A card's text, with its keywords and the costs of its abilities in bold. */
export function RulesText({ text }: { text: string }): ReactNode {
  return text.split(EMPHASISED).map((part, index) => (index % 2 ? <b key={index}>{part}</b> : part));
}
