import { compile } from './compile';

/** Stands in for a card that the viewer can't see. It is no valid card: it does nothing, and nobody can afford it. */
export const HIDDEN = compile(
  {
    type: 'spell',
    id: 'hidden',
    name: 'Hidden',
    rarity: 'common',
    cost: 1_000_000,
    flavour: '',
    cast: { effects: [] },
  },
  null,
  String,
);
