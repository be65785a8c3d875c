// English puts "the" before most names of bodies of people and of places, and none before the name of a person.

const ARTICLE = /^(the|an?) (?=\S)/i;
const TITLE = /^(house|clan|team|fort|castle|sir|dame|lord|lady|king|queen|prince|princess|saint|st\.?) /i;
/** Such as "Skarn's Huscarls", "Vharax the Red" and "Bowmen 2". */
const WHOLE_IN_ITSELF = /^[^\s'’]+['’]s |^\S+ the |\s(\d+|[A-Z]|[IVX]+)$|^\P{L}/u;
/** A single word that is plainly a plural, as "Rebels" is and "Paris" is not. */
const PLURAL = /(ers|els|ors|ists|ans|men|orcs|ves|lins|its|ies|ants|olls|ights|ords)$/i;

/** A person who is known by their post, as "Pike Captain" and "Master of the Butts" are, and what such a person has. */
const POSTS =
  "baron|boss|captain|chief|duke|king|margrave|\\w*master|matron|necromancer|outrider|queen|reeve|sergeant|thane|warlord";
const POST = new RegExp(`^(\\S+ )?(${POSTS})$|^(${POSTS}) of `, "i");
const OF_A_POST = new RegExp(`^(${POSTS})['’]s `, "i");

const inLowerCase = (name: string) => name.replace(ARTICLE, (article) => article.toLowerCase());

export const personWithArticle = (name: string): string =>
  POST.test(name) && !ARTICLE.test(name) && !TITLE.test(name) ? `the ${name}` : inLowerCase(name);

/** `mayBeProper`: a single word is taken for a proper name, as that of a town or a dragon is. */
export function withArticle(name: string, mayBeProper: boolean): string {
  if (ARTICLE.test(name)) return inLowerCase(name);
  if (OF_A_POST.test(name)) return `the ${name}`;
  if (TITLE.test(name) || WHOLE_IN_ITSELF.test(name)) return name;
  return mayBeProper && !name.includes(" ") && !PLURAL.test(name) ? name : `the ${name}`;
}
