// Each string lists a layout's characters for the same physical keys, row by row, then with Shift, then the three keys
// on which AZERTY and QWERTZ have the apostrophe or the question mark.
const QWERTY_KEYS = `qwertyuiop[]asdfghjkl;'zxcvbnm,./QWERTYUIOP{}ASDFGHJKL:"ZXCVBNM<>?4|_`;

export const EMULATED_LAYOUTS: Record<string, string> = {
  AZERTY: `azertyuiop^$qsdfghjklmùwxcvbn,;:!AZERTYUIOP¨£QSDFGHJKLM%WXCVBN?./§'µ°`,
  QWERTZ: `qwertzuiopü+asdfghjklöäyxcvbnm,.-QWERTZUIOPÜ*ASDFGHJKLÖÄYXCVBNM;:_4'?`,
  Dvorak: `',.pyfgcrl/=aoeuidhtns-;qjkxbmwvz"<>PYFGCRL?+AOEUIDHTNS_:QJKXBMWVZ4|{`,
  Colemak: `qwfpgjluy;[]arstdhneio'zxcvbkm,./QWFPGJLUY:{}ARSTDHNEIO"ZXCVBKM<>?4|_`,
};

/** Russian, Ukrainian, Greek, Hebrew, Arabic and Thai. A space marks a key without a mapping. */
const NON_LATIN_LAYOUTS = [
  'йцукенгшщз  фывапролд  ячсмить',
  '             і',
  ' ςερτυθιοπ  ασδφγηξκλ  ζχψωβνμ',
  '  קראטוןםפ  שדגכעיחלך  זסבהנמצ',
  'ضصثقفغعهخح  شسيبلاتنم  ئءؤر ىة',
  'ๆไำพะัีรนย  ฟหกดเ้่าส  ผปแอิืท',
];

/** Maps `typedText` from QWERTY to the characters that the same keys produce in `layoutName`. */
export function emulateLayout(typedText: string, layoutName: unknown): string {
  const keys = EMULATED_LAYOUTS[String(layoutName)];
  return keys ? typedText.replace(/\S/g, (letter) => keys[QWERTY_KEYS.indexOf(letter)] ?? letter) : typedText;
}

/** Maps each non-Latin letter in `typedText` to the QWERTY letter on the same key. */
export function toLatinKeys(typedText: string): string {
  return typedText.replace(/[^\p{ASCII}]/gu, (letter) => {
    const layoutKeys = NON_LATIN_LAYOUTS.find((keys) => keys.includes(letter));
    return layoutKeys ? QWERTY_KEYS[layoutKeys.indexOf(letter)] : letter;
  });
}
