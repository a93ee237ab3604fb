import { CANDLES } from './candles';
import { EMBERS } from './embers';
import { GRAVES } from './graves';
import { HOARDS } from './hoards';
import { RUNES } from './runes';
import { SWARM } from './swarm';

export const VIGIL = [...SWARM, ...RUNES, ...GRAVES, ...CANDLES, ...EMBERS, ...HOARDS];
