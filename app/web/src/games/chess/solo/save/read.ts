import { AGGRESSION } from "../rules/aggression";
import { armyFault, type Bank } from "../rules/army";
import { SEEDS } from "../rules/chance";
import { playOut, positionFault } from "../rules/line";
import { RANKS } from "../rules/ranks";
import { RATING } from "../rules/rating";
import {
  FORMAT,
  LONGEST_NAME,
  MOST_ARRANGEMENTS,
  type Save,
  type SoloGame,
  SPEEDS,
  tidyName,
  VERSION,
} from "./format";

/** In characters. The longest games that the draws allow take a quarter of it. */
export const LARGEST_SAVE = 1_000_000;
const MOST_PLIES = 15_000;

export class BadSave extends Error {
  constructor(
    readonly reason: "too_large" | "not_json" | "not_a_save" | "newer" | "field",
    readonly field = "",
  ) {
    super(`${reason} ${field}`.trim());
  }
}

/** Gives a clean copy of the value at `path`, or throws `BadSave`. */
type Reader<Value> = (value: unknown, path: string) => Value;

function checked<Value>(isGood: (value: unknown) => unknown): Reader<Value> {
  return (value, path) => {
    if (!isGood(value)) throw new BadSave("field", path);
    return value as Value;
  };
}

const oneOf = <const Value>(choices: Value[]) => checked<Value>((value) => choices.includes(value as Value));
const text = (isGood: (text: string) => unknown) =>
  checked<string>((value) => typeof value === "string" && isGood(value));
const whole = (least: number, most: number) =>
  checked<number>((value) => Number.isInteger(value) && least <= Number(value) && Number(value) <= most);
const tally = whole(0, Number.MAX_SAFE_INTEGER);
const elo = whole(RATING.least, RATING.most);

function list<Item>(most: number, item: Reader<Item>): Reader<Item[]> {
  const items = checked<unknown[]>((value) => Array.isArray(value) && value.length <= most);
  return (value, path) => items(value, path).map((each, index) => item(each, `${path}[${index}]`));
}

function record<Shape>(fields: { [Name in keyof Shape]: Reader<Shape[Name]> }): Reader<Shape> {
  const object = checked<Record<string, unknown>>((value) => value && typeof value === "object");
  return (value, path) => {
    const given = object(value, path);
    const read = Object.entries<Reader<unknown>>(fields).map(([name, field]) => [
      name,
      field(given[name], path ? `${path}.${name}` : name),
    ]);
    return Object.fromEntries(read);
  };
}

const gameFields = record<SoloGame>({
  start: text((fen) => !positionFault(fen)),
  moves: list(MOST_PLIES, text(Boolean)),
  side: oneOf(["white", "black"]),
  elo,
  resigned: oneOf([true, false]),
});

const game: Reader<SoloGame | null> = (value, path) => {
  if (value === null) return null;
  const read = gameFields(value, path);
  try {
    playOut(read.start, read.moves);
  } catch {
    throw new BadSave("field", `${path}.moves`);
  }
  return read;
};

const bank = record<Bank>({ q: tally, r: tally, b: tally, n: tally });

function saveWith(banked: Bank): Reader<Save> {
  const army = text((value) => !armyFault(value, banked));
  const names = new Set<string>();
  const name = text(
    (value) =>
      value &&
      value === tidyName(value) &&
      value.length <= LONGEST_NAME &&
      !names.has(value) &&
      names.add(value),
  );
  return record<Save>({
    format: oneOf([FORMAT]),
    version: oneOf([VERSION]),
    rating: elo,
    wins: tally,
    draws: tally,
    losses: tally,
    streak: tally,
    bestStreak: tally,
    playSeconds: tally,
    bank,
    army,
    arrangements: list(MOST_ARRANGEMENTS, record({ name, army })),
    seed: whole(0, SEEDS - 1),
    settings: record<Save["settings"]>({
      aggression: whole(AGGRESSION.least, AGGRESSION.most),
      rank: oneOf(RANKS.map(({ id }) => id)),
      side: oneOf(["white", "black", "random"]),
      speed: oneOf(SPEEDS),
    }),
    games: record({ journey: game, free: game }),
  });
}

function parse(json: string): Record<string, unknown> {
  if (json.length > LARGEST_SAVE) throw new BadSave("too_large");
  try {
    return Object(JSON.parse(json));
  } catch {
    throw new BadSave("not_json");
  }
}

/** Throws `BadSave`. Only an exported file has looks, and they are not checked here. */
export function readSave(json: string): { save: Save; looks: unknown } {
  const given = parse(json);
  if (given.format !== FORMAT) throw new BadSave("not_a_save");
  if (Number(given.version) > VERSION) throw new BadSave("newer");
  return { save: saveWith(bank(given.bank, "bank"))(given, ""), looks: given.looks };
}
