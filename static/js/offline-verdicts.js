// Verdicts without a signal. The words, the ways of asking and every answer come from the server
// (rules/search/answers/tables.py), so this knows no rule: it finds the cell that a question names, or gives up.
"use strict";

const MOST_WORDS = 24;
const PAUSE = /[,،;؛.?؟!\n]+/;
// Any other sign might change the sense, as in "7-9" or "7.5", or make the text a line from a chat.
// A hyphen between Latin letters is spelling: "est-ce".
const UNREAD_SIGN = /[^\p{L}\p{M}\p{Nd}\s,،;؛.?؟!'’"“”«»+-]|\p{Nd}\.\p{Nd}|[^a-z]-|^-|-(?![a-z])/iu;

// Each word's flags and name; null unless every word is accounted for.
function questionWords(pack, query) {
  const { forms, phrases, digits, english, tokens, comma } = pack.verdicts;
  const stretches = query.split(PAUSE).map((stretch) => wordsOf(pack, stretch));
  const typed = stretches.flat();
  if (UNREAD_SIGN.test(query) || typed.length > MOST_WORDS || !typed.every((word) => Object.hasOwn(forms, word))) return null;
  const spelt = typed.filter((word) => !/^\d+$/.test(word));
  const isByEar = 2 * spelt.filter((word) => english.includes(word)).length < spelt.length;
  const found = [];
  for (const stretch of stretches) {
    const words = stretch.flatMap((word) => forms[word] ? forms[word][+isByEar] : word);
    if (words.includes(null)) return null;
    for (let start = 0, end; start < words.length; start = end) {
      const phrase = () => own(phrases, end > start + 1 ? words.slice(start, end).map((word) => own(digits, word) ?? word).join(" ") : words[start]);
      for (end = words.length; end > start && !phrase();) end--;
      if (end === start) return null;
      found.push(...phrase());
    }
    found.push(comma);
  }
  const words = found.map((number) => tokens[number]);
  if (words.includes(null)) return null;
  let isAfterCard = false;
  return words.slice(0, words.findLastIndex(({ flags, isIdle }) => flags && !isIdle) + 1).flatMap(({ name, flags, isCard, isIdle }) => {
    if (!flags) return [];
    const word = { name, flags: flags[+isAfterCard] };
    if (!isIdle) isAfterCard = isCard;
    return [word];
  });
}

function cellsNamed(pack, query, isPreferred) {
  const words = pack.verdicts && questionWords(pack, query);
  if (!words) return [];
  const { patterns, tables } = pack.verdicts;
  const flags = words.map((word) => word.flags).join("");
  return patterns.filter(({ shared }) => isPreferred || !shared).flatMap(({ table, source }) => {
    const spans = new RegExp(source, "d").exec(flags)?.indices.groups;
    if (!spans) return [];
    const nameIn = (blank) => {
      const [, span] = Object.entries(spans).find(([name, span]) => span && name.startsWith(`${blank}_`)) ?? [];
      return span ? words[span[1] / words[0].flags.length - 1].name : "";
    };
    const cell = own(tables[table].cells, tables[table].blanks.map(nameIn).join(" "));
    return cell ? [{ pack, cell }] : [];
  });
}

// Null if there is none to give. Without `html`, there would be one but for a house rule.
function verdictOn(packs, query, prefer, mayBeInForce) {
  const named = packs.flatMap((pack) => cellsNamed(pack, query, pack.game === prefer));
  if (new Set(named.map(({ cell }) => JSON.stringify(cell))).size !== 1) return null;
  const [{ pack, cell: [[frame, question, choice, rows], ...swayedBy] }] = named;
  if (swayedBy.some(mayBeInForce)) return {};
  const cards = rows.map((ids) => ids.map((id) => pack.verdicts.cards[id]).join(""));
  const html = pack.verdicts.frames[frame].replace("{question}", () => escaped(question))
    .replace("{choice}", () => escaped(choice)).replace(/<span class="card-row[^>]*>/g, (row) => row + cards.shift());
  return { html };
}
