/** The default list of 200 common words. The list is part of the rules, so that `options.words` is optional. */
// biome-ignore format: several entries per line
export const ENGLISH_WORDS = [
  'the', 'and', 'you', 'that', 'was', 'for', 'are', 'with', 'his', 'they', 'this', 'have', 'from', 'one', 'had', 'word',
  'but', 'not', 'what', 'all', 'were', 'when', 'your', 'can', 'said', 'there', 'use', 'each', 'which', 'she', 'how',
  'their', 'will', 'other', 'about', 'out', 'many', 'then', 'them', 'these', 'some', 'her', 'would', 'make', 'like',
  'him', 'into', 'time', 'has', 'look', 'two', 'more', 'write', 'see', 'number', 'way', 'could', 'people', 'than',
  'first', 'water', 'been', 'call', 'who', 'now', 'find', 'long', 'down', 'day', 'did', 'get', 'come', 'made', 'may',
  'part', 'over', 'new', 'sound', 'take', 'only', 'little', 'work', 'know', 'place', 'year', 'live', 'back', 'give',
  'most', 'very', 'after', 'thing', 'our', 'just', 'name', 'good', 'think', 'say', 'great', 'where', 'help', 'through',
  'much', 'before', 'line', 'right', 'too', 'mean', 'old', 'any', 'same', 'tell', 'follow', 'came', 'want', 'show',
  'also', 'around', 'form', 'three', 'small', 'set', 'put', 'end', 'does', 'another', 'well', 'large', 'must', 'big',
  'even', 'such', 'because', 'turn', 'here', 'why', 'ask', 'went', 'read', 'need', 'land', 'home', 'move', 'try',
  'kind', 'hand', 'picture', 'again', 'change', 'off', 'play', 'air', 'away', 'house', 'point', 'page', 'letter',
  'mother', 'answer', 'found', 'study', 'still', 'learn', 'should', 'world', 'high', 'every', 'near', 'add', 'food',
  'between', 'own', 'below', 'country', 'plant', 'last', 'school', 'father', 'keep', 'tree', 'never', 'start', 'city',
  'earth', 'eye', 'light', 'under', 'story', 'quick', 'zero', 'jump', 'voice', 'value', 'young', 'night', 'paper',
  'open', 'next', 'became', 'myself',
];
