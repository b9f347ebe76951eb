import type { CoinOptions } from '../../../rules/options.ts';
import { ENGLISH_WORDS } from '../../../rules/typing/english-words.ts';
import { createListOptions } from './languages.ts';

// Common words, selected for this game. The order is not a frequency ranking, but seeded runs depend on the order.

// biome-ignore format: several entries per line
const EXTRA_ENGLISH_WORDS = [
  'above', 'accept', 'across', 'act', 'afraid', 'afternoon', 'age', 'ago', 'agree', 'allow', 'almost', 'alone', 'along',
  'already', 'among', 'amount', 'angry', 'animal', 'anyone', 'appear', 'apple', 'area', 'arm', 'army', 'art', 'artist',
  'asleep', 'attack', 'aunt', 'awake', 'baby', 'bad', 'bag', 'bake', 'banana', 'band', 'bank', 'basket', 'bath',
  'beach', 'bear', 'beat', 'beautiful', 'become', 'bee', 'begin', 'behind', 'believe', 'belong', 'bench', 'bend',
  'beside', 'best', 'bicycle', 'bird', 'birthday', 'bite', 'bitter', 'blanket', 'blind', 'block', 'blood', 'blow',
  'board', 'boat', 'body', 'boil', 'bone', 'border', 'borrow', 'both', 'bottle', 'bottom', 'box', 'boy', 'brain',
  'branch', 'brave', 'break', 'breakfast', 'breath', 'brick', 'bridge', 'bring', 'brother', 'brown', 'brush', 'build',
  'bus', 'business', 'busy', 'butter', 'buy', 'cabin', 'cake', 'calm', 'camera', 'candle', 'capital', 'captain', 'car',
  'card', 'careful', 'carpet', 'carry', 'case', 'castle', 'catch', 'cause', 'ceiling', 'centre', 'certain', 'chair',
  'chance', 'chapter', 'charge', 'chase', 'check', 'cheese', 'cherry', 'chest', 'chicken', 'child', 'chimney', 'choice',
  'choose', 'circle', 'clean', 'clear', 'clever', 'cliff', 'climb', 'close', 'cloth', 'cloud', 'coast', 'coffee',
  'coin', 'cold', 'collect', 'colour', 'comfort', 'common', 'company', 'compare', 'complete', 'cook', 'cool', 'copper',
  'copy', 'corner', 'cost', 'cotton', 'cough', 'count', 'courage', 'cousin', 'cover', 'cow', 'crack', 'cream', 'crowd',
  'crown', 'cry', 'cup', 'curious', 'curve', 'custom', 'cut', 'daily', 'damage', 'danger', 'dark', 'daughter', 'dead',
  'deal', 'decide', 'deep', 'degree', 'deliver', 'describe', 'desert', 'design', 'desk', 'detail', 'different',
  'difficult', 'dinner', 'direct', 'dirty', 'dish', 'distance', 'divide', 'doctor', 'dog', 'door', 'double', 'doubt',
  'dozen', 'dragon', 'dream', 'dress', 'drink', 'drive', 'drop', 'dry', 'duck', 'during', 'dust', 'duty', 'ear',
  'early', 'earn', 'east', 'easy', 'edge', 'effect', 'effort', 'egg', 'eight', 'elbow', 'electric', 'else', 'empty',
  'engine', 'enjoy', 'enough', 'enter', 'equal', 'evening', 'event', 'ever', 'exact', 'example', 'excite', 'excuse',
  'exercise', 'expect', 'explain', 'face', 'fact', 'factory', 'fail', 'fair', 'false', 'family', 'famous', 'fancy',
  'far', 'fast', 'fault', 'fear', 'feather', 'feed', 'fence', 'fever', 'few', 'field', 'fight', 'fill', 'film', 'final',
  'fine', 'finger', 'fish', 'fit', 'five', 'fix', 'flame', 'flat', 'flight', 'float', 'floor', 'flower', 'fly', 'fog',
  'fold', 'foot', 'forest', 'forget', 'fork', 'forward', 'four', 'frame', 'free', 'freeze', 'fresh', 'friend', 'front',
  'frost', 'fruit', 'full', 'fun', 'future', 'game', 'garden', 'gate', 'gather', 'gentle', 'ghost', 'giant', 'gift',
  'girl', 'glass', 'glove', 'glue', 'goat', 'gold', 'grand', 'grape', 'grass', 'green', 'ground', 'group', 'grow',
  'guard', 'guess', 'guide', 'guitar', 'habit', 'hair', 'half', 'hammer', 'handle', 'hang', 'happen', 'happy', 'hard',
  'harvest', 'hat', 'head', 'health', 'heart', 'heat', 'heavy', 'hello', 'hide', 'history', 'hit', 'hold', 'hole',
  'holiday', 'honest', 'honey', 'hook', 'hope', 'horse', 'hot', 'hotel', 'hour', 'huge', 'human', 'hungry', 'hunt',
  'hurry', 'hurt', 'idea', 'imagine', 'important', 'improve', 'indeed', 'ink', 'insect', 'inside', 'instead', 'invent',
  'invite', 'iron', 'island', 'jacket', 'jar', 'jelly', 'jewel', 'job', 'join', 'journey', 'joy', 'judge', 'juice',
  'jungle', 'key', 'kick', 'king', 'kiss', 'kitchen', 'knee', 'knife', 'knock', 'knot', 'ladder', 'lake', 'lamp',
  'language', 'late', 'laugh', 'lazy', 'lead', 'leaf', 'leave', 'leg', 'lemon', 'lend', 'length', 'less', 'level',
  'library', 'life', 'lift', 'limit', 'lip', 'liquid', 'list', 'listen', 'load', 'lonely', 'loose', 'lose', 'loud',
  'love', 'luck', 'lunch', 'machine', 'magic', 'main', 'map', 'marble', 'mark', 'market', 'master', 'matter', 'maybe',
  'meadow', 'meal', 'measure', 'medal', 'meet', 'melt', 'member', 'memory', 'metal', 'middle', 'mile', 'milk', 'mind',
  'mirror', 'miss', 'mistake', 'mix', 'moment', 'money', 'monkey', 'month', 'moon', 'mountain', 'mouse', 'mouth', 'mud',
  'music', 'nail', 'narrow', 'nation', 'nature', 'neat', 'needle', 'neighbour', 'nest', 'net', 'news', 'nine', 'noble',
  'noise', 'none', 'noon', 'nose', 'note', 'nothing', 'notice', 'nurse', 'object', 'ocean', 'offer', 'office', 'often',
  'once', 'onion', 'orange', 'order', 'organ', 'oven', 'owl', 'oxygen', 'pack', 'paint', 'pair', 'palace', 'pan',
  'parent', 'party', 'pass', 'past', 'path', 'pattern', 'peace', 'pear', 'pen', 'pencil', 'pepper', 'perhaps', 'person',
  'piano', 'pick', 'piece', 'pillow', 'pilot', 'pink', 'pipe', 'plain', 'plane', 'planet', 'plate', 'please', 'plenty',
  'poem', 'police', 'pond', 'pool', 'poor', 'post', 'potato', 'pound', 'pour', 'powder', 'prepare', 'present', 'press',
  'pretty', 'prince', 'print', 'prize', 'problem', 'promise', 'proud', 'public', 'pull', 'purple', 'purpose', 'puzzle',
  'quarter', 'queen', 'question', 'quiet', 'quite', 'quiz', 'rabbit', 'race', 'radio', 'rain', 'raise', 'rather',
  'reach', 'ready', 'reason', 'receive', 'record', 'red', 'remember', 'repeat', 'reply', 'report', 'rescue', 'rest',
  'return', 'ribbon', 'rice', 'rich', 'ride', 'rise', 'river', 'road', 'rock', 'roll', 'roof', 'room', 'root', 'rope',
  'rough', 'round', 'row', 'rubber', 'rule', 'rush', 'sad', 'safe', 'sail', 'salt', 'save', 'scale', 'science', 'score',
  'sea', 'season', 'seat', 'second', 'secret', 'seed', 'sell', 'send', 'sense', 'serve', 'seven', 'shade', 'shadow',
  'shake', 'shape', 'share', 'sheep', 'sheet', 'shelf', 'shell', 'shine', 'shirt', 'shoe', 'shop', 'shore', 'shoulder',
  'shout', 'shut', 'side', 'sign', 'silk', 'silver', 'simple', 'since', 'sing', 'sister', 'sit', 'six', 'size', 'skill',
  'sky', 'sleep', 'slide', 'slow', 'smart', 'smile', 'smoke', 'smooth', 'snake', 'snow', 'sock', 'soft', 'soil',
  'soldier', 'solid', 'song', 'soon', 'sorry', 'soup', 'south', 'speak', 'special', 'speed', 'spell', 'spend', 'spoon',
  'sport', 'spread', 'spring', 'stage', 'stair', 'stamp', 'stand', 'star', 'stay', 'steady', 'steam', 'steel', 'step',
  'stone', 'stop', 'store', 'storm', 'straight', 'straw', 'stream', 'street', 'stretch', 'string', 'student', 'sudden',
  'sugar', 'summer', 'sun', 'supply', 'sure', 'surface', 'surprise', 'sweet', 'swing', 'system', 'table', 'tail',
  'talk', 'taste', 'taxi', 'tea', 'teach', 'team', 'test', 'thank', 'thick', 'thin', 'those', 'though', 'thought',
  'thousand', 'thread', 'thumb', 'thunder', 'ticket', 'tide', 'tiger', 'tired', 'today', 'together', 'tomato',
  'tomorrow', 'tool', 'tooth', 'top', 'touch', 'towel', 'town', 'toy', 'track', 'trade', 'train', 'treasure', 'trick',
  'trip', 'trouble', 'truck', 'trust', 'truth', 'tunnel', 'twelve', 'twenty', 'umbrella', 'uncle', 'understand', 'unit',
  'until', 'useful', 'usual', 'valley', 'velvet', 'violin', 'visit', 'voyage', 'wagon', 'wait', 'walk', 'wall', 'warm',
  'wash', 'watch', 'weak', 'wear', 'weather', 'week', 'weight', 'west', 'wet', 'whale', 'wheel', 'while', 'whistle',
  'white', 'whole', 'wide', 'wife', 'win', 'wind', 'window', 'wing', 'winter', 'wise', 'wish', 'without', 'wolf',
  'woman', 'wood', 'wool', 'worry', 'worth', 'wrap', 'yard', 'yellow', 'yesterday', 'zebra',
];

// biome-ignore format: several entries per line
const FRENCH_WORDS = [
  'le', 'la', 'les', 'un', 'une', 'des', 'et', 'est', 'dans', 'pour', 'avec', 'sur', 'pas', 'plus', 'tout', 'mais',
  'comme', 'bien', 'très', 'après', 'déjà', 'voilà', 'où', 'été', 'être', 'avoir', 'faire', 'dire', 'aller', 'voir',
  'savoir', 'pouvoir', 'vouloir', 'venir', 'prendre', 'donner', 'parler', 'aimer', 'passer', 'trouver', 'rester',
  'penser', 'écrire', 'lire', 'boire', 'manger', 'dormir', 'courir', 'chanter', 'jouer', 'rêver', 'répondre',
  'préférer', 'acheter', 'espérer', 'écouter', 'jour', 'nuit', 'matin', 'soir', 'année', 'semaine', 'heure', 'temps',
  'monde', 'pays', 'ville', 'rue', 'maison', 'école', 'église', 'hôtel', 'hôpital', 'théâtre', 'musée', 'cinéma',
  'château', 'forêt', 'rivière', 'mer', 'île', 'plage', 'montagne', 'étoile', 'lune', 'soleil', 'ciel', 'pluie',
  'neige', 'vent', 'hiver', 'père', 'mère', 'frère', 'enfant', 'garçon', 'fille', 'ami', 'bébé', 'élève', 'médecin',
  'tête', 'main', 'pied', 'bouche', 'épaule', 'chat', 'chien', 'oiseau', 'cheval', 'poisson', 'éléphant', 'zèbre',
  'âne', 'pain', 'café', 'thé', 'lait', 'crème', 'gâteau', 'fromage', 'légume', 'pêche', 'fraise', 'sucre', 'eau',
  'table', 'chaise', 'fenêtre', 'porte', 'clé', 'lumière', 'livre', 'cahier', 'leçon', 'idée', 'vérité', 'problème',
  'question', 'histoire', 'musique', 'fête', 'cadeau', 'pièce', 'argent', 'marché', 'métier', 'vélo', 'voiture',
  'train', 'bateau', 'voyage', 'grand', 'petit', 'beau', 'jeune', 'vieux', 'nouveau', 'léger', 'sûr', 'drôle', 'fâché',
  'fatigué', 'français', 'rouge', 'vert', 'bleu', 'jaune', 'noir', 'blanc', 'premier', 'dernière', 'même', 'bientôt',
  'toujours', 'jamais', 'souvent', 'ici', 'demain', 'hier', 'merci', 'noël', 'maïs', 'goût', 'août', 'âge', 'côté',
  'façon', 'reçu', 'début', 'succès', 'numéro', 'zéro', 'quatre', 'usine', 'utile', 'jardin', 'nuage', 'ombre',
];

// biome-ignore format: several entries per line
const GERMAN_WORDS = [
  'der', 'die', 'das', 'und', 'ist', 'nicht', 'mit', 'auf', 'für', 'von', 'über', 'auch', 'aber', 'oder', 'wenn',
  'noch', 'schon', 'immer', 'wieder', 'heute', 'morgen', 'gestern', 'früh', 'spät', 'natürlich', 'zurück', 'vielleicht',
  'zusammen', 'haben', 'werden', 'können', 'müssen', 'dürfen', 'mögen', 'sagen', 'machen', 'gehen', 'kommen', 'sehen',
  'hören', 'wissen', 'geben', 'nehmen', 'finden', 'bleiben', 'spielen', 'lernen', 'lesen', 'schreiben', 'essen',
  'trinken', 'schlafen', 'träumen', 'lächeln', 'öffnen', 'wählen', 'zählen', 'fühlen', 'führen', 'erklären', 'üben',
  'fahren', 'laufen', 'werfen', 'tag', 'nacht', 'abend', 'woche', 'jahr', 'zeit', 'frühling', 'sommer', 'herbst',
  'winter', 'märz', 'welt', 'land', 'stadt', 'dorf', 'haus', 'tür', 'fenster', 'küche', 'schlüssel', 'tisch', 'stuhl',
  'bett', 'garten', 'brücke', 'schule', 'bücher', 'wörter', 'sprache', 'frage', 'antwort', 'lösung', 'rätsel', 'glück',
  'mutter', 'vater', 'bruder', 'schwester', 'kind', 'mädchen', 'junge', 'freund', 'könig', 'bäcker', 'ärztin',
  'schüler', 'kopf', 'hand', 'auge', 'rücken', 'herz', 'zähne', 'hund', 'katze', 'vogel', 'löwe', 'bär', 'käfer',
  'möwe', 'pferd', 'fisch', 'brot', 'käse', 'milch', 'äpfel', 'gemüse', 'nüsse', 'kuchen', 'frühstück', 'löffel',
  'wasser', 'öl', 'sonne', 'mond', 'stern', 'himmel', 'wolke', 'regen', 'schnee', 'wind', 'wald', 'bäume', 'blume',
  'berg', 'hügel', 'höhle', 'wüste', 'küste', 'insel', 'meer', 'stein', 'münze', 'geld', 'geschäft', 'zug', 'schiff',
  'reise', 'urlaub', 'musik', 'flöte', 'gut', 'schön', 'klein', 'neu', 'alt', 'schnell', 'langsam', 'müde', 'fröhlich',
  'böse', 'kühl', 'warm', 'hübsch', 'ähnlich', 'möglich', 'nützlich', 'grün', 'rot', 'blau', 'gelb', 'schwarz', 'fünf',
  'zwölf', 'vier', 'quelle', 'jetzt', 'danke', 'tschüss',
];

// biome-ignore format: several entries per line
const SPANISH_WORDS = [
  'el', 'la', 'los', 'una', 'que', 'con', 'por', 'para', 'como', 'pero', 'más', 'muy', 'también', 'aquí', 'allí', 'así',
  'después', 'además', 'todavía', 'según', 'quizás', 'siempre', 'nunca', 'ahora', 'hoy', 'ayer', 'mañana', 'ser',
  'estar', 'tener', 'hacer', 'decir', 'poder', 'querer', 'saber', 'ver', 'dar', 'llegar', 'pasar', 'hablar', 'comer',
  'beber', 'vivir', 'dormir', 'soñar', 'enseñar', 'reír', 'oír', 'jugar', 'correr', 'cantar', 'bailar', 'leer',
  'escribir', 'abrir', 'buscar', 'ganar', 'día', 'noche', 'tarde', 'año', 'semana', 'sábado', 'miércoles', 'tiempo',
  'otoño', 'verano', 'invierno', 'mundo', 'país', 'ciudad', 'pueblo', 'calle', 'casa', 'jardín', 'balcón', 'baño',
  'cocina', 'puerta', 'ventana', 'mesa', 'silla', 'sofá', 'lámpara', 'escuela', 'lápiz', 'página', 'libro', 'número',
  'lección', 'canción', 'música', 'película', 'teléfono', 'razón', 'corazón', 'cabeza', 'mano', 'ojo', 'uña', 'madre',
  'padre', 'mamá', 'niño', 'niña', 'señor', 'amigo', 'compañero', 'médico', 'tío', 'bebé', 'perro', 'gato', 'pájaro',
  'león', 'ratón', 'araña', 'pingüino', 'cigüeña', 'delfín', 'caballo', 'pan', 'café', 'azúcar', 'limón', 'plátano',
  'piña', 'maíz', 'jamón', 'queso', 'leche', 'agua', 'sol', 'luna', 'estrella', 'cielo', 'nube', 'lluvia', 'nieve',
  'viento', 'río', 'mar', 'isla', 'montaña', 'árbol', 'flor', 'piedra', 'volcán', 'moneda', 'dinero', 'máquina',
  'avión', 'camión', 'tren', 'barco', 'estación', 'viaje', 'grande', 'pequeño', 'bueno', 'nuevo', 'viejo', 'joven',
  'rápido', 'lento', 'fácil', 'difícil', 'último', 'único', 'próximo', 'frío', 'débil', 'feliz', 'extraño', 'español',
  'rojo', 'verde', 'azul', 'marrón', 'blanco', 'negro', 'gracias', 'adiós', 'perdón', 'zapato', 'sueño', 'cariño',
  'energía', 'alegría',
];

// biome-ignore format: several entries per line
const RUSSIAN_WORDS = [
  'да', 'нет', 'это', 'как', 'что', 'все', 'она', 'они', 'мы', 'вы', 'там', 'тут', 'где', 'когда', 'если', 'уже', 'ещё',
  'очень', 'тоже', 'только', 'всегда', 'сейчас', 'потом', 'сегодня', 'завтра', 'вчера', 'быть', 'знать', 'думать',
  'видеть', 'слышать', 'говорить', 'читать', 'писать', 'играть', 'жить', 'идти', 'ехать', 'бежать', 'спать', 'петь',
  'пить', 'любить', 'ждать', 'искать', 'бросать', 'день', 'ночь', 'утро', 'вечер', 'год', 'неделя', 'время', 'час',
  'зима', 'весна', 'лето', 'осень', 'мир', 'страна', 'город', 'улица', 'дом', 'дверь', 'окно', 'стол', 'стул', 'ключ',
  'школа', 'книга', 'слово', 'буква', 'язык', 'вопрос', 'ответ', 'число', 'работа', 'мама', 'папа', 'брат', 'сестра',
  'друг', 'ребёнок', 'человек', 'семья', 'врач', 'голова', 'рука', 'нога', 'глаз', 'лицо', 'сердце', 'кошка', 'собака',
  'птица', 'рыба', 'лошадь', 'медведь', 'заяц', 'ёжик', 'волк', 'жук', 'щенок', 'хлеб', 'чай', 'кофе', 'молоко', 'сыр',
  'мёд', 'яблоко', 'сахар', 'соль', 'вода', 'борщ', 'солнце', 'луна', 'звезда', 'небо', 'облако', 'дождь', 'снег',
  'ветер', 'река', 'море', 'озеро', 'остров', 'гора', 'лес', 'поле', 'берёза', 'ёлка', 'цветок', 'камень', 'монета',
  'деньги', 'машина', 'поезд', 'самолёт', 'корабль', 'ракета', 'дорога', 'подъезд', 'музыка', 'песня', 'фильм', 'экран',
  'шутка', 'счастье', 'удача', 'большой', 'новый', 'старый', 'добрый', 'быстрый', 'тихий', 'тёплый', 'лёгкий',
  'весёлый', 'красный', 'жёлтый', 'зелёный', 'синий', 'белый', 'чёрный', 'один', 'два', 'три', 'четыре', 'пять',
  'шесть', 'хорошо', 'плохо', 'спасибо', 'привет', 'юг', 'этаж', 'флаг', 'цирк', 'шар', 'чашка', 'площадь',
];

/** Words that are often misspelt, and that have no homophone or regional spelling. */
// biome-ignore format: several entries per line
const OFTEN_MISSPELT_ENGLISH_WORDS = [
  'accident', 'accommodate', 'achieve', 'address', 'answer', 'appear', 'argument', 'awkward', 'beautiful', 'beginning',
  'believe', 'bicycle', 'bruise', 'business', 'calendar', 'category', 'cemetery', 'committee', 'conscience',
  'definitely', 'desperate', 'different', 'disappear', 'eighth', 'embarrass', 'enough', 'environment', 'exaggerate',
  'excellent', 'exercise', 'familiar', 'foreign', 'forty', 'friend', 'government', 'grammar', 'guarantee', 'height',
  'immediately', 'interrupt', 'island', 'knowledge', 'language', 'leisure', 'library', 'medicine', 'mischievous',
  'necessary', 'nuisance', 'occasion', 'opposite', 'parliament', 'people', 'persuade', 'possession', 'privilege',
  'pronunciation', 'receive', 'recommend', 'restaurant', 'rhythm', 'schedule', 'scissors', 'separate', 'shoulder',
  'sincerely', 'soldier', 'stomach', 'strength', 'surprise', 'temperature', 'thorough', 'tomorrow', 'tongue',
  'twelfth', 'vegetable', 'vehicle', 'weird', 'women', 'yacht',
];

/** Keyed by the ids of `BUILT_IN_LIST_NAMES`, except `english`, which is part of the rules. */
const BUILT_IN_LISTS: Record<string, [language: string, words: string[]]> = {
  thousand: ['en', [...ENGLISH_WORDS, ...EXTRA_ENGLISH_WORDS]],
  tricky: ['en', OFTEN_MISSPELT_ENGLISH_WORDS],
  french: ['fr', FRENCH_WORDS],
  german: ['de', GERMAN_WORDS],
  spanish: ['es', SPANISH_WORDS],
  russian: ['ru', RUSSIAN_WORDS],
};

export function getBuiltInListOptions(listId: string): Partial<CoinOptions> {
  const [language, words] = BUILT_IN_LISTS[listId];
  return createListOptions(words, language);
}
