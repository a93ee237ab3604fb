import { BEACONS } from './beacons';
import { DEEPS } from './deeps';
import { DROWNED } from './drowned';
import { SMUGGLERS } from './smugglers';

export const TIDE = [...DEEPS, ...BEACONS, ...SMUGGLERS, ...DROWNED];
