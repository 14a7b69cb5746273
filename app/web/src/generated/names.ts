// All that is made of a field's name. docs/game-ui.md has the same table, for authors.

const KINDS = {
  seat: "seat player turn winner loser owner leader dealer bidder target by",
  die: "die face roll",
  card: "card tile",
  cell: "cell square index",
  row: "row y",
  column: "column col x",
  duration: "ms",
  log: "log history",
  grid: "board grid map",
  headline: "message status prompt question",
  typed: "text guess word clue answer name",
};
const PLURALS: Record<string, string> = { dice: "die", hand: "card" };

export type Kind = keyof typeof KINDS;

const KIND_OF_WORD = new Map(
  Object.entries(KINDS).flatMap(([kind, words]) => words.split(" ").map((word) => [word, kind as Kind])),
);

/** `diceLeft` and `dice_left` are both "dice left". */
const spaced = (name: string) =>
  name
    .replace(/(\p{Ll}|\d)(\p{Lu})/gu, "$1 $2")
    .replaceAll("_", " ")
    .trim()
    .toLowerCase();

const lastWord = (name: string) => spaced(name).split(" ").at(-1) ?? "";

/** The kind of a field that holds one value. `cards: 5` is a count, and has none. */
export const kindOf = (name: string) => KIND_OF_WORD.get(lastWord(name));

/** The name for one item of a list: `yourDice` holds dice, each a "die". */
export function itemName(name: string): string {
  const word = lastWord(name);
  if (isCountdown(name) || word === "ms") return name;
  return Object.hasOwn(PLURALS, word) ? (PLURALS[word] as string) : word.replace(/s$/, "");
}

export const isCountdown = (name: string) => /(^| )left ms$/.test(spaced(name));

export const isPerSeat = (name: string) =>
  /(^| )(by seat|players|scores|points|lives|coins|chips|hands|counts|left|left ms)$/.test(spaced(name));

/** The name for one seat's part of such a list. */
export const seatPartName = (name: string) =>
  spaced(name)
    .replace(/ ?by seat$|^players$/, "")
    .replace(/hands$/, "hand");

const capitalised = (text: string) => text.replace(/^./u, (first) => first.toUpperCase());

export const labelOf = (name: string) =>
  capitalised(
    spaced(name)
      .replace(/ (by seat|ms)$/, "")
      .replace(/^seat$/, "player"),
  );

/** A value that is spelt as a name in code, such as `sudden_death`, reads as words. Any other is left alone. */
export const choiceLabel = (text: string) => (/^[a-z]{2,}(_[a-z0-9]+)*$/.test(text) ? labelOf(text) : text);
