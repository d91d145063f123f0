// Search without a signal. The server has analysed every word and weighed every term (rules/search/export.py):
// this looks words up, adds up scores and puts together the markup that came with them. There is one pack a game.
"use strict";

const FILLER = "=filler";
const LONGEST_PHRASE = 7;
const SHORTEST_GUESS = 3;
const MOST_GUESSES = 12;

const escaped = (text) => text.replace(/[&<>"']/g, (sign) => `&#${sign.charCodeAt(0)};`);
const own = (table, key) => Object.hasOwn(table, key) ? table[key] : undefined;

function wordsOf(pack, text) {
  const plain = [...text.normalize("NFKD").toLowerCase().replace(new RegExp(pack.unseen, "g"), "")]
    .map((letter) => own(pack.letters, letter) ?? letter).join("")
    .replace(/\+(?=[0-9])/g, " plus ").replace(new RegExp(pack.elision, "g"), "$1 ").replace(/(\p{L})\1{2,}/gu, "$1$1");
  return (plain.match(/[a-z0-9]+(?:'[a-z0-9]*)*|[^\P{L}a-z]+/gu) ?? []).map((word) => word.replace(/'+$/, ""));
}

// From a word as typed to one that the pack has.

function stripped(pack, word) {
  const bare = pack.fronts.filter((front) => word.startsWith(front)).map((front) => word.slice(front.length));
  const bases = bare.flatMap((form) => pack.endings.filter((ending) => form.endsWith(ending))
    .map((ending) => form.slice(0, form.length - ending.length))).filter((base) => base.length >= SHORTEST_GUESS);
  return bases.sort((one, other) => other.length - one.length)
    .flatMap((base) => [base, `ال${base}`, base.replace(/ت$/, "ه"), `ي${base}`, `${base}e`])
    .find((form) => own(pack.words, form) && pack.words[form][0] !== FILLER);
}

function isOneSlipApart(one, other) {
  if (Math.abs(one.length - other.length) > 1) return false;
  let at = 0;
  while (at < one.length && one[at] === other[at]) at++;
  const isSwap = one[at] === other[at + 1] && one[at + 1] === other[at];
  return [[1, 1], [1, 0], [0, 1], ...isSwap ? [[2, 2]] : []].some(([a, b]) => one.slice(at + a) === other.slice(at + b));
}

function bySound(pack, word) {
  const skeletons = (form) => (form.replace(/([aeiou])h$/, "$1").match(new RegExp(pack.sound, "g")) ?? []).reduce(
    (starts, sound) => starts.flatMap((start) => (own(pack.consonants, sound) ?? [sound]).map((next) => start + next)).slice(0, 8),
    [""],
  ).map((skeleton) => skeleton.replace(/(.)\1+/g, "$1"));
  return [word, word.replace(/^[ae]?l(?=..)/, "")].flatMap(skeletons).map((each) => own(pack.skeletons, each)).find(Boolean);
}

// The pack lists the commonest words first.
function guessed(pack, word, isLast, isByEar) {
  const known = pack.known ??= Object.keys(pack.words);
  const bare = word.replace(new RegExp(pack.article), "");
  const slip = () => bare.length > SHORTEST_GUESS && known.find((each) => isOneSlipApart(word, each) || isOneSlipApart(bare, each));
  return (isLast && bare.length >= SHORTEST_GUESS && known.find((each) => each.startsWith(word) || each.startsWith(bare)))
    || (isByEar && bySound(pack, word)) || slip() || word.match(/^([a-z]+)([0-9]+)$/)?.slice(1).join(" ");
}

function readingsOf(pack, words) {
  const found = words.map((word) => own(pack.words, word) || /^\d+$/.test(word) ? word : stripped(pack, word));
  const isByEar = words.some((word) => /[0-9][a-z]{2}|[a-z][0-9][a-z]/.test(word)) || 2 * found.filter(Boolean).length <= words.length;
  let guesses = MOST_GUESSES;
  return words.flatMap((word, place) => {
    if (found[place]) return [{ word: found[place], trust: 1 }];
    const guess = guesses-- > 0 && guessed(pack, word, place === words.length - 1, isByEar);
    return guess ? guess.split(" ").map((each) => ({ word: each, trust: pack.tuning.trustInAGuess })) : [{ word, trust: 0 }];
  });
}

// Words and listed phrases, without the filler.
function tokensOf(pack, readings) {
  const senses = readings.map(({ word }) => own(pack.words, word) ?? [word, word]);
  const keys = senses.map(([meaning], place) => meaning === FILLER ? readings[place].word : meaning);
  const tokens = [];
  for (let start = 0, end; start < keys.length; start = end) {
    end = Math.min(keys.length, start + LONGEST_PHRASE);
    const asListed = () => own(pack.listed, readings.slice(start, end).map(({ word }) => word).join(" "));
    const phrase = () => asListed() ?? own(pack.phrases, keys.slice(start, end).join(" "));
    while (end > start + 1 && !phrase()) end--;
    const [meaning, stem] = end > start + 1 ? [phrase(), ""] : senses[start];
    if (meaning !== FILLER) tokens.push({ meaning, stem, trust: readings[start].trust });
  }
  return tokens;
}

function isOnTopic({ topic }, tokens, wordCount) {
  const evidence = tokens.map(({ meaning, trust }) => trust ? (own(topic.evidence, meaning) ?? topic.other)[+(trust < 1)] : topic.unknown);
  if (wordCount === 1) return evidence[0] > topic.unknown;
  return tokens.some(({ meaning }) => own(topic.games, meaning)) || evidence.reduce((sum, each) => sum + each, 0) >= topic.enough;
}

// Scoring.

function termsOf(tokens) {
  const terms = new Map();
  tokens.forEach(({ meaning, stem, trust }, place) => {
    terms.set(meaning, trust);
    if (stem && stem !== meaning) terms.set(`~${stem}`, trust);
    if (place) terms.set(`+${[tokens[place - 1].meaning, meaning].sort().join(" ")}`, 1);
  });
  return terms;
}

// A document scores by how much its rule uses the query's terms (BM25), and by its own closest passage (cosine).
function scored(packs, terms, shareOf) {
  const add = (sums, key, amount) => sums.set(key, (sums.get(key) ?? 0) + amount);
  let [most, squares] = [0, 0];
  const sums = packs.map(() => ({ uses: new Map(), likeness: new Map() }));
  for (const [term, trust] of terms) {
    const entries = packs.map((pack) => own(pack.terms, term) ?? []);
    const [telling = 0, square = 0] = entries.find((entry) => entry.length) ?? [];
    most += trust * telling;
    squares += trust * square;
    packs.forEach((pack, place) => {
      const counts = new Map();
      for (const passage of entries[place].slice(2)) {
        add(counts, pack.groups[passage], 1);
        add(sums[place].likeness, passage, trust * square / pack.norms[passage]);
      }
      for (const [group, count] of counts) add(sums[place].uses, group, trust * telling * count / (count + pack.damping[group]));
    });
  }
  const bestUse = Math.max(...sums.flatMap(({ uses }) => [...uses.values()]));
  const scores = new Map();
  packs.forEach(({ documents, documentOf, groups, tuning }, place) => {
    for (const [passage, sum] of sums[place].likeness) {
      const [entry, likeness] = [documents[documentOf[passage]], sum / Math.sqrt(squares)];
      const use = (likeness >= tuning.wordForWord ? bestUse : sums[place].uses.get(groups[passage])) / most;
      const score = (tuning.passageShare * likeness * entry.weight + (1 - tuning.passageShare) * use) * shareOf(entry);
      scores.set(entry, Math.max(score, scores.get(entry) ?? 0));
    }
  });
  const floor = packs[0].tuning.farBehind * Math.max(...scores.values());
  return [...scores].filter(([, score]) => score >= floor).sort((one, other) => other[1] - one[1]).map(([entry]) => entry);
}

function documentsFound(packs, query, prefer) {
  const [pack] = packs;
  const { topic, tuning } = pack;
  const words = wordsOf(pack, query);
  const tokens = tokensOf(pack, readingsOf(pack, words));
  const gameNamed = tokens.map(({ meaning }) => own(topic.games, meaning)).find(Boolean);
  if (gameNamed && !packs.some(({ game }) => game === gameNamed)) return [];
  const shareOf = ({ game }) => [game, ""].includes(gameNamed ?? prefer) ? 1 : tuning.otherGame;

  const typed = words.filter((word) => !pack.articles.includes(word)).map((word) => word.replace(new RegExp(pack.article), "")).join("");
  const withName = (fits) => packs.flatMap(({ names, documents }) => Object.keys(names).filter(fits)
    .flatMap((name) => names[name].map((number) => documents[number]))).sort((one, other) => shareOf(other) - shareOf(one));
  let ranked = withName((name) => name === typed);
  const isGeneral = tokens.length && tokens.every(({ meaning }) => own(topic.games, meaning) || topic.general.includes(meaning));
  if (!ranked.length && !isGeneral && typed.length >= SHORTEST_GUESS) ranked = withName((name) => name.startsWith(typed));
  if (isGeneral) {
    ranked.push(...packs.flatMap(({ documents }) => documents.filter((entry) => !entry.rule && shareOf(entry) === 1)));
  } else if (isOnTopic(pack, tokens, words.length)) {
    ranked.push(...scored(packs, termsOf(tokens.filter(({ meaning }) => !own(topic.games, meaning))), shareOf));
  }

  // The best of each of the first rules leads.
  const leaders = ranked.filter((entry, place) => ranked.findIndex(({ game, rule }) => game === entry.game && rule === entry.rule) === place);
  return [...new Set([...leaders.slice(0, tuning.differentRules), ...ranked])].slice(0, tuning.mostResults);
}

// `houseRules` are the options that the table has changed, as "name" or "name=500"; null if that is not known.
function searchResults(packs, query, prefer, houseRules) {
  const mayBeInForce = (option) => houseRules?.some((each) => each.split("=")[0] === option) ?? true;
  const [{ notes, tuning }] = packs;
  const asked = query.length > tuning.longestQuery ? "" : query;
  const note = notes.searched.replace("{games}", () => escaped(packs.map(({ title }) => title).join(" · ")));
  const verdict = verdictOn(packs, asked, prefer, mayBeInForce);
  const found = documentsFound(packs, asked, prefer);
  const links = (entries) => entries.map(({ link }) => link).join("").replace(/<\/ol><ol [^>]*>/g, "");
  if (verdict) return (verdict.html ?? notes.house) + links(found) + note;
  if (!found.length) return query.trim() ? packs[0].nothing + note : "";
  // Only the very words will do: one "not", or two cards swapped, would turn a question's Yes into No.
  const [first, ...others] = found;
  const isAnother = first.wordings && !first.wordings.includes(wordsOf(packs[0], asked).join(" "));
  const warning = houseRules && first.swayedBy.some(mayBeInForce) ? notes.published : "";
  return warning + (isAnother ? first.near : first.first) + links(others) + note;
}
