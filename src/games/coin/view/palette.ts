// The playfield uses cool colors; the cabinet and the reflected room use warm ones.
export const BACKGROUND_COLOR = 0x070c16;
export const BEAM_WHITE = 0xdcefff;
export const ROCK_BLUE = 0x8fb8e8;
export const AIM_BLUE = 0x77ccff;
export const GRID_BLUE = 0x3d8bff;
export const FAIL_RED = 0xff6666;
export const HINT_PINK = 0xff77cc;
export const LOCKED_GREY = 0x68727e;
export const UFO_GREEN = 0x9dffd0;
export const COIN_GOLD = 0xffcf5c;
export const LABEL_TAN = 0xd0b096;
export const LAMP_ORANGE = 0xff9a4a;
export const LAMP_VIOLET = 0x9a5cff;
export const POWER_COLORS = { fire: 0xffa050, ice: 0xa8f4ff };
