import { playFixture, type Fixture, type Scoresheet } from './fixtures';

export default function playBatch(fixtures: Fixture[]): Scoresheet[] {
  return fixtures.map(playFixture);
}
