import { HEIGHT, WIDTH, times, type Roll } from './svg';

/** The outline of one plane of a landscape, standing on the line `y`. Planes nearer the eye have a larger `depth`. */
type Plane = (y: number, roll: Roll, depth: number) => string;

/** Repeats a shape across the canvas at uneven steps. */
function row(roll: Roll, gap: [number, number], shape: (x: number) => string): string {
  let outline = '';
  for (let x = roll(-30, 20); x < WIDTH + 60; x += roll(...gap)) outline += shape(x);
  return outline;
}

/** Scenery stands tall at the sides and low in the middle, which frames the subject. */
function tall(x: number, height: number): number {
  return Math.round(height * (0.25 + Math.min(1, Math.abs(x - WIDTH / 2) / (WIDTH / 2)) ** 2));
}

function land(y: number, skyline: string): string {
  return `M-60 ${HEIGHT}V${y}${skyline}L${WIDTH + 90} ${y}V${HEIGHT}Z`;
}

const hills: Plane = (y, roll) =>
  land(y, `C${roll(60, 160)} ${y - roll(10, 60)} ${roll(260, 380)} ${y + roll(0, 50)} 560 ${y - roll(0, 40)}`);

const crags = (y: number, roll: Roll, height: number, gap: [number, number]): string =>
  land(
    y,
    row(roll, gap, (x) => {
      const top = tall(x, roll(height / 2, height));
      return `L${x - 14} ${y - Math.round(top * 0.6)}l7 ${roll(-9, 3)}L${x} ${y - top}l${roll(5, 12)} ${roll(12, 26)}L${x + 24} ${y - Math.round(top * 0.45)}`;
    }),
  );

function pine(x: number, y: number, height: number): string {
  return times(5, (tier) => {
    const half = Math.round(height * (0.07 + tier * 0.035));
    const drop = Math.round(height * 0.36);
    return `M${x} ${Math.round(y - height + tier * height * 0.17)}l${half} ${drop}h${-2 * half}Z`;
  });
}

function grave(x: number, y: number, roll: Roll): string {
  const height = 20 + tall(x, roll(40, 75));
  return roll(0, 2)
    ? `M${x - 13} ${y + 30}v${-height}a14 16 0 0 1 28 0v${height}Z`
    : `M${x - 4} ${y + 30}v${-height}h-13v-9h13v-16h9v16h13v9h-13v${height}Z`;
}

function tower(x: number, y: number, roll: Roll): string {
  const height = tall(x, roll(70, 150));
  const top = roll(0, 2) ? `h-5l20 ${-roll(34, 56)}L${x + 20} ${y - height}h-5` : 'h-4v-16h8v7h7v-7h8v7h7v-7h8v16h-4';
  return `M${x - 15} ${y + 40}V${y - height}${top}V${y + 40}Z`;
}

function deadTree(x: number, y: number, roll: Roll): string {
  const height = tall(x, roll(120, 210));
  const bough = (index: number): string => {
    const reach = (index % 2 ? 1 : -1) * Math.round(height * 0.2 + roll(0, 14));
    return `M${x} ${Math.round(y - height * (0.3 + index * 0.13))}q${reach} -4 ${reach} ${-Math.abs(reach)}q0 ${Math.abs(reach) + 6} ${-reach} ${Math.abs(reach) + 9}Z`;
  };
  return `M${x - 10} ${y + 30}Q${x - 2} ${y - 20} ${x + roll(-4, 4)} ${y - height}Q${x + 3} ${y - 20} ${x + 11} ${y + 30}Z${times(4, bough)}`;
}

/** A wall with one pointed opening; each nearer one is wider, so they nest like a nave. */
function vault(y: number, depth: number): string {
  const half = 150 + depth * 38;
  const apex = 50 - depth * 46;
  const [left, right] = [WIDTH / 2 - half, WIDTH / 2 + half];
  const opening = `M${left} ${y}h12v-14h-12V214h9v-12h-9Q${left} ${apex + 50} 250 ${apex}Q${right} ${apex + 50} ${right} 202h-9v12h9V${y - 14}h-12v14Z`;
  return `M-60 -200V${HEIGHT}H560V-200Z${opening}`;
}

function stalactites(roll: Roll, depth: number): string {
  return row(
    roll,
    [24, 50],
    (x) => `M${x - 30} 0h60l-20 ${roll(20, 44)}L${x} ${30 + tall(x, roll(70, 170 - depth * 20))}l-11 -34Z`,
  );
}

export const SCENES = {
  peaks: (y, roll, depth) => crags(y, roll, 190 - depth * 40, [55, 95]),
  forest: (y, roll, depth) =>
    hills(y, roll, depth) + row(roll, [24, 48], (x) => pine(x, y + 20, 30 + tall(x, roll(110, 190)))),
  swamp: (y, roll, depth) => hills(y, roll, depth) + row(roll, [70, 130], (x) => deadTree(x, y, roll)),
  graveyard: (y, roll, depth) =>
    hills(y, roll, depth) + row(roll, [46, 84], (x) => (depth ? grave : deadTree)(x, y, roll)),
  city: (y, roll) => land(y, '') + row(roll, [34, 66], (x) => tower(x, y, roll)),
  hall: (y, _, depth) => vault(y, depth),
  cavern: (y, roll, depth) => crags(y, roll, 120, [38, 52]) + stalactites(roll, depth),
  dunes: hills,
  sea: (y, roll) =>
    land(
      y,
      row(roll, [70, 90], (x) => `Q${x - 24} ${y + 8} ${x + 6} ${y - 14 - tall(x, 44)}q-9 22 14 32`),
    ),
  clouds: (y, roll) =>
    land(
      y,
      row(roll, [44, 70], (x) => `A36 32 0 0 1 ${x} ${y + 24 - tall(x, roll(70, 100))}`),
    ),
} satisfies Record<string, Plane>;

export type Scene = keyof typeof SCENES;
