import { expect, test } from 'vitest';
import { newName } from './names';

const REFUSED = 'fuckyou xXfuckXx sh1t Shithead b1tch Big_Cunt nigg3r faggot Asshole99 f.u.c.k WankLord';
const ORDINARY = `Dickens Hancock Scunthorpe Cassandra Analise Dick Cummings Yoshita Fukuda Penistone Sussex Assassin Kuntz
  Nigeria Fagin Anusha Negroni Therapist Shital Cockburn Pissarro Bastardi Snigger Titus Spicer p1a55b00b Scatha`;

test.each(REFUSED.split(' '))('%s is refused', (name) =>
  expect(newName.safeParse(name).error?.message).toContain('glad to play against'),
);
test.each(ORDINARY.split(/\s+/))('%s is a name', (name) => expect(newName.parse(name)).toBe(name));
