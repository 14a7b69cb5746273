/** The tools that every picture is cut with. A picture is a list of shapes on a square of 64. */

const PALETTE = {
  ink: "#231a24",
  night: "#453d5c",
  grey: "#8d8896",
  steel: "#cfd8df",
  white: "#fffdf6",
  paper: "#fbf1dc",
  skin: "#f8d5ae",
  tan: "#dba36c",
  wood: "#9a5b34",
  gold: "#f4b936",
  orange: "#ee7f2d",
  red: "#d3362b",
  wine: "#8a2137",
  pink: "#f8a1a4",
  purple: "#8558c4",
  blue: "#2f6fbd",
  ice: "#a9e0f2",
  jade: "#3c9f6c",
  pine: "#1f6049",
};

export type Colour = keyof typeof PALETTE;

interface Shape {
  d: string;
  fill?: string;
  stroke?: string;
  "stroke-width"?: number;
  transform?: string;
}

export type Picture = Shape[];

const OUTLINE = 1.7;

export const flat = (colour: Colour, d: string): Picture => [{ d, fill: PALETTE[colour] }];

/** Filled and outlined. */
export const cut = (colour: Colour, d: string): Picture => [
  { d, fill: PALETTE[colour], stroke: PALETTE.ink, "stroke-width": OUTLINE },
];

export const line = (colour: Colour, d: string, width = OUTLINE): Picture => [
  { d, stroke: PALETTE[colour], "stroke-width": width },
];

/** A thick line with an outline. */
export const rod = (colour: Colour, d: string, width: number): Picture => [
  ...line("ink", d, width + 2 * OUTLINE),
  ...line(colour, d, width),
];

/** The first is at the back. */
export const layers = (...pictures: Picture[]): Picture => pictures.flat();

export const moved = (by: string, ...pictures: Picture[]): Picture =>
  layers(...pictures).map((shape) => ({ ...shape, transform: `${by} ${shape.transform ?? ""}` }));

export const turned = (degrees: number, ...pictures: Picture[]) =>
  moved(`rotate(${degrees} 32 32)`, ...pictures);

/** Scaled, with its centre put at a point. */
export const placed = (x: number, y: number, scale: number, ...pictures: Picture[]) =>
  moved(`translate(${x} ${y}) scale(${scale}) translate(-32 -32)`, ...pictures);

export const flipped = (...pictures: Picture[]) => moved("matrix(-1 0 0 1 64 0)", ...pictures);

/** With its mirror image. */
export const paired = (...pictures: Picture[]) => layers(...pictures, flipped(...pictures));

export const disc = (x: number, y: number, r: number) =>
  `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0z`;

/** A star whose notches are at `inner` of its radius. */
export function star(x: number, y: number, r: number, points = 4, inner = 0.35): string {
  const corners = Array.from({ length: 2 * points }, (_, index) => {
    const [reach, angle] = [index % 2 ? r * inner : r, (index * Math.PI) / points];
    return `${(x + reach * Math.sin(angle)).toFixed(1)} ${(y - reach * Math.cos(angle)).toFixed(1)}`;
  });
  return `M${corners.join(" ")}z`;
}
