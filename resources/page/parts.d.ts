// What a gateway sends. lanwords/web/screens makes it, with every text in the reader's language.

export type Tone = "plain" | "muted" | "good" | "bad";
export type Move = { type: string; round?: number; path?: number[]; tiles?: string; slot?: number };
export type Action = { type: string; round_id?: string; at?: number; move?: Move };
export type Question = { title: string; atStake: string; no: string; yes: string };
export type Button = {
  caption: string;
  actions: Action[];
  ask: Question | null;
  primary: boolean;
  chosen?: boolean;
  isOn?: boolean;
};
export type Mark = { note: string; tone: Tone; spoken: string };
export type Listed = Mark & { key: string; word: string; player: string | null; spelling: string; points: number };

export type Person = {
  id?: string;
  name: string;
  colour: number;
  tint?: number | null;
  me: boolean;
  rank?: number;
  note?: string;
  tone?: Tone;
  points?: number | null;
  remove?: Button | null;
};

export type Door = {
  invitation: string;
  game: string;
  about: string;
  colours: number[];
  longestName: number;
  hasDownloads: boolean;
};

export type Closed = { why: string; wayOn: "retry" | "door" | "other" | null };

export type Frame = {
  round: string | null;
  game: string;
  title: string;
  colour: number;
  note: string;
  offersGoOn: boolean;
  startsIn: number | null;
  atRest: boolean;
  reactions: Button[];
  rules: string[];
  leave: Button;
};

export type Timer = {
  key: string;
  elapsed: number;
  seconds: number | null;
  standsAt: number | null;
  due: Action | null;
};

export type Lobby = {
  heading: string;
  seats: Person[];
  news: string;
  status: string;
  isTrouble: boolean;
  buttons: Button[];
  choices: { label: string; buttons: Button[] }[];
};

export type Board = {
  letters: string[];
  centres: [number, number][];
  neighbours: number[][];
  pressRadius: number;
  slideRadius: number;
  shortest: number;
  longest: number;
  tooShort: string;
};

export type Told = {
  word: string;
  player: string | null;
  spelling: string;
  walk: number[];
  colour: number | null;
  story: string;
};

export type Reveal = {
  question: string;
  seconds: number;
  penaltiesAt: number;
  steps: { at: number; judgedAt: number; falls: boolean; key: string; question: string; told: Told | null }[];
  players: (Person & { id: string; penalty: number; won: boolean; words: Listed[] })[];
  missed: Listed[];
  awards: string;
};

export type Card = {
  heading: string;
  words: { letter: string; hue: number | null; word: string; note: string; marked: boolean }[];
};

export type Rack = {
  card: number;
  about: string;
  frame: string;
  hint: { at: number; button: Button } | null;
  attempt: number;
  slots: number;
  laid: string;
  words: string[][];
  allowed: Record<string, number>;
  pool: { tile: string; left: number; taken: string }[];
};

export type Verdict = { headline: string; second: string; note: string; isMyWin: boolean; badge: string };
export type Standings = { line: string; endsMatch: boolean; rows: Person[] };
export type Podium = {
  question: string;
  steps: { place: number; names: string; colours: number[]; points: string; at: number }[];
  awards: { title: string; text: string }[];
  awardsAt: number;
};
export type Note = {
  kind: "refusal" | "news" | "reaction" | "spoken" | "go" | "call";
  text: string;
  colour: number | null;
};

export type Parts = {
  door?: Door;
  closed?: Closed;
  number?: number;
  done?: number;
  owed?: string[];
  place?: object;
  gateways?: string[];
  frame?: Frame;
  timer?: Timer;
  ballot?: { question: string; buttons: Button[] };
  lobby?: Lobby;
  standings?: Standings;
  next?: { note: string; news: boolean; buttons: Button[] };
  verdict?: Verdict;
  age?: number;
  podium?: Podium;
  podiumAfter?: number;
  groups?: { title: string; clue: string; players: Person[] }[];
  board?: Board;
  turn?: { playing: boolean; looksOn: boolean; tally: string; waiting: string; stop: Button | null };
  words?: Record<string, Mark>;
  racers?: Person[];
  reveal?: Reveal;
  detail?: Told & { meaning: string; buttons: Button[] };
  card?: Card;
  rivals?: Person[];
  race?: {
    hint: string;
    isFlipped: boolean;
    draw: Person[];
    reader: string;
    flipsAt: number | null;
    buttons: Button[];
    bots: Button[];
  };
  rack?: Rack;
};

export type Update = Parts & { notes?: Note[] };
