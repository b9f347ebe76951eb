// Character data as literals: `String.prototype.normalize` and `\p{...}` depend on the engine's Unicode version.

/** Maps a plain spelling to the lower-case letters that accept the spelling as input. */
// biome-ignore format: several entries per line
const LETTERS_BY_PLAIN_SPELLING: Record<string, string> = {
  a: 'àáâãäåāăąǎǟǡǻȁȃȧḁạảấầẩẫậắằẳẵặ', ae: 'æ', b: 'ḃḅḇɓ', c: 'çćĉċčḉ', d: 'ďḋḍḏḑḓđðɗ',
  e: 'èéêëēĕėęěȅȇȩḕḗḙḛḝẹẻẽếềểễệəɛ', f: 'ḟ', g: 'ĝğġģǧǵḡ', h: 'ĥȟḣḥḧḩḫẖħ', i: 'ìíîïĩīĭįǐȉȋḭḯỉị', ij: 'ĳ', j: 'ĵǰ',
  k: 'ķǩḱḳḵƙ', l: 'ĺļľḷḹḻḽłŀ', m: 'ḿṁṃ', n: 'ñńņňǹṅṇṉṋŋ', o: 'òóôõöōŏőơǒǫǭȍȏȫȭȯȱṍṏṑṓọỏốồổỗộớờởỡợøɔ', oe: 'œ',
  p: 'ṕṗ', r: 'ŕŗřȑȓṙṛṝṟ', s: 'śŝşšșṡṣṥṧṩ', ss: 'ß', t: 'ţťțṫṭṯṱẗŧ', th: 'þ', u: 'ùúûüũūŭůűųưǔǖǘǚǜȕȗṳṵṷṹṻụủứừửữự',
  v: 'ṽṿ', w: 'ŵẁẃẅẇẉẘ', x: 'ẋẍ', y: 'ýÿŷȳẏẙỳỵỷỹ', z: 'źżžẑẓẕ', â: 'ấầẩẫậ', æ: 'ǣǽ', ê: 'ếềểễệ', ô: 'ốồổỗộ', ø: 'ǿ',
  ă: 'ắằẳẵặ', ş: 'ș', ţ: 'ț', ſ: 'ẛ', ơ: 'ớờởỡợ', ư: 'ứừửữự', ș: 'ş', ț: 'ţ', ʒ: 'ǯ',
  α: 'άἀἁἂἃἄἅἆἇὰᾀᾁᾂᾃᾄᾅᾆᾇᾰᾱᾲᾳᾴᾶᾷ', ε: 'έἐἑἒἓἔἕὲ', η: 'ήἠἡἢἣἤἥἦἧὴᾐᾑᾒᾓᾔᾕᾖᾗῂῃῄῆῇ', ι: 'ΐίϊἰἱἲἳἴἵἶἷὶῐῑῒῖῗ',
  ο: 'όὀὁὂὃὄὅὸ', ρ: 'ῤῥ', σ: 'ς', υ: 'ΰϋύὐὑὒὓὔὕὖὗὺῠῡῢῦῧ', ω: 'ώὠὡὢὣὤὥὦὧὼᾠᾡᾢᾣᾤᾥᾦᾧῲῳῴῶῷ', а: 'ӑӓ', г: 'ѓґ', е: 'ѐёӗ',
  ж: 'ӂӝ', з: 'ӟ', и: 'йѝӣӥ', к: 'ќ', о: 'ӧ', у: 'ўӯӱӳ', ч: 'ӵ', ы: 'ӹ', э: 'ӭ', і: 'ї', ѵ: 'ѷ', ә: 'ӛ', ө: 'ӫ',
  // Arabic letters with a hamza or madda, and the Arabic and Persian forms of yeh and kaf.
  '\u0627': '\u0622\u0623\u0625\u0671', '\u0648': '\u0624', '\u064a': '\u0626\u06cc', '\u06cc': '\u0626\u064a',
  '\u0643': '\u06a9', '\u06a9': '\u0643',
  // The Hebrew geresh and maqaf, the Hawaiian okina, the modifier apostrophe, and the space inside a phrase.
  "'": '\u05f3\u02bb\u02bc', '-': '\u05be', ' ': '\u00a0',
};

/** Combining accents, Hebrew points, Arabic and Syriac vowel marks, the tatweel, the nukta and zero-width joiners. */
// biome-ignore format: several entries per line
const OPTIONAL_MARK_RANGES = [
  [0x300, 0x36f], [0x591, 0x5bd], [0x5bf, 0x5bf], [0x5c1, 0x5c2], [0x5c7, 0x5c7], [0x640, 0x640], [0x64b, 0x65f],
  [0x670, 0x670], [0x730, 0x74a], [0x93c, 0x93c], [0x200c, 0x200d],
];

const PLAIN_SPELLINGS_BY_LETTER = new Map<string, string[]>();
for (const [plainSpelling, letters] of Object.entries(LETTERS_BY_PLAIN_SPELLING))
  for (const letter of letters) PLAIN_SPELLINGS_BY_LETTER.set(letter, [...getPlainSpellings(letter), plainSpelling]);

export function getPlainSpellings(letter: string): string[] {
  return PLAIN_SPELLINGS_BY_LETTER.get(letter) ?? [];
}

/** Returns whether the code unit at `index` of `text` is a mark that need not be typed. */
export function isOptionalMark(text: string, index = 0): boolean {
  const codeUnit = text.charCodeAt(index);
  return (
    codeUnit >= 0x300 &&
    OPTIONAL_MARK_RANGES.some(([minCodeUnit, maxCodeUnit]) => codeUnit >= minCodeUnit && codeUnit <= maxCodeUnit)
  );
}
