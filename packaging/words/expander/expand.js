// Puts hunspell-reader at the service of recipes/hunspell.py: node expand.js AFF DIC
//
// All lines are JSON. The first that it writes lists the dictionary's entries. After that it answers each
// [stem, flags] that it reads with a list of [head, forms]: the stem's family, and one for each prefix.

import { createInterface } from "node:readline";
import { HunspellReader } from "hunspell-reader";

const { aff, dic } = await HunspellReader.createFromFiles(process.argv[2], process.argv[3]);

function entry(line) {
  const [text, notes = ""] = line.split("\t", 2);
  const [stem, flags = ""] = text.trim().split("/", 2);
  const rules = flags.split(" ", 1)[0];
  const isForbidden = aff.getMatchingRules(rules).some((rule) => rule.flags?.isForbiddenWord);
  return [aff.oConv.convert(stem), aff.separateRules(aff.affInfo.AF?.[rules] ?? rules), notes, isForbidden];
}

function expand(stem, flags, depth) {
  return aff.applyRulesToDicEntry(`${aff.iConv.convert(stem)}/${aff.joinRules(flags)}`, depth);
}

function families(stem, flags) {
  const prefixed = expand(stem, flags.filter((flag) => aff.affInfo.PFX?.has(flag)), 1);
  const heads = new Map([...prefixed.map(({ prefix, word }) => [prefix, word]), ["", stem]]);
  const found = new Map([[stem, []]]);
  for (const { word, prefix, flags: marks } of expand(stem, flags)) {
    if (!marks.isForbiddenWord && !marks.isOnlyAllowedInCompound) {
      const head = heads.get(prefix) ?? prefix + stem;
      if (!found.has(head)) found.set(head, []);
      found.get(head).push(word);
    }
  }
  return [...found];
}

console.log(JSON.stringify(dic.map(entry)));
for await (const line of createInterface({ input: process.stdin })) {
  console.log(JSON.stringify(families(...JSON.parse(line))));
}
