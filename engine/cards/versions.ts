import type { CardDefinition } from './definition';

/** Goes up with every change to a rule or a card that would alter a stored game. */
export const RULES_VERSION = 1;

export interface Superseded {
  /** The last version of the rules in which the card read like this. */
  readonly until: number;
  readonly definition: CardDefinition;
}

/** Earlier printings of changed cards, oldest first. Stored games are played with these for ever. */
export const SUPERSEDED: readonly Superseded[] = [];

export function asOf(version: number, current: CardDefinition, history: readonly Superseded[]): CardDefinition {
  return (
    history.find(({ until, definition }) => definition.id === current.id && version <= until)?.definition ?? current
  );
}
