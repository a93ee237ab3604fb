import { expect, test } from 'vitest';
import { detourFor } from './members-only';

test.each([
  ['/', null],
  ['/sign-up?next=%2Fplay', null],
  ['/art/back.svg', null],
  ['/events/abc/projector?key=1', null],
  ['/events/abc/projector', '/sign-in?next=%2Fevents%2Fabc%2Fprojector'],
  ['/players/ada.png?_rsc=1', '/sign-in?next=%2Fplayers%2Fada.png'],
  ['/a-page-added-later', '/sign-in?next=%2Fa-page-added-later'],
  ['/events/abc?invite=x', '/sign-up?next=%2Fevents%2Fabc%3Finvite%3Dx&invite=x'],
])('%s leads a visitor to %s', (address, detour) => expect(detourFor(address)).toBe(detour));
