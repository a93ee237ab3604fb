// Checks made cards and sets for offensive words wherever others could read them. Authors may keep anything privately.
import type { MadeCard, MadeSet } from '@/engine/made';
import { offensiveWordIn } from '@/server/modules/account';

function faultIn(field: string, text: string): string | undefined {
  const word = offensiveWordIn(text);
  return word && `${field} has the word “${word}”`;
}

function cardFault({ name, flavour }: MadeCard): string | undefined {
  return faultIn(`the name of ${name}`, name) ?? faultIn(`the flavour of ${name}`, flavour);
}

/** Why others may not see this card, in a sentence for its author. Null if they may. */
export function whyCardIsPrivate(card: MadeCard): string | null {
  const fault = cardFault(card);
  return fault ? `This card cannot be shown to others, because ${fault}.` : null;
}

export function whySetIsPrivate({ name, cards }: MadeSet): string | null {
  const fault = faultIn('its name', name) ?? cards.map(cardFault).find(Boolean);
  return fault ? `This set cannot be shown to others, because ${fault}.` : null;
}
